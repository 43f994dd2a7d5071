//! Starts a race against the bot, a high score or the displayed replay.

use bevy::prelude::*;

use super::{Playback, playback::read_high_score_replay, start};
use crate::{
    seed::generate_seed,
    shell::{
        common::{AppSystems, SelectedMode},
        save::{GhostSource, Session, SessionOrigin},
        ui::{Rival, UiAction},
    },
    sim::{GameConfig, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_race_actions.in_set(AppSystems::HandleActions));
}

fn handle_race_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        if let UiAction::Race(rival) = action {
            commands.queue(move |world: &mut World| _ = start_race(world, rival));
        }
    }
}

/// Returns `None` if `rival` does not exist.
fn start_race(world: &mut World, rival: Rival) -> Option<()> {
    let Replay { recording, expected_result } = match rival {
        Rival::Bot => {
            let config = GameConfig::new(world.get_resource::<SelectedMode>()?.0, generate_seed());
            let session = Session { ghost: Some(GhostSource::Bot), ..default() };
            start::start_with_saved_options(world, config, session);
            return Some(());
        }
        Rival::HighScore(high_score) => read_high_score_replay(world, high_score)?,
        Rival::Replay => world.get_resource::<Playback>()?.to_replay(),
    };
    let session = Session {
        origin: if rival == Rival::Replay { SessionOrigin::Link } else { SessionOrigin::Menu },
        is_seed_fixed: true,
        score_to_beat: Some(expected_result.score),
        ghost: Some(GhostSource::Recording(recording.to_code())),
        ..default()
    };
    start::request_start(world, start::create_challenge_config(recording.config), session);
    Some(())
}
