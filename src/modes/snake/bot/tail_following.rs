//! Planner for any board: takes the shortest path to food if the tail stays reachable
//! afterwards, and otherwise follows the tail.

use std::collections::VecDeque;

use pathfinding::prelude::bfs_reach;

use crate::grid::{Board, Cell, CellMap, Occupancy};

/// Timeout after which an unsafe path to food is accepted, in laps without eating. One lap is
/// `width * height` moves.
const FOOD_TIMEOUT_LAPS: usize = 40;
/// An escape that rejoins the body ahead of the tail must arrive this many moves after that cell is
/// vacated, because food on the way delays the tail.
const GROWTH_MARGIN_MOVES: u32 = 3;

#[derive(Default)]
pub(super) struct TailFollowingPlanner {
    /// Remaining cells of the current path to food.
    path: VecDeque<Cell>,
    body_length: usize,
    moves_since_food_eaten: usize,
}

impl TailFollowingPlanner {
    /// Returns one of `legal_cells`, the cells that the head can move to.
    pub fn choose_next_cell(
        &mut self,
        board: &Board,
        body: &VecDeque<Cell>,
        legal_cells: &[Cell],
    ) -> Option<Cell> {
        if body.len() != self.body_length {
            *self = Self { body_length: body.len(), ..Self::default() };
        }
        if self.path.back().is_some_and(|food| !board[*food].contains(Occupancy::FOOD)) {
            self.path.clear();
        }
        self.moves_since_food_eaten += 1;
        if let Some(next) = self.path.pop_front().filter(|next| legal_cells.contains(next)) {
            return Some(next);
        }

        let timeout_moves = FOOD_TIMEOUT_LAPS * board.width as usize * board.height as usize;
        let is_food = |cell| board[cell].contains(Occupancy::FOOD);
        let path_to_food = find_shortest_path(board, body, legal_cells, 0, is_food);
        let is_acceptable = |path: &VecDeque<Cell>| {
            self.moves_since_food_eaten > timeout_moves
                || compute_tail_distance(board, body, path, GROWTH_MARGIN_MOVES).is_some()
        };
        self.path = path_to_food.filter(is_acceptable).unwrap_or_default();
        if self.moves_since_food_eaten > 2 * timeout_moves && self.path.is_empty() {
            // Tail following has produced no path to food, so move greedily toward the food.
            let food = board.iter_cells_with(Occupancy::FOOD).next()?;
            return legal_cells
                .iter()
                .copied()
                .min_by_key(|cell| cell.get_manhattan_distance(food));
        }
        self.path.pop_front().or_else(|| self.follow_tail(board, body, legal_cells))
    }

    /// Maximizes the distance to the tail, which compacts the body and merges empty regions.
    fn follow_tail(
        &self,
        board: &Board,
        body: &VecDeque<Cell>,
        legal_cells: &[Cell],
    ) -> Option<Cell> {
        // After `body.len()` moves the same choices would cycle, so rank cells by hash
        // instead.
        let is_stuck = self.moves_since_food_eaten > body.len();
        legal_cells.iter().copied().max_by_key(|&cell| {
            let compute_distance =
                |margin| compute_tail_distance(board, body, &VecDeque::from([cell]), margin);
            let tail_distance = compute_distance(GROWTH_MARGIN_MOVES);
            let rank = tail_distance
                .map(|distance| if is_stuck { self.hash_tie_break(cell) } else { distance });
            // Otherwise a risky way to the tail is best, and then the most room.
            (
                rank,
                rank.is_none()
                    .then(|| (compute_distance(0).is_some(), count_free_cells(board, cell))),
            )
        })
    }

    /// Returns a pseudorandom rank in `0..251` from `cell` and `moves_since_food_eaten`.
    fn hash_tie_break(&self, cell: Cell) -> usize {
        let [x, y] = [cell.x, cell.y].map(i16::to_le_bytes);
        let bytes =
            (self.moves_since_food_eaten as u32).to_le_bytes().into_iter().chain(x).chain(y);
        // FNV-1a.
        let hash_byte = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        (bytes.fold(0x811c_9dc5, hash_byte) % 251) as usize
    }
}

fn count_free_cells(board: &Board, start: Cell) -> usize {
    let is_free = |cell: &Cell| !board[*cell].contains(Occupancy::BODY);
    bfs_reach(start, |cell| board.iter_open_neighbors(*cell).filter(is_free)).count()
}

pub(super) fn is_tail_reachable(board: &Board, body: &VecDeque<Cell>, next: Cell) -> bool {
    compute_tail_distance(board, body, &VecDeque::from([next]), 0).is_some()
}

/// Returns the head-to-tail distance in moves after following `path`, or `None` if
/// unreachable.
fn compute_tail_distance(
    board: &Board,
    body: &VecDeque<Cell>,
    path: &VecDeque<Cell>,
    margin_moves: u32,
) -> Option<usize> {
    let food_eaten_count =
        path.iter().filter(|cell| board[**cell].contains(Occupancy::FOOD)).count();
    let body: VecDeque<_> =
        path.iter().rev().chain(body).copied().take(body.len() + food_eaten_count).collect();
    if board.iter_cells_without(Occupancy::WALL).nth(body.len()).is_none() {
        return Some(0);
    }
    let (&head, &tail) = (body.front()?, body.back()?);
    let first_cells: Vec<_> =
        board.iter_open_neighbors(head).filter(|cell| body.get(1) != Some(cell)).collect();
    find_shortest_path(board, &body, &first_cells, margin_moves, |cell| cell == tail)
        .map(|path| path.len())
}

/// Breadth-first search from the head. The first step must be in `first_cells`, and a body
/// cell is passable `margin_moves` after the tail has vacated it, or at once if it is the tail's.
fn find_shortest_path(
    board: &Board,
    body: &VecDeque<Cell>,
    first_cells: &[Cell],
    margin_moves: u32,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<VecDeque<Cell>> {
    let head = *body.front()?;
    let mut free_times = CellMap::from_fn(board, |_| 0);
    for (move_count, &cell) in (1..).zip(body.iter().rev()) {
        free_times[cell] = if move_count == 1 { 1 } else { move_count + margin_moves };
    }
    let mut parents = free_times.create_filled(None);
    let mut queue = VecDeque::from([(head, 0_u32)]);
    while let Some((cell, move_count)) = queue.pop_front() {
        if move_count > 0 && is_goal(cell) {
            let reverse_path = std::iter::successors(Some(cell), |cell| parents[*cell]);
            let mut path: VecDeque<_> = reverse_path.take(move_count as usize).collect();
            path.make_contiguous().reverse();
            return Some(path);
        }
        for next in board
            .iter_open_neighbors(cell)
            .filter(|next| move_count > 0 || first_cells.contains(next))
        {
            if parents[next].is_none() && free_times[next] <= move_count + 1 {
                parents[next] = Some(cell);
                queue.push_back((next, move_count + 1));
            }
        }
    }
    None
}
