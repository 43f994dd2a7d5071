//! Removes bricks at decreasing intervals when the player has destroyed none within a timeout.
//! This bounds the time spent on the last brick, and ends levels with unreachable bricks.

use bevy::prelude::*;

use super::{
    Ball, BreakoutTuning, Brick, Run, brick::BrickState, brick_systems::BrickDestroyed,
    tuning::StallTimeouts,
};
use crate::sim::TickCount;

/// Without `never_skips_removals`, a removal is skipped on one tick in this many.
const SKIPPED_REMOVAL_PERIOD_TICKS: u32 = 64;

#[derive(Resource, Clone, Default)]
pub(super) struct StallTimer {
    elapsed_ticks: u32,
    removal_count: u32,
}

pub(super) fn remove_brick_on_stall(
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    mut stall_timer: ResMut<StallTimer>,
    mut bricks: Query<&mut Brick>,
    balls: Query<&Ball>,
    runs: Query<(), With<Run>>,
    tuning: Res<BreakoutTuning>,
    tick_count: Res<TickCount>,
) {
    if destroyed_bricks.read().filter(|message| message.is_caused_by_player()).count() > 0 {
        *stall_timer = StallTimer::default();
    }
    // A run is meant to be short, so its timeouts are half as long.
    let step = if runs.is_empty() { 1 } else { 2 };
    stall_timer.elapsed_ticks +=
        step * u32::from(balls.iter().any(|ball| ball.direction.is_some()));
    let StallTimeouts {
        default_ticks,
        endgame_ticks,
        endgame_brick_count,
        initial_interval_ticks,
        min_interval_ticks,
    } = tuning.stall_timeouts;
    let timeout_ticks = match stall_timer.removal_count.checked_sub(1) {
        Some(halving_count) => {
            initial_interval_ticks.unbounded_shr(halving_count).max(min_interval_ticks)
        }
        None if bricks.iter().filter(|brick| brick.get_hit_points().is_some()).count()
            <= endgame_brick_count =>
        {
            endgame_ticks
        }
        None => default_ticks,
    };
    if stall_timer.elapsed_ticks >= timeout_ticks {
        *stall_timer =
            StallTimer { elapsed_ticks: 0, removal_count: stall_timer.removal_count + 1 };
        let breakable_bricks = bricks.iter_mut().filter(|brick| brick.get_hit_points().is_some());
        if let Some(mut lowest_brick) = breakable_bricks.max_by_key(|brick| brick.get_cell()) {
            let is_skipped = !tuning.never_skips_removals
                && (**tick_count + 1).is_multiple_of(SKIPPED_REMOVAL_PERIOD_TICKS);
            lowest_brick.state =
                if is_skipped { BrickState::RemovalSkipped } else { BrickState::TimedOut };
        }
    }
}
