//! Dino's simulation systems on top of the shared grid: one move per command, and a goal tile.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    components::{CurrentLevel, ID, MarkHint, MoveUndone, Redo},
    levels::{DinoTuning, generate_random_level},
    terrain::{LEVEL_SCHEMA, is_fully_in_water, should_whirl_reverse, update_gate_occupancy},
    undo::{self, MoveHistory, UndoStack},
};
use crate::{
    grid::{
        self, Board, Body, BodyCollided, Direction, GridSystems, Layer, MoveState, Occupancy,
        ReversePolicy, Segment, TargetFoodCount, Turn, TurnQueue, level::Tile, rules::TurnOutcome,
        spawn_board, spawn_body,
    },
    sim::{
        ActiveGame, GameCounters, GameRng, GameStatus, HINTS_COUNTER, InputQueue, PlayerCommand,
        PlayerId, Scores, SimulationTick, SnapshotAppExt, SpawnGame, TickSystems, Undo, in_mode,
    },
};

/// Commands not yet processed. One is processed per tick, so none from the same tick is
/// dropped.
#[derive(Component, Clone, Default)]
pub(super) struct PendingCommands(pub VecDeque<PlayerCommand>);

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<CurrentLevel>()
        .snapshot_component::<PendingCommands>()
        .snapshot_component::<MoveHistory>()
        .snapshot_component::<UndoStack>();
    grid::plugin(app);
    app.add_message::<MoveUndone>()
        .add_systems(SpawnGame(ID), (spawn_level, update_gates).chain())
        .add_systems(
            SimulationTick,
            (
                (process_next_command, undo::push_undo_entry)
                    .chain()
                    .after(GridSystems::QueueTurns)
                    .in_set(TickSystems::Input),
                (apply_terrain_rules, update_gates)
                    .chain()
                    .after(GridSystems::Eat)
                    .in_set(TickSystems::Collision),
                update_apple_score.in_set(TickSystems::Scoring),
                (check_home_reached, allow_queued_undo).chain().in_set(TickSystems::EndConditions),
            )
                .run_if(in_mode(ID)),
        );
}

fn spawn_level(
    mut commands: Commands,
    game: Res<ActiveGame>,
    tuning: Res<DinoTuning>,
    mut rng: ResMut<GameRng>,
) -> Result {
    let parsed_level = LEVEL_SCHEMA.parse_embedded_level(&tuning.level)?;
    let is_random = parsed_level.is_none();
    let level = parsed_level.unwrap_or_else(|| generate_random_level(tuning.wall_count, &mut rng));
    let (mut board, body_cells) = (level.to_board(), [level.get_start_cell()]);
    let body = spawn_body(&mut commands, &mut board, &body_cells, Direction::Right, Layer::Surface);
    commands.spawn((
        body,
        ReversePolicy::from_options(game.get_options()),
        PendingCommands::default(),
        UndoStack::default(),
        MoveHistory::default(),
    ));
    let apples: Vec<_> = level.iter_cells_with_tile(Tile::Apple).collect();
    spawn_board(&mut commands, board, &mut rng, &apples, TargetFoodCount(is_random.into()));
    commands.spawn((level.metadata.clone(), CurrentLevel { level, is_random }));
    Ok(())
}

fn process_next_command(
    mut commands: Commands,
    input_queue: Res<InputQueue>,
    status: Res<GameStatus>,
    dino: Single<(&Body, &ReversePolicy, &mut PendingCommands, &mut TurnQueue, &mut MoveState)>,
    history: Single<(&mut MoveHistory, &UndoStack)>,
    mut counters: ResMut<GameCounters>,
) {
    let (body, reverse_policy, mut pending_commands, mut turn_queue, mut move_state) =
        dino.into_inner();
    pending_commands.0.extend(input_queue.iter());
    if status.is_over() {
        pending_commands.0.retain(|command| command.to_action::<Undo>().is_some());
    }
    let Some(command) = pending_commands.0.pop_front() else {
        return;
    };
    let (mut history, undo_stack) = history.into_inner();
    let direction = match command.to_action() {
        Some(Redo) => history.find_redo_direction(undo_stack),
        None => command.to_action().map(|Turn(direction)| direction),
    };
    if let Some(Undo) = command.to_action() {
        counters.add("undos", undo_stack.get_entry(1).is_some().into());
        commands.run_system_cached(undo::undo_move);
    } else if let Some(MarkHint) = command.to_action() {
        counters.add(HINTS_COUNTER, 1);
    } else if let Some(direction) = direction
        && reverse_policy.classify_turn(body.heading, direction, body.get_length())
            != TurnOutcome::Ignored
    {
        history.record_move(direction, undo_stack);
        turn_queue.push_back(direction);
        *move_state = MoveState::Due;
    }
}

fn apply_terrain_rules(
    dino: Single<(&mut Body, &MoveState)>,
    current_level: Single<&CurrentLevel>,
    board: Single<&Board>,
    segments: Query<&Segment>,
    mut status: ResMut<GameStatus>,
    mut collision_writer: MessageWriter<BodyCollided>,
) -> Result {
    let (mut body, MoveState::Moved { .. }) = dino.into_inner() else {
        return Ok(());
    };
    let body_cells = body.collect_cells(&segments);
    if is_fully_in_water(&current_level.level, &body_cells) {
        *status = GameStatus::Lost("dino-swept-away");
        collision_writer.write(BodyCollided(PlayerId::ONE));
    } else if should_whirl_reverse(&current_level.level, &body_cells) {
        body.reverse_segments(&board, &segments)?;
    }
    Ok(())
}

fn update_gates(
    body: Single<&Body>,
    current_level: Single<&CurrentLevel>,
    mut board: Single<&mut Board>,
    segments: Query<&Segment>,
) {
    update_gate_occupancy(&current_level.level, &body.collect_cells(&segments), &mut board);
}

/// The score is the body length minus the head, since each apple adds one segment.
fn update_apple_score(dino: Single<(&PlayerId, &Body)>, mut scores: ResMut<Scores>) {
    let (player, body) = *dino;
    scores.set(*player, body.get_length() as u32 - 1);
}

fn check_home_reached(
    move_state: Single<&MoveState>,
    board: Single<&Board>,
    mut status: ResMut<GameStatus>,
) {
    if matches!(**move_state, MoveState::Moved { destination: to, .. } if board[to].contains(Occupancy::GOAL))
    {
        *status = GameStatus::Won("dino-won");
    }
}

/// A finished game runs no ticks, so keep it `Playing` for one more tick if an undo is
/// pending.
fn allow_queued_undo(
    mut pending_commands: Single<&mut PendingCommands>,
    tuning: Res<DinoTuning>,
    mut status: ResMut<GameStatus>,
) {
    if status.is_over() && tuning.allows_queued_undo {
        while pending_commands
            .0
            .pop_front_if(|command| command.to_action::<Undo>().is_none())
            .is_some()
        {}
        if !pending_commands.0.is_empty() {
            *status = GameStatus::Playing;
        }
    }
}
