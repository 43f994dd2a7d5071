//! Move timing for bodies in real-time modes.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::MoveState;
use crate::sim::{Round, TICKS_PER_SECOND};

/// Delay at the start of each round after the first, so the player can locate the body.
const ROUND_START_DELAY_TICKS: u32 = TICKS_PER_SECOND;

/// Progress required for one move. Integer arithmetic prevents timing drift.
const PROGRESS_PER_MOVE: u32 = 100 * TICKS_PER_SECOND;

/// Speed in hundredths of a cell per second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Speed(pub u32);

impl Speed {
    /// Whether the speed is between one move per second and one move per tick, inclusive.
    pub const RANGE: RangeInclusive<u32> = 100..=PROGRESS_PER_MOVE;

    /// Returns `percent` percent of this speed, clamped to the valid range.
    pub fn scale_by_percent(self, percent: u32) -> Self {
        Self((self.0.saturating_mul(percent) / 100).clamp(100, PROGRESS_PER_MOVE))
    }
}

#[derive(Component, Clone)]
pub struct MoveTimer {
    pub speed: Speed,
    progress: u32,
    delay_ticks: u32,
}

impl MoveTimer {
    pub fn new(speed: Speed, round: &Round) -> Self {
        Self {
            speed,
            progress: 0,
            delay_ticks: if round.completed_count == 0 { 0 } else { ROUND_START_DELAY_TICKS },
        }
    }

    pub fn pause_for(&mut self, tick_count: u32) {
        self.delay_ticks = tick_count;
    }

    /// Applies up to `max_tick_count` ticks that precede the next move, and returns their number.
    pub(super) fn skip_idle_ticks(&mut self, max_tick_count: u32) -> u32 {
        let idle_count = if self.delay_ticks == 0 {
            (PROGRESS_PER_MOVE - 1 - self.progress) / self.speed.0
        } else {
            0
        };
        let tick_count = idle_count.min(max_tick_count);
        self.progress += tick_count * self.speed.0;
        tick_count
    }

    pub fn is_due_next_tick(&self) -> bool {
        self.delay_ticks == 0 && self.progress + self.speed.0 >= PROGRESS_PER_MOVE
    }

    /// Returns the progress from the last move to the next (`0.0..=1.0`), extrapolated by
    /// `tick_fraction` of a tick.
    pub fn get_move_fraction(&self, tick_fraction: f32) -> f32 {
        ((self.progress as f32 + tick_fraction * self.speed.0 as f32) / PROGRESS_PER_MOVE as f32)
            .min(1.0)
    }
}

pub(super) fn advance_move_timers(mut bodies: Query<(&mut MoveState, Option<&mut MoveTimer>)>) {
    for (mut move_state, move_timer) in &mut bodies {
        *move_state = MoveState::Idle;
        let Some(mut move_timer) = move_timer else { continue };
        if move_timer.delay_ticks > 0 {
            move_timer.delay_ticks -= 1;
            continue;
        }
        if move_timer.is_due_next_tick() {
            *move_state = MoveState::Due;
        }
        move_timer.progress = (move_timer.progress + move_timer.speed.0) % PROGRESS_PER_MOVE;
    }
}
