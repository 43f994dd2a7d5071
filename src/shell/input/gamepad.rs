//! Reads the buttons, left stick and D-pad of every gamepad.

use bevy::{
    input::gamepad::GamepadButtonStateChangedEvent, platform::collections::HashMap, prelude::*,
};

use super::{FrameInput, InputDevice};
use crate::shell::common::{InputAction, InputSource};

/// Stick deflection that presses a direction. The direction is held until deflection falls
/// below [`STICK_RELEASE_THRESHOLD`]; the hysteresis prevents repeated presses near the
/// threshold.
const STICK_PRESS_THRESHOLD: f32 = 0.55;
const STICK_RELEASE_THRESHOLD: f32 = 0.35;
/// Deflection below this is ignored as stick drift.
const STICK_DEAD_ZONE: f32 = 0.18;
/// How long a direction is held before it repeats, and the interval of the repeats.
const REPEAT_DELAY_SECONDS: f32 = 0.45;
const REPEAT_INTERVAL_SECONDS: f32 = 0.09;

fn map_button(button: GamepadButton) -> Option<InputAction> {
    Some(match button {
        GamepadButton::DPadUp => InputAction::Up,
        GamepadButton::DPadDown => InputAction::Down,
        GamepadButton::DPadLeft => InputAction::Left,
        GamepadButton::DPadRight => InputAction::Right,
        GamepadButton::South => InputAction::Confirm,
        GamepadButton::East => InputAction::Back,
        GamepadButton::North => InputAction::ReadBoard,
        GamepadButton::West => InputAction::Undo,
        GamepadButton::LeftTrigger => InputAction::PreviousTile,
        GamepadButton::RightTrigger => InputAction::NextTile,
        GamepadButton::RightTrigger2 => InputAction::Redo,
        GamepadButton::Start => InputAction::Pause,
        GamepadButton::Select => InputAction::Restart,
        _ => return None,
    })
}

pub(super) fn read_gamepads(
    mut button_events: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    window: Single<&Window>,
    mut held_directions: Local<HashMap<Entity, InputAction>>,
    mut seconds_until_repeat: Local<f32>,
    time: Res<Time<Real>>,
    mut input: ResMut<FrameInput>,
    mut device: ResMut<InputDevice>,
) {
    // Unlike key events, gamepad events also arrive while another window has the focus.
    if !window.focused {
        return button_events.clear();
    }
    let initial_press_count = input.presses.len();
    for event in button_events.read().filter(|event| event.state.is_pressed()) {
        if let Some(input_action) = map_button(event.button) {
            input.record_press(input_action, InputSource::Gamepad(event.entity));
        }
    }

    let mut repeated_direction = None;
    for (entity, gamepad) in &gamepads {
        let stick = gamepad.left_stick();
        let get_deflection = |input_action: InputAction| {
            input_action.to_direction().map_or(0.0, |direction| direction.dot(stick))
        };
        let held_direction = held_directions
            .get(&entity)
            .copied()
            .filter(|held_direction| get_deflection(*held_direction) > STICK_RELEASE_THRESHOLD);
        let exceeds_threshold = |input_action: &InputAction| {
            get_deflection(*input_action)
                > STICK_PRESS_THRESHOLD.max(held_direction.map_or(0.0, |held_direction| {
                    get_deflection(held_direction) + STICK_PRESS_THRESHOLD - STICK_RELEASE_THRESHOLD
                }))
        };
        let directions =
            [InputAction::Up, InputAction::Down, InputAction::Left, InputAction::Right].into_iter();
        let pressed_direction = directions
            .filter(exceeds_threshold)
            .max_by(|a, b| get_deflection(*a).total_cmp(&get_deflection(*b)));
        if let Some(input_action) = pressed_direction {
            input.record_press(input_action, InputSource::Gamepad(entity));
        }
        match pressed_direction.or(held_direction) {
            Some(input_action) => held_directions.insert(entity, input_action),
            None => held_directions.remove(&entity),
        };

        let dpad_direction = (gamepad.get_pressed().copied().filter_map(map_button))
            .find(|input_action| input_action.to_direction().is_some());
        repeated_direction = repeated_direction.or(dpad_direction).or(held_direction);
        input.is_confirm_held |= gamepad.pressed(GamepadButton::South);

        let stick_axis = ((stick.x.abs() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE))
            .max(0.0)
            .copysign(stick.x);
        input.record_axis(stick_axis + gamepad.dpad().x, InputSource::Gamepad(entity));
    }
    if input.presses.len() > initial_press_count {
        device.set_if_neq(InputDevice::Gamepad);
        *seconds_until_repeat = REPEAT_DELAY_SECONDS;
    } else if let Some(direction) = repeated_direction {
        // A slow frame is no reason to repeat.
        *seconds_until_repeat -= time.delta_secs().min(REPEAT_INTERVAL_SECONDS);
        if *seconds_until_repeat <= 0.0 {
            *seconds_until_repeat = REPEAT_INTERVAL_SECONDS;
            input.repeats.push(direction);
        }
    }
}
