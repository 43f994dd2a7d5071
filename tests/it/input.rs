//! Keyboard, mouse, touch and gamepad input, through the full app.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::{GamepadButton::*, KeyCode::*, *},
};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{BINDING_SLOTS, InputAction, Menu, Screen},
        input::InputDevice,
        ui::{ToggleId, UiAction},
        view::{Face, ViewRoot},
    },
};
use serde_json::json;

use crate::support::{TestApp, find_option};

/// Converts `point` from `ViewRoot` coordinates to window coordinates.
fn view_to_window_position(app: &mut TestApp, point: Vec2) -> Vec2 {
    let window_size = app.world().get::<Window>(app.window).unwrap().size();
    let world = app.world_mut();
    let stage = world.query_filtered::<&Transform, With<ViewRoot>>().single(world).unwrap();
    stage.transform_point(point.extend(0.0)).truncate() * Vec2::new(1.0, -1.0) + window_size / 2.0
}

#[test]
fn real_time_mode_waits_for_first_direction_then_moves_immediately() {
    for mode in ["snake", "worm"] {
        let mut app = TestApp::from_query(&format!("mode={mode}&seed=1"));
        let initial_state = app.get_observation()["body"][0].clone();
        app.tap_keys(&[Space]);
        app.run_frames(120);
        assert_eq!(app.get_observation()["body"][0], initial_state);
        app.tap_keys(&[ArrowRight]);
        assert_ne!(app.get_observation()["body"][0], initial_state);
    }
}

#[test]
fn key_presses_in_one_frame_are_queued_in_order() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    app.tap_keys_in_one_frame(&[ArrowUp, KeyA, ArrowUp]);
    app.run_frames(28);
    assert_eq!(app.get_observation()["body"], json!([[4, 3]]));
}

#[test]
fn key_press_updates_gaze_without_tick() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    app.set_frame_rate(10_000);
    let tick_count = app.get_tick_count();
    app.tap_keys(&[ArrowUp]);
    let world = app.world_mut();
    assert_eq!(world.query::<&Face>().single(world).unwrap().gaze_direction, Vec2::Y);
    assert_eq!(app.get_tick_count(), tick_count);
}

#[test]
fn bindings_use_physical_keys_in_any_layout() {
    for character in ["z", "ㅈ"] {
        let mut app = TestApp::from_query("mode=snake&seed=1");
        app.send_key_event(KeyW, Key::Character(character.into()), ButtonState::Pressed);
        app.run_frames(12);
        assert_eq!(app.get_observation()["heading"], "up");
    }
}

#[test]
fn conflicting_binding_is_swapped_and_reset_restores_defaults() {
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenMenu(Menu::Settings));
    app.click_button(UiAction::OpenMenu(Menu::KeyBindings));
    app.click_button(UiAction::Rebind(&BINDING_SLOTS[0]));
    app.tap_keys(&[KeyR]);
    let key_bindings = &app.create_second_instance().get_save_file().settings.key_bindings.clone();
    assert_eq!(
        [key_bindings.find_input_action("KeyR"), key_bindings.find_input_action("ArrowUp")],
        [Some(InputAction::Up), Some(InputAction::Restart)]
    );
    assert!(app.read_toast_text().contains("swapped"));

    app.click_button(UiAction::Rebind(&BINDING_SLOTS[1]));
    app.tap_keys(&[Escape]);
    assert_eq!(
        (app.get_screen(), &app.get_save_file().settings.key_bindings),
        (Screen::Menu(Menu::KeyBindings), key_bindings)
    );
    app.click_button(UiAction::ResetKeyBindings);
    assert_eq!(app.get_save_file().settings.key_bindings, default());
}

#[test]
fn mouse_controls_every_mode() {
    for (mode, point, json_pointer, expected) in [
        ("snake", Vec2::new(5.0, -12.0), "/heading", json!("down")),
        ("worm", Vec2::new(4.0, -2.0), "/heading", json!("up")),
        ("dino", Vec2::new(1.2, 0.1), "/body/0", json!([1, 0])),
        ("suika", Vec2::new(100.0, 300.0), "/fruit/0/x", json!(100.0)),
        ("breakout", Vec2::new(200.0, 300.0), "/paddle/x", json!(200.0)),
    ] {
        let mut app = TestApp::from_query(&format!("mode={mode}&seed=1"));
        let position = view_to_window_position(&mut app, point);
        app.click_at(position);
        app.run_frames(12);
        assert_eq!(json!(*app.get_observation()).pointer(json_pointer), Some(&expected), "{mode}");
    }
}

