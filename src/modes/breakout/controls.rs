//! Input for moving the paddle and launching the ball.

use bevy::prelude::*;

use super::{Ball, Launch, MovePaddle, Paddle, constants::ID};
use crate::{
    shell::{
        common::InputAction,
        input::{FrameInput, PointerPhase, SpeedRamp},
        view::{ConfineCursor, ViewAppExt, ViewCoordinates, ViewRoot},
    },
    sim::{FixedPoint, InputQueue},
};

/// Initial and maximum speed, in units per second. Below the paddle's limit, for precise
/// stops.
const KEY_RAMP: SpeedRamp =
    SpeedRamp { initial_speed: 380.0, max_speed: 820.0, seconds_to_max_speed: 0.18 };
/// Paddle movement per unit of touch movement. Above 1, so that one drag reaches both walls.
const DRAG_GAIN: f32 = 1.3;
/// In logical pixels. A touch that moves less than this is a tap.
const MAX_TAP_DISTANCE: f32 = 10.0;

#[derive(Default)]
struct PaddleInputState {
    key_held_seconds: f32,
    /// The error from rounding x to whole units, carried to the next frame.
    rounding_remainder: f32,
    /// The distance moved by the active touch, or `None` if it did not begin in this game.
    drag_distance: Option<f32>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_controls(ID, (handle_paddle_input, confine_cursor_during_rally));
}

/// A click outside the window would pause the game with the ball in flight.
fn confine_cursor_during_rally(
    mut commands: Commands,
    view_root: Single<(Entity, Option<&ConfineCursor>), With<ViewRoot>>,
    balls: Query<&Ball>,
) {
    let (entity, current) = *view_root;
    let confinement = ConfineCursor(balls.iter().any(|ball| ball.direction.is_some()));
    if current != Some(&confinement) {
        commands.entity(entity).insert(confinement);
    }
}

/// Returns the latest requested paddle x, including commands that no tick has processed yet.
pub(super) fn get_requested_x(paddle: &Paddle, input_queue: &InputQueue) -> f32 {
    input_queue.iter_actions().last().map_or(paddle.target_x, |MovePaddle(x)| x.to_f32())
}

fn handle_paddle_input(
    input: Res<FrameInput>,
    coordinates: ViewCoordinates,
    paddle: Single<&Paddle>,
    balls: Query<&Ball>,
    time: Res<Time<Real>>,
    mut input_state: Local<PaddleInputState>,
    mut input_queue: ResMut<InputQueue>,
) {
    let previous_x = get_requested_x(&paddle, &input_queue);
    let mut x = previous_x
        + input_state.rounding_remainder
        + KEY_RAMP.compute_displacement(&input, &time, &mut input_state.key_held_seconds);

    let mut is_launch_requested =
        input.just_pressed(InputAction::Confirm) || input.just_pressed(InputAction::Up);
    for pointer in &input.pointers {
        match (pointer.touch_id, pointer.phase) {
            (None, phase) => {
                x = coordinates.window_to_view(pointer.position).x;
                is_launch_requested |= phase == PointerPhase::Down;
            }
            (Some(_), PointerPhase::Down) => input_state.drag_distance = Some(0.0),
            // Dragging is relative, so the finger does not have to cover the paddle.
            (Some(_), PointerPhase::Moved) => {
                x += DRAG_GAIN
                    * (coordinates.window_to_view(pointer.position).x
                        - coordinates.window_to_view(pointer.previous_position).x);
                input_state.drag_distance = input_state.drag_distance.map(|distance| {
                    distance + pointer.position.distance(pointer.previous_position)
                });
            }
            (Some(_), phase) => {
                is_launch_requested |= input_state.drag_distance.take().is_some_and(|distance| {
                    distance < MAX_TAP_DISTANCE && phase == PointerPhase::Up
                });
            }
        }
    }

    let x = paddle.clamp_x(x);
    input_state.rounding_remainder = x - x.round();
    if x.round() != previous_x {
        input_queue.replace(MovePaddle(FixedPoint::new(x.round())));
    }
    if is_launch_requested && balls.iter().any(|ball| ball.direction.is_none()) {
        input_queue.replace(Launch(None));
    }
}
