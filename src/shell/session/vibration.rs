//! Vibrates the phone or the gamepads with the sound effects of a game that a player controls.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::shell::{
    audio::PlaySound, common::Activity, input::InputDevice, platform, save::SaveFile,
    view::ViewRoot,
};

/// The strength of both motors, from 0 to 1.
const RUMBLE_STRENGTH: f32 = 0.6;
/// A gamepad's motors take about this long to spin up.
const MOTOR_DELAY_MILLISECONDS: u32 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, vibrate_with_sounds);
}

fn vibrate_with_sounds(
    mut sounds: MessageReader<PlaySound>,
    activity: Res<State<Activity>>,
    added_view_roots: Query<(), Added<ViewRoot>>,
    save: Res<SaveFile>,
    device: Res<InputDevice>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut rumble_requests: MessageWriter<GamepadRumbleRequest>,
) {
    let longest = sounds.read().map(|sound| sound.0.vibration_milliseconds).max().unwrap_or(0);
    // A new view replays the messages of a game that was just loaded.
    let is_live = *activity == Activity::Playing && added_view_roots.is_empty();
    if longest == 0 || !is_live || !save.settings.vibration {
        return;
    }
    match *device {
        InputDevice::Keyboard => {}
        InputDevice::Touch => platform::vibrate_phone(longest),
        InputDevice::Gamepad => {
            let milliseconds = longest + MOTOR_DELAY_MILLISECONDS;
            // Bevy's gamepad backend has no force feedback in a browser.
            #[cfg(target_arch = "wasm32")]
            platform::bindings::vibrate_gamepads(milliseconds, RUMBLE_STRENGTH);
            rumble_requests.write_batch(gamepads.iter().map(|gamepad| GamepadRumbleRequest::Add {
                gamepad,
                duration: Duration::from_millis(milliseconds.into()),
                intensity: GamepadRumbleIntensity {
                    strong_motor: RUMBLE_STRENGTH,
                    weak_motor: RUMBLE_STRENGTH,
                },
            }));
        }
    }
}
