//! Changes to a whole level: flipping and resizing.

use bevy::prelude::*;

use crate::sim::{EMPTY_SYMBOL, LevelDraft};

/// Rebuilds `level` with `size` cells. `get_source` maps a new cell to the old one that it
/// copies, if any.
fn remap_cells(level: &mut LevelDraft, size: IVec2, get_source: impl Fn(IVec2) -> Option<IVec2>) {
    let mut remapped = LevelDraft::new(size, level.layers.len());
    for cell in remapped.iter_cells() {
        for (layer, source) in (0..level.layers.len()).zip(get_source(cell).into_iter().cycle()) {
            remapped.set_symbol(layer, cell, level.get_symbol(layer, source));
        }
    }
    (level.width, level.layers) = (remapped.width, remapped.layers);
}

pub(super) fn flip_level(level: &mut LevelDraft, axes: BVec2) {
    let size = level.get_size();
    remap_cells(level, size, |cell| Some(IVec2::select(axes, size - 1 - cell, cell)));
}

/// Whether the cells whose coordinate on `axis` is `index` all hold one tile, as an outer wall does.
fn is_solid_line(level: &LevelDraft, axis: usize, index: i32) -> bool {
    let cells = level.iter_cells().filter(|cell| cell[axis] == index);
    let symbols: Vec<_> = cells.map(|cell| level.get_symbol(0, cell)).collect();
    symbols.len() > 1
        && symbols.iter().all(|symbol| *symbol == symbols[0] && *symbol != EMPTY_SYMBOL)
}

/// Adds (`delta` 1) or removes (-1) the last column (`axis` 0) or row (1). An outer wall stays
/// closed around the new size.
pub(super) fn resize_level(level: &mut LevelDraft, axis: usize, delta: i32) {
    let (size, cross_axis) = (level.get_size(), 1 - axis);
    let inner_length = size[axis] - i32::from(is_solid_line(level, axis, size[axis] - 1));
    let mut side_walls = vec![0, size[cross_axis] - 1];
    side_walls.retain(|index| is_solid_line(level, cross_axis, *index));
    let get_source = |mut cell: IVec2| {
        let is_new = delta > 0 && cell[axis] == inner_length;
        if cell[axis] >= inner_length + delta.min(0) {
            cell[axis] = (cell[axis] - delta).max(0);
        }
        (!is_new || side_walls.contains(&cell[cross_axis])).then_some(cell)
    };
    remap_cells(level, size + IVec2::AXES[axis] * delta, get_source);
}
