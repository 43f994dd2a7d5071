//! The example game of docs/adding-a-game.md.

use bevy::prelude::KeyCode::*;
use orchard_arcade::{
    modes::mole,
    shell::common::Screen,
    sim::{GameConfig, ModeRegistry, Replay, Simulation},
};

use crate::support::TestApp;

const MODES: ModeRegistry = ModeRegistry(&[mole::MODE]);

#[test]
fn bot_wins_and_its_replay_verifies() {
    let mut simulation = Simulation::new(GameConfig::new(&MODES.0[0], 1));
    simulation.run_bot_to_completion();
    let replay = Replay::from_bytes(
        Replay::from_world(&mut simulation).to_file_contents().as_bytes(),
        MODES,
    )
    .unwrap();
    let verified = Simulation::verify_replay(&replay).unwrap();
    assert_eq!((verified.get_status().as_str(), verified.get_score()), ("won", 20));
}

#[test]
fn card_starts_a_game_that_keys_win() {
    let mut app = TestApp::with_modes(MODES, mole::view::plugin);
    assert!(app.has_text("Quick, before it ducks!"));
    app.tap_keys(&[Enter]);
    while app.get_screen() == Screen::Game {
        let key = if app.get_observation()["side"] == 0 { ArrowLeft } else { ArrowRight };
        app.tap_keys(&[key]);
    }
    assert!(app.has_text("Twenty moles!"));
    assert_eq!(app.get_save_file().get_high_scores("mole")[0].score, 20);
}
