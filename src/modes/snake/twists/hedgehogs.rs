//! Hedgehogs roam the lawn at half a snake's speed, and circle the apples that they come near.

use bevy::prelude::*;

use super::props::{Lawn, Prop, PropKind};
use crate::{
    grid::{Direction, Food},
    sim::InGame,
};

const CELLS_PER_HEDGEHOG: usize = 70;
/// A hedgehog is attracted to an apple up to this many moves away.
const ATTRACTION_DISTANCE: u16 = 6;

/// Whether the hedgehogs rest during the next move.
#[derive(Component, Clone)]
#[require(InGame)]
pub(super) struct HedgehogPace(bool);

pub(super) fn scatter_hedgehogs(mut lawn: Lawn) {
    lawn.commands.spawn(HedgehogPace(false));
    for _ in 0..lawn.scale_count(CELLS_PER_HEDGEHOG) {
        let direction = lawn.choose_direction();
        lawn.scatter_prop(PropKind::Hedgehog(direction));
    }
}

/// Each walks towards a nearby apple without reversing, or else straight on until it is blocked.
/// It never steps right beside a head.
pub(super) fn move_hedgehogs(
    mut lawn: Lawn,
    mut pace: Single<&mut HedgehogPace>,
    apples: Query<&Food>,
) {
    pace.0 ^= true;
    let heads = lawn.list_heads();
    for (entity, prop) in lawn.list_props(|kind| pace.0 && matches!(kind, PropKind::Hedgehog(_))) {
        let try_step = |direction| {
            let cell = lawn
                .board
                .get_neighbor(prop.cell, direction)
                .filter(|cell| lawn.is_vacant(*cell))?;
            let is_clear =
                heads.iter().all(|head| lawn.board.find_direction(head.cell, cell).is_none());
            is_clear.then_some(Prop { kind: PropKind::Hedgehog(direction), cell, ..prop })
        };
        let forward_step = prop.kind.get_direction().and_then(try_step);
        let steps = Vec::from_iter(Direction::ALL.into_iter().filter_map(try_step));
        let reverse_direction = prop.kind.get_direction().map(Direction::get_opposite);
        let get_apple_distance = |step: &Prop| {
            let distances = apples.iter().map(|apple| apple.0.get_manhattan_distance(step.cell));
            distances.min().unwrap_or(u16::MAX)
        };
        let attracted_step = (steps.iter().copied())
            .filter(|step| step.kind.get_direction() != reverse_direction)
            .min_by_key(get_apple_distance)
            .filter(|_| get_apple_distance(&prop) <= ATTRACTION_DISTANCE);
        let step = attracted_step.or(forward_step);
        if let Some(new_prop) = step.or_else(|| lawn.rng.choose_item(steps.into_iter())) {
            lawn.replace_prop(entity, new_prop);
        }
    }
}
