//! The level editor, driven by each input device.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::{KeyCode::*, *},
};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Language, Menu, OpenFile, Screen},
        editor::{LevelStatus, Toolbox},
        save::Session,
        ui::{
            EditorAction::{Undo, *},
            StepperId, Tool, UiAction,
        },
    },
    sim::{GameRng, GameStatus, LevelLink},
};

use crate::support::{TestApp, iter_modes_with_levels};

const BLANK_DINO_ROWS: &str = "S..... ...... ...... ...... .....H";

fn create_editor_app(mode: &str) -> TestApp {
    let mut app = TestApp::new();
    app.resize_window(390.0, 844.0);
    app.open_blank_level(mode);
    app
}

fn list_problems(app: &TestApp) -> Vec<(&'static str, Option<(i32, i32)>)> {
    let problems = app.world().resource::<LevelStatus>().problems.iter();
    problems.map(|problem| (problem.message_id, problem.cell.map(Into::into))).collect()
}

#[test]
fn drag_paints_line_without_gaps_and_is_undone_as_one_step() {
    let mut app = create_editor_app("dino");
    app.paint_cells(b'#', &[(0, 2), (4, 2), (4, 0)]);
    let painted_rows = "S...#. ....#. #####. ...... .....H";
    assert_eq!(app.get_edited_rows(), painted_rows);
    for (action, expected) in
        [(Undo, BLANK_DINO_ROWS), (Undo, BLANK_DINO_ROWS), (Redo, painted_rows)]
    {
        app.click_editor_button(action);
        assert_eq!(app.get_edited_rows(), expected);
    }
}

#[test]
fn fill_erase_and_mirror_change_expected_cells() {
    let mut app = create_editor_app("dino");
    app.click_editor_button(CycleSymmetry);
    app.paint_cells(b'#', &[(0, 3), (2, 3)]);
    app.click_editor_button(CycleSymmetry);
    app.click_editor_button(ToggleTool(Tool::Eraser));
    app.drag_through(&[(0, 1)]);
    assert_eq!(app.get_edited_rows(), "S..... ...... ...... .##### .....H");
    app.send_actions(
        &[Undo, CycleSymmetry, CycleSymmetry, ToggleTool(Tool::Fill)].map(UiAction::Editor),
    );
    app.paint_cells(b'~', &[(1, 4), (1, 0)]);
    assert_eq!(app.get_edited_rows(), "S..... ...... ...... ###### ~~~~~H");
}

#[test]
fn dragging_start_moves_it_and_restores_crossed_cells() {
    let mut app = create_editor_app("dino");
    app.paint_cells(b'#', &[(2, 0), (2, 2)]);
    app.paint_cells(b'S', &[(1, 1), (2, 1), (3, 1)]);
    assert_eq!(app.get_edited_rows(), "..#... ..#S.. ..#... ...... .....H");
}

#[test]
fn resizing_keeps_outer_wall_closed() {
    let mut app = TestApp::new();
    app.write_message(OpenFile(b"#####\n#S.A#\n#####".into()));
    app.run_frames(2);
    app.send_actions(&[UiAction::Editor(EditCurrentLevel), UiAction::OpenMenu(Menu::LevelDetails)]);
    for (stepper_id, delta, expected) in [
        (StepperId::LevelWidth, 1, "###### #S.A.# ######"),
        (StepperId::LevelHeight, 1, "###### #S.A.# #....# ######"),
        (StepperId::LevelWidth, -1, "##### #S.A# #...# #####"),
    ] {
        app.click_button(UiAction::Step(stepper_id, delta));
        assert_eq!(app.get_edited_rows(), expected);
    }
    assert!(!app.has_text("removed some tiles"));
    app.click_editor_button(FlipHorizontally);
    assert_eq!(app.get_edited_rows(), "##### #A.S# #...# #####");
    app.send_actions(&[UiAction::OpenMenu(Menu::LevelDetails)]);
    app.click_button(UiAction::Step(StepperId::LevelWidth, -1));
    assert!(app.read_toast_text().contains("removed some tiles"));
}

#[test]
fn keyboard_and_gamepad_draw_select_undo_and_play() {
    let mut app = create_editor_app("dino");
    app.send_key_event(Space, Key::Space, ButtonState::Pressed);
    app.update();
    app.tap_keys(&[ArrowLeft, ArrowLeft]);
    app.send_key_event(Space, Key::Space, ButtonState::Released);
    app.update();
    app.tap_keys(&[ArrowUp, KeyE, KeyE, Enter, KeyZ, KeyY]);
    assert_eq!(app.get_edited_rows(), "S..... .A.... .###.. ...... .....H");
    app.tap_keys(&[KeyCode::Delete]);
    assert_eq!(app.get_edited_rows(), "S..... ...... .###.. ...... .....H");
    app.tap_keys(&[KeyZ]);

    use GamepadButton::*;
    app.set_gamepad_connected(true);
    app.tap_gamepad_buttons(&[DPadRight, South, LeftTrigger, LeftTrigger, DPadRight, South, West]);
    assert_eq!(app.get_edited_rows(), "S..... .AA... .###.. ...... .....H");
    app.tap_gamepad_buttons(&[GamepadButton::Select]);
    assert_eq!(app.get_focused_action(), Some(UiAction::Editor(ToggleTool(Tool::Eraser))));
    for expected in [Screen::Game, Screen::Menu(Menu::Editor)] {
        app.tap_gamepad_buttons(&[Start]);
        assert_eq!(app.get_screen(), expected);
    }
}

