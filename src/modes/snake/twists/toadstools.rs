//! Toadstools sprout around the apples. Eating one inverts the steering for a while.

use bevy::prelude::*;

use super::{
    kinds::Twist,
    props::{Lawn, PropKind},
};
use crate::grid::{Food, Steering};

const TOADSTOOLS_PER_APPLE: usize = 3;
const LIFETIME_MOVES: u32 = 70;
const DIZZY_MOVES: u32 = 12;

/// On a snake: the moves for which its steering stays inverted.
#[derive(Component, Clone)]
pub(super) struct Dizziness(u32);

/// On a `Food` that has had its toadstools.
#[derive(Component, Clone)]
pub(super) struct Sprouted;

pub(super) fn sprout_toadstools(
    mut lawn: Lawn,
    apples: Populated<(Entity, &Food), Without<Sprouted>>,
) {
    for (entity, &Food(center)) in apples.iter().sort_by_key::<&Food, _>(|food| food.0) {
        lawn.commands.entity(entity).insert(Sprouted);
        for _ in 0..TOADSTOOLS_PER_APPLE {
            if let Some(cell) = lawn.choose_obstacle_cell_near(center) {
                lawn.spawn_prop(PropKind::Toadstool, cell, Some(LIFETIME_MOVES));
            }
        }
    }
}

pub(super) fn eat_toadstools(
    mut lawn: Lawn,
    mut snakes: Query<(&mut Steering, Option<&Dizziness>)>,
) -> Result {
    for head in lawn.list_heads() {
        let (mut steering, dizziness) = snakes.get_mut(head.entity)?;
        let mut moves_left = dizziness.map_or(0, |dizziness| dizziness.0.saturating_sub(1));
        if let Some(toadstool) =
            lawn.find_prop(head.cell).filter(|(_, prop)| prop.kind == PropKind::Toadstool)
        {
            lawn.remove_prop(toadstool);
            lawn.report_trigger(Twist::Toadstools, head.cell);
            moves_left = DIZZY_MOVES;
        }
        steering.is_inverted = moves_left > 0;
        lawn.commands.entity(head.entity).insert(Dizziness(moves_left));
    }
    Ok(())
}
