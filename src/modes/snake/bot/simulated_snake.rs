//! A simulated snake on the lane graph that tracks the move on which each cell becomes free.

use std::collections::VecDeque;

use super::lane_graph::LaneGraph;
use crate::grid::{Cell, CellMap};

/// A duration or a timestamp, in moves.
pub(super) type MoveCount = i32;

pub(super) const UNREACHABLE: MoveCount = MoveCount::MAX;

/// Wait, in moves, at which a cell's cost doubles: such a distant cell is still unreachable
/// several foods later.
const DOUBLE_COST_WAIT: f32 = 600.0;

#[derive(Clone)]
pub(super) struct SimulatedSnake {
    /// Every cell that the head has occupied, oldest first.
    head_history: Vec<Cell>,
    length: usize,
    food: Cell,
    /// The first move on which the head may enter each cell.
    free_time: CellMap<MoveCount>,
    /// For each `CycleId`, the first move on which all of its cells are free.
    cycle_free_times: Vec<MoveCount>,
}

impl SimulatedSnake {
    pub fn new(lanes: &LaneGraph, body: &VecDeque<Cell>, food: Cell) -> Self {
        let mut snake = Self {
            head_history: Vec::new(),
            length: body.len(),
            food,
            free_time: lanes.exits.create_filled(0),
            cycle_free_times: vec![0; lanes.cell_count],
        };
        for &cell in body.iter().rev() {
            snake.move_head(lanes, cell);
        }
        snake
    }

    pub fn get_head(&self) -> Cell {
        self.head_history[self.head_history.len() - 1]
    }

    pub fn get_food_cell(&self) -> Cell {
        self.food
    }

    /// The cells that the head has entered since `time`, in order.
    pub fn get_cells_after(&self, time: MoveCount) -> &[Cell] {
        &self.head_history[self.length + time as usize..]
    }

    pub fn has_eaten(&self) -> bool {
        self.get_head() == self.food
    }

    pub fn get_length(&self) -> usize {
        self.length
    }

    /// Returns the number of moves simulated since construction.
    pub fn get_elapsed_moves(&self) -> MoveCount {
        self.head_history.len() as MoveCount - self.length as MoveCount
    }

    pub fn free_time(&self, cell: Cell) -> MoveCount {
        self.free_time[cell]
    }

    pub fn can_enter(&self, cell: Cell) -> bool {
        self.free_time[cell] <= self.get_elapsed_moves() + 1
    }

    /// Whether the head can enter `cell` on the next move and still has an exit if it grows
    /// there. Growth can trap it only at the extra corner of an odd-sized board, where two
    /// cells share a single exit.
    pub fn can_move_to(&self, lanes: &LaneGraph, cell: Cell) -> bool {
        let is_last_food = self.length + 1 == lanes.cell_count;
        let has_free_exit = || lanes.exits[cell].into_iter().any(|exit| self.can_enter(exit));
        self.can_enter(cell) && (cell != self.food || is_last_food || has_free_exit())
    }

    pub fn move_head(&mut self, lanes: &LaneGraph, to: Cell) {
        self.head_history.push(to);
        let free_time = self.get_elapsed_moves() + self.length as MoveCount;
        self.free_time[to] = free_time;
        for cycle_id in lanes.cycle_ids[to] {
            self.cycle_free_times[cycle_id] = free_time;
        }
    }

    /// Returns the number of moves for which the step `from` -> `to` at `time` encloses empty
    /// cells.
    ///
    /// Entering a cycle that the body already occupies closes a loop. The cells behind the
    /// other exit stay enclosed until the tail has left that cycle.
    pub fn compute_enclosure_duration(
        &self,
        lanes: &LaneGraph,
        from: Cell,
        to: Cell,
        time: MoveCount,
    ) -> MoveCount {
        let skips_empty_cell =
            lanes.get_other_exit(from, to).is_some_and(|cell| self.free_time[cell] <= time);
        match lanes.get_entered_cycle(from, to) {
            Some(cycle_id) if skips_empty_cell => (self.cycle_free_times[cycle_id] - time).max(0),
            _ => 0,
        }
    }

    /// Returns the earliest arrival time at each cell, assuming that the head can wait for the
    /// tail.
    pub fn compute_arrival_times(&self, lanes: &LaneGraph) -> CellMap<MoveCount> {
        let mut arrival_times = self.free_time.create_filled(UNREACHABLE);
        self.visit_by_arrival_time(lanes, |cell, time| {
            arrival_times[cell] = time;
            true
        });
        arrival_times
    }

    /// Returns the mean wait for an empty cell in moves, with long waits weighted more
    /// heavily.
    pub fn estimate_next_food_cost(&self, lanes: &LaneGraph) -> f32 {
        let current_time = self.get_elapsed_moves();
        let empty_count = lanes.cell_count.saturating_sub(self.length);
        let mut remaining_count = empty_count;
        let mut total_cost = 0.0;
        self.visit_by_arrival_time(lanes, |cell, time| {
            if self.free_time[cell] <= current_time {
                let wait_moves = (time - current_time) as f32;
                total_cost += wait_moves * (1.0 + wait_moves / DOUBLE_COST_WAIT);
                remaining_count = remaining_count.saturating_sub(1);
            }
            remaining_count > 0
        });
        total_cost / empty_count.max(1) as f32
    }

    /// Calls `visit` with each cell and its arrival time, earliest first, until it returns
    /// `false`.
    fn visit_by_arrival_time(
        &self,
        lanes: &LaneGraph,
        mut visit: impl FnMut(Cell, MoveCount) -> bool,
    ) {
        let mut discovered = self.free_time.create_filled(false);
        let mut queue = Vec::with_capacity(lanes.cell_count + 1);
        queue.push(self.get_head());
        let mut expanded_count = 0;
        let mut vacating_cells = self.head_history[self.head_history.len() - self.length..].iter();
        for time in self.get_elapsed_moves() + 1.. {
            let frontier = expanded_count..queue.len();
            expanded_count = queue.len();
            let vacated = vacating_cells.next();
            if frontier.is_empty() && vacated.is_none() {
                return;
            }
            // Enqueue the vacated cell if it was discovered while still occupied.
            queue.extend(vacated.filter(|cell| discovered[**cell]));
            for index in frontier {
                for next in lanes.exits[queue[index]] {
                    if !discovered[next] {
                        discovered[next] = true;
                        if self.free_time[next] <= time {
                            queue.push(next);
                        }
                    }
                }
            }
            if !queue[expanded_count..].iter().all(|cell| visit(*cell, time)) {
                return;
            }
        }
    }
}
