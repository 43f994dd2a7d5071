//! The interface for computer-controlled players.

use bevy::prelude::*;

use super::{GameRng, Round};

/// Marks an entity that a bot controls in a human player's game.
#[derive(Component, Clone)]
pub struct BotControlled;

pub enum BotStatus {
    Ready,
    /// No tick may run until the bot has answered.
    Thinking,
    /// Holds the cause.
    Failed(String),
}

pub trait Bot: Send + Sync {
    /// Reads `world` before a tick, and pushes commands to the
    /// [`InputQueue`](super::InputQueue). Runs within a frame, so a long computation must be
    /// split across ticks.
    fn update(&mut self, world: &mut World);

    /// Called until it returns `Ready` before each `update`. Only an external program is ever late.
    fn poll_status(&mut self, _world: &mut World) -> BotStatus {
        BotStatus::Ready
    }
}

/// Runs `bot` for one tick. [`GameRng`] is removed from `world` during the call, so the bot
/// cannot read future random values.
pub fn run_bot(bot: &mut dyn Bot, world: &mut World) {
    if !world.resource::<Round>().is_over() {
        world.resource_scope(|world, _: Mut<GameRng>| bot.update(world));
    }
}
