//! Simulates the latest saved game while the main menu is open, so that it continues at once.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use web_time::Instant;

use crate::{
    shell::{common::Menu, save::SaveFile},
    sim::{Checkpoints, Recording, Simulation},
};

/// The simulation's share of a frame: under half of one at 60 Hz.
const FRAME_BUDGET: Duration = Duration::from_millis(7);
/// A shorter game loads within a few frames anyway.
const MIN_TICK_COUNT: u32 = 1800;

#[derive(Resource)]
struct PreloadedGame {
    recording: Arc<Recording>,
    simulation: Simulation,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_preload.run_if(resource_changed::<SaveFile>), advance_preload)
            .chain()
            .run_if(in_state(Menu::Main)),
    );
}

fn start_preload(
    mut commands: Commands,
    save: Res<SaveFile>,
    preloaded: Option<Res<PreloadedGame>>,
) {
    let latest = save.games.first().map(|game| &game.recording);
    if let Some(recording) = latest.filter(|recording| recording.tick_count >= MIN_TICK_COUNT)
        && preloaded.is_none_or(|preloaded| preloaded.recording != *recording)
    {
        let mut simulation = Simulation::new(recording.config.clone());
        simulation.init_resource::<Checkpoints>();
        commands.insert_resource(PreloadedGame { recording: recording.clone(), simulation });
    }
}

fn advance_preload(mut preloaded: If<ResMut<PreloadedGame>>) {
    let PreloadedGame { recording, simulation } = &mut **preloaded;
    let start_time = Instant::now();
    while start_time.elapsed() < FRAME_BUDGET && (0..16).all(|_| simulation.replay_tick(recording))
    {
    }
}

/// Returns the checkpoints of `recording` that have been reached so far, if it was preloaded.
pub(super) fn take_checkpoints(world: &mut World, recording: &Recording) -> Option<Checkpoints> {
    let mut preloaded = world.remove_resource::<PreloadedGame>()?;
    preloaded.simulation.remove_resource().filter(|_| preloaded.recording.is_prefix_of(recording))
}
