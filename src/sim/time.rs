//! Simulation time, which is counted in ticks.

use bevy::prelude::*;

pub const TICKS_PER_SECOND: u32 = 60;

pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Number of ticks simulated since the game started.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct TickCount(pub(super) u32);

/// Maximum length of a recording: 46 hours at 60 ticks per second.
pub const MAX_TICKS: u32 = 10_000_000;
