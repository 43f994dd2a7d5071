//! No data is lost on a process kill or system suspend, or in files from earlier releases.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use bevy::{
    prelude::*,
    time::TimeUpdateStrategy,
    winit::{UpdateMode, WinitSettings},
};
use orchard_arcade::{
    modes::MODES,
    shell::{
        Storage,
        common::{Language, Menu, Screen},
        save::SaveFile,
        ui::UiAction,
    },
    sim::{GameRng, LevelSource, LocalDate},
};
use tempfile::TempDir;

use crate::{levels::run_cli_with_file, support::TestApp};

const CHILD_DATA_DIRECTORY_VARIABLE: &str = "ORCHARD_TEST_SAVES_IN";

/// Re-executes this test as a child process that saves in an infinite loop, and kills it.
#[test]
fn save_data_survives_two_hundred_kills() {
    let snake = MODES.find_mode("snake").unwrap();
    if let Some(data_directory) = env::var_os(CHILD_DATA_DIRECTORY_VARIABLE) {
        let mut save = SaveFile::open(Storage::from_directory(data_directory), MODES);
        for day in save.daily_scores.get("snake").map_or(0, |days| days.len() as u32)..=u32::MAX {
            save.apply_mutation(move |data| data.add_daily_score(snake, LocalDate(day), 1));
            println!("\nsaved {day}");
        }
    }
    let (data_directory, mut rng) = (TempDir::new().unwrap(), GameRng::new(1));
    for _ in 0..200 {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--nocapture", "two_hundred_kills"])
            .env(CHILD_DATA_DIRECTORY_VARIABLE, data_directory.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut days = lines.filter_map(|line| line.strip_prefix("saved ")?.parse().ok());
        let first_saved_day = days.next().unwrap();
        std::thread::sleep(Duration::from_micros(rng.random_below(3000).into()));
        child.kill().unwrap();
        child.wait().unwrap();
        let last_saved_day: u32 = days.last().unwrap_or(first_saved_day);
        let save = SaveFile::open(Storage::from_directory(data_directory.path()), MODES);
        assert!(
            save.handle.take_events().is_empty()
                && save.count_daily_streak(snake, LocalDate(last_saved_day))
                    == last_saved_day as usize + 1
        );
        // Only `save.json` and the lock file remain.
        assert_eq!(fs::read_dir(&data_directory).unwrap().count(), 2);
    }
}

#[test]
fn system_suspend_pauses_game_without_advancing_ticks() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    app.tap_keys(&[KeyCode::ArrowRight]);
    let tick_count = app.get_tick_count();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(8 * 3600)));
    app.update();
    assert_eq!((app.get_screen(), app.get_tick_count()), (Screen::Menu(Menu::Pause), tick_count));
}

#[test]
fn pause_enables_low_power_mode_until_next_input() {
    let is_low_power = |app: &TestApp| {
        app.world().resource::<WinitSettings>().focused_mode != UpdateMode::Continuous
    };
    let mut app = TestApp::from_query("mode=suika&seed=1");
    for (key, expects_low_power) in [
        (KeyCode::Space, false),
        (KeyCode::Escape, true),
        (KeyCode::ArrowDown, true),
        (KeyCode::Escape, false),
    ] {
        app.tap_keys(&[key]);
        assert!(!is_low_power(&app));
        app.run_frames(60);
        assert_eq!(is_low_power(&app), expects_low_power);
    }
}

/// The fixtures are in format 1, and must never be regenerated.
#[test]
fn format_1_save_data_loads_completely() {
    let first_app = TestApp::new();
    for file in fs::read_dir("tests/fixtures/saved").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), first_app.data_directory().join(file.file_name())).unwrap();
    }
    let mut app = first_app.create_second_instance();
    let [snake, dino] = ["snake", "dino"].map(|name| MODES.find_mode(name).unwrap());
    assert_eq!(app.read_toast_text(), "");
    let save = app.get_save_file();
    assert_eq!((save.settings.language, save.settings.music_volume), (Some(Language::Korean), 5));
    assert_eq!((save.get_stars(dino, 1), save.daily_scores["snake"].len()), (3, 1));
    assert_eq!(save.get_options(snake).to_non_default_query(), "foods=2");
    assert_eq!(save.get_current_high_score(snake, LevelSource::Default), Some(2));
    let high_score = save.get_high_scores("snake foods=2")[0];

    for action in [
        UiAction::OpenOptions(snake),
        UiAction::OpenMenu(Menu::HighScores),
        UiAction::WatchHighScore(high_score),
    ] {
        app.click_button(action);
    }
    assert_eq!(app.get_screen(), Screen::Replay);
    app.write_message(UiAction::Play(snake));
    app.update_until_loaded();
    assert_eq!(
        (app.get_screen(), app.get_accessibility_status().score),
        (Screen::Menu(Menu::Pause), Some(2))
    );
}

#[test]
fn format_1_level_files_load_completely() {
    for (mode, field, expected) in
        [("dino", "par", 6), ("worm", "width", 20), ("breakout", "bricks", 28)]
    {
        let file = fs::read(format!("tests/fixtures/{mode}-level.txt")).unwrap();
        assert_eq!(run_cli_with_file(&file, &format!("check {mode} file")).1[0][field], expected);
    }
}
