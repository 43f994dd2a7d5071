//! Every unfinished game is kept until it is finished, or until the player confirms its deletion.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, OpenFile, Screen},
        save::{MAX_SAVED_GAMES, SavedGame, Session},
        ui::UiAction,
    },
    sim::{ExpectedResult, LocalDate, ModeDescriptor, Recording},
};

use crate::support::{
    SimulationTestExt, TestApp, create_simulation, find_mode, leave_game, make_progress,
};

/// Starts `mode` from its menu card, makes progress, and returns to the menu.
fn play_and_leave(app: &mut TestApp, mode: &'static ModeDescriptor) -> Recording {
    app.click_button(UiAction::Play(mode));
    make_progress(app);
    leave_game(app)
}

/// Returns the saved games' recordings, as a new instance would load them.
fn list_stored_recordings(app: &TestApp) -> Vec<Recording> {
    app.reopen_save_file().games.iter().map(|game| Recording::clone(&game.recording)).collect()
}

#[test]
fn link_file_and_daily_games_do_not_replace_regular_saved_game() {
    for mode in MODES.iter() {
        let mut app = TestApp::new();
        let mut expected = vec![play_and_leave(&mut app, mode)];
        let mut play_and_record = |app: &mut TestApp| {
            make_progress(app);
            expected.push(leave_game(app));
        };
        for query in ["", "&seed=7&beat=3"] {
            app.open_link(&format!("?mode={}{query}", mode.id));
            play_and_record(&mut app);
        }
        app.click_button(UiAction::OpenOptions(mode));
        app.click_button(UiAction::StartDaily(mode));
        play_and_record(&mut app);
        if let Some(level_format) = &mode.level_format {
            app.click_button(UiAction::OpenOptions(mode));
            app.write_message(OpenFile(level_format.built_in_source.into()));
            app.update_until_loaded();
            app.click_button(UiAction::StartSetLevel(1));
            play_and_record(&mut app);
        }
        let stored_recordings = list_stored_recordings(&app);
        assert!(
            stored_recordings.len() == expected.len()
                && expected.iter().all(|game| stored_recordings.contains(game))
        );

        let mut second_app = app.create_second_instance();
        second_app.click_button(UiAction::Play(mode));
        assert_eq!(
            (second_app.get_screen(), &second_app.get_active_game().recording),
            (Screen::Menu(Menu::Pause), &expected[0])
        );
        second_app.run_frames(2);
        assert_eq!(
            ExpectedResult::from_world(second_app.world_mut()).score,
            second_app.get_save_file().find_default_game(mode).unwrap().score
        );
    }
}

#[test]
fn game_without_progress_is_not_saved_and_restarts_without_confirmation() {
    for (query, key) in
        [("breakout", ArrowLeft), ("worm", Space), ("suika&hold=true", KeyZ), ("dino", KeyZ)]
    {
        let mut app = TestApp::from_query(&format!("mode={query}"));
        app.tap_keys(&[key]);
        assert!(!app.get_active_game().recording.commands.is_empty());
        app.tap_keys(&[KeyR]);
        assert_eq!(app.get_screen(), Screen::Game);
        app.tap_keys(&[key]);
        leave_game(&mut app);
        assert_eq!(list_stored_recordings(&app), []);
    }
}

#[test]
fn level_with_saved_game_prompts_to_continue() {
    let dino = find_mode("dino");
    let mut app = TestApp::new();
    app.click_button(UiAction::NewGame(dino));
    make_progress(&mut app);
    let quick_game = leave_game(&mut app);
    let select_level = |app: &mut TestApp| {
        app.click_button(UiAction::OpenLevelSelect(dino));
        app.click_button(UiAction::StartLevel(dino, 1));
    };
    select_level(&mut app);
    make_progress(&mut app);
    let level_recording = leave_game(&mut app);

    select_level(&mut app);
    assert!(
        app.get_screen() == Screen::Menu(Menu::Confirm)
            && app.has_text("Dino · Level 1, First Steps")
    );
    app.tap_keys(&[Escape]);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::CampaignMap));
    app.tap_keys(&[Enter, Enter]);
    assert_eq!(
        (app.get_screen(), &app.get_active_game().recording),
        (Screen::Menu(Menu::Pause), &level_recording)
    );
    app.click_button(UiAction::ExitToMenu);

    select_level(&mut app);
    app.click_button(UiAction::ConfirmNewGame);
    make_progress(&mut app);
    let second_attempt = leave_game(&mut app);
    assert_eq!(list_stored_recordings(&app), [second_attempt, level_recording, quick_game]);
}

