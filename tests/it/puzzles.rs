//! Dino's puzzles in the app: the card, refused steps, redo and the hint mark. Also Worm's coach.

use bevy::prelude::KeyCode::*;
use orchard_arcade::{
    shell::{common::Screen, ui::UiAction},
    sim::LevelSource,
};

use crate::support::{SimulationTestExt, TestApp, create_config, find_mode};

fn solve_first_level(app: &mut TestApp) {
    app.tap_keys(&[ArrowRight, ArrowRight, ArrowDown, ArrowLeft, ArrowUp, ArrowLeft, ArrowLeft]);
    app.run_until_result_screen();
}

#[test]
fn card_leads_to_next_unsolved_level_and_quick_game_is_one_press() {
    let (mut app, dino) = (TestApp::new(), find_mode("dino"));
    app.click_button(UiAction::Play(dino));
    solve_first_level(&mut app);
    app.send_actions(&[UiAction::ExitToMenu]);
    assert!(app.has_text("Level 2"));
    for (action, expected) in [
        (UiAction::Play(dino), LevelSource::BuiltIn(2)),
        (UiAction::NewGame(dino), LevelSource::Default),
    ] {
        app.run_frames(31);
        app.click_button(action);
        assert_eq!(app.get_active_game().get_config().level_source, expected);
        app.send_actions(&[UiAction::ExitToMenu]);
    }
}

#[test]
fn puzzle_refuses_steps_into_walls_even_within_one_frame() {
    let mut app = TestApp::from_query("mode=dino&stage=1");
    app.tap_keys_in_one_frame(&[
        ArrowUp, ArrowDown, ArrowRight, ArrowRight, ArrowRight, ArrowDown, ArrowDown,
    ]);
    app.run_frames(10);
    assert_eq!(
        (app.get_screen(), app.get_observation()["moves"].as_u64()),
        (Screen::Game, Some(3))
    );
}

#[test]
fn redo_repeats_undone_moves_until_another_move_is_made() {
    let mut game = orchard_arcade::sim::Simulation::new(
        create_config("dino", 1, "").with_level(None, 1).unwrap(),
    );
    let expected = game.send_lines("right,right,down");
    assert_eq!(game.send_lines("undo,undo,undo,redo,right,redo,redo")["body"], expected["body"]);
    assert_eq!(game.send_lines("undo,undo,down,redo")["moves"], 2);
}

#[test]
fn hinted_solution_is_marked_until_solved_without_hints() {
    let (mut app, dino) = (TestApp::new(), find_mode("dino"));
    for (uses_hint, expected) in [(true, true), (false, false), (true, false)] {
        app.open_link("?mode=dino&stage=1");
        app.tap_keys(if uses_hint { &[Space] } else { &[] });
        solve_first_level(&mut app);
        let save = app.reopen_save_file();
        assert_eq!(
            (save.get_stars(dino, 1), save.is_level_hinted(dino, LevelSource::BuiltIn(1))),
            (3, expected)
        );
    }
}

#[test]
fn worm_coach_waits_at_each_step_and_leads_to_first_apple() {
    let mut app = TestApp::new();
    app.click_button(UiAction::Play(find_mode("worm")));
    app.tap_keys(&[ArrowRight]);
    for instruction in ["Surface to lure", "Dive!", "Surface to eat", "Dive!"] {
        app.run_frames(200);
        let tick_count = app.get_tick_count();
        app.run_frames(20);
        assert!(app.has_text(instruction) && app.get_tick_count() == tick_count, "{instruction}");
        app.tap_keys(&[Space]);
    }
    assert_eq!(app.get_accessibility_status().score, Some(4));
    app.tap_keys(&[ArrowRight]);
    app.run_frames(200);
    assert!(app.has_text("Turn away") && app.get_screen() == Screen::Game);
}