#[test]
fn zoomed_board_is_panned_and_painted_where_it_is_displayed() {
    let mut app = create_editor_app("breakout");
    app.click_editor_button(ToggleTool(Tool::Pan));
    let start = app.get_cell_center((7, 9));
    app.apply_touch(TouchPhase::Started, start);
    app.apply_touch(TouchPhase::Moved, start + 300.0);
    app.apply_touch(TouchPhase::Ended, start + 300.0);
    assert!(
        app.get_cell_center((0, 0)).min_element() > 0.0 && app.get_cell_center((13, 0)).x > 390.0
    );
    app.paint_cells(b'*', &[(0, 0)]);
    assert_eq!(app.get_edited_rows().replace(['.', ' '], ""), "*");
    assert!(app.get_edited_rows().starts_with('*'));
}

#[test]
fn problems_are_marked_on_their_cells_during_stroke() {
    let mut app = create_editor_app("dino");
    app.paint_cells(b'A', &[(5, 0)]);
    app.paint_cells(b'G', &[(4, 0)]);
    app.select_tile(0, b'#');
    app.apply_touch(TouchPhase::Started, app.get_cell_center((5, 1)));
    assert_eq!(list_problems(&app), [("gate", Some((4, 0))), ("sealed-apple", Some((5, 0)))]);
    app.apply_touch(TouchPhase::Ended, app.get_cell_center((5, 1)));
    app.drag_through(&[(0, 0)]);
    assert_eq!(list_problems(&app), [("flaw-start", None)]);
    app.click_editor_button(Playtest);
    assert!(app.read_toast_text().contains("is unfinished") && app.has_text("needs a start"));

    app.open_blank_level("snake");
    app.paint_cells(b'&', &[(2, 2)]);
    assert_eq!(list_problems(&app), [("flaw-portal", Some((2, 2)))]);
    app.drag_through(&[(9, 9)]);
    assert_eq!(list_problems(&app), []);
}

#[test]
fn eraser_removes_bonus_before_its_brick() {
    let mut app = create_editor_app("breakout");
    app.paint_cells(b'd', &[(0, 0), (2, 0)]);
    app.select_tile(1, b'l');
    app.drag_through(&[(0, 0), (3, 0)]);
    assert_eq!(list_problems(&app), [("loose-bonus", Some((3, 0)))]);
    app.click_editor_button(ToggleTool(Tool::Eraser));
    app.drag_through(&[(3, 0), (1, 0)]);
    app.drag_through(&[(2, 0)]);
    let level = app.get_edited_level();
    assert_eq!([&level.layers[0][..4], &level.layers[1][..4]], [b"dd..", b"l..."]);
}

#[test]
fn solver_shows_par_plays_solution_and_warns_before_sharing() {
    let mut app = create_editor_app("dino");
    app.paint_cells(b'A', &[(5, 0)]);
    app.run_until_solved();
    assert!(app.has_text("par 9"));
    app.click_editor_button(ShowSolution);
    app.run_frames(200);
    assert_eq!(app.get_screen(), Screen::Replay);
    assert!(matches!(app.world().resource(), GameStatus::Won(_)));
    assert_eq!(app.get_observation()["moves"], 9);
    app.tap_keys(&[Escape]);

    app.paint_cells(b'~', &[(0, 1), (1, 1), (1, 0)]);
    app.run_until_solved();
    assert_eq!(app.get_edited_level().par, None);
    app.click_editor_button(Share);
    assert!(app.get_screen() == Screen::Menu(Menu::Confirm) && app.has_text("No solution"));
    app.click_editor_button(ConfirmShare);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Share));
}

#[test]
fn playtest_returns_to_editor_and_stores_no_game_score_or_star() {
    let mut app = create_editor_app("dino");
    app.paint_cells(b'A', &[(1, 0)]);
    app.paint_cells(b'H', &[(2, 0)]);
    app.click_editor_button(Playtest);
    app.tap_keys(&[ArrowRight, Escape]);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Editor));
    app.tap_keys(&[KeyP, ArrowRight, ArrowRight]);
    app.run_until_result_screen();
    assert_eq!(app.world().resource::<Session>().stars, Some(3));
    app.tap_keys(&[Enter, KeyZ]);
    assert!(app.get_edited_rows().starts_with("SA...."));
    let save = app.reopen_save_file();
    assert!(save.games.is_empty() && save.high_scores.is_empty() && save.stars.is_empty());
}

