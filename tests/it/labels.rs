//! UI text matches the app's state, and each control performs its labeled action.

use std::collections::BTreeSet;

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
    text::TextLayoutInfo,
};
use orchard_arcade::{
    modes::{MODES, suika::FruitQueue},
    shell::{
        common::{Language, Menu, OpenFile, Screen},
        localization::Localization,
        ui::{ShareTarget, UiAction},
        view::{MaxWidth, Minimap, ViewRoot},
    },
};

use crate::{
    lbreakout,
    support::{LastGameSuccess, TestApp, find_mode, find_option},
};

fn is_celebrated(app: &TestApp) -> bool {
    app.world().resource::<LastGameSuccess>().0
}

#[test]
fn every_option_value_has_unique_label_in_both_languages() {
    let mut app = TestApp::new();
    for language in Language::ALL {
        app.set_language(language);
        for mode in MODES.iter() {
            app.click_button(UiAction::OpenOptions(mode));
            for spec in
                mode.options.iter().filter(|spec| !mode.is_match_option(spec) && !spec.has_flags())
            {
                let cycle_and_read_label = |_| {
                    app.click_button(UiAction::CycleOption(spec));
                    app.get_accessibility_status().to_text()
                };
                let labels: BTreeSet<_> =
                    spec.list_values().into_iter().map(cycle_and_read_label).collect();
                assert_eq!(labels.len(), spec.list_values().len(), "{labels:?}");
            }
            app.tap_keys(&[Escape]);
        }
    }
}

#[test]
fn option_cycles_backward_by_pointer_and_key() {
    let snake = find_mode("snake");
    let size_option = find_option(snake, "size");
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
        let mut app = TestApp::new();
        app.resize_window(width, height);
        for action in [
            UiAction::OpenOptions(snake),
            UiAction::CycleOption(size_option),
            UiAction::CycleOptionBack(size_option),
            UiAction::CycleOptionBack(size_option),
        ] {
            app.click_button(action);
        }
        app.tap_keys(&[KeyZ]);
        assert_eq!(app.get_save_file().get_options(snake).to_non_default_query(), "size=12");
    }
}

#[test]
fn versus_match_shows_winner_and_records_no_high_score() {
    for (players, heading, is_won) in
        [("2", "Orange wins!", true), ("bot", "Orange bot wins!", false)]
    {
        let mut app =
            TestApp::from_query(&format!("mode=snake&seed=1&size=12&players={players}&beat=2"));
        assert_eq!(app.has_text("You are Purple"), players == "bot");
        while app.get_screen() == Screen::Game {
            app.tap_keys(&[KeyW]);
        }
        app.run_until_result_screen();
        assert!(app.has_text(heading) && !app.has_text("Best") && !app.has_text("To beat"));
        assert!(is_celebrated(&app) == is_won && app.get_save_file().high_scores.is_empty());
    }
}

#[test]
fn game_without_points_is_neither_high_score_nor_win() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowUp]);
    app.run_until_result_screen();
    assert!(!app.has_text("Best"));
    app.open_link("?mode=suika&timed=true");
    app.set_frame_rate(5);
    app.run_until_result_screen();
    assert!(app.has_text("Time’s up!") && !app.has_text("You win") && !is_celebrated(&app));
    assert!(app.get_save_file().high_scores.is_empty());
}

#[test]
fn lost_daily_challenge_has_no_share_result_button() {
    let mut app = TestApp::new();
    app.write_message(UiAction::StartDaily(find_mode("dino")));
    app.update_until_loaded();
    app.insert_resource(orchard_arcade::sim::GameStatus::Lost("end-body"));
    app.run_until_result_screen();
    app.click_button(UiAction::OpenMenu(Menu::Share));
    assert!(
        app.list_buttons()
            .iter()
            .all(|(action, _)| *action != UiAction::Share(ShareTarget::DailyResult))
    );
}

#[test]
fn changed_options_are_reported_on_continue_and_applied_on_restart() {
    let (snake, dino) = (find_mode("snake"), find_mode("dino"));
    let mut app = TestApp::new();
    app.tap_keys(&[Enter, ArrowRight, Escape]);
    assert!(!app.has_text("Your new options"));
    for action in [
        UiAction::ExitToMenu,
        UiAction::OpenOptions(snake),
        UiAction::CycleOption(find_option(snake, "size")),
        UiAction::Play(snake),
    ] {
        app.click_button(action);
    }
    assert!(app.has_text("Your new options apply when you restart"));
    app.tap_keys(&[KeyR, KeyR]);
    assert_eq!(app.get_observation()["width"], 26);

    app.tap_keys(&[Escape]);
    for action in [
        UiAction::ExitToMenu,
        UiAction::OpenOptions(dino),
        UiAction::CycleOption(&dino.options[0]),
        UiAction::OpenLevelSelect(dino),
        UiAction::StartLevel(dino, 1),
    ] {
        app.click_button(action);
    }
    assert_eq!(app.get_active_game().get_options().to_non_default_query(), "reverse=allow");
}

#[test]
fn high_scores_screen_labels_and_pages_lists_for_all_options() {
    let mut app = TestApp::new();
    for options in ["size=6", "size=8&speed=fast"] {
        app.open_link(&format!("?mode=snake&seed=1&{options}"));
        app.tap_keys(&[ArrowDown]);
        app.run_until_result_screen();
    }
    for action in [
        UiAction::ExitToMenu,
        UiAction::OpenOptions(find_mode("snake")),
        UiAction::OpenMenu(Menu::HighScores),
    ] {
        app.click_button(action);
    }
    assert!(app.has_text("Snake: best scores") && app.has_text("Lawn: 6 × 6"));
    app.click_button(UiAction::ChangePage(1));
    assert!(app.has_text("Lawn: 8 × 8 · Speed: Fast"));
}

