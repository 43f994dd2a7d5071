//! Races against a recorded game or the bot.

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, Screen},
        session::{GhostScore, GhostSprite},
        ui::{Rival, UiAction},
    },
    sim::{GameConfig, Replay, Simulation},
};

use crate::support::{TestApp, create_config, find_mode, leave_game, make_progress};

fn get_ghost_score(app: &TestApp) -> Option<u32> {
    app.world().resource::<GhostScore>().0
}

fn start_race(replay: &Replay) -> TestApp {
    let mut app = TestApp::new();
    app.open_link(&replay.to_link(Some("https://example.org/")));
    app.click_button(UiAction::Race(Rival::Replay));
    app
}

fn record_bot_game(config: GameConfig, tick_count: u32) -> Replay {
    let mut game = Simulation::new(config.clone());
    let mut bot = (config.mode.create_bot)(&mut game);
    (0..tick_count).for_each(|_| _ = game.run_bot_tick(&mut *bot));
    Replay::from_world(&mut game)
}

/// Returns the score of `replay` once it has played as long as the game in `app`, from `start_tick`.
fn compute_expected_score(app: &mut TestApp, replay: &Replay, start_tick: u32) -> u32 {
    let recording = app.get_active_game().recording.clone();
    let end_tick =
        start_tick + recording.tick_count - recording.find_first_progress_tick().unwrap();
    let mut game = Simulation::new(replay.recording.config.clone());
    (0..end_tick).for_each(|_| _ = game.replay_tick(&replay.recording));
    game.get_score()
}

#[test]
fn ghost_from_link_keeps_pace_is_drawn_and_leaves_game_unchanged() {
    for mode in MODES.iter() {
        let replay = record_bot_game(GameConfig::new(mode, 4), 900);
        let mut app = start_race(&replay);
        assert_eq!(*app.get_active_game().get_config(), replay.recording.config);
        app.run_frames(400);
        assert!(app.has_text("Tied"), "the ghost of {} waits for the player", mode.id);
        let sprite_count = app.world_mut().query::<&GhostSprite>().iter(app.world()).count();
        assert!(sprite_count > 0, "{}", mode.id);
        make_progress(&mut app);
        let start_tick = replay.recording.find_first_progress_tick().unwrap();
        for _ in (0..6).filter(|_| !mode.can_undo) {
            app.run_frames(100);
            let expected_score = compute_expected_score(&mut app, &replay, start_tick);
            assert_eq!(get_ghost_score(&app), Some(expected_score), "{}", mode.id);
        }
        assert!(Simulation::verify_replay(&Replay::from_world(app.world_mut())).is_ok());
    }
}

#[test]
fn race_shows_lead_and_survives_reload() {
    let replay = record_bot_game(create_config("suika", 4, ""), 1500);
    let mut app = start_race(&replay);
    app.run_frames(2);
    assert!(app.has_text("Tied"));
    make_progress(&mut app);
    app.run_frames(1200);
    let lead = get_ghost_score(&app).unwrap();
    assert!(lead > 0 && app.has_text(&format!("Ghost leads by {lead}")));
    leave_game(&mut app);

    let mut app = app.create_second_instance();
    app.send_actions(&[UiAction::ContinueGame(app.get_save_file().games[0].get_key())]);
    while get_ghost_score(&app).is_none() {
        app.update();
    }
    assert_eq!(get_ghost_score(&app), Some(lead));
}

#[test]
fn result_compares_with_own_best_and_restart_races_again() {
    let mut app = TestApp::from_query("mode=suika&seed=1");
    app.set_frame_rate(5);
    while app.get_screen() == Screen::Game {
        app.tap_keys(&[Space]);
    }
    app.run_until_result_screen();
    let best = *app.get_save_file().list_high_scores().next().unwrap();
    app.send_actions(&[UiAction::ExitToMenu, UiAction::OpenOptions(find_mode("suika"))]);
    app.click_button(UiAction::OpenMenu(Menu::Race));
    app.click_button(UiAction::Race(Rival::HighScore(best)));
    assert_eq!(app.get_active_game().get_config().seed, 1);
    while app.get_screen() == Screen::Game {
        app.tap_keys(&[ArrowLeft, Space]);
    }
    app.run_until_result_screen();
    let score = Replay::from_world(app.world_mut()).expected_result.score;
    assert!(app.has_text(&match score > best.score {
        true => format!("You beat the ghost, {score} to {}.", best.score),
        false => format!("The ghost wins, {} to {score}.", best.score),
    }));
    app.tap_keys(&[Enter, KeyW]);
    assert_eq!((app.get_screen(), get_ghost_score(&app)), (Screen::Game, Some(0)));
}

#[test]
fn bot_ghost_plays_same_seed() {
    let mut app = TestApp::new();
    app.send_actions(&[UiAction::OpenOptions(find_mode("breakout")), UiAction::Race(Rival::Bot)]);
    app.tap_keys(&[Space]);
    app.run_frames(600);
    let replay = record_bot_game(app.get_active_game().get_config().clone(), 700);
    let expected_score = compute_expected_score(&mut app, &replay, 0);
    assert!(expected_score > 0 && get_ghost_score(&app) == Some(expected_score));
}

#[test]
fn turn_based_ghost_makes_one_move_for_each_of_players() {
    let config = create_config("dino", 1, "").with_level(Some("SAAAH\n....."), 1).unwrap();
    let mut app = start_race(&record_bot_game(config, 900));
    for (key, expected_score) in [(ArrowDown, 1), (ArrowRight, 2), (ArrowRight, 3)] {
        app.tap_keys(&[key]);
        app.run_frames(100);
        assert_eq!(get_ghost_score(&app), Some(expected_score));
    }
}
