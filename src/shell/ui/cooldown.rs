//! Ignores presses for a moment after a game ends or stops for a choice.

use bevy::prelude::*;

use crate::shell::{
    common::{GameFinished, InputAction, Menu},
    input::{FrameInput, PointerPhase},
};

/// Duration for which presses are ignored after a game ends.
const COOLDOWN_SECONDS: f32 = 0.5;
/// Each ignored press extends the remaining cooldown to at least this duration.
const MIN_IDLE_SECONDS: f32 = 0.3;

/// Prevents gameplay input from activating the result screen's buttons.
#[derive(Resource, Default)]
pub struct InputCooldown {
    remaining_seconds: f32,
}

impl InputCooldown {
    pub fn is_active(&self) -> bool {
        self.remaining_seconds > 0.0
    }
}

pub(super) fn start_input_cooldown(_: On<GameFinished>, mut cooldown: ResMut<InputCooldown>) {
    cooldown.remaining_seconds = COOLDOWN_SECONDS;
}

pub(super) fn apply_input_cooldown(
    mut cooldown: ResMut<InputCooldown>,
    mut input: ResMut<FrameInput>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
) {
    if menu.is_changed() && *menu == Menu::Choice {
        cooldown.remaining_seconds = COOLDOWN_SECONDS;
    } else if !matches!(**menu, Menu::Result | Menu::Choice) {
        cooldown.remaining_seconds = 0.0;
    }
    if !cooldown.is_active() {
        return;
    }
    cooldown.remaining_seconds -= time.delta_secs();
    let count_events =
        |input: &FrameInput| input.presses.len() + input.repeats.len() + input.pointers.len();
    let initial_event_count = count_events(&input);
    // These actions are exempt: gameplay does not press them in rapid succession.
    input.presses.retain(|input_action| {
        matches!(input_action, InputAction::Undo | InputAction::Back | InputAction::Mute)
    });
    input.repeats.clear();
    input.pointers.retain(|pointer| pointer.phase != PointerPhase::Down);
    if count_events(&input) < initial_event_count {
        cooldown.remaining_seconds = cooldown.remaining_seconds.max(MIN_IDLE_SECONDS);
    }
}
