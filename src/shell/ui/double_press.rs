//! Discards the second press of a double click or tap if the first press changed the screen.

use bevy::prelude::*;

use super::{ActionButton, get_node_rect};
use crate::shell::{
    common::Screen,
    input::{FrameInput, PointerPhase, PointerSample, SWIPE_LENGTH},
};

/// The longest default double-click interval among desktop platforms.
const DOUBLE_PRESS_SECONDS: f32 = 0.5;
/// Maximum distance between the two presses, in logical pixels.
const DOUBLE_PRESS_RADIUS: f32 = 40.0;
/// Upper bound on one frame's delta time, because a slow frame delivers its presses late.
const MAX_FRAME_SECONDS: f32 = 0.125;

/// The last press or release on a button.
#[derive(Default)]
pub(super) struct ButtonPress {
    position: Vec2,
    age_seconds: f32,
    has_changed_screen: bool,
    /// The second press, while it is still down.
    dropped: Option<PointerSample>,
}

pub(super) fn drop_double_presses(
    mut input: ResMut<FrameInput>,
    buttons: Query<(&ComputedNode, &UiGlobalTransform), With<ActionButton>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut last_press: Local<Option<ButtonPress>>,
) {
    if let Some(press) = &mut *last_press {
        press.age_seconds += time.delta_secs().min(MAX_FRAME_SECONDS);
        press.has_changed_screen |= screen.is_changed();
    }
    last_press.take_if(|press| press.age_seconds > DOUBLE_PRESS_SECONDS);
    for pointer in std::mem::take(&mut input.pointers) {
        let is_swipe = |down: &PointerSample| {
            down.touch_id.is_some()
                && down.touch_id == pointer.touch_id
                && down.position.distance(pointer.position) >= SWIPE_LENGTH
        };
        // A finger that goes on to swipe was no second tap.
        if let Some(press) =
            last_press.take_if(|press| press.dropped.as_ref().is_some_and(is_swipe))
        {
            input.pointers.extend(press.dropped);
        }
        let repeated = last_press.as_mut().filter(|press| {
            press.has_changed_screen
                && press.position.distance(pointer.position) < DOUBLE_PRESS_RADIUS
        });
        let is_on_button = || {
            buttons.iter().any(|(node, transform)| {
                get_node_rect(node, transform, &window).contains(pointer.position)
            })
        };
        match (repeated, pointer.phase) {
            (Some(press), PointerPhase::Down) => {
                press.dropped = Some(pointer);
                continue;
            }
            (Some(press), PointerPhase::Up | PointerPhase::Cancelled) => press.dropped = None,
            (None, PointerPhase::Down | PointerPhase::Up) if is_on_button() => {
                *last_press = Some(ButtonPress { position: pointer.position, ..default() });
            }
            _ => {}
        }
        input.pointers.push(pointer);
    }
}