#[test]
fn opened_level_set_replaces_level_tiles_and_back_returns_to_options() {
    let breakout = find_mode("breakout");
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenOptions(breakout));
    app.click_button(UiAction::OpenLevelSelect(breakout));
    app.write_message(OpenFile(
        lbreakout::create_level_text("A", "Mine", "dddddddddddddd").repeat(2).into(),
    ));
    app.run_frames(2);
    assert!(app.has_text("Mine") && !app.has_text("First Picking"));
    app.click_button(UiAction::Back);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Options));
}

#[test]
fn share_screen_initially_focuses_share_button() {
    let mut app = TestApp::new();
    app.write_message(OpenFile(b"S~H".into()));
    app.update_until_loaded();
    app.tap_keys(&[ArrowRight]);
    app.run_until_result_screen();
    app.click_button(UiAction::OpenMenu(Menu::Share));
    assert!(matches!(app.get_focused_action(), Some(UiAction::Share(_))));
}

#[test]
fn suika_holds_fruit_on_slot_tap_and_ignores_second_touch() {
    let mut app = TestApp::from_query("mode=suika&seed=1&hold=true");
    app.run_frames(5);
    let world = app.world_mut();
    let mut labels = world.query::<(&Text2d, &GlobalTransform)>();
    let label = labels.iter(world).find(|(text, _)| text.0 == "Keep").unwrap().1.translation();
    let hold_slot_position = Vec2::new(640.0 + label.x, 360.0 - label.y + 60.0);
    app.apply_touch(TouchPhase::Started, hold_slot_position);
    app.apply_touch(TouchPhase::Ended, hold_slot_position);
    assert!(app.world_mut().query::<&FruitQueue>().single(app.world()).unwrap().reserved.is_some());

    app.apply_touch(TouchPhase::Started, Vec2::new(640.0, 400.0));
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        app.send_touch_event(8, phase, Vec2::new(760.0, 400.0));
        app.run_frames(2);
    }
    assert!(!app.get_active_game().recording.has_progress());
    app.apply_touch(TouchPhase::Ended, Vec2::new(640.0, 400.0));
    assert!((app.get_observation()["fruit"][0]["x"].as_f64().unwrap() - 224.0).abs() < 5.0);
}

#[test]
fn worm_tutorial_persists_after_collision_and_explains_paving() {
    let mut app = TestApp::from_query("mode=worm&seed=1");
    app.tap_keys(&[ArrowUp]);
    app.run_until_result_screen();
    app.click_button(UiAction::Restart);
    assert!(app.has_text("Lure it away") && !app.has_text("paving"));
    app.write_message(OpenFile(b"..S.=.A.\n........".into()));
    app.run_frames(3);
    assert!(app.has_text("paving cannot be dug"));
}

#[test]
fn toast_is_despawned_on_screen_change() {
    let dino = find_mode("dino");
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenLevelSelect(dino));
    app.click_button(UiAction::SelectLockedLevel(9));
    assert!(app.read_toast_text().contains("Finish an earlier level"));
    app.tap_keys(&[Escape]);
    assert_eq!(app.read_toast_text(), "");
}

#[test]
fn key_labels_match_keycap_legends() {
    let app = TestApp::new();
    let labels = ["BracketRight", "KeyQ", "Digit1", "NumpadAdd", "PageUp", "ShiftLeft", "F1"]
        .map(|key_code| app.world().resource::<Localization>().format_key_label(key_code));
    assert_eq!(labels, ["]", "Q", "1", "Num +", "Page Up", "L Shift", "F1"]);
}

#[test]
fn long_level_name_does_not_overlap_life_icons() {
    let mut app = TestApp::new();
    app.write_message(OpenFile(
        lbreakout::create_level_text(&"W".repeat(80), &"W".repeat(80), "dddddddddddddd").into(),
    ));
    app.run_frames(6);
    let world = app.world_mut();
    let mut level_names = world.query_filtered::<(&TextLayoutInfo, &Transform), With<MaxWidth>>();
    let (layout, transform) = level_names.single(world).unwrap();
    assert!((400.0..500.0).contains(&(layout.size.x * transform.scale.x)));
}

#[test]
fn large_board_view_follows_head_and_shows_overview() {
    for (board_size, is_zoomed) in [(128, true), (30, false)] {
        let mut app =
            TestApp::from_query(&format!("mode=snake&seed=1&size={board_size}&wrap=true"));
        app.resize_window(390.0, 844.0);
        app.tap_keys(&[ArrowRight]);
        app.run_frames(500);
        let world = app.world_mut();
        let (view_root, transform) =
            world.query::<(&ViewRoot, &Transform)>().single(world).unwrap();
        let head = transform.transform_point(view_root.focus.unwrap().extend(0.0));
        assert!(transform.scale.x > 11.0 && head.x.abs() < 195.0 && head.y.abs() < 422.0);
        let mut overviews = world.query_filtered::<&Visibility, With<Minimap>>();
        assert_eq!(
            overviews.iter(world).any(|visibility| visibility != Visibility::Hidden),
            is_zoomed
        );
    }
}
