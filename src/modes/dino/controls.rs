//! Dino's input handling: steering, undo, redo, refused steps, and skipping ticks while the player is idle.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    components::{CurrentLevel, ID, Redo},
    systems::PendingCommands,
    undo::capture_puzzle_state,
};
use crate::{
    grid::{Board, Body, Direction, ReversePolicy, Segment, Turn, controls::handle_steering_input},
    shell::{
        common::InputAction,
        input::FrameInput,
        view::{SkipTick, TickGateSystems, ViewAppExt, ViewRoot},
    },
    sim::{ActiveGame, InputQueue, PlayerCommand, Undo, in_mode},
};

/// Maximum number of ticks recorded between two commands, which bounds pauses in a replay.
const MAX_IDLE_TICKS: u32 = 45;

/// The player has tried to step into a wall or off the board in a puzzle.
#[derive(Message)]
pub(super) struct StepRefused(pub Direction);

/// On the `ViewRoot` of a puzzle: presses that wait until the state that they apply to is known.
#[derive(Component, Default)]
pub(super) struct UncheckedCommands(VecDeque<PlayerCommand>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StepRefused>();
    app.add_controls(ID, (handle_steering_input, send_undo_commands)).add_systems(
        FixedUpdate,
        (refuse_blocked_steps, skip_idle_ticks).chain().in_set(TickGateSystems).run_if(in_mode(ID)),
    );
}

fn send_undo_commands(input: Res<FrameInput>, mut input_queue: ResMut<InputQueue>) {
    for press in input.presses.iter().chain(&input.repeats) {
        match press {
            InputAction::Undo => input_queue.push(Undo),
            InputAction::Redo | InputAction::NextTile => input_queue.push(Redo),
            _ => {}
        }
    }
}

/// Passes on one checked step in each tick. The rules are unchanged: a bot can still crash.
fn refuse_blocked_steps(
    mut unchecked: Single<&mut UncheckedCommands, With<ViewRoot>>,
    dino: Single<(&Body, &ReversePolicy, &PendingCommands)>,
    current_level: Single<&CurrentLevel>,
    board: Single<&Board>,
    segments: Query<&Segment>,
    mut input_queue: ResMut<InputQueue>,
    mut refusals: MessageWriter<StepRefused>,
) {
    let (body, reverse_policy, pending_commands) = *dino;
    if current_level.is_random {
        return;
    }
    unchecked.0.extend(input_queue.iter());
    input_queue.clear();
    while let Some(&command) = unchecked.0.front() {
        match command.to_action() {
            Some(Turn(_)) if !(input_queue.is_empty() && pending_commands.0.is_empty()) => return,
            Some(Turn(direction))
                if capture_puzzle_state(body, &board, &segments).is_blocked(
                    &board,
                    *reverse_policy,
                    direction,
                ) =>
            {
                _ = refusals.write(StepRefused(direction))
            }
            _ => input_queue.push(command),
        }
        unchecked.0.pop_front();
    }
}

fn skip_idle_ticks(
    game: Res<ActiveGame>,
    input_queue: Res<InputQueue>,
    mut skip_tick: ResMut<SkipTick>,
) {
    let last_command_tick = game.recording.commands.last().map_or(0, |(tick, _)| *tick);
    skip_tick.0 =
        input_queue.is_empty() && game.recording.tick_count >= last_command_tick + MAX_IDLE_TICKS;
}
