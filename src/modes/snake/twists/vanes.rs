//! Arrow tiles turn a snake that crosses them, and swing round with each apple.

use bevy::prelude::*;

use super::{
    kinds::{Twist, TwistTriggered},
    props::{Lawn, Prop, PropKind},
};
use crate::grid::{
    Board, Body, MoveState, Segment,
    rules::{MoveInput, compute_move},
};

const CELLS_PER_VANE: usize = 20;

pub(super) fn scatter_vanes(mut lawn: Lawn) {
    for _ in 0..lawn.scale_count(CELLS_PER_VANE) {
        let direction = lawn.choose_direction();
        lawn.scatter_prop(PropKind::Vane(direction));
    }
}

/// A vane that points back at the snake, or at an obstacle, has no effect.
pub(super) fn follow_vanes(
    mut snakes: Query<(&mut Body, &MoveState)>,
    segments: Query<&Segment>,
    props: Query<&Prop>,
    board: Single<&Board>,
    mut triggers: MessageWriter<TwistTriggered>,
) -> Result {
    for (mut body, _) in snakes.iter_mut().filter(|(_, move_state)| **move_state == MoveState::Due)
    {
        let move_input = body.to_move_input(&segments)?;
        let kind = props.iter().find(|prop| prop.cell == move_input.head).map(|prop| prop.kind);
        if let Some(PropKind::Vane(heading)) = kind
            && body.find_travel_direction(&board, &segments) != Some(heading.get_opposite())
            && compute_move(&board, MoveInput { heading, ..move_input }).is_ok()
        {
            body.heading = heading;
            triggers.write(TwistTriggered(Twist::Vanes, move_input.head));
        }
    }
    Ok(())
}

pub(super) fn rotate_vanes(mut lawn: Lawn) {
    if lawn.count_apples_eaten() > 0 {
        for (_, mut prop) in &mut lawn.props {
            if let PropKind::Vane(direction) = &mut prop.kind {
                *direction = direction.rotate_clockwise();
            }
        }
    }
}
