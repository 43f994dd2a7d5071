//! Suika's presentation settings and view systems.

mod awards;
mod celebrations;
mod dropper;
mod ended_jars;
mod fruit;
mod ghost;
mod hud;
mod incoming;
mod jar;
mod jar_roots;
mod variants;
mod z;

use bevy::prelude::*;

use super::{protocol::get_fruit_queue, rules::ID};
use crate::shell::{
    atlas::cards,
    audio::{MusicTrack, Timbre},
    awards::AwardsAppExt,
    view::{Album, ModePresentation, PresentationAppExt, ViewAppExt, is_view_root_added},
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::SUIKA,
    music: MusicTrack {
        steps_per_minute: 180,
        timbre: Timbre::SOFT,
        melody: "8..6.5.. 3.5.6... 9..8.6.. 5....... 8..6.5.. 3.2.1... 2.3.5.2. 1....... \
                 a..9.8.. 6.8.9... 8..6.4.. 5...6.7. 8..6.5.. 3.5.a... 9.8.6.9. 8.......",
        bass: "4..8.... 6..3.... 2..6.... 5..2.... 4..8.... 6..3.... 5..2.... 1..5....",
    },
    uses_dpad: false,
    allows_rotation: false,
    touch_area_percent: 0.0,
    draw_ghost: ghost::draw_ghost_jar,
    level_art: None,
};

const ALBUM: Album = Album {
    entries: &fruit::FRUIT_ENTRIES,
    count_entries: |world, player| get_fruit_queue(world, player).tier_counts.into(),
};

pub(in crate::modes) fn plugin(app: &mut App) {
    app.add_plugins(super::controls::plugin);
    app.add_presentation(ID, &PRESENTATION)
        .add_awards(ID, awards::AWARDS)
        .add_album(ID, &ALBUM)
        .add_view(
            ID,
            (
                jar_roots::spawn_jar_roots.run_if(is_view_root_added),
                (
                    jar::spawn_jar_sprites,
                    hud::spawn_hud,
                    dropper::spawn_dropper,
                    variants::spawn_variant_sprites,
                )
                    .run_if(is_view_root_added),
                (
                    jar_roots::position_jar_roots,
                    hud::update_hud_layout,
                    hud::update_time_left,
                    dropper::update_fruit_slots,
                    dropper::move_dropper,
                    jar::update_overflow_warning,
                    ended_jars::mark_ended_jars,
                    variants::update_quake_countdowns,
                    celebrations::celebrate_merges,
                ),
                (fruit::spawn_fruit_sprites, incoming::spawn_incoming_sprites),
                (
                    fruit::play_merge_effects,
                    fruit::interpolate_fruit_sprites,
                    fruit::update_expressions,
                )
                    .chain(),
            ),
        );
}
