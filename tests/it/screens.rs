//! Pause, restart, the result screen, and replay controls.

use bevy::{
    prelude::{KeyCode::*, *},
    window::{WindowFocused, WindowOccluded},
};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, Screen},
        save::{SaveFile, Session},
        session::Playback,
        theme::Theme,
        ui::{StepperId, UiAction, UiActionRequest},
        view::ViewRoot,
    },
    sim::{ExpectedResult, GameConfig, Replay, Simulation},
};

use crate::support::{TestApp, send_random_commands};

pub fn create_app_after_snake_loss() -> TestApp {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
    app
}

#[test]
fn focus_loss_or_occlusion_pauses_and_resume_counts_down() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=128");
    let window = app.window;
    app.write_message(WindowFocused { window, focused: false });
    app.update();
    assert_eq!(
        app.get_screen(),
        Screen::Game,
        "focus loss during window creation must not pause the game"
    );
    app.tap_keys(&[ArrowRight]);
    for is_occluded in [false, true] {
        match is_occluded {
            true => app.write_message(WindowOccluded { window, occluded: true }),
            false => app.write_message(WindowFocused { window, focused: false }),
        }
        let tick_count = app.get_tick_count();
        app.run_frames(100);
        assert_eq!(
            (app.get_screen(), app.get_tick_count()),
            (Screen::Menu(Menu::Pause), tick_count)
        );
        app.tap_keys(&[KeyP]);
        app.run_frames(60);
        assert_eq!((app.get_screen(), app.get_tick_count()), (Screen::Game, tick_count));
        app.run_frames(30);
        assert!(app.get_tick_count() > tick_count);
    }
}

#[test]
fn restart_generates_new_seed_unless_seed_is_fixed() {
    for (query, is_seed_preserved) in [("mode=suika", false), ("mode=suika&seed=1", true)] {
        let mut app = TestApp::from_query(query);
        app.tap_keys(&[KeyR]);
        assert_eq!(app.get_active_game().get_config().seed == 1, is_seed_preserved);
    }
}

#[test]
fn result_screen_ignores_input_during_cooldown() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    for key in [Space, Enter, ArrowDown].into_iter().cycle().take(30) {
        app.tap_keys(&[key]);
        app.run_frames(8);
    }
    assert_eq!(
        (app.get_screen(), app.get_focused_action()),
        (Screen::Menu(Menu::Result), Some(UiAction::Restart))
    );
    assert_eq!(
        (app.get_accessibility_status().status, app.get_accessibility_status().score),
        ("lost", Some(2))
    );
    app.run_frames(20);
    app.tap_keys(&[Enter]);
    assert_eq!(app.get_screen(), Screen::Game);
}

#[test]
fn result_buttons_do_not_overlap_board() {
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
        let mut app = create_app_after_snake_loss();
        app.resize_window(width, height);
        app.run_frames(90);
        let world = app.world_mut();
        let (view_root, transform) =
            world.query::<(&ViewRoot, &Transform)>().single(world).unwrap();
        let corner = transform.transform_point(Vec3::new(
            view_root.bounds.max.x,
            view_root.bounds.min.y,
            0.0,
        ));
        let board_bottom_right = Vec2::new(width / 2.0 + corner.x, height / 2.0 - corner.y);
        for (action, button) in app.list_buttons() {
            assert!(board_bottom_right.cmplt(button.min).any(), "{action:?} at {width}");
        }
    }
}

#[test]
fn first_game_is_high_score_only_above_initial_score() {
    for (key, score) in [(ArrowUp, 1), (ArrowDown, 2)] {
        let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
        app.tap_keys(&[key]);
        app.run_until_result_screen();
        assert_eq!(app.get_accessibility_status().score, Some(score));
        assert_eq!(app.world().resource::<Session>().is_new_high_score, score > 1);
    }
}

#[test]
fn only_first_screen_transition_in_frame_is_applied() {
    let show_share_action = UiAction::OpenMenu(Menu::Share);
    for (requests, screen) in [
        ([show_share_action, UiAction::ExitToMenu], Screen::Menu(Menu::Share)),
        ([UiAction::ExitToMenu, show_share_action], Screen::Menu(Menu::Main)),
    ] {
        let mut app = create_app_after_snake_loss();
        requests.into_iter().for_each(|action| app.write_message(UiActionRequest(action)));
        app.run_frames(2);
        assert_eq!(app.get_screen(), screen);
    }
}

