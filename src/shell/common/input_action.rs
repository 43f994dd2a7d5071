//! What a key or a gamepad button means.

use bevy::prelude::*;

/// The logical action that a key or a gamepad button maps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputAction {
    Up,
    Down,
    Left,
    Right,
    /// Drops, launches or dives in a game, and activates the focused button in a menu.
    Confirm,
    Undo,
    Redo,
    /// Selects the previous tile of the editor's palette.
    PreviousTile,
    NextTile,
    /// Erases the cell at the editor's cursor.
    Erase,
    Paste,
    Back,
    Pause,
    Restart,
    Mute,
    Fullscreen,
    /// Describes the whole board to a screen reader.
    ReadBoard,
}

impl InputAction {
    /// Returns the screen-space unit vector (y up) of a directional action.
    pub fn to_direction(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::Y),
            Self::Down => Some(Vec2::NEG_Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }
}
