//! Where an obstacle can stand without cutting off a part of the board.

use crate::grid::{Board, Cell, Occupancy};

/// The offsets of a cell's eight neighbors, in order around it. The even ones share a side with it.
pub(super) const RING_OFFSETS: [(i16, i16); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Holds if the open cells around `cell` stay connected to each other, none becomes a dead end,
/// and none is a portal's exit. It reads only nearby cells, so its cost is constant.
pub(super) fn is_safe_to_block(board: &Board, cell: Cell) -> bool {
    let ring = RING_OFFSETS.map(|offset| board.get_offset_cell(cell, offset));
    let is_open = |cell: &Cell| !board[*cell].intersects(Occupancy::WALL | Occupancy::ITEM);
    let open_ring = ring.map(|neighbor| neighbor.filter(is_open));
    let arc_count = (0..8)
        .filter(|index| open_ring[*index].is_some() && open_ring[(index + 1) % 8].is_none())
        .count();
    let keeps_two_exits =
        |neighbor: &Cell| board.iter_open_neighbors(*neighbor).filter(is_open).count() > 2;
    arc_count <= 1
        && open_ring.iter().step_by(2).flatten().all(keeps_two_exits)
        && ring.iter().flatten().all(|neighbor| !board[*neighbor].contains(Occupancy::PORTAL))
}
