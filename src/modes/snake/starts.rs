//! Where each snake of a game starts.

use std::f32::consts::TAU;

use bevy::{math::FloatOrd, prelude::*};

use crate::grid::{Board, Cell, Direction, Occupancy, coordinates::direction_to_vector};

/// The start cell and the free cells ahead of it that every snake gets, where the board has them.
const RUNWAY_LENGTH: usize = 4;
/// The radius of the ring of starts, as a fraction of the board's size.
const RING_RADIUS: f32 = 0.32;

/// Returns the cell and heading of each player. `level_start` is the level's own start.
pub(super) fn choose_starts(
    board: &Board,
    level_start: Cell,
    player_count: u8,
    round_index: u32,
) -> Vec<Option<(Cell, Direction)>> {
    let first_start = Some((level_start, Direction::Right));
    match player_count {
        1 => vec![first_start],
        2 => vec![
            first_start,
            find_opposite_cell(board, level_start).map(|cell| (cell, Direction::Left)),
        ],
        _ => {
            let mut starts = choose_ring_starts(board, player_count);
            // No maze makes all starts equal, so the players take them in turn.
            starts.rotate_left(round_index as usize % usize::from(player_count));
            starts
        }
    }
}

/// Spaces the snakes evenly around a ring, all heading clockwise, so that none faces another.
fn choose_ring_starts(board: &Board, player_count: u8) -> Vec<Option<(Cell, Direction)>> {
    let size = Vec2::new(board.width.into(), board.height.into());
    let mut free_board = board.clone();
    let mut choose_start = |index: u8| {
        // Cell coordinates have y pointing down, so this angle runs clockwise from the left.
        let radial = Vec2::from_angle(TAU * (0.5 + f32::from(index) / f32::from(player_count)));
        let target = (size - 1.0) / 2.0 + RING_RADIUS * size * radial;
        let tangent = radial.perp() * Vec2::new(1.0, -1.0);
        let cells = free_board.iter_cells_without(Occupancy::WALL | Occupancy::BODY);
        let candidates = cells.flat_map(|cell| Direction::ALL.map(|heading| (cell, heading)));
        let start = candidates.min_by_key(|&(cell, heading)| {
            let distance = target.distance(Vec2::new(cell.x.into(), cell.y.into()));
            let blocked_count = RUNWAY_LENGTH - iter_runway(&free_board, cell, heading).count();
            (blocked_count, FloatOrd(distance - 2.0 * direction_to_vector(heading).dot(tangent)))
        })?;
        // A runway is reserved only where that leaves a cell for every other snake.
        let runway: Vec<_> = iter_runway(&free_board, start.0, start.1).collect();
        let free_count = free_board.iter_cells_without(Occupancy::WALL | Occupancy::BODY).count();
        let reserved_count = (free_count / usize::from(player_count - index)).max(1);
        runway
            .into_iter()
            .take(reserved_count)
            .for_each(|cell| free_board[cell].insert(Occupancy::BODY));
        Some(start)
    };
    (0..player_count).map(&mut choose_start).collect()
}

fn iter_runway(board: &Board, start: Cell, heading: Direction) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(start), move |cell| board.get_neighbor(*cell, heading))
        .take_while(|cell| !board[*cell].intersects(Occupancy::WALL | Occupancy::BODY))
        .take(RUNWAY_LENGTH)
}

/// Returns the non-wall cell nearest to `start` rotated 180° about the board's center.
fn find_opposite_cell(board: &Board, start: Cell) -> Option<Cell> {
    let rotated_start = Cell::new(board.width - 1 - start.x, board.height - 1 - start.y);
    board
        .iter_cells_without(Occupancy::WALL)
        .filter(|cell| *cell != start)
        .min_by_key(|cell| cell.get_manhattan_distance(rotated_start))
}
