//! The level library: storing, ordering, playing, exporting and deleting sets.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, OpenFile, Screen},
        save::{SaveFile, Session, SetKind},
        ui::{EditorAction, LibraryAction, StepperId, UiAction},
    },
    sim::LevelLink,
};

use crate::support::{TestApp, find_mode};

const DINO_FILE: &str = "Level: One\nPar: 9\nSAH\nLevel: Two\nPar: 1\nS.H\n.A.";

fn list_stored_rows(app: &TestApp) -> Vec<Vec<String>> {
    let list_first_rows = |levels: &[orchard_arcade::sim::LevelDraft]| {
        levels.iter().map(|level| level.format_layer(0).lines().next().unwrap().into()).collect()
    };
    app.read_stored_sets("dino").iter().map(|set| list_first_rows(&set.levels)).collect()
}

fn open_dino_file(app: &mut TestApp) {
    app.send_actions(&[UiAction::Library(LibraryAction::Open(find_mode("dino")))]);
    app.write_message(OpenFile(DINO_FILE.into()));
    app.run_frames(35);
}

fn open_first_set(app: &mut TestApp, mode: &str) {
    let id = app.read_stored_sets(mode)[0].id;
    app.send_actions(&[UiAction::Library(LibraryAction::Open(find_mode(mode)))]);
    app.click_button(UiAction::Library(LibraryAction::OpenSet(id)));
}

#[test]
fn draft_is_stored_after_each_stroke_even_with_errors() {
    let mut app = TestApp::new();
    app.open_blank_level("dino");
    app.run_frames(5);
    assert!(list_stored_rows(&app).is_empty(), "an untouched level is not stored");
    app.paint_cells(b'#', &[(0, 0), (1, 0)]);
    let mut app = app.create_second_instance();
    assert_eq!(list_stored_rows(&app), [["##...."]]);
    open_first_set(&mut app, "dino");
    assert!(app.has_text("Unfinished"));
    app.click_editor_button(EditorAction::EditLevel(1));
    assert!(app.get_edited_rows().starts_with("##...."));
}

#[test]
fn concurrent_edits_of_one_set_keep_both_versions() {
    let mut first_app = TestApp::new();
    first_app.open_blank_level("dino");
    first_app.paint_cells(b'#', &[(1, 0)]);
    first_app.reopen_save_file();
    let mut second_app = first_app.create_second_instance();
    second_app.open_blank_level("dino");
    second_app.paint_cells(b'A', &[(2, 0)]);
    second_app.reopen_save_file();
    first_app.paint_cells(b'#', &[(3, 0)]);
    let mut stored_rows = list_stored_rows(&first_app);
    stored_rows.sort();
    assert_eq!(stored_rows, [vec!["S#.#.."], vec!["S#....", "S.A..."]]);
}

#[test]
fn levels_are_reordered_moved_between_sets_and_deleted() {
    let mut app = TestApp::new();
    for x in [1, 2, 3] {
        app.open_blank_level("dino");
        app.paint_cells(b'#', &[(x, 0)]);
    }
    app.click_button(UiAction::OpenMenu(Menu::LevelDetails));
    app.click_button(UiAction::Step(StepperId::LevelPosition, -1));
    assert_eq!(list_stored_rows(&app), [["S#....", "S..#..", "S.#..."]]);
    app.tap_keys(&[Escape, Escape, Escape]);
    app.click_button(UiAction::Library(LibraryAction::NewSet));
    app.submit_text("Best");
    app.click_editor_button(EditorAction::NewLevel);
    app.run_frames(31);
    app.paint_cells(b'#', &[(4, 0)]);
    assert_eq!(list_stored_rows(&app)[0], ["S...#."]);
    app.click_button(UiAction::OpenMenu(Menu::LevelDetails));
    app.click_button(UiAction::Step(StepperId::LevelSet, 1));
    assert_eq!(list_stored_rows(&app), [vec![], vec!["S#....", "S..#..", "S.#...", "S...#."]]);
    app.click_editor_button(EditorAction::Delete);
    app.click_editor_button(EditorAction::ConfirmDelete);
    assert_eq!(list_stored_rows(&app)[1].len(), 3);
    app.click_button(UiAction::Library(LibraryAction::DeleteSet));
    app.click_button(UiAction::Library(LibraryAction::ConfirmDeleteSet));
    assert_eq!((app.get_screen(), list_stored_rows(&app).len()), (Menu::Library.into(), 1));
}