#[test]
fn typing_reaches_only_text_field_and_supports_input_methods() {
    let mut app = create_editor_app("worm");
    app.click_button(UiAction::OpenMenu(Menu::LevelDetails));
    app.click_editor_button(Rename);
    app.submit_text("  Žižkov maze ");
    assert!(!app.get_save_file().settings.muted, "the key M is bound to Mute");
    app.click_editor_button(SetAuthor);
    app.run_frames(2);
    let window = app.window;
    assert!(app.world().get::<Window>(window).unwrap().ime_enabled);
    app.write_message(Ime::Preedit { window, value: "기".into(), cursor: None });
    app.update();
    app.write_message(Ime::Commit { window, value: "김".into() });
    app.update();
    app.click_button(UiAction::SubmitText);
    app.click_editor_button(Rename);
    app.tap_keys(&[Escape]);
    let metadata = &app.read_stored_sets("worm")[0].levels[0].metadata;
    assert_eq!([&metadata.name, &metadata.author], ["Žižkov maze", "김"]);
}

#[test]
fn every_tile_has_art_name_and_effect_in_both_languages() {
    let mut app = TestApp::new();
    for language in Language::ALL {
        app.set_language(language);
        for mode in iter_modes_with_levels() {
            app.open_blank_level(mode.id);
            let mut statuses = std::collections::BTreeSet::new();
            for tile in app.world().resource::<Toolbox>().tiles.clone() {
                app.select_tile(tile.layer, tile.symbol);
                let status = app.get_accessibility_status().to_text();
                assert!(!status.contains("-about") && statuses.insert(status), "{tile:?}");
            }
        }
    }
}

/// Applies a random tool, resize, rename or undo.
fn apply_random_edit(app: &mut TestApp, rng: &mut GameRng) {
    const NAMES: [&str; 7] =
        ["Bricks:", "Level: Par: 3", "// x", "<b>&amp;", "똠방각하 é", "# a; b", "\u{feff} S..A"];
    let size = app.get_edited_level().get_size();
    let tile_count = app.world().resource::<Toolbox>().tiles.len() as u32;
    let mut choose_below = |limit: i32| rng.random_below(limit as u32) as i32;
    let cells = [0; 2].map(|_| (choose_below(size.x), choose_below(size.y)));
    let stepper_id = [StepperId::LevelWidth, StepperId::LevelHeight][choose_below(2) as usize];
    let action = match choose_below(14) {
        0 => UiAction::Step(stepper_id, [-1, 1][choose_below(2) as usize]),
        1 => UiAction::Editor([Undo, Redo, CycleSymmetry][choose_below(3) as usize]),
        2 => UiAction::Editor(ToggleTool([Tool::Eraser, Tool::Fill][choose_below(2) as usize])),
        3 => {
            app.send_actions(&[UiAction::Editor([Rename, SetAuthor][choose_below(2) as usize])]);
            return app.submit_text(NAMES[choose_below(NAMES.len() as i32) as usize]);
        }
        4..8 => UiAction::Editor(SelectTile(choose_below(tile_count as i32) as usize)),
        _ => return app.drag_through(&cells[..1 + choose_below(2) as usize]),
    };
    app.send_actions(&[action]);
}

#[test]
fn random_levels_pass_through_editor_storage_text_and_link_unchanged() {
    let mut rng = GameRng::new(1);
    for mode in iter_modes_with_levels() {
        let (format, mut app) = (mode.level_format().unwrap(), create_editor_app(mode.id));
        let mut playable_count = 0;
        for _ in 0..25 {
            app.open_blank_level(mode.id);
            (0..14).for_each(|_| apply_random_edit(&mut app, &mut rng));
            app.update();
            let level = app.get_edited_level();
            let sets = app.read_stored_sets(mode.id);
            assert!(
                sets[0].levels.contains(&level)
                    || level.layers == (format.editor.create_blank_level)().layers
            );
            let has_error = list_problems(&app).iter().any(|(id, _)| id.starts_with("flaw"));
            let parsed_levels = (format.list_levels)(&format.format_level(&level)).ok();
            assert_eq!(parsed_levels, (!has_error).then(|| vec![level.clone()]));
            if has_error {
                continue;
            }
            playable_count += 1;
            let link = LevelLink { mode, level };
            let url = link.to_link(Some("https://example.org/"));
            assert_eq!(LevelLink::find_in_bytes(url.as_bytes(), MODES).unwrap().unwrap(), link);
            app.open_link(&url);
            app.click_editor_button(EditCurrentLevel);
            let copy = app.get_edited_level();
            assert_eq!((copy.layers, copy.metadata), (link.level.layers, link.level.metadata));
        }
        assert!(playable_count >= 6, "{mode:?}: {playable_count}");
    }
}
