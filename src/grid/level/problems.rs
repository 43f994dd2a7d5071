//! Warnings about a level that parses, but is probably not what its author intended.

use bevy::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Level, Tile};
use crate::{
    grid::{Cell, CellMap, Occupancy},
    sim::LevelProblem,
};

pub fn find_warnings(level: &Level) -> Vec<LevelProblem> {
    let (board, start) = (level.to_board(), level.get_start_cell());
    let has_plate = level.iter_cells_with_tile(Tile::Plate).next().is_some();
    let is_passable = |cell: &Cell| has_plate || level.get_tile(*cell) != Tile::Gate;
    // A game ends at home, so no path leads through it.
    let get_successors = |&cell: &Cell| {
        let is_home = board[cell].contains(Occupancy::GOAL);
        board.iter_open_neighbors(cell).filter(move |next| !is_home && is_passable(next))
    };
    let mut is_reachable = CellMap::from_fn(&board, |_| false);
    bfs_reach(start, get_successors).for_each(|cell| is_reachable[cell] = true);

    let find_warning = |cell: Cell| {
        let (message_id, cause) = match level.get_tile(cell) {
            Tile::Gate if !has_plate => ("gate", "this gate has no plate, so it never opens"),
            Tile::Start if get_successors(&cell).all(|next| next == cell) => {
                ("sealed-start", "there is no way out of the start")
            }
            Tile::Apple if !is_reachable[cell] => ("sealed-apple", "this apple is unreachable"),
            Tile::Home if !is_reachable[cell] => ("sealed-home", "home is unreachable"),
            Tile::Bird if !is_reachable[cell] => {
                ("sealed-bird", "this bird is unreachable, so it is left out")
            }
            _ => return None,
        };
        let cell = IVec2::new(cell.x.into(), cell.y.into());
        Some(LevelProblem::new_warning(Some(cell), message_id, cause))
    };
    board.iter_cells().filter_map(find_warning).collect()
}
