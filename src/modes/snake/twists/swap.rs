//! Eating swaps the head and the tail.

use bevy::prelude::*;

use super::kinds::{Twist, TwistTriggered};
use crate::{
    grid::{
        Board, Body, MoveState, MoveTimer, Segment, TurnQueue,
        rules::{MoveInput, compute_move},
    },
    sim::Scores,
};

/// A player alone gets this long to find the new head. The snakes of a match move together.
const PAUSE_TICKS: u32 = 18;

pub(super) fn swap_ends(
    mut snakes: Query<(&mut Body, &MoveState, &mut TurnQueue, &mut MoveTimer)>,
    segments: Query<&Segment>,
    board: Single<&Board>,
    scores: Res<Scores>,
    mut triggers: MessageWriter<TwistTriggered>,
) -> Result {
    for (mut body, move_state, mut turn_queue, mut move_timer) in &mut snakes {
        if !matches!(move_state, MoveState::Moved { has_eaten: true, .. }) {
            continue;
        }
        body.reverse_segments(&board, &segments)?;
        // The new head turns aside if it faces an obstacle.
        let move_input = body.to_move_input(&segments)?;
        let is_open = |heading: &_| {
            compute_move(&board, MoveInput { heading: *heading, ..move_input }).is_ok()
        };
        body.heading = body
            .heading
            .list_forward_directions()
            .into_iter()
            .find(is_open)
            .unwrap_or(body.heading);
        body.is_stationary = true;
        turn_queue.clear();
        if !scores.is_versus() {
            move_timer.pause_for(PAUSE_TICKS);
        }
        triggers.write(TwistTriggered(Twist::Swap, move_input.head));
    }
    Ok(())
}
