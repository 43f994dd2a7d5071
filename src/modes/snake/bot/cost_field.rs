//! Approximate cost from each cell to the food, used to complete a partial route greedily.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    lane_graph::LaneGraph,
    simulated_snake::{MoveCount, SimulatedSnake, UNREACHABLE},
};
use crate::grid::{Cell, CellMap};

/// Upper bound on the penalty for enclosing cells, since filling the region may be cheaper.
const MAX_ENCLOSURE_COST: MoveCount = 80;

/// At a branch, this many moves of enclosure duration cost as much as a one-move detour.
const ENCLOSED_MOVES_PER_DETOUR: MoveCount = 2;

pub(super) struct CostField {
    cost_to_food: CellMap<MoveCount>,
}

impl CostField {
    /// Runs Dijkstra's algorithm backward from the food, adding `delay` moves to every
    /// earliest arrival time. A larger `delay` treats more body cells as vacated.
    pub fn new(lanes: &LaneGraph, snake: &SimulatedSnake, delay: MoveCount) -> Self {
        let food = snake.get_food_cell();
        let arrival_times = snake.compute_arrival_times(lanes);
        let mut cost_to_food = arrival_times.create_filled(UNREACHABLE);
        cost_to_food[food] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, food))]);
        while let Some(Reverse((cost, to))) = queue.pop() {
            if cost > cost_to_food[to] {
                continue;
            }
            for &from in &lanes.entries[to] {
                let arrival_time = if from == snake.get_head() {
                    snake.get_elapsed_moves()
                } else {
                    arrival_times[from]
                };
                let time =
                    arrival_time.saturating_add(1 + delay).max(snake.get_elapsed_moves() + 1);
                let wait_moves = (snake.free_time(to) - time).max(0);
                let enclosure_cost =
                    snake.compute_enclosure_duration(lanes, from, to, time).min(MAX_ENCLOSURE_COST);
                let cost = cost + 1 + wait_moves + enclosure_cost;
                if cost < cost_to_food[from] {
                    cost_to_food[from] = cost;
                    queue.push(Reverse((cost, from)));
                }
            }
        }
        Self { cost_to_food }
    }

    /// Returns the head's lowest-cost exit. Ties go to the cell with fewer free exits, which
    /// keeps the body compact.
    pub fn choose_next_cell(&self, lanes: &LaneGraph, snake: &SimulatedSnake) -> Option<Cell> {
        let (head, time) = (snake.get_head(), snake.get_elapsed_moves() + 1);
        let open_exits =
            lanes.exits[head].into_iter().filter(|exit| snake.can_move_to(lanes, *exit));
        open_exits.min_by_key(|&exit| {
            let enclosure_cost = snake.compute_enclosure_duration(lanes, head, exit, time)
                / ENCLOSED_MOVES_PER_DETOUR;
            let free_exit_count =
                lanes.exits[exit].into_iter().filter(|next| snake.can_enter(*next)).count();
            (self.cost_to_food[exit].saturating_add(enclosure_cost), free_exit_count)
        })
    }
}
