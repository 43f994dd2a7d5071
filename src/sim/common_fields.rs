//! The part of an observation that every mode shares.

use bevy::prelude::*;

use super::{ActiveGame, GameStatus, Observation, PlayerId, Round, Scores, TickCount};

impl Observation {
    /// Adds the fields that the state of every mode has, from the point of view of `player`.
    pub fn with_common_fields(self, world: &World, player: PlayerId) -> Self {
        let (mode, status) =
            (world.resource::<ActiveGame>().get_mode(), *world.resource::<GameStatus>());
        let observation = self
            .with_field("mode", mode.id)
            .with_field("tick", **world.resource::<TickCount>())
            .with_field("score", world.resource::<Scores>().get(player))
            .with_field("status", status.get_outcome_name(player));
        match find_end_reason(world) {
            Some(reason) => observation.with_field("reason", reason),
            None => observation,
        }
    }
}

/// Returns why the game has ended, or else why its latest round did.
pub fn find_end_reason(world: &World) -> Option<&'static str> {
    // The first word of a cause's Fluent id names its file.
    let game_reason =
        world.resource::<GameStatus>().get_cause_id().and_then(|id| Some(id.split_once('-')?.1));
    game_reason.or(world.resource::<Round>().last_reason)
}
