//! Dino's id, and the components, actions and messages that several of its files use.

use bevy::prelude::*;

use crate::{
    grid::level::Level,
    sim::{InGame, PlayerAction},
};

pub(super) const ID: &str = "dino";

/// The level of the active game.
#[derive(Component, Clone)]
#[require(InGame)]
pub(super) struct CurrentLevel {
    pub level: Level,
    /// Whether the level is randomly generated, in which case each eaten apple respawns.
    pub is_random: bool,
}

pub(super) fn get_current_level(world: &mut World) -> &CurrentLevel {
    world
        .query::<&CurrentLevel>()
        .single(world)
        .expect("a Dino game should have exactly one `CurrentLevel`")
}

#[derive(Message)]
pub(super) struct MoveUndone;

/// Repeats the move that the last undo took back.
pub(super) struct Redo;

/// Records that the player has asked for a hint. It changes only the `GameCounters`.
pub(super) struct MarkHint;

impl PlayerAction for Redo {
    const OPCODE: u8 = 2;

    fn to_value(self) -> i32 {
        0
    }

    fn from_value(_: i32) -> Option<Self> {
        Some(Self)
    }
}

impl PlayerAction for MarkHint {
    const OPCODE: u8 = 3;

    fn to_value(self) -> i32 {
        0
    }

    fn from_value(_: i32) -> Option<Self> {
        Some(Self)
    }
}
