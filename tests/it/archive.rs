//! Exporting all saved data, and importing it by merging.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, OpenFile},
        save::{SaveData, Session},
        ui::UiAction,
    },
    sim::{LevelSource, Replay, Simulation},
};

use crate::{saved_games::store_game, support::TestApp};

/// Creates an app with one high score and its replay, one saved game, and `stars` on two
/// levels.
pub fn create_app_with_progress(session_id: u64, stars: [u8; 2]) -> TestApp {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
    store_game(&app, Session { id: session_id, ..default() });
    app.modify_save_data(move |data| {
        (1..).zip(stars).for_each(|(level_number, star_count)| {
            data.add_stars(
                MODES.find_mode("dino").unwrap(),
                LevelSource::BuiltIn(level_number),
                star_count,
                false,
            )
        });
    });
    app.click_button(UiAction::ExitToMenu);
    app
}

pub fn export_data(app: &mut TestApp) -> Vec<u8> {
    app.click_button(UiAction::OpenMenu(Menu::Settings));
    app.click_button(UiAction::ExportData);
    fs::read(app.read_toast_text().strip_prefix("Saved as ").unwrap()).unwrap()
}

pub fn import_data(app: &mut TestApp, bytes: &[u8]) -> String {
    app.write_message(OpenFile(bytes.into()));
    app.read_toast_text()
}

#[test]
fn import_merges_all_data_and_is_idempotent() {
    let mut source = create_app_with_progress(1, [3, 1]);
    source.tap_keys(&[KeyM]);
    let text = String::from_utf8(export_data(&mut source)).unwrap();
    let utf16: Vec<_> = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    let mut target = create_app_with_progress(2, [2, 2]);
    for bytes in [text.as_bytes(), &utf16] {
        assert!(import_data(&mut target, bytes).contains("Scores in the file: 1. Saved games: 1."));
        let save = target.reopen_save_file();
        assert_eq!(
            (save.games.len(), save.get_high_scores("snake").len(), save.settings.muted),
            (2, 2, true)
        );
        assert_eq!(Vec::from_iter(save.stars["dino"].values()), [&3, &2]);
        for high_score in save.get_high_scores("snake") {
            let replay =
                Replay::from_bytes(save.read_replay(*high_score).unwrap().as_bytes(), MODES)
                    .unwrap();
            assert_eq!(Simulation::verify_replay(&replay).unwrap().get_score(), high_score.score);
        }
    }
}

#[test]
fn corrupted_or_newer_export_is_rejected_atomically() {
    let text = String::from_utf8(export_data(&mut create_app_with_progress(1, [3, 3]))).unwrap();
    let mut target = TestApp::new();
    for (contents, expected_message) in [
        (text[..text.len() / 2].into(), "cut off or damaged"),
        (text.replace("\"recording\": \"1.", "\"recording\": \"1.9"), "cut off or damaged"),
        (text.replace("\"version\": 1", "\"version\": 2"), "newer version"),
    ] {
        assert!(import_data(&mut target, contents.as_bytes()).contains(expected_message));
        assert!(
            *target.reopen_save_file() == SaveData::default()
                && target.reopen_save_file().games.is_empty()
        );
    }
}

#[test]
fn export_does_not_overwrite_previous_export() {
    let mut app = create_app_with_progress(1, [1, 1]);
    export_data(&mut app);
    app.tap_keys(&[KeyM, Escape]);
    export_data(&mut app);
    let file_names =
        fs::read_dir(app.data_directory()).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        file_names.filter(|name| name.to_string_lossy().starts_with("orchard-arcade-")).count(),
        2
    );
}
