//! Distance from each cell to the nearest goal cell.

use std::collections::VecDeque;

use super::{Board, Cell, CellMap};

pub struct DistanceField(CellMap<u32>);

impl DistanceField {
    /// Computes shortest-path distances to `goals`, in moves, avoiding walls.
    pub fn from_goals(board: &Board, goals: impl IntoIterator<Item = Cell>) -> Self {
        Self::from_goals_weighted(board, goals, |_| Some(1))
    }

    /// `get_cost` returns the cost of crossing a cell, or `None` if the cell is impassable.
    pub fn from_goals_weighted(
        board: &Board,
        goals: impl IntoIterator<Item = Cell>,
        get_cost: impl Fn(Cell) -> Option<u32>,
    ) -> Self {
        let mut distances = CellMap::from_fn(board, |_| u32::MAX / 4);
        let mut queue = VecDeque::from_iter(goals);
        queue.iter().for_each(|goal| distances[*goal] = 0);
        while let Some(cell) = queue.pop_front() {
            for neighbor in board.iter_open_neighbors(cell) {
                let distance = get_cost(neighbor).map_or(u32::MAX, |cost| distances[cell] + cost);
                if distance < distances[neighbor] {
                    distances[neighbor] = distance;
                    queue.push_back(neighbor);
                }
            }
        }
        Self(distances)
    }

    /// Returns `u32::MAX / 4` for an unreachable `cell`, so adding to the result cannot
    /// overflow.
    pub fn get_distance(&self, cell: Cell) -> usize {
        self.0[cell] as usize
    }
}