#[test]
fn restart_requires_confirmation_on_every_device() {
    let requests: [fn(&mut TestApp); 3] = [
        |app| app.tap_keys(&[KeyR]),
        |app| app.tap_gamepad_buttons(&[GamepadButton::Select]),
        |app| {
            app.tap_keys(&[Escape]);
            app.click_button(UiAction::Restart);
        },
    ];
    for request_restart in requests {
        let mut app = TestApp::from_query("mode=suika&seed=5");
        app.set_gamepad_connected(true);
        make_progress(&mut app);
        request_restart(&mut app);
        assert_eq!(app.get_screen(), Screen::Menu(Menu::Confirm));
        app.tap_keys(&[Enter]);
        assert!(app.get_screen() == Screen::Game && app.get_active_game().recording.has_progress());
        request_restart(&mut app);
        assert_eq!(list_stored_recordings(&app).len(), 1);
        app.click_button(UiAction::ConfirmRestart);
        assert!(
            app.get_screen() == Screen::Game && !app.get_active_game().recording.has_progress()
        );
        assert_eq!(
            (app.get_active_game().get_config().seed, list_stored_recordings(&app)),
            (5, vec![])
        );
    }
}

#[test]
fn saved_games_screen_labels_continues_and_deletes_games() {
    let mut app = TestApp::new();
    let snake_game = play_and_leave(&mut app, find_mode("snake"));
    app.open_link("?mode=suika&jar=small&seed=1&beat=40");
    make_progress(&mut app);
    let suika_game = leave_game(&mut app);
    app.click_button(UiAction::OpenMenu(Menu::SavedGames));
    assert!(app.has_text("Suika · Beat 40 · Jar: Small"));
    assert!(app.has_text(&format!("Score 1 · {}", LocalDate::today())));

    let [suika_key, snake_key] = [0, 1].map(|index| app.get_save_file().games[index].get_key());
    app.click_button(UiAction::DeleteGame(snake_key));
    app.tap_keys(&[Enter]);
    assert_eq!(
        (app.get_screen(), list_stored_recordings(&app)),
        (Screen::Menu(Menu::SavedGames), vec![suika_game.clone(), snake_game])
    );
    app.click_button(UiAction::DeleteGame(snake_key));
    app.click_button(UiAction::ConfirmDelete(snake_key));
    app.click_button(UiAction::ContinueGame(suika_key));
    assert_eq!(
        (app.get_screen(), &app.get_active_game().recording),
        (Screen::Menu(Menu::Pause), &suika_game)
    );
    assert_eq!(list_stored_recordings(&app), [suika_game]);
}

/// Stores a one-move Snake game without running it in `app`.
pub fn store_game(app: &TestApp, session: Session) {
    let mut snake = create_simulation("snake", session.id, "");
    snake.send_lines("right");
    let recording = snake.resource::<orchard_arcade::sim::ActiveGame>().recording.clone();
    app.get_save_file().handle.queue_game(SavedGame::new(
        Session { min_speed_percent: 100, ..session },
        recording,
        1,
    ));
}

#[test]
fn new_game_at_saved_game_limit_requires_deletion() {
    let mut app = TestApp::new();
    (0..MAX_SAVED_GAMES as u64).for_each(|id| store_game(&app, Session { id, ..default() }));
    app.click_button(UiAction::Play(find_mode("suika")));
    assert!(
        app.get_screen() == Screen::Menu(Menu::SavedGames) && app.has_text("Delete one to start")
    );
    let key = app.get_save_file().games[0].get_key();
    app.click_button(UiAction::DeleteGame(key));
    app.click_button(UiAction::ConfirmDelete(key));
    assert_eq!((app.get_screen(), app.get_accessibility_status().mode), (Screen::Game, "suika"));
    assert_eq!(list_stored_recordings(&app).len(), MAX_SAVED_GAMES - 1);
}

#[test]
fn previous_daily_game_is_retained_and_scored_for_its_date() {
    let (snake, yesterday) = (find_mode("snake"), LocalDate(LocalDate::today().0 - 1));
    let mut app = TestApp::new();
    store_game(&app, Session { daily_date: Some(yesterday), is_seed_fixed: true, ..default() });
    app.click_button(UiAction::StartDaily(snake));
    make_progress(&mut app);
    leave_game(&mut app);
    app.click_button(UiAction::OpenMenu(Menu::SavedGames));
    assert!(app.has_text(&format!("Snake · Daily {yesterday}")));
    app.click_button(UiAction::ContinueGame(app.get_save_file().games[1].get_key()));
    app.tap_keys(&[Enter, ArrowDown, ArrowLeft]);
    app.run_until_result_screen();
    assert_eq!(Vec::from_iter(app.get_save_file().daily_scores["snake"].keys()), [&yesterday]);
    app.click_button(UiAction::ExitToMenu);
    app.click_button(UiAction::StartDaily(snake));
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Pause));
}

