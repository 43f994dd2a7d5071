//! A snake cannot turn while its head is on ice. Its turns wait until it is off.

use bevy::prelude::*;

use super::{
    kinds::Twist,
    placement::RING_OFFSETS,
    props::{Lawn, PropKind},
};
use crate::grid::{MoveState, Steering};

const CELLS_PER_PATCH: usize = 26;

pub(super) fn scatter_ice(mut lawn: Lawn) {
    for _ in 0..lawn.scale_count(CELLS_PER_PATCH) {
        let Some(center) = lawn.choose_obstacle_cell() else { continue };
        for offset in [(0, 0)].into_iter().chain(RING_OFFSETS) {
            // Every slide ends on grass, with room to turn.
            let has_margin = |cell: &_| lawn.board.iter_open_neighbors(*cell).count() == 4;
            let cell = lawn.board.get_offset_cell(center, offset).filter(has_margin);
            if let Some(cell) = cell.filter(|cell| lawn.can_place_obstacle(*cell)) {
                lawn.spawn_prop(PropKind::Ice, cell, None);
            }
        }
    }
}

/// A snake that has stopped on ice can turn.
pub(super) fn lock_steering(mut lawn: Lawn, mut snakes: Query<&mut Steering>) -> Result {
    for head in lawn.list_heads() {
        let is_sliding = head.move_state != MoveState::Blocked
            && lawn.find_prop(head.cell).is_some_and(|(_, prop)| prop.kind == PropKind::Ice);
        if !std::mem::replace(&mut snakes.get_mut(head.entity)?.is_locked, is_sliding) && is_sliding
        {
            lawn.report_trigger(Twist::Ice, head.cell);
        }
    }
    Ok(())
}
