//! Switches to reactive updates while the game is paused or the window is unfocused.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use super::{
    common::{Menu, Screen},
    input::FrameInput,
    toast::Toast,
};

/// The delay after the last event. It lets a screen's entry animation finish.
const LOW_POWER_DELAY_SECONDS: f32 = 0.7;
/// Gamepads and screen readers do not wake the event loop, so they are polled.
const INPUT_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// Detects a reconnected gamepad, and a screen reader's press while another window has the focus.
const BACKGROUND_POLL_INTERVAL: Duration = Duration::from_secs(1);
/// Detects a first gamepad, and retries failed writes. Each poll draws a frame.
const IDLE_POLL_INTERVAL: Duration = Duration::from_secs(10);

/// Whether updates are reactive. The frame rate is then too low for animations to run.
#[derive(Resource, Default, Deref)]
pub struct LowPowerMode(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LowPowerMode>()
        .init_resource::<WinitSettings>()
        .add_systems(PostUpdate, update_winit_settings);
}

fn update_winit_settings(
    mut events: MessageReader<WindowEvent>,
    screen: Res<State<Screen>>,
    input: Res<FrameInput>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    toasts: Query<(), With<Toast>>,
    gamepads: Query<(), With<Gamepad>>,
    screen_reader: Res<AccessibilityRequested>,
    mut has_had_gamepad: Local<bool>,
    mut idle_seconds: Local<f32>,
    mut low_power_mode: ResMut<LowPowerMode>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_active = events.read().count() > 0
        || !input.presses.is_empty()
        || screen.is_changed()
        || !toasts.is_empty();
    *idle_seconds = if is_active { 0.0 } else { *idle_seconds + time.delta_secs().min(0.1) };
    low_power_mode.0 = *idle_seconds > LOW_POWER_DELAY_SECONDS
        && match screen.get() {
            Screen::Menu(Menu::Pause) => true,
            Screen::Game | Screen::Replay | Screen::Demo | Screen::Loading => false,
            _ => !window.focused,
        };
    *has_had_gamepad |= !gamepads.is_empty();
    let poll_interval = match (!gamepads.is_empty() || screen_reader.get(), window.focused) {
        (true, true) => INPUT_POLL_INTERVAL,
        (true, false) => BACKGROUND_POLL_INTERVAL,
        (false, _) if *has_had_gamepad => BACKGROUND_POLL_INTERVAL,
        (false, _) => IDLE_POLL_INTERVAL,
    };
    let update_mode = if low_power_mode.0 {
        UpdateMode::reactive_low_power(poll_interval)
    } else {
        UpdateMode::Continuous
    };
    *settings = WinitSettings { focused_mode: update_mode, unfocused_mode: update_mode };
}
