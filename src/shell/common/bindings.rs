//! Key bindings. Keys are identified by physical position, independent of the keyboard layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{InputAction, KeySet};

/// A rebindable slot that holds one key. Each direction has two slots.
#[derive(Debug, PartialEq)]
pub struct BindingSlot {
    pub name: &'static str,
    pub input_action: InputAction,
    default_key_code: &'static str,
}

const fn create_slot(
    name: &'static str,
    input_action: InputAction,
    default_key_code: &'static str,
) -> BindingSlot {
    BindingSlot { name, input_action, default_key_code }
}

pub const READ_BOARD_SLOT: BindingSlot = create_slot("read-board", InputAction::ReadBoard, "KeyB");

pub const BINDING_SLOTS: [BindingSlot; 15] = [
    create_slot("up", InputAction::Up, "ArrowUp"),
    create_slot("left", InputAction::Left, "ArrowLeft"),
    create_slot("down", InputAction::Down, "ArrowDown"),
    create_slot("right", InputAction::Right, "ArrowRight"),
    create_slot("up-2", InputAction::Up, "KeyW"),
    create_slot("left-2", InputAction::Left, "KeyA"),
    create_slot("down-2", InputAction::Down, "KeyS"),
    create_slot("right-2", InputAction::Right, "KeyD"),
    create_slot("action", InputAction::Confirm, "Space"),
    create_slot("undo", InputAction::Undo, "KeyZ"),
    create_slot("pause", InputAction::Pause, "KeyP"),
    create_slot("restart", InputAction::Restart, "KeyR"),
    create_slot("mute", InputAction::Mute, "KeyM"),
    create_slot("fullscreen", InputAction::Fullscreen, "KeyF"),
    READ_BOARD_SLOT,
];

/// These cannot be rebound, so the menus always remain operable.
const FIXED_BINDINGS: [(&str, InputAction); 3] = [
    ("Enter", InputAction::Confirm),
    ("NumpadEnter", InputAction::Confirm),
    ("Escape", InputAction::Back),
];

/// These apply unless the player has bound the key to a slot.
const FALLBACK_BINDINGS: [(&str, InputAction); 5] = [
    ("Delete", InputAction::Erase),
    ("Backspace", InputAction::Erase),
    ("KeyQ", InputAction::PreviousTile),
    ("KeyE", InputAction::NextTile),
    ("KeyY", InputAction::Redo),
];

/// The direction keys of a third and a fourth player, in the order of the slots. They too apply
/// unless the player has bound them to a slot.
const EXTRA_KEY_SETS: [(KeySet, [&str; 4]); 2] = [
    (KeySet::Ijkl, ["KeyI", "KeyJ", "KeyK", "KeyL"]),
    (KeySet::Numpad, ["Numpad8", "Numpad4", "Numpad5", "Numpad6"]),
];

/// Maps the name of each rebound slot to its W3C key code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyBindings(BTreeMap<String, String>);

impl KeyBindings {
    pub fn get_key_code(&self, slot: &BindingSlot) -> &str {
        self.0.get(slot.name).map_or(slot.default_key_code, String::as_str)
    }

    fn iter_bindings(&self) -> impl Iterator<Item = (&str, InputAction)> {
        let extra_bindings = EXTRA_KEY_SETS.into_iter().flat_map(|(_, key_codes)| {
            key_codes.into_iter().zip(BINDING_SLOTS.iter().map(|slot| slot.input_action))
        });
        FIXED_BINDINGS
            .into_iter()
            .chain(BINDING_SLOTS.iter().map(|slot| (self.get_key_code(slot), slot.input_action)))
            .chain(extra_bindings)
    }

    pub fn iter_key_codes(&self) -> impl Iterator<Item = &str> {
        self.iter_bindings().map(|(key_code, _)| key_code)
    }

    pub fn find_input_action(&self, key_code: &str) -> Option<InputAction> {
        self.iter_bindings()
            .chain(FALLBACK_BINDINGS)
            .find(|(bound_key_code, _)| *bound_key_code == key_code)
            .map(|(_, input_action)| input_action)
    }

    /// Returns the keys of `key_set`: up, left, down and right.
    pub fn list_direction_keys(&self, key_set: KeySet) -> [&str; 4] {
        let first_slot_index = if key_set == KeySet::Primary { 0 } else { 4 };
        match EXTRA_KEY_SETS.into_iter().find(|(extra_set, _)| *extra_set == key_set) {
            Some((_, key_codes)) => key_codes,
            None => std::array::from_fn(|index| {
                self.get_key_code(&BINDING_SLOTS[first_slot_index + index])
            }),
        }
    }

    /// Returns the set whose player presses `key_code`. Enter belongs with the keys beside it, and
    /// the other slots with the secondary set.
    pub fn find_key_set(&self, key_code: &str) -> Option<KeySet> {
        match (key_code, BINDING_SLOTS.iter().position(|slot| self.get_key_code(slot) == key_code))
        {
            ("Enter", _) | (_, Some(0..4)) => Some(KeySet::Primary),
            ("NumpadEnter", _) => Some(KeySet::Numpad),
            (_, Some(_)) => Some(KeySet::Secondary),
            (_, None) => (EXTRA_KEY_SETS.into_iter())
                .find_map(|(key_set, key_codes)| key_codes.contains(&key_code).then_some(key_set)),
        }
    }

    pub fn is_fixed(key_code: &str) -> bool {
        FIXED_BINDINGS.iter().any(|(bound_key_code, _)| *bound_key_code == key_code)
    }

    /// Returns the slot other than `slot` that is bound to `key_code`.
    pub fn find_conflict(
        &self,
        slot: &BindingSlot,
        key_code: &str,
    ) -> Option<&'static BindingSlot> {
        BINDING_SLOTS.iter().find(|other| *other != slot && self.get_key_code(other) == key_code)
    }

    /// Binds `key_code` to `slot`. A conflicting slot receives the previous key of `slot`, so
    /// no slot is left unbound.
    pub fn bind_key(&mut self, slot: &BindingSlot, key_code: &str) {
        if let Some(other) = self.find_conflict(slot, key_code) {
            self.0.insert(other.name.into(), self.get_key_code(slot).into());
        }
        self.0.insert(slot.name.into(), key_code.into());
    }

    pub fn has_default_directions(&self) -> bool {
        let mut directions =
            BINDING_SLOTS.iter().filter(|slot| slot.input_action.to_direction().is_some());
        directions.all(|slot| self.get_key_code(slot) == slot.default_key_code)
    }
}
