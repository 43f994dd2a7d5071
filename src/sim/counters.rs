//! Named counts of what has happened in the current game. No rule reads them.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// The levels that a game has cleared, in a mode whose levels are sequential.
pub const CLEARED_LEVELS_COUNTER: &str = "levels";
/// The hints that the player has asked for.
pub const HINTS_COUNTER: &str = "hints";

#[derive(Resource, Clone, Default)]
pub struct GameCounters(BTreeMap<&'static str, u32>);

impl GameCounters {
    pub fn get(&self, name: &str) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn set(&mut self, name: &'static str, value: u32) {
        self.0.insert(name, value);
    }

    pub fn add(&mut self, name: &'static str, increment: u32) {
        self.set(name, self.get(name).saturating_add(increment));
    }

    /// Keeps the larger of `value` and the current count.
    pub fn raise_to(&mut self, name: &'static str, value: u32) {
        self.set(name, self.get(name).max(value));
    }
}
