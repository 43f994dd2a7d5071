//! Buffers turn commands until the body's next move.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Direction;
use crate::sim::PlayerAction;

#[derive(Clone, Copy)]
pub struct Turn(pub Direction);

impl PlayerAction for Turn {
    const OPCODE: u8 = 0;
    fn to_value(self) -> i32 {
        self.0 as i32
    }
    fn from_value(value: i32) -> Option<Self> {
        Direction::ALL.get(usize::try_from(value).ok()?).copied().map(Self)
    }
}

/// Pending turns. One is applied per move.
#[derive(Component, Clone, Default, Deref, DerefMut)]
pub struct TurnQueue(VecDeque<Direction>);

/// How a body responds to its player's turns.
#[derive(Component, Clone, Copy, Default)]
pub struct Steering {
    /// Turns wait in the queue.
    pub is_locked: bool,
    /// Each turn is queued as its opposite.
    pub is_inverted: bool,
}
