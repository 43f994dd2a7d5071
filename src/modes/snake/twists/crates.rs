//! Apples come in crates, which a snake pushes until they crack.

use bevy::prelude::*;

use super::{kinds::Twist, props::Lawn};
use crate::grid::{Food, MoveState, Occupancy};

/// A crate that meets nothing cracks after this many pushes.
const MAX_PUSH_COUNT: u32 = 4;

/// On a `Food` that has been pushed.
#[derive(Component, Clone)]
pub(super) struct PushCount(u32);

/// A crate that does not move on is eaten by the move that follows.
pub(super) fn push_crates(
    mut lawn: Lawn,
    mut crates: Query<(Entity, &mut Food, Option<&PushCount>)>,
) {
    for head in lawn.list_heads().into_iter().filter(|head| head.move_state == MoveState::Due) {
        let ahead = lawn
            .board
            .get_neighbor(head.cell, head.heading)
            .filter(|cell| lawn.board[*cell].contains(Occupancy::FOOD));
        let Some((entity, mut food, push_count)) =
            crates.iter_mut().find(|(_, food, _)| Some(food.0) == ahead)
        else {
            continue;
        };
        let push_count = push_count.map_or(0, |count| count.0);
        let destination =
            lawn.board.get_neighbor(food.0, head.heading).filter(|cell| lawn.is_vacant(*cell));
        if let Some(destination) = destination.filter(|_| push_count < MAX_PUSH_COUNT) {
            food.move_to(destination, &mut lawn.board);
            lawn.commands.entity(entity).insert(PushCount(push_count + 1));
            lawn.report_trigger(Twist::Crates, destination);
        }
    }
}
