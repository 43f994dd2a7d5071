//! Breadth-first search for a route home on a random level. Each eaten apple spawns another,
//! which can block a route, so the search simulates the game's RNG.

use std::collections::{BTreeSet, VecDeque};

use super::{
    solver::{SearchResult, apply_move},
    undo::UndoEntry,
};
use crate::grid::{Board, Direction, Occupancy, ReversePolicy, choose_food_cell, level::Level};

/// Returns a shortest route home that eats the current apple, or else any shortest route home.
pub(super) fn find_route(
    level: &Level,
    board: &Board,
    reverse_policy: ReversePolicy,
    start_snapshot: &UndoEntry,
) -> SearchResult {
    let mut empty_board = board.clone();
    for cell in board.iter_cells() {
        empty_board[cell].remove(Occupancy::BODY | Occupancy::EXPOSED | Occupancy::FOOD);
    }
    let mut queue = VecDeque::from([(start_snapshot.clone(), Vec::new())]);
    let mut visited = BTreeSet::new();
    let mut route_without_apple = None;
    while let Some((UndoEntry { state, rng }, route)) = queue.pop_front() {
        if state.is_home(level) {
            if state.body.len() > start_snapshot.state.body.len() {
                return SearchResult::Solved(route);
            }
            route_without_apple.get_or_insert(route);
            continue;
        }
        for direction in Direction::ALL {
            let Some(mut state) = apply_move(level, reverse_policy, &state, direction) else {
                continue;
            };
            let mut rng = rng.clone();
            if state.apples.is_empty() {
                let mut board = empty_board.clone();
                state.body.iter().for_each(|cell| board[*cell].insert(Occupancy::BODY));
                state.apples.extend(choose_food_cell(&board, &mut rng));
            }
            if visited.insert((state.body.clone(), state.apples.clone())) {
                queue.push_back((UndoEntry { state, rng }, [&route[..], &[direction]].concat()));
            }
        }
    }
    route_without_apple.map_or(SearchResult::Unsolvable, SearchResult::Solved)
}
