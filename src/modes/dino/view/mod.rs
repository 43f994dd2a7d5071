//! Dino's presentation settings and view system registration.

mod awards;
mod characters;
mod narration;
mod overlays;
mod tiles;

use bevy::prelude::*;

use super::{components::ID, hint::remove_stale_hint};
use crate::{
    grid::{
        self,
        level::Tile,
        view::{create_tile_art, draw_ghost_body},
    },
    shell::{
        atlas::{AtlasRegion, cards, dino},
        audio::{MusicTrack, Timbre},
        awards::AwardsAppExt,
        view::{LevelArt, ModePresentation, PresentationAppExt, ViewAppExt, is_view_root_added},
    },
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::DINO,
    music: MusicTrack {
        steps_per_minute: 150,
        timbre: Timbre::BELL,
        melody: "3..5.3 2..1.. 4..6.4 3..... 5..8.7 6..4.. 3.2.5. 1..... 6..8.6 5..3.. 4.3.4. 2..... 3..5.8 9..6.. 5.4.2. 1.....",
        bass: "1.5... 5.2... 4.8... 1.5... 3.7... 4.8... 5.2... 1.5...",
    },
    uses_dpad: true,
    allows_rotation: false,
    draw_ghost: |world, canvas| draw_ghost_body(world, canvas, (dino::DINO, 0.95), false),
    level_art: Some(LevelArt {
        thumbnail_palette: &[
            (".", 0xB5DB6B),
            ("#", 0xB5653F),
            ("S", 0x2F7D4F),
            ("A", 0xE5483F),
            ("H", 0xFFC23D),
            ("PG", 0x6C4BB6),
            ("~O", 0x5FB7E0),
        ],
        floor_colors: [0xB5DB6B, 0xA9D25E],
        get_tile_art: |_, symbol| create_tile_art(symbol, get_tile_style),
    }),
    touch_area_percent: 24.0,
};

fn get_tile_style(tile: Tile) -> Option<(AtlasRegion, f32)> {
    Some(match tile {
        Tile::Wall => (dino::WALL, 1.0),
        Tile::Start => (dino::DINO, 1.0),
        Tile::Home => (dino::COTTAGE, 1.0),
        Tile::Plate => (dino::PLATE, 1.0),
        Tile::Gate => (dino::GATE, 1.0),
        Tile::Water => (dino::WATER, 1.0),
        Tile::Whirl => (dino::WHIRL, 1.0),
        _ => return None,
    })
}

pub(in crate::modes) fn plugin(app: &mut App) {
    app.add_plugins((super::controls::plugin, super::hint::plugin));
    grid::view::plugin(app);
    app.add_presentation(ID, &PRESENTATION).add_awards(ID, awards::AWARDS).add_view(
        ID,
        (
            (tiles::spawn_tiles, overlays::spawn_overlays, narration::spawn_narration)
                .chain()
                .run_if(is_view_root_added),
            (
                characters::sync_segment_sprites,
                characters::animate_bumps,
                characters::animate_hops,
                characters::flip_hat,
                characters::update_pupil,
                characters::play_undo_sound,
            )
                .chain(),
            (
                tiles::animate_tiles,
                narration::update_narration,
                tiles::animate_goal_tile,
                overlays::update_move_indicators,
                overlays::update_mode_buttons,
                (remove_stale_hint, overlays::update_hint_arrow, overlays::update_caption).chain(),
            ),
        ),
    );
}
