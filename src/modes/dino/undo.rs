//! Undo and redo. Pushes a snapshot before each move and restores it on request.

use bevy::prelude::*;

use super::{components::MoveUndone, solver::PuzzleState};
use crate::{
    grid::{
        Board, Body, Direction, Food, Layer, MoveState, Occupancy, Segment, spawn_body, spawn_food,
    },
    sim::{GameRng, GameStatus},
};

#[derive(Component, Clone, Default)]
pub(super) struct UndoStack(Vec<UndoEntry>);

impl UndoStack {
    /// Returns the snapshot that `undo_count` undos restore, or `None` if 0 or out of range.
    pub(super) fn get_entry(&self, undo_count: usize) -> Option<&UndoEntry> {
        self.0.iter().nth_back(undo_count.checked_sub(1)?)
    }
}

/// The direction of each move made, followed by those that can be redone.
#[derive(Component, Clone, Default)]
pub(super) struct MoveHistory(Vec<Direction>);

impl MoveHistory {
    pub(super) fn find_redo_direction(&self, undo_stack: &UndoStack) -> Option<Direction> {
        self.0.get(undo_stack.0.len()).copied()
    }

    /// A move other than the one that could be redone discards those moves.
    pub(super) fn record_move(&mut self, direction: Direction, undo_stack: &UndoStack) {
        if self.find_redo_direction(undo_stack) != Some(direction) {
            self.0.truncate(undo_stack.0.len());
            self.0.push(direction);
        }
    }
}

#[derive(Clone)]
pub(super) struct UndoEntry {
    pub state: PuzzleState,
    /// Restored with `state`, so that repeating the same moves spawns the same apples.
    pub rng: GameRng,
}

/// Converts the game's components to the solver's `PuzzleState`.
pub(super) fn capture_puzzle_state(
    body: &Body,
    board: &Board,
    segments: &Query<&Segment>,
) -> PuzzleState {
    PuzzleState {
        body: body.collect_cells(segments),
        heading: body.heading,
        apples: board.iter_cells_with(Occupancy::FOOD).collect(),
    }
}

pub(super) fn push_undo_entry(
    dino: Single<(&Body, &MoveState, &mut UndoStack)>,
    segments: Query<&Segment>,
    board: Single<&Board>,
    rng: Res<GameRng>,
) {
    let (body, move_state, mut undo_stack) = dino.into_inner();
    if *move_state == MoveState::Due {
        undo_stack.0.push(UndoEntry {
            state: capture_puzzle_state(body, &board, &segments),
            rng: rng.clone(),
        });
    }
}

pub(super) fn undo_move(
    mut commands: Commands,
    dino: Single<(&mut Body, &mut UndoStack)>,
    mut board: Single<&mut Board>,
    segments: Query<(Entity, &Segment)>,
    apples: Query<(Entity, &Food)>,
    mut rng: ResMut<GameRng>,
    mut status: ResMut<GameStatus>,
    mut move_undone_writer: MessageWriter<MoveUndone>,
) {
    let (mut body, mut undo_stack) = dino.into_inner();
    let Some(UndoEntry { state: previous_state, rng: previous_rng }) = undo_stack.0.pop() else {
        return;
    };
    for (entity, segment) in &segments {
        segment.vacate_cell(&mut board);
        commands.entity(entity).despawn();
    }
    *body = spawn_body(
        &mut commands,
        &mut board,
        &previous_state.body,
        previous_state.heading,
        Layer::Surface,
    );
    body.move_count = undo_stack.0.len() as u32;

    for (entity, apple) in
        apples.iter().filter(|(_, apple)| !previous_state.apples.contains(&apple.0))
    {
        board[apple.0].remove(Occupancy::FOOD);
        commands.entity(entity).despawn();
    }
    for cell in previous_state.apples {
        if !board[cell].contains(Occupancy::FOOD) {
            spawn_food(&mut commands, &mut board, cell);
        }
    }
    *rng = previous_rng;
    *status = GameStatus::Playing;
    move_undone_writer.write(MoveUndone);
}
