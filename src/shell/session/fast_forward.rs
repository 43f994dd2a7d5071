//! Simulates a recording at maximum speed, within a time budget per frame.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use web_time::Instant;

use super::unload;
use crate::{
    shell::{
        common::{AppSystems, GameUnloading, Screen},
        navigation::ScreenStack,
    },
    sim::{self, Checkpoints, Recording, TickCount},
};

/// The simulation's share of a frame is at least this, which leaves input and the page responsive.
const MIN_FRAME_BUDGET: Duration = Duration::from_millis(30);
/// Where drawing a frame is slow, the share grows up to this, so that drawing does not dominate.
const MAX_FRAME_BUDGET: Duration = Duration::from_millis(100);

#[derive(Resource)]
pub struct FastForward {
    recording: Arc<Recording>,
    pub target_tick: u32,
    /// When the last frame's ticks ended.
    suspended_at: Option<Instant>,
}

/// The simulation has reached `FastForward::target_tick`, or the end of the game.
#[derive(Event)]
pub(super) struct FastForwardFinished;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<FastForward>)
        .init_resource::<Checkpoints>()
        .add_observer(|_: On<GameUnloading>, mut checkpoints: ResMut<Checkpoints>| {
            *checkpoints = default()
        });
    // Views are not updated while a replay seeks, so the last state stays on screen.
    app.configure_sets(
        Update,
        (AppSystems::SyncViews, AppSystems::Animate).run_if(not(resource_exists::<FastForward>)),
    );
    app.add_systems(
        PreUpdate,
        run_fast_forward.after(AppSystems::HandleActions).run_if(resource_exists::<FastForward>),
    );
}

/// Starts the game of `recording` and simulates all its ticks while the loading screen shows.
/// No game may be loaded.
pub(super) fn start_fast_forward(world: &mut World, recording: Arc<Recording>) {
    sim::start_simulation(world, recording.config.clone());
    world.resource_mut::<ScreenStack>().push(Screen::Loading);
    let end_tick = recording.tick_count;
    seek_to_tick(world, recording, end_tick);
}

/// Moves the current game, which must be that of `recording`, to `target_tick`. It starts from the
/// nearest earlier state: the current one, a checkpoint, or tick 0.
pub(super) fn seek_to_tick(world: &mut World, recording: Arc<Recording>, target_tick: u32) {
    let current_tick = **world.resource::<TickCount>();
    let is_backward = target_tick < current_tick;
    world.resource_scope(|world, checkpoints: Mut<Checkpoints>| {
        match checkpoints.find_latest(target_tick) {
            Some(snapshot) if is_backward || snapshot.get_tick_count() > current_tick => {
                snapshot.restore(world, &recording)
            }
            None if is_backward => sim::start_simulation(world, recording.config.clone()),
            _ => {}
        }
    });
    world.insert_resource(FastForward { recording, target_tick, suspended_at: None });
}

pub(super) fn run_fast_forward(world: &mut World) {
    let FastForward { recording, target_tick, suspended_at } = world.resource();
    let (recording, target_tick) = (recording.clone(), *target_tick);
    let frame_overhead = suspended_at.map(|instant| instant.elapsed()).unwrap_or_default();
    let budget = (4 * frame_overhead).clamp(MIN_FRAME_BUDGET, MAX_FRAME_BUDGET);
    let start_time = Instant::now();
    while **world.resource::<TickCount>() < target_tick && recording.replay_tick(world) {
        if world.resource::<TickCount>().is_multiple_of(64) && start_time.elapsed() > budget {
            world.resource_mut::<FastForward>().suspended_at = Some(Instant::now());
            return;
        }
    }
    world.remove_resource::<FastForward>();
    world.trigger(FastForwardFinished);
}
