//! Where a body is about to move, and where it could.

use crate::{
    grid::{
        Board, Body, Cell, Direction, Occupancy, ReversePolicy, Turn, TurnQueue, rules::TurnOutcome,
    },
    sim::{InputQueue, PlayerId},
};

/// Returns the latest requested direction that has not been applied. Includes `input_queue`,
/// so that the eyes respond in the same frame as the input.
pub fn get_pending_direction(
    input_queue: &InputQueue,
    player: PlayerId,
    turn_queue: &TurnQueue,
) -> Option<Direction> {
    input_queue
        .iter_player_actions(player)
        .last()
        .map(|Turn(direction)| direction)
        .or(turn_queue.back().copied())
}

/// Returns the neighbor of `head` in `requested_direction`, if `reverse_policy` accepts the
/// turn and the cell contains no wall or body.
pub fn find_open_destination(
    board: &Board,
    body: &Body,
    reverse_policy: ReversePolicy,
    head: Cell,
    requested_direction: Direction,
) -> Option<Cell> {
    let is_accepted =
        reverse_policy.classify_turn(body.heading, requested_direction, body.get_length())
            == TurnOutcome::Turn;
    let destination = board.get_neighbor(head, requested_direction)?;
    (is_accepted && !board[destination].intersects(Occupancy::WALL | Occupancy::BODY))
        .then_some(destination)
}