#[test]
fn swipe_turns_before_release_and_respects_view_rotation() {
    for (mode, headings) in [("snake", ["down", "left"]), ("worm", ["right", "down"])] {
        let mut app = TestApp::from_query(&format!("mode={mode}&seed=1"));
        app.resize_window(390.0, 844.0);
        app.apply_touch(TouchPhase::Started, Vec2::new(200.0, 400.0));
        for (touch_position, heading) in
            [Vec2::new(202.0, 420.0), Vec2::new(180.0, 422.0)].into_iter().zip(headings)
        {
            app.apply_touch(TouchPhase::Moved, touch_position);
            app.run_frames(11);
            assert_eq!(app.get_observation()["heading"], heading, "{mode}");
        }
        assert_eq!(*app.world().resource::<InputDevice>(), InputDevice::Touch);
    }
}

#[test]
fn virtual_dpad_and_buttons_emit_input_actions() {
    let mut app = TestApp::from_query("mode=worm&seed=1");
    app.write_message(UiAction::Toggle(ToggleId::VirtualDpad));
    app.run_frames(2);
    app.click_button(UiAction::PressVirtualKey(InputAction::Confirm));
    app.click_button(UiAction::PressVirtualKey(InputAction::Up));
    app.run_frames(12);
    let state = app.get_observation();
    assert_eq!([&state["heading"], &state["surfaced"][0]], [&json!("up"), &json!(true)]);
    app.click_button(UiAction::PressVirtualKey(InputAction::Pause));
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Pause));
}

#[test]
fn touch_drags_paddle_from_any_position_and_suika_drops_on_release() {
    let drag = |mode: &str| {
        let mut app = TestApp::from_query(&format!("mode={mode}&seed=1"));
        app.resize_window(390.0, 844.0);
        app.apply_touch(TouchPhase::Started, Vec2::new(40.0, 700.0));
        app.apply_touch(TouchPhase::Moved, Vec2::new(100.0, 700.0));
        app.run_frames(10);
        let state_while_pressed = app.get_observation();
        app.apply_touch(TouchPhase::Ended, Vec2::new(100.0, 700.0));
        (state_while_pressed, app.get_observation())
    };
    let (state_while_pressed, state_after_release) = drag("breakout");
    assert!(state_while_pressed["paddle"]["x"].as_f64().unwrap() > 420.0);
    assert_eq!(state_after_release["balls"][0]["vy"], 0.0);
    let (state_while_pressed, state_after_release) = drag("suika");
    assert_eq!(state_while_pressed["fruit"], json!([]));
    assert!(state_after_release["fruit"][0]["x"].as_f64().unwrap() < 120.0);
}

/// Focuses the button for `action` by a seeded random walk with the D-pad, and presses it.
fn activate_with_gamepad(app: &mut TestApp, action: UiAction) {
    let mut rng = orchard_arcade::sim::GameRng::new(1);
    for _ in 0..300 {
        if app.get_focused_action() == Some(action) {
            return app.tap_gamepad_buttons(&[South]);
        }
        // On a stepper, left and right would change its value.
        let direction_count =
            if matches!(app.get_focused_action(), Some(UiAction::Step(_, 0))) { 2 } else { 4 };
        app.tap_gamepad_buttons(&[
            [DPadUp, DPadDown, DPadLeft, DPadRight][rng.random_below(direction_count) as usize]
        ]);
    }
    panic!("D-pad navigation did not reach {action:?} on {:?}", app.get_screen());
}

