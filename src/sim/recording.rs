//! Recordings: a game's config and commands, which fully define saved games and replays.

use bevy::prelude::*;

use super::{GameConfig, PlayerCommand};

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub config: GameConfig,
    /// `(tick, command)` pairs, in execution order.
    pub commands: Vec<(u32, PlayerCommand)>,
    pub tick_count: u32,
}

impl Recording {
    pub fn new(config: GameConfig) -> Self {
        Self { config, commands: Vec::new(), tick_count: 0 }
    }

    pub fn has_progress(&self) -> bool {
        self.find_first_progress_tick().is_some()
    }

    /// Returns the tick of the first command whose opcode is outside the mode's `non_progress_opcodes`.
    pub fn find_first_progress_tick(&self) -> Option<u32> {
        let mut commands = self.commands.iter();
        commands
            .find(|(_, command)| !self.config.mode.non_progress_opcodes.contains(&command.opcode))
            .map(|(tick, _)| *tick)
    }

    /// Whether `other` has the same config, and the same commands for `self.tick_count` ticks.
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        let command_count = other.commands.partition_point(|(tick, _)| *tick < self.tick_count);
        self.tick_count <= other.tick_count
            && self.config == other.config
            && self.commands == other.commands[..command_count]
    }

    pub(super) fn push_tick(&mut self, commands: Vec<PlayerCommand>) {
        let current_tick = self.tick_count;
        self.commands.extend(commands.into_iter().map(|command| (current_tick, command)));
        self.tick_count += 1;
    }
}
