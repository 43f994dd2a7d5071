//! After each apple, the tail leaves a trail of stiff skin for a while.

use bevy::prelude::*;

use super::props::{Lawn, PropKind};
use crate::grid::Body;

const TRAIL_LENGTH: u32 = 5;
const LIFETIME_MOVES: u32 = 60;

/// On a snake: how many more cells of skin it leaves.
#[derive(Component, Clone)]
pub(super) struct Shedding(u32);

pub(super) fn shed_skin(mut lawn: Lawn, snakes: Query<(&Body, Option<&Shedding>)>) -> Result {
    for head in lawn.list_heads() {
        let (body, shedding) = snakes.get(head.entity)?;
        let mut cell_count =
            if head.has_eaten() { TRAIL_LENGTH } else { shedding.map_or(0, |shedding| shedding.0) };
        let vacated_cell = body.get_vacated_cell().filter(|cell| lawn.is_vacant(*cell));
        if let Some(cell) = vacated_cell.filter(|_| cell_count > 0 && !body.is_stationary) {
            lawn.spawn_prop(PropKind::ShedSkin, cell, Some(LIFETIME_MOVES));
            cell_count -= 1;
        }
        lawn.commands.entity(head.entity).insert(Shedding(cell_count));
    }
    Ok(())
}
