//! Evenly spaced snapshots of one game, from which a seek starts.

use bevy::prelude::*;

use super::{Snapshot, TickCount};

const INITIAL_INTERVAL_TICKS: u32 = 128;
/// Bounds the memory. On reaching it, every other snapshot is dropped.
pub const MAX_CHECKPOINTS: usize = 128;

/// While this resource exists, ticks add to it. Reset it when another game starts.
#[derive(Resource)]
pub struct Checkpoints {
    interval_ticks: u32,
    /// In ascending order of their ticks.
    snapshots: Vec<Snapshot>,
}

impl Default for Checkpoints {
    fn default() -> Self {
        Self { interval_ticks: INITIAL_INTERVAL_TICKS, snapshots: Vec::new() }
    }
}

impl Checkpoints {
    /// Returns the latest snapshot at or before `tick`.
    pub fn find_latest(&self, tick: u32) -> Option<&Snapshot> {
        self.snapshots.iter().rfind(|snapshot| snapshot.get_tick_count() <= tick)
    }

    pub fn count_snapshots(&self) -> usize {
        self.snapshots.len()
    }

    fn is_due(&self, tick: u32) -> bool {
        tick.is_multiple_of(self.interval_ticks)
            && self.snapshots.last().is_none_or(|last| last.get_tick_count() < tick)
    }

    fn add_snapshot(&mut self, snapshot: Snapshot) {
        self.snapshots.push(snapshot);
        if self.snapshots.len() == MAX_CHECKPOINTS {
            self.interval_ticks *= 2;
            self.snapshots
                .retain(|snapshot| snapshot.get_tick_count().is_multiple_of(self.interval_ticks));
        }
    }
}

pub(super) fn record_checkpoint(world: &mut World) {
    let tick = **world.resource::<TickCount>();
    if world.get_resource::<Checkpoints>().is_some_and(|checkpoints| checkpoints.is_due(tick)) {
        let snapshot = Snapshot::capture(world);
        world.resource_mut::<Checkpoints>().add_snapshot(snapshot);
    }
}
