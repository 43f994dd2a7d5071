//! The components of a button.

use bevy::{prelude::*, ui::auto_directional_navigation::AutoDirectionalNavigation};

use super::UiAction;

/// Requests its action when activated. Bevy's `ui_widgets::Button` reads only Enter and Space,
/// where this one follows the key bindings and the gamepads.
#[derive(Component)]
#[require(Outline::new(px(4), px(2), Color::NONE))]
pub struct ActionButton(pub UiAction);

/// Returns a button that the keyboard and gamepads can focus. Screen readers announce `label`.
pub fn create_button(action: UiAction, label: impl Into<String>) -> ButtonBundle {
    (create_pointer_button(action, label), AutoDirectionalNavigation::default())
}

pub type ButtonBundle = ((ActionButton, AccessibleLabel), AutoDirectionalNavigation);

/// Returns a button that focus navigation skips, because a key has the same effect.
pub fn create_pointer_button(
    action: UiAction,
    label: impl Into<String>,
) -> (ActionButton, AccessibleLabel) {
    (ActionButton(action), AccessibleLabel::new(label))
}

/// Returns the node's rectangle in logical pixels.
pub fn get_node_rect(node: &ComputedNode, transform: &UiGlobalTransform, window: &Window) -> Rect {
    let scale_factor = window.scale_factor();
    Rect::from_center_size(transform.translation / scale_factor, node.size / scale_factor)
}
