//! Per-mode presentation settings that the shell reads.

use std::collections::BTreeMap;

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::GhostCanvas;
use crate::{
    shell::{
        atlas::AtlasRegion,
        audio::MusicTrack,
        common::{AppSystems, Screen},
    },
    sim::{ModeDescriptor, PlayerId, in_mode},
};

pub struct ModePresentation {
    pub card_image: AtlasRegion,
    pub music: MusicTrack,
    /// Whether the mode uses four-direction input, which allows the virtual D-pad.
    pub uses_dpad: bool,
    /// Whether a wide board is rotated by 90 degrees in portrait layout.
    pub allows_rotation: bool,
    /// The percentage of a portrait screen's height reserved below the board for touch
    /// dragging.
    pub touch_area_percent: f32,
    /// Draws the game in the given world, which a ghost plays, over or beside the player's.
    pub draw_ghost: fn(&mut World, &mut GhostCanvas),
    /// Required if the mode has a `LevelFormat`.
    pub level_art: Option<LevelArt>,
}

/// How thumbnails and the editor display a mode's levels.
pub struct LevelArt {
    /// Maps the symbols of the lowest layer to RGB colors. The first entry is the background.
    pub thumbnail_palette: &'static [(&'static str, u32)],
    /// The RGB colors of the checkered floor.
    pub floor_colors: [u32; 2],
    /// Takes a layer's index and a symbol. Returns `None` for an empty cell.
    pub get_tile_art: fn(usize, u8) -> Option<TileArt>,
}

pub struct TileArt {
    pub region: AtlasRegion,
    /// Its size relative to a cell.
    pub scale: f32,
    /// The Fluent ids of its name and its effect are this, and this with the suffix `-about`.
    pub message_id: String,
}

/// Things of a mode that are counted over all finished games.
pub struct Album {
    /// Stored counts follow this order, so a new entry goes last.
    pub entries: &'static [AlbumEntry],
    /// Returns the player's count of each entry in the current game.
    pub count_entries: fn(&mut World, PlayerId) -> Vec<u32>,
}

pub struct AlbumEntry {
    pub name_id: &'static str,
    pub image: AtlasRegion,
}

#[derive(Resource, Default)]
pub struct PresentationRegistry {
    presentations: BTreeMap<&'static str, &'static ModePresentation>,
    albums: BTreeMap<&'static str, &'static Album>,
}

impl PresentationRegistry {
    pub fn find_album(&self, mode: &ModeDescriptor) -> Option<&'static Album> {
        self.albums.get(mode.id).copied()
    }

    pub fn get_presentation(&self, mode: &ModeDescriptor) -> &'static ModePresentation {
        self.presentations[mode.id]
    }

    pub fn get_level_art(&self, mode: &ModeDescriptor) -> &'static LevelArt {
        let level_art = self.get_presentation(mode).level_art.as_ref();
        level_art.expect("a mode with a `LevelFormat` should have `level_art`")
    }
}

pub trait PresentationAppExt {
    fn add_presentation(
        &mut self,
        mode_id: &'static str,
        presentation: &'static ModePresentation,
    ) -> &mut Self;
    fn add_album(&mut self, mode_id: &'static str, album: &'static Album) -> &mut Self;
}

impl PresentationAppExt for App {
    fn add_presentation(
        &mut self,
        mode_id: &'static str,
        presentation: &'static ModePresentation,
    ) -> &mut Self {
        self.world_mut()
            .resource_mut::<PresentationRegistry>()
            .presentations
            .insert(mode_id, presentation);
        self
    }

    fn add_album(&mut self, mode_id: &'static str, album: &'static Album) -> &mut Self {
        self.world_mut().resource_mut::<PresentationRegistry>().albums.insert(mode_id, album);
        self
    }
}

/// Adds a mode's view and controls, which run only in that mode.
pub trait ViewAppExt {
    fn add_view<M>(
        &mut self,
        mode_id: &'static str,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
    fn add_controls<M>(
        &mut self,
        mode_id: &'static str,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl ViewAppExt for App {
    fn add_view<M>(
        &mut self,
        mode_id: &'static str,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            Update,
            systems.chain().in_set(AppSystems::SyncViews).run_if(in_mode(mode_id)),
        )
    }

    fn add_controls<M>(
        &mut self,
        mode_id: &'static str,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_playing = in_mode(mode_id).and_then(in_state(Screen::Game));
        self.add_systems(
            PreUpdate,
            systems.chain().in_set(AppSystems::GameInput).run_if(is_playing),
        )
    }
}
