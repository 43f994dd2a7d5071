//! Sets the cursor icon over buttons, and hides the cursor on directional keyboard or gamepad
//! input.

use bevy::{
    prelude::*,
    window::{CursorIcon, CursorOptions, SystemCursorIcon},
};

use super::{ActionButton, get_node_rect};
use crate::shell::input::FrameInput;

pub(super) fn update_cursor(
    mut commands: Commands,
    window: Single<(Entity, &Window, &mut CursorOptions, Option<&CursorIcon>)>,
    buttons: Query<(&ComputedNode, &UiGlobalTransform), With<ActionButton>>,
    input: Res<FrameInput>,
) {
    let (entity, window, options, current_icon) = window.into_inner();
    let has_moved = input.pointers.iter().any(|pointer| pointer.touch_id.is_none());
    let is_visible = has_moved || (options.visible && input.iter_direction_presses().count() == 0);
    options.map_unchanged(|options| &mut options.visible).set_if_neq(is_visible);

    let is_on_button = window.cursor_position().is_some_and(|position| {
        buttons
            .iter()
            .any(|(node, transform)| get_node_rect(node, transform, window).contains(position))
    });
    let icon = if is_on_button { SystemCursorIcon::Pointer.into() } else { CursorIcon::default() };
    if current_icon != Some(&icon) {
        commands.entity(entity).insert(icon);
    }
}