/// Returns two app instances, both paused in the same saved Suika game.
fn open_game_in_two_instances() -> [TestApp; 2] {
    let mut first_app = TestApp::new();
    play_and_leave(&mut first_app, find_mode("suika"));
    let mut apps = [first_app.create_second_instance(), first_app];
    apps.iter_mut().for_each(|app| app.click_button(UiAction::Play(find_mode("suika"))));
    apps
}

fn resume_and_wait(app: &mut TestApp) {
    app.tap_keys(&[Enter]);
    app.run_frames(150);
}

#[test]
fn stale_instance_resumes_with_newer_progress() {
    let [mut stale_app, mut current_app] = open_game_in_two_instances();
    resume_and_wait(&mut current_app);
    current_app.tap_keys(&[Space]);
    let newer_recording = leave_game(&mut current_app);
    stale_app.tap_keys(&[Enter]);
    assert_eq!(
        (stale_app.get_screen(), &stale_app.get_active_game().recording),
        (Screen::Menu(Menu::Pause), &newer_recording)
    );
    assert!(stale_app.read_toast_text().contains("another window"));
}

#[test]
fn diverging_instances_save_both_games() {
    let [mut first_app, mut second_app] = open_game_in_two_instances();
    first_app.tap_keys(&[Enter]);
    resume_and_wait(&mut second_app);
    second_app.tap_keys(&[Space]);
    let second_game = leave_game(&mut second_app);
    first_app.run_frames(200);
    first_app.tap_keys(&[ArrowLeft, Space]);
    first_app.tap_keys(&[Escape]);
    assert_eq!(
        list_stored_recordings(&first_app),
        [first_app.get_active_game().recording.clone(), second_game.clone()]
    );
    first_app.tap_keys(&[KeyR, KeyR]);
    assert_eq!(list_stored_recordings(&first_app), [second_game]);
}

#[test]
fn dropping_world_saves_last_tick() {
    let mut app = TestApp::from_query("mode=suika&seed=1");
    make_progress(&mut app);
    let (expected, second_app) =
        (app.get_active_game().recording.clone(), app.create_second_instance());
    drop(app);
    assert_eq!(list_stored_recordings(&second_app), [expected]);
}

#[test]
fn format_1_saved_game_uses_one_slot_until_finished() {
    let first_app = TestApp::new();
    fs::copy(
        "tests/fixtures/saved/game-snake.json",
        first_app.data_directory().join("game-snake.json"),
    )
    .unwrap();
    let mut app = first_app.create_second_instance();
    app.tap_keys(&[Enter, Enter]);
    app.run_frames(80);
    let extended_recording = leave_game(&mut app);
    assert_eq!(list_stored_recordings(&app), [extended_recording]);
    app.tap_keys(&[Enter, Enter]);
    app.run_until_result_screen();
    assert_eq!(list_stored_recordings(&app), []);
}

#[test]
fn loss_that_can_be_undone_keeps_saved_game() {
    let mut app = TestApp::new();
    app.write_message(OpenFile(b"######\n#S..~#\n#.A..#\n#..H.#\n######\n".to_vec()));
    app.run_frames(30);
    app.tap_keys(&[ArrowRight, ArrowRight]);
    let recording_before_loss = app.get_active_game().recording.clone();
    app.tap_keys(&[ArrowRight]);
    app.run_until_result_screen();
    app.tap_keys(&[KeyR]);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Confirm));
    app.tap_keys(&[Escape]);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Result));
    app.tap_keys(&[Escape]);
    assert_eq!(list_stored_recordings(&app), [recording_before_loss]);
}

#[test]
fn deletion_keeps_and_reports_game_continued_in_another_instance() {
    let [mut stale_app, mut current_app] = open_game_in_two_instances();
    stale_app.click_button(UiAction::ExitToMenu);
    stale_app.click_button(UiAction::OpenMenu(Menu::SavedGames));
    let key = stale_app.get_save_file().games[0].get_key();
    stale_app.click_button(UiAction::DeleteGame(key));
    resume_and_wait(&mut current_app);
    let newer_recording = leave_game(&mut current_app);
    stale_app.click_button(UiAction::ConfirmDelete(key));
    assert!(stale_app.read_toast_text().contains("not deleted"));
    assert_eq!(stale_app.get_save_file().games.len(), 1);
    assert_eq!(list_stored_recordings(&stale_app), [newer_recording]);
}
