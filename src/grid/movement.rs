//! Applies queued turns and moves each body whose move is due.

use bevy::prelude::*;

use super::{
    Board, Body, MoveState, MoveTimer, ReversePolicy, Segment, Steering, Turn, TurnQueue,
    rules::{CollisionKind, MoveOutcome, TurnOutcome, compute_simultaneous_moves},
};
use crate::sim::{GameStatus, InputQueue, PlayerId};

#[derive(Message)]
pub struct BodyCollided(pub PlayerId);

pub(super) fn steer_bodies(
    board: Single<&Board>,
    mut bodies: Query<(&mut Body, &MoveState, &mut TurnQueue, &ReversePolicy, &Steering)>,
    segments: Query<&Segment>,
) -> Result {
    for (mut body, move_state, mut turn_queue, reverse_policy, steering) in &mut bodies {
        if *move_state == MoveState::Due && !steering.is_locked {
            apply_queued_turn(&mut body, &mut turn_queue, *reverse_policy, &board, &segments)?;
        }
    }
    Ok(())
}

/// Moves all due bodies simultaneously. After a collision the others move only if at least two
/// remain, and the mode must then remove the crashed bodies, whose cells are already vacated.
pub(super) fn move_bodies(
    mut commands: Commands,
    mut board: Single<&mut Board>,
    mut bodies: Query<(&mut Body, &mut MoveState, &PlayerId)>,
    mut segments: Query<&mut Segment>,
    mut status: ResMut<GameStatus>,
    mut collisions: MessageWriter<BodyCollided>,
) -> Result {
    let body_count = bodies.count();
    let due_bodies: Vec<_> =
        bodies.iter_mut().filter(|(_, move_state, ..)| **move_state == MoveState::Due).collect();
    let mut move_inputs = Vec::new();
    for (body, ..) in &due_bodies {
        move_inputs.push(body.to_move_input(&segments.as_readonly())?);
    }
    let outcomes = compute_simultaneous_moves(&board, &move_inputs);

    // With several bodies, the mode decides the result of a collision.
    if let (1, [Err(collision_kind)]) = (body_count, &outcomes[..]) {
        *status = GameStatus::Lost(match collision_kind {
            CollisionKind::Edge => "end-edge",
            CollisionKind::Wall => "end-wall",
            CollisionKind::Body => "end-body",
        });
    }
    let crash_count = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    let is_stopped = crash_count > 0 && body_count - crash_count < 2;
    let mut moves = Vec::new();
    for ((body, mut move_state, player), outcome) in due_bodies.into_iter().zip(outcomes) {
        match outcome {
            Ok(outcome) => moves.push((body, move_state, outcome)),
            Err(_) => {
                *move_state = MoveState::Crashed;
                collisions.write(BodyCollided(*player));
                for entity in body.iter_entities().filter(|_| !is_stopped) {
                    segments.get(entity)?.vacate_cell(&mut board);
                }
            }
        }
    }
    if is_stopped {
        return Ok(());
    }

    for (body, ..) in moves.iter().filter(|(.., outcome)| !outcome.grows) {
        segments.get(body.get_tail_entity())?.vacate_cell(&mut board);
    }
    for (mut body, mut move_state, outcome) in moves {
        advance_body(&mut commands, &mut body, outcome, &mut segments)?.occupy_cell(&mut board);
        *move_state =
            MoveState::Moved { destination: outcome.destination, has_eaten: outcome.eats };
    }
    Ok(())
}

/// Returns the new head segment. The tail entity is reused as the head, so a move is O(1).
fn advance_body(
    commands: &mut Commands,
    body: &mut Body,
    outcome: MoveOutcome,
    segments: &mut Query<&mut Segment>,
) -> Result<Segment> {
    let head = Segment { cell: outcome.destination, layer: outcome.layer };
    if outcome.grows {
        body.segments.push_front(commands.spawn(head).id());
    } else {
        let tail = std::mem::replace(&mut *segments.get_mut(body.get_tail_entity())?, head);
        body.previous_tails = [tail, body.previous_tails[0]];
        body.segments.rotate_right(1);
    }
    body.has_pending_growth = outcome.has_pending_growth;
    body.tail_moved = !outcome.grows;
    body.is_stationary = false;
    body.move_count += 1;
    Ok(head)
}

/// Applies the first queued turn that `reverse_policy` accepts. A turn can become invalid
/// while queued, if the body grows.
fn apply_queued_turn(
    body: &mut Body,
    turn_queue: &mut TurnQueue,
    reverse_policy: ReversePolicy,
    board: &Board,
    segments: &Query<&Segment>,
) -> Result {
    while let Some(requested_direction) = turn_queue.pop_front() {
        match reverse_policy.classify_turn(body.heading, requested_direction, body.get_length()) {
            TurnOutcome::Ignored => continue,
            TurnOutcome::Turn => body.heading = requested_direction,
            TurnOutcome::Flip => body.reverse_segments(board, segments)?,
        }
        break;
    }
    Ok(())
}

const MAX_QUEUED_TURNS: usize = 3;

/// Queues turns only for real-time bodies: those with a `MoveTimer`.
pub(super) fn queue_turns(
    input_queue: Res<InputQueue>,
    mut bodies: Query<
        (&PlayerId, &Body, &ReversePolicy, &Steering, &mut TurnQueue),
        With<MoveTimer>,
    >,
) {
    for (player, body, reverse_policy, steering, mut turn_queue) in &mut bodies {
        for Turn(direction) in input_queue.iter_player_actions(*player) {
            let requested_direction =
                if steering.is_inverted { direction.get_opposite() } else { direction };
            let last_direction = turn_queue.back().copied().unwrap_or(body.heading);
            let is_ignored = reverse_policy.classify_turn(
                last_direction,
                requested_direction,
                body.get_length(),
            ) == TurnOutcome::Ignored;
            if requested_direction != last_direction
                && !is_ignored
                && turn_queue.len() < MAX_QUEUED_TURNS
            {
                turn_queue.push_back(requested_direction);
            }
        }
    }
}
