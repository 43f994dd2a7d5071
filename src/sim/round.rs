//! Multi-round games. Each round respawns the entities; scores, RNG and tick count persist.

use bevy::prelude::*;

/// Duration of the pause after a round, during which its final state stays visible.
const INTERMISSION_TICKS: u32 = 90;

#[derive(Resource, Clone, Default)]
pub struct Round {
    /// Number of rounds before the current one.
    pub completed_count: u32,
    /// Sum of `ModeDescriptor::count_moves` over the previous rounds.
    pub(super) completed_move_count: u32,
    pub(super) intermission_ticks_left: u32,
    /// The protocol's `reason` for the end of the latest round.
    pub(super) last_reason: Option<&'static str>,
}

impl Round {
    pub fn end(&mut self, reason: &'static str) {
        self.last_reason = Some(reason);
        self.intermission_ticks_left = INTERMISSION_TICKS;
    }

    pub fn is_over(&self) -> bool {
        self.intermission_ticks_left > 0
    }
}
