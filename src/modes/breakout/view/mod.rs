//! Breakout's presentation settings and view systems.

mod awards;
mod bonuses;
mod bricks;
mod field;
mod ghost;
mod paddle_and_ball;
mod run;
mod tile_art;
mod z;

use bevy::prelude::*;

use super::constants::ID;
use crate::shell::{
    atlas::cards,
    audio::{MusicTrack, Timbre},
    awards::AwardsAppExt,
    view::{LevelArt, ModePresentation, PresentationAppExt, ViewAppExt, is_view_root_added},
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::BREAKOUT,
    music: MusicTrack {
        steps_per_minute: 240,
        timbre: Timbre::SOFT,
        melody: "6.3.6.8. a...8... 4.1.4.6. 8...6... 5.3.5.8. a...c... 9.7.5.7. 9....... \
                 a.8.6.8. 6...3... 8.6.4.6. 4...1... 3.5.8.5. a...8... 7.5.7.9. 7.......",
        bass: "6..6..6. 6..6..3. 4..4..4. 4..4..8. 1..1..1. 1..1..5. 5..5..5. 5..5..7.",
    },
    uses_dpad: false,
    allows_rotation: false,
    touch_area_percent: 28.0,
    draw_ghost: ghost::draw_ghost_paddle,
    level_art: Some(LevelArt {
        thumbnail_palette: &[
            (".", 0x3B2F63),
            ("d", 0xEE4B45),
            ("e*", 0xFF9330),
            ("fF", 0xFFD843),
            ("gG!", 0x80CC48),
            ("hH", 0x35CDB8),
            ("iI", 0x4C94F5),
            ("jJ", 0xA673F0),
            ("kK", 0xFF8AC0),
            ("a", 0xF2D29B),
            ("bc", 0xC98B4A),
            ("xyz", 0x3E9B57),
            ("#@E", 0x9BA6B8),
        ],
        floor_colors: [0x3B2F63, 0x453872],
        get_tile_art: tile_art::get_tile_art,
    }),
};

pub(in crate::modes) fn plugin(app: &mut App) {
    app.add_plugins(super::controls::plugin);
    app.add_presentation(ID, &PRESENTATION).add_awards(ID, awards::AWARDS).add_view(
        ID,
        (
            (field::spawn_field_sprites, bonuses::spawn_effect_indicators, run::spawn_combo_text)
                .run_if(is_view_root_added),
            (
                bonuses::spawn_pickup_and_projectile_sprites,
                bonuses::interpolate_pickups_and_projectiles,
                bonuses::update_effect_indicators,
                bonuses::play_pickup_effects,
            )
                .chain(),
            (
                field::update_hud,
                bricks::spawn_brick_sprites,
                paddle_and_ball::spawn_paddle_and_ball_sprites,
            ),
            (
                bricks::update_damage_sprites,
                bricks::play_destruction_effects,
                paddle_and_ball::update_paddle_and_ball_transforms,
                paddle_and_ball::play_bounce_effects,
            ),
            (
                run::update_combo_text,
                run::update_perks,
                run::play_run_effects,
                bricks::update_bomb_sprites,
            ),
            (paddle_and_ball::update_trails, paddle_and_ball::apply_effect_visuals),
        ),
    );
}
