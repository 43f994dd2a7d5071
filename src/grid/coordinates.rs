//! Conversions from cells to view coordinates, where one cell is one unit and y points up.

use bevy::prelude::*;

use super::{Board, Cell, Direction};

pub fn cell_to_position(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), (-cell.y).into())
}

pub fn direction_to_vector(direction: Direction) -> Vec2 {
    let (x, y) = direction.to_offset();
    cell_to_position(Cell::new(x, y))
}

/// Returns the bounding rectangle of `board`'s cells, in view coordinates.
pub fn get_board_bounds(board: &Board) -> Rect {
    Rect::from_corners(Vec2::ZERO, cell_to_position(Cell::new(board.width - 1, board.height - 1)))
        .inflate(0.5)
}
