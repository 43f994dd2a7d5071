//! The events of a game's lifecycle. Each part of the shell observes those that concern it.
//! The observers of one event run in no defined order.

use bevy::prelude::*;

/// The simulation holds a game, or a new state of one, that has no view yet.
#[derive(Event)]
pub struct GameLoaded;

/// A game that a player controls has ended, and its result is stored.
#[derive(Event)]
pub struct GameFinished {
    /// Whether a human player won or set a high score.
    pub is_success: bool,
}

/// Triggered before the simulation stops, so that an observer can still read the game.
#[derive(Event)]
pub struct GameUnloading;
