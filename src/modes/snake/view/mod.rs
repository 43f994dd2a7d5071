//! Snake's presentation settings and view system registration.

mod awards;
mod board;
mod darkness;
mod match_effects;
mod props;
mod snakes;

use bevy::prelude::*;

use self::board::PORTAL_REGIONS;
use super::rules::ID;
use crate::{
    grid::{
        self,
        controls::handle_steering_input,
        level::Tile,
        view::{create_tile_art, draw_ghost_body},
    },
    shell::{
        atlas::{AtlasRegion, cards, snake},
        audio::{MusicTrack, Timbre},
        awards::AwardsAppExt,
        view::{LevelArt, ModePresentation, PresentationAppExt, ViewAppExt, is_view_root_added},
    },
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::SNAKE,
    music: MusicTrack {
        steps_per_minute: 230,
        timbre: Timbre::WOOD,
        melody: "5.3.5.6. 8...6.5. 3.2.3.5. 2....... 5.3.5.6. 8.9.a.8. 6.5.3.2. 1....... \
                 6.6.8.6. 5...3... 4.4.6.4. 2...5... 5.3.5.6. 8.9.a.c. a.9.6.7. 8.......",
        bass: "1...5... 4...8... 6...3... 5...2... 1...5... 6...3... 4...5... 1...5...",
    },
    uses_dpad: true,
    allows_rotation: true,
    touch_area_percent: 26.0,
    draw_ghost: |world, canvas| draw_ghost_body(world, canvas, (snake::START, 1.4), true),
    level_art: Some(LevelArt {
        thumbnail_palette: &[
            (".", 0xB5DB6B),
            ("#", 0x2F7D4F),
            ("S", 0x6C4BB6),
            ("A", 0xE5483F),
            ("@&$", 0x4C94F5),
        ],
        floor_colors: [0xB5DB6B, 0xA9D25E],
        get_tile_art: |_, symbol| create_tile_art(symbol, get_tile_style),
    }),
};

fn get_tile_style(tile: Tile) -> Option<(AtlasRegion, f32)> {
    Some(match tile {
        Tile::Wall => (snake::HEDGE, 1.25),
        Tile::Start => (snake::START, 1.3),
        Tile::Portal(index) => (PORTAL_REGIONS[usize::from(index)], 1.3),
        _ => return None,
    })
}

pub(in crate::modes) fn plugin(app: &mut App) {
    grid::view::plugin(app);
    app.add_presentation(ID, &PRESENTATION)
        .add_awards(ID, awards::AWARDS)
        .add_controls(ID, handle_steering_input)
        .add_view(
            ID,
            (
                (
                    board::spawn_board_view,
                    match_effects::spawn_hedge_warning,
                    darkness::spawn_darkness,
                )
                    .run_if(is_view_root_added),
                (
                    match_effects::spawn_name_tags.run_if(is_view_root_added),
                    match_effects::despawn_name_tags,
                )
                    .chain(),
                (board::spawn_wall_sprites, board::rotate_portals),
                (snakes::spawn_snake_views, snakes::animate_tongues).chain(),
                (props::spawn_prop_sprites, props::update_prop_sprites, props::update_apple_covers)
                    .chain(),
                (props::tint_dizzy_heads, props::play_twist_effects, darkness::update_darkness),
                (
                    match_effects::update_hedge_warning,
                    match_effects::show_eliminations,
                    match_effects::show_round_result,
                    match_effects::update_spectating,
                ),
            ),
        );
}
