//! Anytime local search for a route to the food on the lane graph, refined as the snake moves.
//!
//! Each rollout keeps the route up to a branch, takes the other exit, and follows a
//! [`CostField`] to the food. Its cost is its length plus the weighted estimate for the next
//! food, so the snake accepts extra moves that keep its body compact.

use std::collections::VecDeque;

use super::{
    cost_field::CostField,
    lane_graph::LaneGraph,
    simulated_snake::{MoveCount, SimulatedSnake},
};
use crate::grid::{Board, Cell, Occupancy};

/// Search work in cells visited, so that the time per move is roughly independent of board
/// size.
type SearchBudget = isize;

const BUDGET_PER_FOOD: SearchBudget = 20_000;
const BUDGET_PER_MOVE: SearchBudget = 3_000;

/// Approximate cost of building a `CostField`, in rollouts.
const ROLLOUTS_PER_COST_FIELD: SearchBudget = 6;

/// `delay` of the `CostField` for each pass over the branches; each yields different routes.
/// The large negative value treats the body as stationary.
const ARRIVAL_DELAYS: [MoveCount; 6] = [0, 16, -1000, 40, 6, 100];

/// Greater than 1 because the body's final shape affects more than the next food.
const NEXT_FOOD_COST_WEIGHT: f32 = 1.3;

pub(super) struct RouteOptimizer {
    pub started_on_lanes: bool,
    snake: SimulatedSnake,
    /// Cells of the best route that the head has not entered yet.
    remaining_cells: VecDeque<Cell>,
    /// Infinite until a rollout has reached the food.
    cost: f32,
    cost_field: CostField,
    /// Length of the prefix of `remaining_cells` that the next rollout keeps.
    branch_index: usize,
    pass_count: usize,
    last_improving_pass: usize,
    remaining_budget: SearchBudget,
}

impl RouteOptimizer {
    pub fn new(lanes: &LaneGraph, body: &VecDeque<Cell>, food: Cell) -> Self {
        let snake = SimulatedSnake::new(lanes, body, food);
        let mut optimizer = Self {
            started_on_lanes: lanes.contains_path(body),
            cost_field: CostField::new(lanes, &snake, ARRIVAL_DELAYS[0]),
            snake,
            remaining_cells: VecDeque::new(),
            cost: f32::INFINITY,
            branch_index: 0,
            pass_count: 0,
            last_improving_pass: 0,
            remaining_budget: BUDGET_PER_FOOD
                - ROLLOUTS_PER_COST_FIELD * lanes.cell_count as SearchBudget,
        };
        optimizer.complete_rollout(lanes, optimizer.snake.clone());
        optimizer
    }

    /// Whether the route has cells remaining and still matches `body` and the food on `board`.
    pub fn is_valid(&self, board: &Board, body: &VecDeque<Cell>) -> bool {
        board[self.snake.get_food_cell()].contains(Occupancy::FOOD)
            && !self.remaining_cells.is_empty()
            && body.front() == Some(&self.snake.get_head())
            && body.len() == self.snake.get_length()
    }

    /// Optimizes within the remaining budget, then pops and returns the route's next cell.
    pub fn advance_route(&mut self, lanes: &LaneGraph) -> Option<Cell> {
        self.remaining_budget += BUDGET_PER_MOVE;
        while self.remaining_budget > 0 && !self.has_converged() {
            if self.branch_index < self.remaining_cells.len() {
                self.try_other_exit(lanes);
                self.branch_index += 1;
            } else {
                self.start_pass(lanes);
            }
        }
        let next = self.remaining_cells.pop_front()?;
        self.snake.move_head(lanes, next);
        self.branch_index = self.branch_index.saturating_sub(1);
        Some(next)
    }

    /// Whether the route is empty or every delay has had a pass since the last improvement.
    fn has_converged(&self) -> bool {
        self.remaining_cells.is_empty()
            || self.pass_count > self.last_improving_pass + ARRIVAL_DELAYS.len()
    }

    fn start_pass(&mut self, lanes: &LaneGraph) {
        self.pass_count += 1;
        self.branch_index = 0;
        self.remaining_budget -= ROLLOUTS_PER_COST_FIELD * lanes.cell_count as SearchBudget;
        self.cost_field = CostField::new(
            lanes,
            &self.snake,
            ARRIVAL_DELAYS[self.pass_count % ARRIVAL_DELAYS.len()],
        );
        self.complete_rollout(lanes, self.snake.clone());
    }

    fn try_other_exit(&mut self, lanes: &LaneGraph) {
        let from = self
            .branch_index
            .checked_sub(1)
            .map_or(self.snake.get_head(), |previous_index| self.remaining_cells[previous_index]);
        let time = self.snake.get_elapsed_moves() + self.branch_index as MoveCount + 1;
        let exit = lanes.get_other_exit(from, self.remaining_cells[self.branch_index]);
        let Some(exit) = exit.filter(|exit| self.snake.free_time(*exit) <= time) else {
            return;
        };
        let mut rollout = self.snake.clone();
        for &cell in self.remaining_cells.range(..self.branch_index) {
            rollout.move_head(lanes, cell);
        }
        if rollout.can_move_to(lanes, exit) {
            rollout.move_head(lanes, exit);
            self.complete_rollout(lanes, rollout);
        }
    }

    /// Advances `rollout` to the food along `cost_field`, and adopts its route if it costs
    /// less.
    fn complete_rollout(&mut self, lanes: &LaneGraph, mut rollout: SimulatedSnake) {
        self.remaining_budget -= lanes.cell_count as SearchBudget;
        // One lap (`cell_count` moves) for the tail to unblock the food, and one to reach it.
        let max_rollout_moves = 2 * lanes.cell_count as MoveCount;
        let deadline =
            (self.snake.get_elapsed_moves() + max_rollout_moves).min(self.cost as MoveCount);
        while !rollout.has_eaten() && rollout.get_elapsed_moves() < deadline {
            let Some(next) = self.cost_field.choose_next_cell(lanes, &rollout) else { break };
            rollout.move_head(lanes, next);
        }
        let cost = if rollout.has_eaten() {
            rollout.get_elapsed_moves() as f32
                + rollout.estimate_next_food_cost(lanes) * NEXT_FOOD_COST_WEIGHT
        } else {
            f32::INFINITY
        };
        // A rollout that does not reach the food is still safe to follow until a better one
        // exists.
        if cost < self.cost || self.remaining_cells.is_empty() {
            self.cost = cost;
            self.remaining_cells =
                rollout.get_cells_after(self.snake.get_elapsed_moves()).iter().copied().collect();
            self.last_improving_pass = self.pass_count;
        }
    }
}
