//! The built-in bot of a match.

use bevy::prelude::*;

use super::{ActiveGame, Bot, BotSeats};

/// Plays some seats of a match with the mode's `MatchFormat::run_bots`.
pub struct MatchBot(pub BotSeats);

impl Bot for MatchBot {
    fn update(&mut self, world: &mut World) {
        if let Some(format) = &world.resource::<ActiveGame>().get_mode().match_format {
            (format.run_bots)(world, self.0.clone());
        }
    }
}
