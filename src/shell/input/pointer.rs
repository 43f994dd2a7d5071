//! Converts mouse and touch events to `PointerSample`s.

use bevy::{
    input::touch::TouchPhase, platform::collections::HashMap, prelude::*, window::WindowEvent,
};

use super::{FrameInput, InputDevice, PointerPhase, PointerSample};
use crate::shell::common::InputAction;

/// In logical pixels: more than a finger moves during a tap, and short enough to feel immediate.
pub const SWIPE_LENGTH: f32 = 16.0;

pub(super) fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut last_positions: Local<HashMap<Option<u64>, Vec2>>,
    mut input: ResMut<FrameInput>,
    mut device: ResMut<InputDevice>,
) {
    for event in events.read() {
        let (touch_id, phase, position) = match event {
            WindowEvent::CursorMoved(cursor) => (None, PointerPhase::Moved, Some(cursor.position)),
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, true) => (None, PointerPhase::Down, None),
                    (MouseButton::Left, false) => (None, PointerPhase::Up, None),
                    (MouseButton::Right, true) => {
                        input.presses.push(InputAction::Confirm);
                        continue;
                    }
                    _ => continue,
                }
            }
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => PointerPhase::Down,
                    TouchPhase::Moved => PointerPhase::Moved,
                    TouchPhase::Ended => PointerPhase::Up,
                    TouchPhase::Canceled => PointerPhase::Cancelled,
                };
                (Some(touch.id), phase, Some(touch.position))
            }
            _ => continue,
        };
        let Some(position) = position.or(last_positions.get(&touch_id).copied()) else {
            continue;
        };
        let previous_position = last_positions.insert(touch_id, position).unwrap_or(position);
        match phase {
            PointerPhase::Down => {
                _ = device
                    .set_if_neq(touch_id.map_or(InputDevice::Keyboard, |_| InputDevice::Touch))
            }
            PointerPhase::Up | PointerPhase::Cancelled if touch_id.is_some() => {
                _ = last_positions.remove(&touch_id)
            }
            _ => {}
        }
        input.pointers.push(PointerSample { touch_id, phase, position, previous_position });
    }
}