#[test]
fn gamepad_navigates_every_screen() {
    let snake = MODES.find_mode("snake").unwrap();
    let mut app = TestApp::new();
    app.set_gamepad_connected(true);
    let assert_transition = |app: &mut TestApp, action, screen| {
        activate_with_gamepad(app, action);
        assert_eq!(app.get_screen(), screen);
    };
    assert_transition(&mut app, UiAction::OpenMenu(Menu::Settings), Screen::Menu(Menu::Settings));
    assert_transition(
        &mut app,
        UiAction::Toggle(ToggleId::HighContrast),
        Screen::Menu(Menu::Settings),
    );
    assert!(app.get_save_file().settings.high_contrast);
    assert_transition(
        &mut app,
        UiAction::OpenMenu(Menu::KeyBindings),
        Screen::Menu(Menu::KeyBindings),
    );
    assert_transition(
        &mut app,
        UiAction::Rebind(&BINDING_SLOTS[2]),
        Screen::Menu(Menu::KeyBindings),
    );
    app.tap_gamepad_buttons(&[East, East, East]);
    assert_transition(&mut app, UiAction::OpenOptions(snake), Screen::Menu(Menu::Options));
    assert_transition(
        &mut app,
        UiAction::CycleOption(find_option(snake, "size")),
        Screen::Menu(Menu::Options),
    );
    assert_transition(&mut app, UiAction::NewGame(snake), Screen::Game);
    assert_eq!(app.get_observation()["width"], 26);

    app.tap_gamepad_buttons(&[DPadDown, Start]);
    assert_transition(&mut app, UiAction::OpenMenu(Menu::Settings), Screen::Menu(Menu::Settings));
    app.tap_gamepad_buttons(&[East]);
    assert_transition(&mut app, UiAction::Resume, Screen::Game);
    app.run_until_result_screen();
    assert_transition(&mut app, UiAction::OpenMenu(Menu::Share), Screen::Menu(Menu::Share));
    app.tap_gamepad_buttons(&[East]);
    assert_transition(&mut app, UiAction::WatchLastReplay, Screen::Replay);
    app.tap_gamepad_buttons(&[East]);
    assert_transition(&mut app, UiAction::ExitToMenu, Screen::Menu(Menu::Main));
    assert_transition(&mut app, UiAction::OpenOptions(snake), Screen::Menu(Menu::Options));
    assert_transition(
        &mut app,
        UiAction::OpenMenu(Menu::HighScores),
        Screen::Menu(Menu::HighScores),
    );
    let high_score = app.get_save_file().get_high_scores("snake size=24")[0];
    assert_transition(&mut app, UiAction::WatchHighScore(high_score), Screen::Replay);
    app.tap_gamepad_buttons(&[East, East]);
    assert_transition(&mut app, UiAction::WatchBot(snake), Screen::Demo);
    app.tap_gamepad_buttons(&[East]);
    assert_transition(&mut app, UiAction::OpenOptions(snake), Screen::Menu(Menu::Options));
    assert_transition(&mut app, UiAction::OpenLevelSelect(snake), Screen::Menu(Menu::LevelSelect));
    assert_transition(&mut app, UiAction::StartLevel(snake, 7), Screen::Game);
    app.tap_gamepad_buttons(&[Start]);
    assert_transition(&mut app, UiAction::ExitToMenu, Screen::Menu(Menu::Main));
    let dino = MODES.find_mode("dino").unwrap();
    assert_transition(&mut app, UiAction::OpenLevelSelect(dino), Screen::Menu(Menu::CampaignMap));
    assert_transition(&mut app, UiAction::StartLevel(dino, 2), Screen::Game);
    app.tap_gamepad_buttons(&[Start]);
    assert_transition(&mut app, UiAction::ExitToMenu, Screen::Menu(Menu::Main));
    assert_eq!(
        (app.get_screen(), *app.world().resource::<InputDevice>()),
        (Screen::Menu(Menu::Main), InputDevice::Gamepad)
    );
}

#[test]
fn stick_controls_every_mode_and_disconnect_pauses() {
    let mut app = TestApp::new();
    for mode in MODES.iter() {
        app.set_gamepad_connected(true);
        app.open_link(&format!("?mode={}&seed=1", mode.id));
        app.set_left_stick(Vec2::new(0.9, 0.2));
        app.run_frames(12);
        app.set_left_stick(Vec2::ZERO);
        app.tap_gamepad_buttons(&[South]);
        // Each has moved right of where it starts: the head, the dropped fruit or the paddle.
        let state = app.get_observation();
        let (x, start_x) = match mode.id {
            "snake" => (&state["body"][0][0], 5.0),
            "dino" => (&state["body"][0][0], 0.0),
            "worm" => (&state["body"][0][0], 4.0),
            "suika" => (&state["fruit"][0]["x"], 240.0),
            _ => (&state["paddle"]["x"], 340.0),
        };
        assert!(x.as_f64().unwrap() > start_x, "{mode:?}");
        app.set_gamepad_connected(false);
        assert_eq!(app.get_screen(), Screen::Menu(Menu::Pause), "{mode:?}");
    }
}
