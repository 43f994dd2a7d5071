//! Spawns the checkerboard floor with its border and decorations.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::z;
use crate::{
    grid::{
        Board, Cell, Occupancy,
        coordinates::{cell_to_position, get_board_bounds},
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, create_pixel_image},
        theme::SHADOW,
        view::{ContrastVisibility, KeepUpright, ViewRoot},
    },
};

#[derive(SystemParam)]
pub struct BoardSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub atlases: Res<'w, SpriteAtlases>,
    pub board: Single<'w, 's, &'static Board>,
    pub view_root: Single<'w, 's, (Entity, &'static mut ViewRoot)>,
    images: ResMut<'w, Assets<Image>>,
}

impl BoardSpawner<'_, '_> {
    /// Spawns `bundle` as a child of the view root, at `position` and depth `z`.
    pub fn spawn_at(&mut self, bundle: impl Bundle, position: Vec2, z: f32) {
        self.commands.spawn((
            bundle,
            Transform::from_translation(position.extend(z)),
            ChildOf(self.view_root.0),
        ));
    }

    /// Spawns the floor inside a border of `border_width` cells, and fits the view bounds to
    /// it.
    pub fn spawn_floor(
        &mut self,
        checker_colors: [Color; 2],
        border_color: Color,
        border_width: f32,
        decorations: &[AtlasRegion],
    ) {
        let rect = get_board_bounds(&self.board);
        let (center, outer_size) = (rect.center(), rect.inflate(border_width).size());
        self.view_root.1.bounds = rect.inflate(border_width + 0.15);
        self.spawn_at(
            (
                self.atlases.create_rounded_rect(outer_size + 0.25, 0.6, SHADOW),
                ContrastVisibility::NormalContrastOnly,
            ),
            center,
            z::GROUND - 0.2,
        );
        self.spawn_at(
            self.atlases.create_rounded_rect(outer_size, 0.5, border_color),
            center,
            z::GROUND - 0.1,
        );

        // A texture with one pixel per cell renders the whole floor as a single sprite.
        let colors =
            self.board.iter_cells().map(|cell| checker_colors[(cell.x + cell.y) as usize % 2]);
        let image = create_pixel_image(self.board.width as usize, colors);
        let image_rect = Rect::from_corners(Vec2::ZERO, image.size_f32());
        let floor = BatchedSprite::new(self.images.add(image), image_rect, rect.size());
        self.spawn_at(floor, center, z::GROUND);
        let contrast_overlay =
            self.atlases.create_solid_rect(Color::WHITE.with_alpha(0.75), rect.size());
        self.spawn_at(
            (contrast_overlay, ContrastVisibility::HighContrastOnly),
            center,
            z::GROUND + 0.2,
        );

        let floor_cells: Vec<_> =
            self.board.iter_cells_without(Occupancy::WALL | Occupancy::PAVED).collect();
        for cell in floor_cells.into_iter().filter(|cell| hash_cell(*cell).is_multiple_of(13)) {
            let region = decorations[hash_cell(cell) / 13 % decorations.len()];
            self.spawn_at(
                (
                    self.atlases.create_sprite(region, 0.5),
                    KeepUpright,
                    ContrastVisibility::NormalContrastOnly,
                ),
                cell_to_position(cell),
                z::GROUND + 0.1,
            );
        }
    }
}

/// Returns a deterministic hash of `cell`, used to select its decoration.
pub fn hash_cell(cell: Cell) -> usize {
    crc32fast::hash(&[cell.x as u8, cell.y as u8, (cell.x * cell.y) as u8]) as usize >> 7
}