#[test]
fn dino_collision_focuses_undo_and_records_no_high_score() {
    let mut app = TestApp::from_query("mode=dino&seed=1");
    app.tap_keys(&[ArrowUp]);
    app.run_until_result_screen();
    assert_eq!(app.get_focused_action(), Some(UiAction::Undo));
    assert!(app.get_save_file().high_scores.is_empty());
    app.tap_keys(&[Enter]);
    assert_eq!(
        (app.get_screen(), app.get_accessibility_status().status),
        (Screen::Game, "playing")
    );
}

#[test]
fn half_speed_halves_tick_rate_and_uses_separate_score_list() {
    let mut app = TestApp::new();
    app.world_mut()
        .resource_mut::<SaveFile>()
        .apply_mutation(|data| data.settings.speed_percent = 50);
    app.open_link("?mode=snake&seed=1");
    app.tap_keys(&[ArrowDown]);
    app.run_frames(60);
    assert!((29..=32).contains(&app.get_tick_count()));
    app.world_mut()
        .resource_mut::<SaveFile>()
        .apply_mutation(|data| data.settings.speed_percent = 100);
    app.run_until_result_screen();
    assert_eq!(Vec::from_iter(app.get_save_file().high_scores.keys()), ["snake @50%"]);
}

#[test]
fn replay_pauses_changes_speed_and_seeks_in_both_directions() {
    let mut game = Simulation::new(GameConfig::new(MODES.find_mode("suika").unwrap(), 1));
    send_random_commands(&mut game, 1, 1000);
    let replay = Replay::from_world(&mut game);
    let mut app = TestApp::new();
    app.open_link(&replay.to_link(Some("")));
    for (delta, press_count, tick_count) in [(1, 5, 160), (-1, 7, 5)] {
        (0..press_count)
            .for_each(|_| app.click_button(UiAction::Step(StepperId::ReplaySpeed, delta)));
        let initial_tick_count = app.get_tick_count();
        app.run_frames(20);
        assert!((app.get_tick_count() - initial_tick_count).abs_diff(tick_count) <= 1);
    }
    app.click_button(UiAction::PauseReplay);
    let (tick_count, paused_result) =
        (app.get_tick_count(), ExpectedResult::from_world(app.world_mut()));
    app.click_button(UiAction::Step(StepperId::ReplayTime, 1));
    assert_eq!(app.get_tick_count(), tick_count + 300);
    app.click_button(UiAction::Step(StepperId::ReplayTime, -1));
    assert_eq!(ExpectedResult::from_world(app.world_mut()), paused_result);
    (0..4).for_each(|_| app.click_button(UiAction::Step(StepperId::ReplayTime, 1)));
    assert_eq!(ExpectedResult::from_world(app.world_mut()), replay.expected_result);
}

#[test]
fn replay_with_mismatched_result_is_rejected() {
    let mut app = create_app_after_snake_loss();
    let mut replay = Replay::from_world(app.world_mut());
    replay.expected_result.score = 99;
    app.open_link(&replay.to_link(Some("")));
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Main));
    assert!(!app.world().contains_resource::<Playback>());
    assert!(app.read_toast_text().contains("does not end the way it says"));
}

#[test]
fn dropped_replay_file_starts_playback() {
    let mut app = TestApp::new();
    let window = app.window;
    app.write_message(FileDragAndDrop::DroppedFile {
        window,
        path_buf: "tests/fixtures/worm.orchard".into(),
    });
    app.update();
    app.update_until_loaded();
    assert_eq!((app.get_screen(), app.get_accessibility_status().mode), (Screen::Replay, "worm"));
}

#[test]
fn f_key_toggles_fullscreen() {
    let mut app = TestApp::new();
    for expects_windowed in [false, true] {
        app.tap_keys(&[KeyF]);
        let mode = app.world().get::<Window>(app.window).unwrap().mode;
        assert_eq!(mode == bevy::window::WindowMode::Windowed, expects_windowed);
    }
}

#[test]
fn text_contrast_ratio_is_at_least_4_5() {
    for theme in [Theme::ORCHARD, Theme::HIGH_CONTRAST] {
        for panel_colors in [theme.panel, theme.button, theme.primary] {
            for text_color in [theme.text_color, theme.secondary_text_color] {
                let [background_luminance, text_luminance] = [panel_colors.background, text_color]
                    .map(|color| color.to_linear().luminance() + 0.05);
                assert!(background_luminance / text_luminance >= 4.5);
            }
        }
    }
}

#[test]
fn menus_of_game_do_not_open_after_it_is_unloaded() {
    let mut app = TestApp::new();
    for menu in [Menu::Picture, Menu::Share, Menu::Legend] {
        app.open_link("?mode=snake");
        app.send_actions(&[UiAction::ExitToMenu, UiAction::OpenMenu(menu)]);
        assert_eq!(app.get_screen(), Screen::Menu(Menu::Main));
    }
}
