//! Parsing of LBreakout level sets, and opening level files in the app.

use bevy::prelude::*;
use orchard_arcade::{
    modes::{MODES, breakout::parse_level_set},
    shell::{
        common::{Menu, OpenFile, Screen},
        ui::UiAction,
    },
    sim::level_file::decode_text,
};
use serde_json::json;

use crate::{levels::run_cli_with_file, support::TestApp};

/// Returns an LBreakout level with `row` as its first row of bricks.
pub fn create_level_text(author: &str, name: &str, row: &str) -> String {
    let empty_rows = "..............\n".repeat(17);
    format!(
        "Level:\n{author}\n{name}\nBricks:\n{row}\n{empty_rows}Bonus:\nl.............\n{empty_rows}"
    )
}

fn create_level_set_text() -> String {
    format!(
        "Version: 1.00\n{}{}",
        create_level_text("Zoë", "Crème", "d#E@v*!xq\u{1}  aad"),
        create_level_text("", "Two", "EEEEEEEEEEEEEE")
    )
}

#[test]
fn check_reports_name_author_and_brick_count() {
    let (exit_code, lines, _) =
        run_cli_with_file(create_level_set_text().as_bytes(), "check breakout file");
    let actual: Vec<_> =
        lines.iter().map(|line| json!([line["name"], line["author"], line["bricks"]])).collect();
    assert_eq!((exit_code, actual), (0, vec![json!(["Crème", "Zoë", 10]), json!(["Two", "", 14])]));
    let state = run_cli_with_file(
        create_level_set_text().as_bytes(),
        "sim breakout --level file --stage 2",
    )
    .1
    .remove(0);
    assert_eq!([&state["stage"], &state["name"]], [&json!(2), &json!("Two")]);
}

#[test]
fn level_set_parsing_is_independent_of_encoding_and_whitespace() {
    let parse_bytes = |bytes: &[u8]| parse_level_set(&decode_text(bytes).unwrap()).unwrap();
    let bom_crlf_text = format!("\u{feff}{}", create_level_set_text().replace('\n', "\r\n"));
    let padded_text = format!(
        "\n\nMy set\n{}\n\n\u{1a}",
        create_level_set_text().replace("Bonus:", "\n BONUS: \n").replace('\n', "\n\n")
    );
    for bytes in [
        create_level_set_text().chars().map(|character| character as u8).collect(),
        bom_crlf_text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        bom_crlf_text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        bom_crlf_text.clone().into_bytes(),
        create_level_set_text().replace('\n', "\r").into_bytes(),
        create_level_set_text().trim_end().into(),
        padded_text.into_bytes(),
    ] {
        assert_eq!(parse_bytes(&bytes), parse_bytes(create_level_set_text().as_bytes()));
    }
    let unnamed_metadata =
        &parse_bytes(create_level_text("Ann", "", "dddddddddddddd").as_bytes())[0].metadata;
    assert_eq!([&unnamed_metadata.author, &unnamed_metadata.name], ["Ann", ""]);
}

#[test]
fn invalid_level_set_reports_line_and_cause() {
    let valid_level = create_level_text("A", "B", "dddddddddddddd");
    for (text, expected_message) in [
        (create_level_text("A", "B", "ddd"), "line 5, column 4: a row takes 14"),
        (
            create_level_text("A", "B", ""),
            "line 23, column 1: 'Bricks:' takes 18 rows, but this one has 17",
        ),
        (valid_level.replace("Bonus:\n", ""), "line 23, column 1: 'Bonus:' was expected"),
        (
            valid_level.clone() + &valid_level.replace("Level:", "Levle:"),
            "line 45, column 1: 'Level:' was expected",
        ),
        (
            valid_level[..valid_level.len() - 30].into(),
            "line 40, column 1: 'Bonus:' takes 18 rows, but this one has 16",
        ),
        (
            create_level_text("A", &"B".repeat(81), "dddddddddddddd"),
            "line 3, column 81: this name is too long",
        ),
        (valid_level.repeat(10_001), "too many levels"),
        ("Dear diary".into(), "not an LBreakout set"),
    ] {
        let (exit_code, lines, stderr) = run_cli_with_file(text.as_bytes(), "check breakout file");
        assert!(
            exit_code == 1 && lines.is_empty() && stderr.contains(expected_message),
            "{stderr}"
        );
    }
}

fn open_level_file(app: &mut TestApp, text: &str) {
    app.write_message(OpenFile(text.into()));
    app.run_frames(2);
}

#[test]
fn dropped_level_file_opens_in_matching_mode() {
    let mut app = TestApp::new();
    for (text, mode) in [
        ("S..A", "snake"),
        ("S.AH", "dino"),
        ("..S.=.B", "worm"),
        ("..S...", "worm"),
        (&create_level_text("A", "B", "dddddddddddddd"), "breakout"),
    ] {
        open_level_file(&mut app, text);
        assert_eq!(
            (app.get_screen(), app.get_accessibility_status().mode),
            (Screen::Game, mode),
            "{text}"
        );
    }
    assert!(app.get_accessibility_status().to_text().contains("B · by A"));
    open_level_file(&mut app, "S.AH\n.x..");
    assert!(app.read_toast_text().contains("Line 2, column 2: That is not a tile"));
    open_level_file(&mut app, &create_level_text("A", "B", "ddd"));
    assert!(app.read_toast_text().contains("Line 5, column 4: A row takes 14"));
    assert_eq!(app.get_screen(), Screen::Game);
}

#[test]
fn dropped_level_set_is_paginated_and_saved_game_resumes_without_file() {
    let mut app = TestApp::new();
    open_level_file(
        &mut app,
        &(1..=30)
            .map(|level_number| {
                create_level_text("../<b>", &format!("No. {level_number}"), "dddddddddddddd")
            })
            .collect::<String>(),
    );
    assert_eq!(app.get_screen(), Screen::Menu(Menu::LevelSelect));
    app.click_button(UiAction::ChangePage(-1));
    app.click_button(UiAction::StartSetLevel(27));
    app.tap_keys(&[KeyCode::Space, KeyCode::Escape]);
    app.click_button(UiAction::ExitToMenu);

    let mut second_app = app.create_second_instance();
    second_app.click_button(UiAction::OpenMenu(Menu::SavedGames));
    assert!(second_app.has_text("Breakout · No. 27"));
    second_app.tap_keys(&[KeyCode::Enter]);
    assert_eq!(
        [&second_app.get_observation()["stage"], &second_app.get_observation()["name"]],
        [&json!(27), &json!("No. 27")]
    );
}

#[test]
fn built_in_level_names_match_localized_names() {
    let app = TestApp::new();
    let localization = app.world().resource::<orchard_arcade::shell::localization::Localization>();
    for (mode, expected_count) in [("snake", 12), ("dino", 60), ("worm", 12), ("breakout", 30)] {
        let levels = MODES.find_mode(mode).unwrap().level_format().unwrap().list_built_in_levels();
        assert_eq!(levels.len(), expected_count);
        for (level, level_number) in levels.iter().zip(1..) {
            assert_eq!(
                localization.get_text(&format!("{mode}-level-{level_number}")).replace('’', "'"),
                level.metadata.name.replace('’', "'")
            );
        }
    }
}
