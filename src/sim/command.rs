//! Simulation input. Players, `orchard sim` and replays all write to the same [`InputQueue`].

use bevy::prelude::*;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub const ONE: Self = Self(0);
    pub const TWO: Self = Self(1);

    pub fn create_command(self, action: impl PlayerAction) -> PlayerCommand {
        PlayerCommand { player: self, ..action.into() }
    }
}

/// A type of player input. Each mode defines its own.
pub trait PlayerAction: Sized {
    /// Identifies this action within its mode. Stored in recordings, so it must not change.
    const OPCODE: u8;
    fn to_value(self) -> i32;
    fn from_value(value: i32) -> Option<Self>;
}

/// A [`PlayerAction`] encoded as integers, so that simulated and recorded input are identical.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerCommand {
    pub player: PlayerId,
    pub opcode: u8,
    pub value: i32,
}

impl PlayerCommand {
    pub fn to_action<V: PlayerAction>(self) -> Option<V> {
        (self.opcode == V::OPCODE).then(|| V::from_value(self.value))?
    }
}

impl<V: PlayerAction> From<V> for PlayerCommand {
    fn from(action: V) -> Self {
        Self { player: PlayerId::ONE, opcode: V::OPCODE, value: action.to_value() }
    }
}

/// Reverts the last move, in modes that set [`can_undo`](super::ModeDescriptor::can_undo).
#[derive(Clone, Copy)]
pub struct Undo;

impl PlayerAction for Undo {
    const OPCODE: u8 = u8::MAX;
    fn to_value(self) -> i32 {
        0
    }
    fn from_value(_: i32) -> Option<Self> {
        Some(Self)
    }
}

/// A position or an angle in a command, as a fixed-point number in units of 1/16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FixedPoint(pub i32);

impl FixedPoint {
    pub fn new(value: f32) -> Self {
        Self((value * 16.0).round() as i32)
    }

    pub fn to_f32(self) -> f32 {
        self.0 as f32 / 16.0
    }
}

/// The commands for the next tick, in insertion order.
#[derive(Resource, Clone, Default, Deref)]
pub struct InputQueue(Vec<PlayerCommand>);

impl InputQueue {
    pub fn push(&mut self, command: impl Into<PlayerCommand>) {
        self.0.push(command.into());
    }

    /// Pushes `command` and removes queued ones with the same player and opcode. Used for
    /// commands that supersede earlier ones, such as a position.
    pub fn replace(&mut self, command: impl Into<PlayerCommand>) {
        let new_command = command.into();
        self.0.retain(|queued_command| {
            (queued_command.player, queued_command.opcode)
                != (new_command.player, new_command.opcode)
        });
        self.0.push(new_command);
    }

    pub fn iter_actions<V: PlayerAction>(&self) -> impl Iterator<Item = V> {
        self.0.iter().filter_map(|command| command.to_action())
    }

    pub fn iter_player_actions<V: PlayerAction>(
        &self,
        player: PlayerId,
    ) -> impl Iterator<Item = V> {
        let player_commands = self.0.iter().filter(move |command| command.player == player);
        player_commands.filter_map(|command| command.to_action())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn take(&mut self) -> Vec<PlayerCommand> {
        std::mem::take(&mut self.0)
    }
}
