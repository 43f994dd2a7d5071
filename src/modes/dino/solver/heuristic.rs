//! Admissible A* heuristic: a lower bound on the remaining moves, so solutions stay optimal.
//!
//! It solves a relaxed problem with no self-collision, open gates and no water. It is
//! consistent (one move lowers it by at most 1), so each state is first expanded via a
//! shortest path.

use std::collections::VecDeque;

use super::PuzzleState;
use crate::grid::{
    Board, Cell, Occupancy, ReversePolicy,
    level::{Level, Tile},
};

/// Small enough that summing one per apple of a level cannot overflow `u32`.
const UNREACHABLE: u32 = 1 << 16;

pub(super) struct Heuristic {
    width: usize,
    cell_count: usize,
    home: Option<Cell>,
    /// Minimum moves from each cell to each apple and home, indexed by `get_distance_index`.
    distances: Vec<u32>,
}

impl Heuristic {
    pub fn new(level: &Level, reverse_policy: ReversePolicy, apples: &[Cell]) -> Self {
        let board = level.to_board();
        let cell_count = board.iter_cells().count();
        let home = level.iter_cells_with_tile(Tile::Home).next();
        let distances = vec![UNREACHABLE; cell_count * cell_count];
        let mut heuristic = Self { width: board.width as usize, cell_count, home, distances };
        // A reversal moves the head to the tail's cell, which may be adjacent to the target.
        let reversal_cells: Vec<_> = match reverse_policy {
            ReversePolicy::Flip => board.iter_cells().collect(),
            _ => level.iter_cells_with_tile(Tile::Whirl).collect(),
        };
        for &target in apples.iter().chain(&home) {
            heuristic.compute_distances(&board, target, &reversal_cells);
        }
        heuristic
    }

    /// Sums three lower bounds: head to nearest apple, the apples' minimum spanning tree, and
    /// nearest apple to home. Returns `None` if the relaxed problem is unsolvable.
    pub fn estimate_remaining_moves(&self, state: &PuzzleState) -> Option<u32> {
        let (head, home, apples) = (*state.body.first()?, self.home?, &state.apples);
        let head_to_apple_distance =
            apples.iter().map(|apple| self.get_distance(head, *apple)).min();
        let apple_to_home_distance =
            apples.iter().map(|apple| self.get_distance(*apple, home)).min();
        let move_count = match head_to_apple_distance.zip(apple_to_home_distance) {
            Some((head_to_apple_distance, apple_to_home_distance)) => {
                head_to_apple_distance
                    + self.compute_spanning_tree_weight(apples)
                    + apple_to_home_distance
            }
            None => self.get_distance(head, home),
        };
        (move_count < UNREACHABLE).then_some(move_count)
    }

    /// Returns the weight of the minimum spanning tree of `apples`, using Prim's algorithm.
    fn compute_spanning_tree_weight(&self, apples: &[Cell]) -> u32 {
        let mut remaining_apples: Vec<_> =
            apples.iter().map(|apple| (UNREACHABLE, *apple)).collect();
        let mut last_added = remaining_apples.pop();
        let mut total_weight = 0;
        while let Some((_, added_apple)) = last_added {
            for (distance, apple) in &mut remaining_apples {
                *distance = self
                    .get_distance(added_apple, *apple)
                    .min(self.get_distance(*apple, added_apple))
                    .min(*distance);
            }
            let nearest_index =
                (0..remaining_apples.len()).min_by_key(|index| remaining_apples[*index].0);
            last_added = nearest_index.map(|index| remaining_apples.swap_remove(index));
            total_weight += last_added.map_or(0, |(distance, _)| distance);
        }
        total_weight
    }

    /// Fills `distances` by breadth-first search from `target`, never passing through home.
    fn compute_distances(&mut self, board: &Board, target: Cell, reversal_cells: &[Cell]) {
        let mut queue = VecDeque::from([(target, 0)]);
        queue.extend(reversal_cells.iter().map(|reversal_cell| (*reversal_cell, 1)));
        while let Some((cell, move_count)) = queue.pop_front() {
            let index = self.get_distance_index(cell, target);
            if move_count < self.distances[index] {
                self.distances[index] = move_count;
                let neighbors = board
                    .iter_open_neighbors(cell)
                    .filter(|next| !board[*next].contains(Occupancy::GOAL));
                queue.extend(neighbors.map(|next| (next, move_count + 1)));
            }
        }
    }

    fn get_distance(&self, from: Cell, target: Cell) -> u32 {
        self.distances[self.get_distance_index(from, target)]
    }

    fn get_distance_index(&self, from: Cell, target: Cell) -> usize {
        let to_cell_index = |cell: Cell| cell.to_index(self.width);
        to_cell_index(target) * self.cell_count + to_cell_index(from)
    }
}
