//! This frame's input, and the device that was used last.

use bevy::prelude::*;

use crate::shell::common::{InputAction, InputSource};

/// This frame's input. Unlike `ButtonInput`, it preserves the order of presses, including a
/// press that is released within the same frame.
#[derive(Resource, Default)]
pub struct FrameInput {
    pub presses: Vec<InputAction>,
    /// The `presses` that a player can make in a game, each with its source.
    pub sourced_presses: Vec<(InputSource, InputAction)>,
    /// Auto-repeats of a held key or gamepad direction. Only menus use them.
    pub repeats: Vec<InputAction>,
    /// Pointer samples that no button has consumed.
    pub pointers: Vec<PointerSample>,
    /// Held horizontal input, from -1 (left) to 1 (right).
    pub horizontal_axis: f32,
    /// The parts of `horizontal_axis`.
    pub(super) sourced_axes: Vec<(InputSource, f32)>,
    pub is_confirm_held: bool,
}

impl FrameInput {
    pub(crate) fn record_press(&mut self, input_action: InputAction, source: InputSource) {
        self.presses.push(input_action);
        self.sourced_presses.push((source, input_action));
    }

    pub(super) fn record_axis(&mut self, value: f32, source: InputSource) {
        self.sourced_axes.push((source, value));
        let sum: f32 = self.sourced_axes.iter().map(|(_, value)| value).sum();
        self.horizontal_axis = sum.clamp(-1.0, 1.0);
    }

    /// Removes the `sourced_presses` for which `predicate` holds, from `presses` too.
    pub(crate) fn consume_presses(
        &mut self,
        mut predicate: impl FnMut(InputSource, InputAction) -> bool,
    ) {
        for (_, input_action) in
            self.sourced_presses.extract_if(.., |press| predicate(press.0, press.1))
        {
            if let Some(index) = self.presses.iter().position(|press| *press == input_action) {
                self.presses.remove(index);
            }
        }
    }

    /// Iterates over the directional presses, each with its source.
    pub fn iter_direction_presses(&self) -> impl Iterator<Item = (InputSource, Vec2)> {
        (self.sourced_presses.iter())
            .filter_map(|(source, input_action)| Some((*source, input_action.to_direction()?)))
    }

    pub fn just_pressed(&self, input_action: InputAction) -> bool {
        self.presses.contains(&input_action)
    }

    /// Returns `horizontal_axis`. If that is 0, a left or right press in this frame counts as
    /// full deflection.
    pub fn get_effective_axis(&self) -> f32 {
        let tap_direction = self
            .presses
            .iter()
            .rev()
            .filter_map(|press| press.to_direction())
            .find(|direction| direction.x != 0.0);
        tap_direction
            .filter(|_| self.horizontal_axis == 0.0)
            .map_or(self.horizontal_axis, |direction| direction.x)
    }
}

/// The most recently used device, which selects the control hints. The mouse counts as
/// `Keyboard`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputDevice {
    Keyboard,
    Gamepad,
    Touch,
}

impl InputDevice {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Keyboard => "keyboard",
            Self::Gamepad => "gamepad",
            Self::Touch => "touch",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Moved,
    Up,
    Cancelled,
}

/// One mouse or touch event. Positions are in logical pixels from the window's top-left
/// corner.
#[derive(Clone, Copy, Debug)]
pub struct PointerSample {
    /// `None` for the mouse.
    pub touch_id: Option<u64>,
    pub phase: PointerPhase,
    pub position: Vec2,
    /// The position of this pointer's previous event.
    pub previous_position: Vec2,
}
