//! Persistence between runs, and the handling of storage errors.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        Storage,
        common::{Menu, Screen},
        save::{HighScore, SaveData, SaveFile},
        ui::{ShareTarget, UiAction},
    },
    sim::{ExpectedResult, LocalDate, Replay, Simulation},
};
use tempfile::TempDir;

use crate::support::{TestApp, find_option, play_until_end};

fn lose_snake_game(app: &mut TestApp) {
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
}

fn create_high_score(score: u32, session_id: u64) -> HighScore {
    HighScore { score, date: LocalDate(0), session_id }
}

#[test]
fn settings_options_and_scores_are_persisted_on_change() {
    let snake = MODES.find_mode("snake").unwrap();
    let mut app = TestApp::new();
    app.tap_keys(&[KeyM]);
    app.click_button(UiAction::OpenOptions(snake));
    app.click_button(UiAction::CycleOption(find_option(snake, "size")));
    app.click_button(UiAction::NewGame(snake));
    lose_snake_game(&mut app);

    let mut second_app = app.create_second_instance();
    assert!(second_app.get_save_file().settings.muted);
    assert_eq!(Vec::from_iter(second_app.get_save_file().high_scores.keys()), ["snake size=24"]);
    second_app.tap_keys(&[Enter]);
    assert_eq!(second_app.get_observation()["width"], 26);
}

#[test]
fn score_list_retains_top_ten_with_one_entry_per_session() {
    let mut data = SaveData::default();
    for (session_id, score) in [5, 9, 1, 7, 3, 12, 2, 8, 4, 6, 11, 10].into_iter().enumerate() {
        data.add_high_score("list", create_high_score(score, session_id as u64));
    }
    data.add_high_score("list", create_high_score(20, 0));
    data.add_high_score("list", create_high_score(15, 0));
    assert_eq!(
        Vec::from_iter(data.get_high_scores("list").iter().map(|high_score| high_score.score)),
        [20, 12, 11, 10, 9, 8, 7, 6, 4, 3]
    );
}

#[test]
fn concurrent_instances_do_not_overwrite_each_other() {
    let directory = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for list_key in ["first", "second"] {
            let mut save = SaveFile::open(Storage::from_directory(directory.path()), MODES);
            scope.spawn(move || {
                (0..10).for_each(|session_id| {
                    save.apply_mutation(move |data| {
                        data.add_high_score(list_key, create_high_score(1, session_id))
                    })
                });
                save.handle.flush_blocking();
            });
        }
    });
    let save = SaveFile::open(Storage::from_directory(directory.path()), MODES);
    assert_eq!(
        [save.get_high_scores("first").len(), save.get_high_scores("second").len()],
        [10, 10]
    );
}

/// Creates an app that starts with `contents` in `save.json` and in a saved game file.
fn create_app_with_files(contents: &[u8]) -> TestApp {
    let first_app = TestApp::new();
    for file_name in ["save.json", "game-00000000000000ff-0.json", "game-notes.json"] {
        fs::write(first_app.data_directory().join(file_name), contents).unwrap();
    }
    first_app.create_second_instance()
}

#[test]
fn corrupted_file_is_backed_up_and_reported_and_saving_continues() {
    for contents in [&b"{\"version\": 1, \"scores\": [tr"[..], b"\xff\xfe", b""] {
        let mut app = create_app_with_files(contents);
        app.tap_keys(&[Enter]);
        let toast_text = app.read_toast_text();
        for file_name in ["save.damaged-1.json", "game-00000000000000ff-0.damaged-1.json"] {
            assert!(toast_text.contains(file_name), "{toast_text}");
            assert_eq!(fs::read(app.data_directory().join(file_name)).unwrap(), contents);
        }
        lose_snake_game(&mut app);
        assert_eq!(app.reopen_save_file().get_high_scores("snake").len(), 1);
        assert!(
            app.data_directory().join("game-notes.json").exists(),
            "an unrelated file must not be renamed"
        );

        // Data that a running instance has loaded survives corruption of the file.
        fs::write(app.data_directory().join("save.json"), contents).unwrap();
        app.click_button(UiAction::ExitToMenu);
        assert!(app.read_toast_text().contains("save.damaged-2.json"));
        assert_eq!(app.reopen_save_file().get_high_scores("snake").len(), 1);
    }
}

#[test]
fn newer_version_file_is_reported_and_never_overwritten() {
    let contents = b"{\"version\": 2}";
    let mut app = create_app_with_files(contents);
    assert!(app.read_toast_text().contains("newer version"));
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    assert_eq!(app.get_save_file().get_high_scores("snake").len(), 1);
    for file_name in ["save.json", "game-00000000000000ff-0.json"] {
        assert_eq!(fs::read(app.data_directory().join(file_name)).unwrap(), contents);
    }
}

#[test]
fn unreleased_lock_blocks_neither_game_nor_saving() {
    let mut app = TestApp::new();
    let lock = fs::File::create(app.data_directory().join("lock")).unwrap();
    lock.lock().unwrap();
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    assert_eq!(app.reopen_save_file().get_high_scores("snake").len(), 1);
}

#[test]
fn storage_retains_replays_of_top_ten_scores_only() {
    let directory = TempDir::new().unwrap();
    let mut save = SaveFile::open(Storage::from_directory(directory.path()), MODES);
    for score in [5, 9, 1, 7, 3, 12, 2, 8, 4, 6, 11, 10, 0] {
        let entry = create_high_score(score, score.into());
        save.queue_replay(entry, "replay".into());
        save.apply_mutation(move |data| data.add_high_score("list", entry));
    }
    let is_stored = |score: &u32| {
        directory.path().join(create_high_score(*score, (*score).into()).get_replay_name()).exists()
    };
    assert!((0..=12).filter(is_stored).eq(3..=12));
}

