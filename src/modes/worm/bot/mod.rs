//! The Worm bot (docs/bots.md).

mod planner;

use bevy::prelude::*;
use planner::Planner;

use super::{Bird, SetLayer};
use crate::{
    grid::{Body, Turn, observation::BodyTracker},
    sim::{Bot, InputQueue, Round},
};

/// After this many rounds of an endless game the bot stops steering, so that the game ends.
const MAX_ROUND_COUNT: u32 = 30;

#[derive(Default)]
pub(super) struct WormBot {
    body_tracker: BodyTracker,
    planner: Planner,
}

impl Bot for WormBot {
    fn update(&mut self, world: &mut World) {
        if world.resource::<Round>().completed_count >= MAX_ROUND_COUNT {
            return;
        }
        let mut birds: Vec<_> = world.query::<&Bird>().iter(world).cloned().collect();
        birds.sort_by_key(|bird| bird.index);
        let planned_move = self.body_tracker.run_before_move(world, |board, body, heading| {
            self.planner.choose_move(board, body, heading, &birds)
        });
        let Some(((direction, layer), worm)) =
            planned_move.zip(world.query::<&Body>().single(world).ok())
        else {
            return;
        };
        let (should_turn, should_change_layer) = (direction != worm.heading, layer != worm.layer);
        let mut input_queue = world.resource_mut::<InputQueue>();
        if should_turn {
            input_queue.push(Turn(direction));
        }
        if should_change_layer {
            input_queue.push(SetLayer(layer));
        }
    }
}
