//! Reads key presses in event order, and applies a pending rebind.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{FrameInput, InputDevice};
use crate::shell::{
    common::{BindingSlot, InputAction, InputSource, KeyBindings, Menu},
    localization::Localization,
    notification::Notification,
    save::SaveFile,
};

/// While one of these is held, a key press is a shortcut of a menu, the system or the browser.
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];
const ALT_KEYS: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];

/// The slot that the next key press is bound to.
#[derive(Resource, Default, PartialEq)]
pub struct PendingRebind(pub Option<&'static BindingSlot>);

/// The variant names of `KeyCode` are the W3C key codes.
fn to_w3c_code(key_code: KeyCode) -> String {
    format!("{key_code:?}")
}

fn get_key_source(key_bindings: &KeyBindings, code: &str) -> InputSource {
    key_bindings.find_key_set(code).map_or(InputSource::Shared, InputSource::Keys)
}

/// Maps a key that is pressed together with Ctrl or Command.
fn find_shortcut(key_input: &KeyboardInput, is_shift_held: bool) -> Option<InputAction> {
    // Shortcuts follow the letters of a Latin layout, and the positions of any other.
    let letter = match &key_input.logical_key {
        Key::Character(text) if text.is_ascii() => text.to_ascii_uppercase(),
        _ => to_w3c_code(key_input.key_code).replace("Key", ""),
    };
    match (letter.as_str(), is_shift_held) {
        ("Z", false) => Some(InputAction::Undo),
        ("Z" | "Y", _) => Some(InputAction::Redo),
        ("V", _) => Some(InputAction::Paste),
        _ => None,
    }
}

pub(super) fn read_keyboard(
    mut key_events: MessageReader<KeyboardInput>,
    held_keys: Res<ButtonInput<KeyCode>>,
    mut save: ResMut<SaveFile>,
    mut pending_rebind: ResMut<PendingRebind>,
    mut input: ResMut<FrameInput>,
    mut device: ResMut<InputDevice>,
    localization: Res<Localization>,
    menu: Res<State<Menu>>,
    mut notifications: MessageWriter<Notification>,
) {
    let is_held = |keys: &[KeyCode]| {
        keys.iter().any(|key| held_keys.pressed(*key) || held_keys.just_released(*key))
    };
    for key_input in key_events.read().filter(|key_input| key_input.state.is_pressed()) {
        let code = to_w3c_code(key_input.key_code);
        if *menu == Menu::TextPrompt && !KeyBindings::is_fixed(&code) {
            continue;
        }
        if is_held(&ALT_KEYS) || is_held(&COMMAND_KEYS) {
            let shortcut =
                find_shortcut(key_input, is_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]));
            input.presses.extend(shortcut.filter(|_| *menu != Menu::None && !is_held(&ALT_KEYS)));
            continue;
        }
        if let Some(slot) = pending_rebind.0 {
            if key_input.repeat || matches!(key_input.key_code, KeyCode::Unidentified(_)) {
                continue;
            }
            pending_rebind.0 = None;
            if KeyBindings::is_fixed(&code) {
                continue;
            }
            if let Some(conflicting_slot) = save.settings.key_bindings.find_conflict(slot, &code) {
                let get_slot_name =
                    |slot: &BindingSlot| localization.get_text(&format!("key-{}", slot.name));
                notifications.write(
                    Notification::new("keys-swapped")
                        .with_argument("first", get_slot_name(slot))
                        .with_argument("second", get_slot_name(conflicting_slot)),
                );
            }
            save.apply_mutation(move |data| data.settings.key_bindings.bind_key(slot, &code));
        } else if let Some(input_action) = save.settings.key_bindings.find_input_action(&code) {
            device.set_if_neq(InputDevice::Keyboard);
            if key_input.repeat {
                input.repeats.push(input_action)
            } else {
                input.record_press(input_action, get_key_source(&save.settings.key_bindings, &code))
            }
        }
    }
    let key_bindings = &save.settings.key_bindings;
    for code in held_keys.get_pressed().copied().map(to_w3c_code) {
        let input_action = key_bindings.find_input_action(&code);
        input.is_confirm_held |= input_action == Some(InputAction::Confirm);
        if let Some(direction) = input_action.and_then(InputAction::to_direction) {
            input.record_axis(direction.x, get_key_source(key_bindings, &code));
        }
    }
}
