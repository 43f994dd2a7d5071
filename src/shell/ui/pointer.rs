//! Mouse and touch interaction with buttons.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{ActionButton, UiAction, UiActionRequest, get_node_rect};
use crate::shell::{
    common::{InputSource, Screen},
    input::{FrameInput, PointerPhase},
};

/// Consumes the pointer samples that hit buttons. A button activates on release, except that
/// `UiAction::PressVirtualKey` activates on press.
pub(super) fn handle_pointer_presses(
    mut input: ResMut<FrameInput>,
    mut buttons: Query<(
        Entity,
        &ActionButton,
        &ComputedNode,
        &UiGlobalTransform,
        &mut UiTransform,
    )>,
    focusable: Query<(), With<AutoDirectionalNavigation>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    mut held_actions: Local<HashMap<Option<u64>, UiAction>>,
    mut focus: ResMut<InputFocus>,
    mut requests: MessageWriter<UiActionRequest>,
) {
    let mut pointers = std::mem::take(&mut input.pointers);
    pointers.retain(|pointer| {
        let hits = buttons.iter().filter(|(_, _, node, global_transform, _)| {
            get_node_rect(node, global_transform, &window).contains(pointer.position)
        });
        let mut hits: Vec<_> = hits.collect();
        hits.sort_by(|a, b| a.2.size.x.total_cmp(&b.2.size.x));
        // A stationary cursor, such as one under a newly opened window, does not move focus.
        let is_pointer_active =
            pointer.phase == PointerPhase::Down || pointer.position != pointer.previous_position;
        if let Some((entity, ..)) = hits.iter().find(|(entity, ..)| focusable.contains(*entity))
            && is_pointer_active
            && focus.get() != Some(*entity)
        {
            focus.set(*entity, FocusCause::Pressed);
        }
        let hovered_action =
            hits.first().map(|(_, button, ..)| button.0).filter(|action| !action.is_drag_area());
        match (pointer.phase, hovered_action) {
            (PointerPhase::Down, Some(action)) => {
                held_actions.insert(pointer.touch_id, action);
                if let UiAction::PressVirtualKey(input_action) = action {
                    input.record_press(input_action, InputSource::Shared);
                }
                false
            }
            (PointerPhase::Down, None) => true,
            (PointerPhase::Moved, _) => !held_actions.contains_key(&pointer.touch_id),
            (PointerPhase::Up | PointerPhase::Cancelled, _) => {
                let pressed_action = held_actions.remove(&pointer.touch_id);
                let clicked_action = hovered_action.filter(|_| {
                    pointer.phase == PointerPhase::Up && hovered_action == pressed_action
                });
                requests.write_batch(
                    clicked_action
                        .filter(|action| !matches!(action, UiAction::PressVirtualKey(_)))
                        .map(UiActionRequest),
                );
                pressed_action.is_none()
            }
        }
    });
    input.pointers = pointers;
    if screen.is_changed() {
        held_actions.retain(|_, action| matches!(action, UiAction::PressVirtualKey(_)));
    }
    for (_, button, .., mut transform) in &mut buttons {
        let offset_y =
            if held_actions.values().any(|action| *action == button.0) { 3.0 } else { 0.0 };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, offset_y)));
    }
}
