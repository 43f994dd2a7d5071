//! What the twists look like to `orchard sim` and to the built-in bots.

use std::borrow::Cow;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{
    keys::Lock,
    props::{Prop, PropKind},
};
use crate::{
    grid::{Board, Direction, Food, Occupancy, Steering},
    modes::snake::rules::TWISTS,
    sim::{ActiveGame, Observation, PlayerId},
};

pub fn add_twist_fields(
    observation: Observation,
    world: &mut World,
    player: PlayerId,
) -> Observation {
    if world.resource::<ActiveGame>().get_options().get(&TWISTS) == 0 {
        return observation;
    }
    let mut query = world.query::<&Prop>();
    let props = Value::from_iter(query.iter(world).sort_by_key::<&Prop, _>(|prop| prop.cell).map(|prop| {
        let direction = prop.kind.get_direction().map(Direction::as_str);
        json!({"kind": prop.kind.as_str(), "x": prop.cell.x, "y": prop.cell.y, "direction": direction, "moves": prop.moves_left})
    }));
    let mut query = world.query::<(&Food, &Lock)>();
    let locks = query.iter(world).sort_by_key::<&Food, _>(|food| food.0);
    let locked_cells =
        Vec::from_iter(locks.filter(|(_, lock)| **lock == Lock::Closed).map(|(food, _)| food.0));
    let is_dizzy = (world.query::<(&PlayerId, &Steering)>().iter(world))
        .any(|(owner, steering)| *owner == player && steering.is_inverted);
    observation
        .with_field("props", props)
        .with_field("locked", locked_cells)
        .with_field("dizzy", is_dizzy)
}

/// Returns `board` with a key as food, and with each prop that disturbs steering as a wall.
pub fn create_bot_board<'a>(
    board: &Board,
    props: impl Iterator<Item = &'a Prop>,
) -> Cow<'_, Board> {
    let mut bot_board = Cow::Borrowed(board);
    for prop in props.filter(|prop| !board[prop.cell].contains(Occupancy::BODY)) {
        let flag = if prop.kind == PropKind::Key { Occupancy::FOOD } else { Occupancy::WALL };
        bot_board.to_mut()[prop.cell].insert(flag);
    }
    bot_board
}
