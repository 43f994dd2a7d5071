//! Chooses the snake's next move: on the lane graph if the board has one, else by tail
//! following.

use std::collections::VecDeque;

use super::{
    lane_graph::LaneGraph,
    route_optimizer::RouteOptimizer,
    tail_following::{TailFollowingPlanner, is_tail_reachable},
};
use crate::grid::{
    Board, Cell, Direction, Layer, Occupancy,
    rules::{MoveInput, compute_move},
};

pub(super) struct Planner {
    lanes: Option<LaneGraph>,
    route_optimizer: Option<RouteOptimizer>,
    tail_follower: TailFollowingPlanner,
}

impl Planner {
    /// Lanes are safe only on a board that keeps its shape, which twists do not.
    pub(super) fn new(board: &Board, has_twists: bool) -> Self {
        Self {
            lanes: LaneGraph::new(board).filter(|_| !has_twists),
            route_optimizer: None,
            tail_follower: TailFollowingPlanner::default(),
        }
    }

    /// Call once before every move, with `body` ordered head first. Returns `None` if no move is safe.
    pub(super) fn choose_direction(
        &mut self,
        board: &Board,
        body: &VecDeque<Cell>,
        heading: Direction,
    ) -> Option<Direction> {
        let (&head, &tail) = (body.front()?, body.back()?);
        let move_input =
            MoveInput { head, tail, heading, layer: Layer::Surface, has_pending_growth: false };
        let legal_cells: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|direction| body.len() == 1 || *direction != heading.get_opposite())
            .filter_map(|heading| compute_move(board, MoveInput { heading, ..move_input }).ok())
            .map(|step| step.destination)
            .collect();
        self.choose_lane_cell(board, body)
            .filter(|next| legal_cells.contains(next))
            .or_else(|| self.tail_follower.choose_next_cell(board, body, &legal_cells))
            .and_then(|next| board.find_direction(head, next))
    }

    fn choose_lane_cell(&mut self, board: &Board, body: &VecDeque<Cell>) -> Option<Cell> {
        let lanes = self.lanes.as_ref()?;
        let optimizer =
            match self.route_optimizer.take().filter(|optimizer| optimizer.is_valid(board, body)) {
                Some(optimizer) => optimizer,
                None => {
                    let nearest_food = board
                        .iter_cells_with(Occupancy::FOOD)
                        .min_by_key(|food| food.get_manhattan_distance(body[0]))?;
                    RouteOptimizer::new(lanes, body, nearest_food)
                }
            };
        let optimizer = self.route_optimizer.insert(optimizer);
        let next = optimizer.advance_route(lanes)?;
        // The graph's safety guarantee requires a body on its edges, which manual play can
        // violate.
        (optimizer.started_on_lanes || is_tail_reachable(board, body, next)).then_some(next)
    }
}
