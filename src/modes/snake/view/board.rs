//! The floor, the walls and the portals.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Wall,
        coordinates::cell_to_position,
        level::Tile,
        view::{BoardSpawner, hash_cell, z},
    },
    modes::snake::{
        hedge::{Hedge, get_ring},
        systems::CurrentLevel,
    },
    shell::{
        atlas::{AtlasRegion, SpriteAtlases, snake},
        save::SaveFile,
        theme::{GRASS, GRASS_LIGHT, color_from_hex},
        view::AddedEntities,
    },
};

pub(super) const PORTAL_REGIONS: [AtlasRegion; 3] =
    [snake::PORTAL_1, snake::PORTAL_2, snake::PORTAL_3];

#[derive(Component)]
pub(super) struct Portal;

pub(super) fn spawn_board_view(mut spawner: BoardSpawner) {
    // The border is wide and light if the board wraps, and thin and dark otherwise.
    let (border_color, border_width) =
        if spawner.board.wraps { (0xE3F2B8, 0.4) } else { (0x1F5E3A, 0.1) };
    spawner.spawn_floor(
        [GRASS_LIGHT, GRASS],
        color_from_hex(border_color),
        border_width,
        &[snake::TUFT, snake::DAISY, snake::CLOVER],
    );
    for (pair, region) in spawner.board.get_portals().to_vec().into_iter().zip(PORTAL_REGIONS) {
        for cell in pair {
            spawner.spawn_at(
                (Portal, spawner.atlases.create_sprite(region, 1.5)),
                cell_to_position(cell),
                z::MARKERS,
            );
        }
    }
}

pub(super) fn spawn_wall_sprites(
    mut commands: Commands,
    walls: AddedEntities<Wall>,
    board: Single<&Board>,
    hedge: Option<Single<&Hedge>>,
    current_level: Single<&CurrentLevel>,
    atlases: Res<SpriteAtlases>,
) {
    for (&Wall(cell), view_components) in walls.iter() {
        let is_hedge = current_level.get_tile(cell) == Tile::Wall
            || hedge.as_ref().is_some_and(|hedge| get_ring(&board, cell) < hedge.next_ring);
        let region = match hash_cell(cell) % 7 {
            _ if !is_hedge => snake::ROCK,
            0 => snake::HEDGE_BERRIES,
            1 => snake::HEDGE_BLOSSOM,
            _ => snake::HEDGE,
        };
        // Z-order: each wall sprite overlaps those above it and to its left.
        let z = z::WALLS + f32::from(cell.x + 2 * cell.y) / 500.0;
        let transform = Transform::from_translation(cell_to_position(cell).extend(z));
        commands.spawn((atlases.create_sprite(region, 1.375), transform, view_components));
    }
}

pub(super) fn rotate_portals(
    mut portals: Query<&mut Transform, With<Portal>>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    for mut portal in &mut portals {
        portal.rotate_z(0.8 * save.settings.get_motion_scale() * time.delta_secs());
    }
}
