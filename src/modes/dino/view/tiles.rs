//! Spawns and animates Dino's tile sprites.

use bevy::prelude::*;

use crate::{
    grid::{
        Board, Cell, Occupancy,
        coordinates::{cell_to_position, get_board_bounds},
        level::Tile,
        view::{BoardSpawner, z},
    },
    modes::dino::components::CurrentLevel,
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, common, dino},
        audio::{Note, PlaySound, Timbre, effects::SoundEffect},
        save::SaveFile,
        theme::{SUN, color_from_hex},
        view::{ContrastVisibility, SpawnParticles, SquashAndStretch},
    },
    sim::GameStatus,
};

/// Height of the soil strip below the bottom row, in cells.
const SOIL_HEIGHT: f32 = 0.4;

const TILE_TOGGLE_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(62, Timbre::THUD, 0.25, 0.3).with_delay(0.08),
    Note::new(74, Timbre::WOOD, 0.2, 0.2).with_delay(0.14),
]);

#[derive(Component)]
pub(super) struct Cottage;

/// A plate, a gate or a whirl.
#[derive(Component)]
pub(super) struct AnimatedTile(Tile, Cell);

pub(super) fn spawn_tiles(mut spawner: BoardSpawner, current_level: Single<&CurrentLevel>) {
    let board_rect = get_board_bounds(&spawner.board);
    let base_rect =
        Rect { min: board_rect.min - Vec2::new(0.0, SOIL_HEIGHT), ..board_rect }.inflate(0.04);
    // Minimum bounds of 4.5 cells keep a small level's tiles near the default size.
    spawner.view_root.1.bounds = base_rect
        .inflate(0.03)
        .union(Rect::from_center_size(base_rect.center(), Vec2::new(4.5, 4.5)));
    spawner.spawn_at(
        spawner.atlases.create_rounded_rect(base_rect.size(), 0.1, color_from_hex(0x5C3A26)),
        base_rect.center(),
        z::GROUND - 0.3,
    );
    spawner.spawn_at(
        spawner.atlases.create_rounded_rect(
            board_rect.size() + 0.08,
            0.1,
            color_from_hex(0x82B548),
        ),
        board_rect.center(),
        z::GROUND - 0.1,
    );
    let contrast_overlay =
        spawner.atlases.create_solid_rect(Color::WHITE.with_alpha(0.6), board_rect.size());
    spawner.spawn_at(
        (contrast_overlay, ContrastVisibility::HighContrastOnly),
        board_rect.center(),
        z::GROUND + 0.1,
    );

    for cell in spawner.board.iter_cells() {
        let (position, tile) = (cell_to_position(cell), current_level.level.get_tile(cell));
        let grass_region = [dino::TILE_LIGHT, dino::TILE_DARK][(cell.x + cell.y) as usize % 2];
        spawner.spawn_at(spawner.atlases.create_sprite(grass_region, 1.0), position, z::GROUND);
        if cell.y == spawner.board.height - 1 {
            let soil_sprite = spawner
                .atlases
                .create_sprite(dino::EARTH.crop_to_aspect(Vec2::new(1.0, SOIL_HEIGHT)), 1.0);
            spawner.spawn_at(
                soil_sprite,
                position - Vec2::Y * (0.5 + SOIL_HEIGHT / 2.0),
                z::GROUND - 0.2,
            );
        }
        match tile {
            Tile::Wall => spawner.spawn_at(
                spawner.atlases.create_sprite(dino::WALL, 0.98),
                position,
                z::WALLS,
            ),
            Tile::Home => spawner.spawn_at(
                (
                    Cottage,
                    spawner.atlases.create_sprite(dino::COTTAGE, 1.05),
                    SquashAndStretch::default(),
                ),
                position,
                z::WALLS,
            ),
            Tile::Water => spawner.spawn_at(
                spawner.atlases.create_sprite(dino::WATER.crop_to_aspect(Vec2::ONE), 1.0),
                position,
                z::GROUND + 0.2,
            ),
            Tile::Plate | Tile::Gate | Tile::Whirl => {
                spawner.spawn_at(
                    (AnimatedTile(tile, cell), spawner.atlases.create_sprite(dino::WHIRL, 1.0)),
                    position,
                    z::GROUND + 0.3,
                );
            }
            _ => {}
        }
    }
}

pub(super) fn animate_tiles(
    mut tiles: Query<(&AnimatedTile, &mut BatchedSprite, &mut Transform)>,
    board: Single<&Board>,
    atlases: Res<SpriteAtlases>,
    save: Res<SaveFile>,
    time: Res<Time>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (&AnimatedTile(tile, cell), mut sprite, mut transform) in &mut tiles {
        let region = match tile {
            Tile::Plate if board[cell].contains(Occupancy::BODY) => dino::PLATE_DOWN,
            Tile::Plate => dino::PLATE,
            Tile::Gate if board[cell].contains(Occupancy::WALL) => dino::GATE,
            Tile::Gate => dino::GATE_OPEN,
            _ => {
                transform.rotate_z(-1.2 * time.delta_secs() * save.settings.get_motion_scale());
                continue;
            }
        };
        if sprite.rect != region.rect {
            sounds.write(PlaySound(&TILE_TOGGLE_SOUND));
        }
        atlases.set_region(&mut sprite, region);
    }
}

pub(super) fn animate_goal_tile(
    cottage: Single<(&mut BatchedSprite, &mut SquashAndStretch, &Transform), With<Cottage>>,
    status: Res<GameStatus>,
    atlases: Res<SpriteAtlases>,
    mut particle_writer: MessageWriter<SpawnParticles>,
) {
    let (mut sprite, mut squash, transform) = cottage.into_inner();
    let is_won = matches!(*status, GameStatus::Won(_));
    atlases.set_region(&mut sprite, if is_won { dino::COTTAGE_HAPPY } else { dino::COTTAGE });
    if is_won && status.is_changed() {
        *squash = SquashAndStretch::new(0.2);
        let position = transform.translation.truncate();
        particle_writer.write(SpawnParticles {
            position,
            size: 1.0,
            region: common::SPARKLE,
            color: SUN,
            count: 14,
        });
    }
}
