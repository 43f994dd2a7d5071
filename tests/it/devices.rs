//! Gamepad focus and vibration, and the confinement of the mouse.

use bevy::{
    input::gamepad::GamepadRumbleRequest,
    prelude::{GamepadButton::*, *},
    window::{CursorGrabMode, CursorOptions},
};
use orchard_arcade::shell::{
    common::{Menu, Screen},
    ui::{ToggleId, UiAction},
};

use crate::support::TestApp;

#[test]
fn gamepad_is_ignored_without_window_focus() {
    let mut app = TestApp::new();
    app.set_gamepad_connected(true);
    for (is_focused, expected) in [(false, Menu::Main.into()), (true, Screen::Game)] {
        let window = app.window;
        app.world_mut().get_mut::<Window>(window).unwrap().focused = is_focused;
        app.run_frames(2);
        assert_eq!(app.get_screen(), Menu::Main.into());
        app.tap_gamepad_buttons(&[South]);
        assert_eq!(app.get_screen(), expected);
    }
}

/// Runs `frame_count` frames, and returns the duration of each rumble in milliseconds.
fn collect_rumbles(app: &mut TestApp, frame_count: u32) -> Vec<u128> {
    let mut durations = Vec::new();
    for _ in 0..frame_count {
        for request in app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>().drain() {
            if let GamepadRumbleRequest::Add { duration, .. } = request {
                durations.push(duration.as_millis());
            }
        }
        app.update();
    }
    durations
}

#[test]
fn eating_and_crashing_rumble_unless_disabled_or_replayed() {
    let mut app = TestApp::new();
    app.set_gamepad_connected(true);
    let play_game = |app: &mut TestApp| {
        app.open_link("?mode=snake&seed=1&size=8");
        app.tap_gamepad_buttons(&[DPadDown]);
        collect_rumbles(app, 120)
    };
    // Two apples, and then the wall.
    assert_eq!(play_game(&mut app), [75, 75, 230]);
    app.write_message(UiAction::WatchLastReplay);
    assert_eq!(collect_rumbles(&mut app, 120), [0; 0]);
    app.write_message(UiAction::Toggle(ToggleId::Vibration));
    assert_eq!(play_game(&mut app), [0; 0]);
}

#[test]
fn breakout_confines_cursor_only_during_rally() {
    let mut app = TestApp::from_query("mode=breakout&seed=1");
    for (key, expected) in [
        (KeyCode::ArrowLeft, CursorGrabMode::None),
        (KeyCode::Space, CursorGrabMode::Confined),
        (KeyCode::Escape, CursorGrabMode::None),
    ] {
        app.tap_keys(&[key]);
        app.run_frames(3);
        assert_eq!(app.world().get::<CursorOptions>(app.window).unwrap().grab_mode, expected);
    }
}
