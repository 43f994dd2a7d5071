//! What a body does in the current tick.

use bevy::prelude::*;

use super::Cell;

/// Movement state of a body in the current tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveState {
    /// The body was just spawned on the board.
    #[default]
    Spawned,
    Idle,
    Due,
    /// A move was due, and the mode has cancelled it.
    Blocked,
    Crashed,
    Moved {
        destination: Cell,
        has_eaten: bool,
    },
}
