//! A snake stops before an obstacle, and crashes only when it has no way out.

use bevy::prelude::*;

use super::kinds::{Twist, TwistTriggered};
use crate::grid::{
    Board, Body, MoveState, Segment,
    rules::{MoveInput, compute_move},
};

pub(super) fn stop_before_obstacles(
    mut snakes: Query<(&mut Body, &mut MoveState)>,
    segments: Query<&Segment>,
    board: Single<&Board>,
    mut triggers: MessageWriter<TwistTriggered>,
) -> Result {
    for (mut body, mut move_state) in
        snakes.iter_mut().filter(|(_, move_state)| **move_state == MoveState::Due)
    {
        let move_input = body.to_move_input(&segments)?;
        let is_open = |heading| compute_move(&board, MoveInput { heading, ..move_input }).is_ok();
        // A turn toward an obstacle is undone, or it would forbid the opposite turn as a reversal.
        let last_heading = body.find_travel_direction(&board, &segments);
        let has_way_out =
            last_heading.unwrap_or(body.heading).list_forward_directions().into_iter().any(is_open);
        if !is_open(body.heading)
            && (has_way_out || (last_heading.is_none() && is_open(body.heading.get_opposite())))
        {
            *move_state = MoveState::Blocked;
            body.heading = last_heading.unwrap_or(body.heading);
            if !std::mem::replace(&mut body.is_stationary, true) {
                triggers.write(TwistTriggered(Twist::Gentle, move_input.head));
            }
        }
    }
    Ok(())
}