#[test]
fn set_is_played_through_with_true_par_and_stars_across_restart_of_app() {
    let mut app = TestApp::new();
    open_dino_file(&mut app);
    app.click_button(UiAction::StartSetLevel(1));
    app.tap_keys(&[ArrowRight]);
    assert!(app.get_accessibility_status().to_text().contains("par 2"));
    app.send_actions(&[UiAction::ExitToMenu]);

    let mut app = app.create_second_instance();
    app.send_actions(&[
        UiAction::ContinueGame(app.get_save_file().games[0].get_key()),
        UiAction::Resume,
    ]);
    app.tap_keys(&[ArrowRight]);
    app.run_until_result_screen();
    app.click_button(UiAction::StartSetLevel(2));
    app.tap_keys(&[ArrowDown, ArrowRight, ArrowRight, ArrowUp]);
    app.run_until_result_screen();
    assert_eq!(app.world().resource::<Session>().stars, Some(3));
    open_first_set(&mut app, "dino");
    assert!(app.get_accessibility_status().to_text().contains("1. One. 3 of 3 stars"));
}

#[test]
fn opened_file_and_received_level_are_listed_once_and_edited_as_copies() {
    let mut app = TestApp::new();
    let dino = find_mode("dino");
    let link = LevelLink {
        mode: dino,
        level: dino.level_format().unwrap().list_built_in_levels().remove(0),
    };
    for _ in 0..2 {
        app.open_link(&link.to_link(Some("https://example.org/")));
        assert_eq!(app.get_screen(), Screen::Game);
        open_dino_file(&mut app);
    }
    app.click_button(UiAction::Library(LibraryAction::ToggleEditing));
    app.click_editor_button(EditorAction::EditLevel(2));
    app.run_frames(31);
    app.paint_cells(b'#', &[(1, 0)]);
    let kinds: Vec<_> = app.read_stored_sets("dino").iter().map(|set| set.kind).collect();
    assert_eq!(kinds, [SetKind::Own, SetKind::Received, SetKind::File]);
    assert_eq!(list_stored_rows(&app), [vec!["S#H"], vec!["HS.A"], vec!["SAH", "S.H"]]);
}

/// Follows `level_load` in LBreakoutHD's `libgame/levels.c`, which reads each part from a fixed
/// line and stops at the first line that does not fit.
fn count_lbreakout_levels(text: &str) -> usize {
    let lines: Vec<_> = text.lines().skip(text.starts_with("Version:").into()).collect();
    let is_level = |lines: &&[&str; 41]| {
        [lines[0], lines[3], lines[22]] == ["Level:", "Bricks:", "Bonus:"]
            && lines[4..22].iter().chain(&lines[23..]).all(|row| row.len() >= 14)
            && lines.iter().all(|line| line.len() < 1022)
    };
    lines.as_chunks().0.iter().take_while(is_level).count()
}

#[test]
fn exported_breakout_set_has_layout_of_lbreakout_and_safe_file_name() {
    let mut app = TestApp::new();
    for x in [1, 2] {
        app.open_blank_level("breakout");
        app.paint_cells(b'd', &[(x, 0)]);
    }
    app.tap_keys(&[Escape]);
    app.click_button(UiAction::Library(LibraryAction::RenameSet));
    app.submit_text("../My: set");
    app.click_button(UiAction::Library(LibraryAction::ExportSet));
    let text = fs::read_to_string(app.data_directory().join("breakout-My-set.txt")).unwrap();
    assert_eq!(count_lbreakout_levels(&text), 2);
    let levels = (find_mode("breakout").level_format().unwrap().list_levels)(&text).unwrap();
    assert_eq!(levels, *app.read_stored_sets("breakout")[0].levels);
}

#[test]
fn export_omits_unfinished_levels_and_says_so() {
    let mut app = TestApp::new();
    for (symbol, cell) in [(b'A', (1, 0)), (b'#', (0, 0))] {
        app.open_blank_level("dino");
        app.paint_cells(symbol, &[cell]);
    }
    app.tap_keys(&[Escape]);
    app.click_button(UiAction::Library(LibraryAction::ExportSet));
    let text = fs::read_to_string(app.data_directory().join("dino.txt")).unwrap();
    assert_eq!((find_mode("dino").level_format().unwrap().list_levels)(&text).unwrap().len(), 1);
    assert!(app.read_toast_text().contains("left out of the file: 1."));
}

#[test]
fn archive_carries_sets_and_importing_twice_adds_nothing() {
    let mut source_app = TestApp::new();
    open_dino_file(&mut source_app);
    let archive = source_app.world_mut().resource_mut::<SaveFile>().export_archive();
    let mut app = TestApp::new();
    for _ in 0..2 {
        app.world_mut().resource_mut::<SaveFile>().import_archive(&archive, MODES).unwrap();
        assert_eq!(list_stored_rows(&app), [["SAH", "S.H"]]);
    }
}

#[test]
fn damaged_set_is_kept_and_reported() {
    let mut app = TestApp::new();
    fs::write(app.data_directory().join("levels-0000000000000001.json"), "{").unwrap();
    open_dino_file(&mut app);
    assert!(app.read_toast_text().contains("levels-0000000000000001.damaged-1.json"));
    assert_eq!(list_stored_rows(&app).len(), 1);
}
