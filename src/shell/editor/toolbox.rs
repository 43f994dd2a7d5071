//! The selected tool, tile and symmetry.

use bevy::prelude::*;

use crate::{
    shell::ui::Tool,
    sim::{EditorSchema, PaletteTile},
};

/// Exactly Breakout's bricks, and with the page button three rows on an upright phone.
pub const PALETTE_PAGE_SIZE: usize = 20;

#[derive(Resource)]
pub struct Toolbox {
    pub tool: Tool,
    pub tiles: Vec<PaletteTile>,
    pub tile_index: usize,
    pub page_index: usize,
    /// Whether each stroke is mirrored from left to right (x), and from top to bottom (y).
    pub symmetry: BVec2,
    pub is_zoomed: bool,
}

impl Toolbox {
    pub(super) fn new(schema: &EditorSchema) -> Self {
        Self {
            tool: default(),
            tiles: (schema.list_tiles)(),
            tile_index: 0,
            page_index: 0,
            symmetry: BVec2::FALSE,
            is_zoomed: false,
        }
    }

    pub fn get_tile(&self) -> PaletteTile {
        self.tiles[self.tile_index]
    }

    pub fn count_pages(&self) -> usize {
        self.tiles.len().div_ceil(PALETTE_PAGE_SIZE)
    }

    pub(super) fn select_tile(&mut self, tile_index: usize) {
        (self.tile_index, self.page_index) = (tile_index, tile_index / PALETTE_PAGE_SIZE);
        if self.tool != Tool::Fill {
            self.tool = Tool::Brush;
        }
    }

    /// Steps through no symmetry, x, y and both.
    pub(super) fn cycle_symmetry(&mut self) {
        let BVec2 { x, y } = self.symmetry;
        self.symmetry = BVec2::new(!x, x != y);
    }
}
