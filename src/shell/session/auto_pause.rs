//! Pauses the game on focus loss, window occlusion, gamepad disconnection or system suspend.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use web_time::SystemTime;

use crate::{
    shell::{
        common::{AppSystems, Menu, Screen},
        navigation::ScreenStack,
    },
    sim::ActiveGame,
};

/// A longer interval between two frames is treated as a system suspend.
const SUSPEND_THRESHOLD: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_on_interruption.after(AppSystems::HandleActions));
}

fn pause_on_interruption(
    mut focus_events: MessageReader<WindowFocused>,
    mut occlusion_events: MessageReader<WindowOccluded>,
    mut gamepad_events: MessageReader<GamepadConnectionEvent>,
    screen: Res<State<Screen>>,
    game: Option<Res<ActiveGame>>,
    time: Res<Time<Real>>,
    mut had_focus: Local<bool>,
    mut last_frame_time: Local<Option<SystemTime>>,
    mut stack: ResMut<ScreenStack>,
) {
    // A new window reports `focused: false` before it first gains focus.
    let has_started = game.is_some_and(|game| !game.recording.commands.is_empty());
    let is_focus_lost = |window: &&WindowFocused| {
        (std::mem::replace(&mut *had_focus, window.focused) || has_started) && !window.focused
    };
    // On some systems only the wall clock advances during suspend.
    let wall_clock_delta = last_frame_time
        .replace(SystemTime::now())
        .and_then(|previous_time| previous_time.elapsed().ok());
    let was_suspended =
        has_started && time.delta().max(wall_clock_delta.unwrap_or_default()) > SUSPEND_THRESHOLD;
    let interruption_count = usize::from(was_suspended)
        + focus_events.read().filter(is_focus_lost).count()
        + occlusion_events.read().filter(|window| window.occluded).count()
        + gamepad_events.read().filter(|gamepad| gamepad.disconnected()).count();
    if interruption_count > 0 && *screen == Screen::Game && stack.get_top() == Screen::Game {
        stack.push(Menu::Pause);
    }
}
