//! Board generation: places walls and portals while keeping every open cell reachable.

use std::collections::BTreeSet;

use bevy::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Board, Cell, Direction, Occupancy, TargetFoodCount, spawn_food, spawn_random_food};
use crate::sim::{GameRng, InGame};

#[derive(Component, Clone)]
#[require(InGame)]
pub struct Wall(pub Cell);

/// Adds up to `count` walls on empty cells outside `reserved_cells`. Every open cell stays
/// reachable from `start`.
pub fn place_random_walls(
    board: &mut Board,
    rng: &mut GameRng,
    count: u8,
    start: Cell,
    reserved_cells: &[Cell],
) {
    let mut candidates: Vec<_> = board
        .iter_cells_without(Occupancy::all())
        .filter(|cell| {
            !reserved_cells.contains(cell) && !is_adjacent_to(board, *cell, Occupancy::PORTAL)
        })
        .collect();
    let mut placed_count = 0;
    while placed_count < count && !candidates.is_empty() {
        let cell = candidates.swap_remove(rng.random_below(candidates.len() as u32) as usize);
        board[cell].insert(Occupancy::WALL);
        if is_connected(board, start) {
            placed_count += 1;
        } else {
            board[cell].remove(Occupancy::WALL);
        }
    }
}

/// Adds up to `pair_count` portal pairs, under the constraints of `place_random_walls`. Each
/// portal has four open neighbors.
pub fn place_random_portals(
    board: &mut Board,
    rng: &mut GameRng,
    pair_count: u8,
    start: Cell,
    reserved_cells: &[Cell],
) {
    let min_distance = (board.width + board.height) as u16 / 4;
    for _ in 0..pair_count {
        let is_candidate = |cell: &Cell| {
            board.iter_open_neighbors(*cell).count() == 4
                && !reserved_cells.contains(cell)
                && !is_adjacent_to(board, *cell, Occupancy::PORTAL)
        };
        let candidates = board.iter_cells_without(Occupancy::all()).filter(is_candidate);
        let Some(first) = rng.choose_item(candidates.clone()) else { return };
        let Some(second) = rng.choose_item(
            candidates.filter(|cell| cell.get_manhattan_distance(first) >= min_distance),
        ) else {
            continue;
        };
        let mut candidate_board = board.clone();
        candidate_board.add_portal_pair([first, second]);
        // On a wrapping board, two cells with distant coordinates can be adjacent.
        if !is_adjacent_to(&candidate_board, first, Occupancy::PORTAL)
            && is_connected(&candidate_board, start)
        {
            *board = candidate_board;
        }
    }
}

fn is_adjacent_to(board: &Board, cell: Cell, flag: Occupancy) -> bool {
    Direction::ALL
        .into_iter()
        .filter_map(|direction| board.get_adjacent_cell(cell, direction))
        .any(|neighbor| board[neighbor].contains(flag))
}

/// Whether every cell can be reached from `start` without passing through a goal.
fn is_connected(board: &Board, start: Cell) -> bool {
    let get_successors = |&cell: &Cell| {
        board.iter_open_neighbors(cell).filter(move |_| !board[cell].contains(Occupancy::GOAL))
    };
    bfs_reach(start, get_successors).count() == board.iter_cells_without(Occupancy::WALL).count()
}

/// Sets `DEAD_END` on each dead-end corridor, from its closed end to its entrance.
fn mark_dead_ends(board: &mut Board) {
    let mut pending_cells: Vec<_> = board.iter_cells_without(Occupancy::WALL).collect();
    while let Some(cell) = pending_cells.pop() {
        let open_neighbors = board
            .iter_open_neighbors(cell)
            .filter(|neighbor| !board[*neighbor].contains(Occupancy::DEAD_END));
        if !board[cell].intersects(Occupancy::DEAD_END | Occupancy::GOAL)
            && open_neighbors.count() <= 1
        {
            board[cell].insert(Occupancy::DEAD_END);
            pending_cells.extend(board.iter_open_neighbors(cell));
        }
    }
}

/// Sets `WALL` on every cell that is unreachable from `start`, so that no food spawns there.
pub fn fill_unreachable_cells(board: &mut Board, start: Cell) {
    let reachable_cells: BTreeSet<_> =
        bfs_reach(start, |cell| board.iter_open_neighbors(*cell)).collect();
    for cell in board.iter_cells().filter(|cell| !reachable_cells.contains(cell)) {
        board[cell].insert(Occupancy::WALL);
    }
}

/// Spawns `board`, its walls and food on `food_cells`, then adds random food up to
/// `target_food_count`.
pub fn spawn_board(
    commands: &mut Commands,
    mut board: Board,
    rng: &mut GameRng,
    food_cells: &[Cell],
    target_food_count: TargetFoodCount,
) {
    mark_dead_ends(&mut board);
    commands.spawn_batch(board.iter_walls().map(Wall).collect::<Vec<_>>());
    for &cell in food_cells {
        if !board[cell].intersects(Occupancy::WALL | Occupancy::BODY) {
            spawn_food(commands, &mut board, cell);
        }
    }
    for _ in board.iter_cells_with(Occupancy::FOOD).count()..target_food_count.0 {
        spawn_random_food(commands, &mut board, rng);
    }
    commands.spawn((board, target_food_count));
}
