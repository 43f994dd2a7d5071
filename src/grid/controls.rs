//! Converts keyboard, gamepad, swipe and click input into `Turn` commands.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Body, Direction, MoveTimer, Segment, Turn, coordinates::cell_to_position};
use crate::{
    shell::{
        WindowLayout,
        input::{FrameInput, PlayerAssignments, PointerPhase, SWIPE_LENGTH},
        view::{SkipTick, ViewCoordinates},
    },
    sim::{ActiveGame, BotControlled, InputQueue, PlayerId},
};

/// State of a touch or mouse pointer while it is pressed.
pub struct SwipeState {
    /// Pointer position at the start of the current swipe segment.
    anchor: Vec2,
    last_direction: Option<Direction>,
    player: PlayerId,
}

/// Returns the `Direction` closest to `vector`, which is in view coordinates.
fn snap_to_direction(vector: Vec2) -> Direction {
    match (vector.x.abs() > vector.y.abs(), vector.x > 0.0, vector.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}

pub fn handle_steering_input(
    input: Res<FrameInput>,
    assignments: Res<PlayerAssignments>,
    view_coordinates: ViewCoordinates,
    layout: Res<WindowLayout>,
    bodies: Query<(&PlayerId, &Body, Has<MoveTimer>), Without<BotControlled>>,
    segments: Query<&Segment>,
    mut swipes: Local<HashMap<Option<u64>, SwipeState>>,
    mut input_queue: ResMut<InputQueue>,
) -> Result {
    for (source, input_direction) in input.iter_direction_presses() {
        let direction =
            snap_to_direction(view_coordinates.screen_to_view_direction(input_direction));
        if let Some(player) = assignments.find_player(source) {
            input_queue.push(player.create_command(Turn(direction)));
        }
    }

    let Some((_, body, is_real_time)) = bodies.iter().min_by_key(|(player, ..)| **player) else {
        // Every human is out of the round.
        return Ok(());
    };
    let head_position = cell_to_position(segments.get(body.get_head_entity())?.cell);
    for pointer in &input.pointers {
        let offset = view_coordinates.window_to_view(pointer.position) - head_position;
        match pointer.phase {
            // A click turns a moving body towards the clicked side.
            PointerPhase::Down if is_real_time && pointer.touch_id.is_none() => {
                let lateral_axis =
                    super::coordinates::direction_to_vector(body.heading).perp().abs();
                input_queue.push(Turn(snap_to_direction(if body.move_count == 0 {
                    offset
                } else {
                    offset * lateral_axis
                })));
            }
            PointerPhase::Down => {
                let player = assignments.find_touch_player(pointer.position / layout.window_size);
                swipes.extend(player.map(|player| {
                    (
                        pointer.touch_id,
                        SwipeState { anchor: pointer.position, last_direction: None, player },
                    )
                }));
            }
            PointerPhase::Moved => {
                let swipe = swipes.get_mut(&pointer.touch_id);
                let Some(swipe) =
                    swipe.filter(|swipe| swipe.anchor.distance(pointer.position) >= SWIPE_LENGTH)
                else {
                    continue;
                };
                let swipe_delta = view_coordinates.window_to_view(pointer.position)
                    - view_coordinates.window_to_view(swipe.anchor);
                // A near-diagonal segment keeps the previous direction, to avoid alternating
                // turns.
                if swipe.last_direction.is_none()
                    || swipe_delta.abs().max_element() > 1.5 * swipe_delta.abs().min_element()
                {
                    let direction = snap_to_direction(swipe_delta);
                    if swipe.last_direction.replace(direction) != Some(direction) {
                        input_queue.push(swipe.player.create_command(Turn(direction)));
                    }
                }
                swipe.anchor = pointer.position;
            }
            PointerPhase::Up => {
                let is_tap = swipes
                    .remove(&pointer.touch_id)
                    .is_some_and(|swipe| swipe.last_direction.is_none());
                let is_on_neighbor = offset.round().abs().element_sum() == 1.0;
                if is_tap && is_on_neighbor && !is_real_time {
                    input_queue.push(Turn(snap_to_direction(offset)));
                }
            }
            PointerPhase::Cancelled => _ = swipes.remove(&pointer.touch_id),
        }
    }
    Ok(())
}

/// Whether the recording of `game` contains a `Turn` command from any player.
pub(super) fn has_turn_command(game: &ActiveGame) -> bool {
    game.recording.commands.iter().any(|(_, command)| command.to_action::<Turn>().is_some())
}

/// Suspends a new game one tick before its first move, so the first input moves it
/// immediately.
pub fn skip_ticks_until_first_input(
    bodies: Populated<(&Body, &MoveTimer)>,
    game: Res<ActiveGame>,
    input_queue: Res<InputQueue>,
    mut skip_tick: ResMut<SkipTick>,
) {
    skip_tick.0 = bodies
        .iter()
        .all(|(body, move_timer)| body.move_count == 0 && move_timer.is_due_next_tick())
        && !has_turn_command(&game)
        && input_queue.iter_actions::<Turn>().next().is_none();
}