#[test]
fn save_file_loads_with_bom_and_crlf() {
    let mut app = TestApp::new();
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    let file = app.data_directory().join("save.json");
    fs::write(
        &file,
        format!("\u{feff}{}\r\n", fs::read_to_string(&file).unwrap().replace('\n', "\r\n")),
    )
    .unwrap();
    assert_eq!(
        *SaveFile::open(Storage::from_directory(app.data_directory()), MODES),
        **app.get_save_file()
    );
}

#[test]
fn storage_failure_is_reported_once_and_pending_writes_are_retried() {
    let mut app = TestApp::new();
    let directory = app.data_directory().to_owned();
    fs::remove_dir_all(&directory).unwrap();
    fs::write(&directory, "a file where the folder should be").unwrap();
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    assert!(app.read_toast_text().contains("Storage is full or blocked"));
    app.run_frames(700);
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    app.tap_keys(&[Enter, ArrowRight, Escape]);
    app.click_button(UiAction::ExitToMenu);
    assert!(app.read_toast_text().is_empty() && app.has_text("Continue"));

    fs::remove_file(&directory).unwrap();
    // The retry is on another thread.
    assert!((0..20_000).any(|_| app.read_toast_text().contains("Storage works again")));
    let save = app.reopen_save_file();
    assert_eq!((save.get_high_scores("snake").len(), save.games.len()), (2, 1));
    assert!(
        save.get_high_scores("snake")
            .iter()
            .all(|high_score| save.read_replay(*high_score).is_some())
    );
}

#[test]
fn every_mode_resumes_paused_at_exit_state() {
    for mode in MODES.iter() {
        let mut app = TestApp::new();
        app.click_button(UiAction::Play(mode));
        // Undo follows Dino's move, which may collide with a wall.
        app.tap_keys_in_one_frame(&[ArrowRight, KeyZ]);
        app.tap_keys(&[Space]);
        app.run_frames(25);
        app.write_message(AppExit::Success);
        app.update();

        let mut second_app = app.create_second_instance();
        second_app.click_button(UiAction::Play(mode));
        assert_eq!(second_app.get_screen(), Screen::Menu(Menu::Pause), "{mode:?}");
        assert_eq!(second_app.get_active_game().recording, app.get_active_game().recording);
        assert_eq!(
            ExpectedResult::from_world(second_app.world_mut()),
            ExpectedResult::from_world(app.world_mut())
        );
    }
}

#[test]
fn autosave_lags_by_less_than_five_seconds() {
    let mut app = TestApp::new();
    app.click_button(UiAction::Play(MODES.find_mode("suika").unwrap()));
    app.tap_keys(&[Space]);
    app.run_frames(700);
    // Poll for the background write: pausing would wait for it, but would also save again.
    let is_recent = |_| {
        let mut second_app = app.create_second_instance();
        second_app.click_button(UiAction::Play(MODES.find_mode("suika").unwrap()));
        second_app.get_screen() == Screen::Menu(Menu::Pause)
            && app.get_tick_count() - second_app.get_tick_count() < 300
    };
    assert!((0..20).any(is_recent));
}

#[test]
fn replay_playback_does_not_modify_storage() {
    let snake = MODES.find_mode("snake").unwrap();
    let mut app = TestApp::new();
    app.tap_keys(&[Enter]);
    lose_snake_game(&mut app);
    app.tap_keys(&[Enter, ArrowRight, Escape]);
    app.click_button(UiAction::ExitToMenu);
    let read_stored_files = |app: &TestApp| {
        let paths = fs::read_dir(app.data_directory()).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| fs::read(path).unwrap()).collect::<std::collections::BTreeSet<_>>()
    };
    let initial_files = read_stored_files(&app);
    let watch_action = UiAction::WatchHighScore(app.get_save_file().get_high_scores("snake")[0]);
    for action in [UiAction::OpenOptions(snake), UiAction::OpenMenu(Menu::HighScores), watch_action]
    {
        app.click_button(action);
    }
    app.run_frames(300);
    assert_eq!((app.get_screen(), app.get_accessibility_status().status), (Screen::Replay, "lost"));
    app.tap_keys(&[Escape]);
    assert_eq!(
        (app.get_screen(), read_stored_files(&app)),
        (Screen::Menu(Menu::HighScores), initial_files)
    );
}

#[test]
fn exported_replay_file_verifies() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    lose_snake_game(&mut app);
    app.click_button(UiAction::OpenMenu(Menu::Share));
    app.click_button(UiAction::Share(ShareTarget::ReplayFile));
    let file = fs::read(app.read_toast_text().strip_prefix("Saved as ").unwrap()).unwrap();
    assert_eq!(
        Simulation::verify_replay(&Replay::from_bytes(&file, MODES).unwrap()).unwrap().get_score(),
        2
    );
}

#[test]
fn daily_challenge_records_high_score_and_streak() {
    let (snake, today) = (MODES.find_mode("snake").unwrap(), LocalDate::today());
    let mut app = TestApp::new();
    app.world_mut().resource_mut::<SaveFile>().apply_mutation(move |data| {
        [1, 2, 4]
            .into_iter()
            .for_each(|days_ago| data.add_daily_score(snake, LocalDate(today.0 - days_ago), 9));
    });
    assert_eq!(app.get_save_file().count_daily_streak(snake, today), 2);
    app.click_button(UiAction::StartDaily(snake));
    play_until_end(&mut app);
    app.tap_keys(&[Enter]);
    assert_eq!(app.get_active_game().get_config(), &today.create_daily_config(snake));
    assert!(app.get_save_file().get_daily_score(snake, today) >= Some(2));
    assert_eq!(app.get_save_file().count_daily_streak(snake, today), 3);
}
