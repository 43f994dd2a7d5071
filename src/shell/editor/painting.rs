//! What the brush, the eraser and the fill tool do to a level.

use bevy::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Editor, Toolbox};
use crate::{
    shell::ui::Tool,
    sim::{EMPTY_SYMBOL, LevelDraft, PaletteTile},
};

/// One press or drag of a tool.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    operation: Operation,
    symmetry: BVec2,
    last_cell: IVec2,
}

#[derive(Clone, Copy)]
enum Operation {
    Paint(PaletteTile),
    /// Places a tile of which a level has at most `max_count`. A drag moves it.
    InsertLimited {
        tile: PaletteTile,
        max_count: usize,
    },
    /// Clears this layer and those above it.
    Erase {
        lowest_layer: usize,
    },
    /// Acts only on the first cell.
    Fill,
}

impl Stroke {
    /// Applies `tool` at `cell`, as the start of a step of the history.
    pub fn begin_at_cell(editor: &mut Editor, toolbox: &Toolbox, tool: Tool, cell: IVec2) -> Self {
        editor.begin_stroke();
        let (tile, level) = (toolbox.get_tile(), &mut editor.level);
        let operation = match (tool, tile.max_count) {
            // The topmost tile that is pressed decides the layer, so a bonus goes before its brick.
            (Tool::Eraser, _) => {
                let mut layers = 0..level.layers.len();
                let top_layer =
                    layers.rfind(|layer| level.get_symbol(*layer, cell) != EMPTY_SYMBOL);
                Operation::Erase { lowest_layer: top_layer.unwrap_or(0) }
            }
            (_, Some(max_count)) => Operation::InsertLimited { tile, max_count },
            (Tool::Fill, None) => {
                let cells = list_mirrored_cells(level, cell, toolbox.symmetry);
                let regions: Vec<_> = cells.map(|cell| find_region(level, tile.layer, cell)).into();
                for cell in regions.into_iter().flatten() {
                    level.set_symbol(tile.layer, cell, tile.symbol);
                }
                Operation::Fill
            }
            (Tool::Brush | Tool::Pan, None) => Operation::Paint(tile),
        };
        let stroke = Self { operation, symmetry: toolbox.symmetry, last_cell: cell };
        stroke.apply_at(editor, cell);
        stroke
    }

    /// Continues along a straight line to `cell`, so that a fast drag leaves no gap.
    pub fn extend_to(&mut self, editor: &mut Editor, cell: IVec2) {
        let (start, offset) = (self.last_cell, cell - self.last_cell);
        let step_count = offset.abs().max_element();
        for step in 1..=step_count {
            let step_offset = offset.as_vec2() * step as f32 / step_count as f32;
            self.apply_at(editor, start + step_offset.round().as_ivec2());
        }
        self.last_cell = cell;
    }

    fn apply_at(self, editor: &mut Editor, cell: IVec2) {
        let Editor { level, stroke_start: Some(stroke_start), .. } = editor else {
            return;
        };
        let cells = list_mirrored_cells(level, cell, self.symmetry);
        match self.operation {
            Operation::Paint(tile) => {
                cells.into_iter().for_each(|cell| level.set_symbol(tile.layer, cell, tile.symbol))
            }
            Operation::InsertLimited { tile, max_count } => {
                level.layers.clone_from(&stroke_start.layers);
                place_tile(level, tile, max_count, cell);
            }
            Operation::Erase { lowest_layer } => {
                for layer in lowest_layer..level.layers.len() {
                    cells.into_iter().for_each(|cell| level.set_symbol(layer, cell, EMPTY_SYMBOL));
                }
            }
            Operation::Fill => {}
        }
    }
}

/// Returns `cell` and its reflections. Without symmetry, they are all `cell`.
fn list_mirrored_cells(level: &LevelDraft, cell: IVec2, symmetry: BVec2) -> [IVec2; 4] {
    let mirrored = IVec2::select(symmetry, level.get_size() - 1 - cell, cell);
    [cell, cell.with_x(mirrored.x), cell.with_y(mirrored.y), mirrored]
}

/// Returns the cells connected to `start` that equal it in `layer` and in every layer below.
fn find_region(level: &LevelDraft, layer: usize, start: IVec2) -> Vec<IVec2> {
    let is_equal = |cell: &IVec2| {
        level.contains(*cell)
            && (0..=layer)
                .all(|layer| level.get_symbol(layer, *cell) == level.get_symbol(layer, start))
    };
    let offsets = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    bfs_reach(start, |cell| offsets.map(|offset| *cell + offset).into_iter().filter(is_equal))
        .collect()
}

/// If the level already has `max_count` of `tile`, the nearest one moves to `cell`.
fn place_tile(level: &mut LevelDraft, tile: PaletteTile, max_count: usize, cell: IVec2) {
    let has_tile = |other: &IVec2| level.get_symbol(tile.layer, *other) == tile.symbol;
    let existing_cells: Vec<_> = level.iter_cells().filter(has_tile).collect();
    let nearest_cell = existing_cells.iter().min_by_key(|other| other.distance_squared(cell));
    if let Some(nearest_cell) = nearest_cell.filter(|_| existing_cells.len() >= max_count) {
        level.set_symbol(tile.layer, *nearest_cell, EMPTY_SYMBOL);
    }
    level.set_symbol(tile.layer, cell, tile.symbol);
}
