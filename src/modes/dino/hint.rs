//! Hints: the solver's next move from the current state, or the number of moves to undo.

use bevy::prelude::*;

use super::{
    bot::SEARCH_NODES_PER_FRAME,
    components::{CurrentLevel, ID, MarkHint},
    meadow_search::find_route,
    solver::{SEARCH_LIMIT, Search, SearchResult},
    undo::{UndoEntry, UndoStack, capture_puzzle_state},
};
use crate::{
    grid::{Board, Body, Direction, ReversePolicy, Segment},
    shell::{
        common::InputAction,
        input::FrameInput,
        view::{ViewAppExt, ViewRoot},
    },
    sim::{ActiveGame, GameRng, InputQueue},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintResult {
    Searching,
    Move(Direction),
    Undo(usize),
    Unavailable,
}

/// Present on the `ViewRoot` entity from the hint request until the next command.
#[derive(Component)]
pub struct Hint {
    pub result: HintResult,
    /// The search's initial state, `undo_count` moves before the current one.
    start_snapshot: UndoEntry,
    undo_count: usize,
    /// The search in progress. Always `None` on a random level.
    search: Option<Search>,
    /// Length of the recording's command list with the request's `MarkHint`.
    command_count: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_controls(ID, (request_hint, advance_hint_search));
}

fn request_hint(
    mut commands: Commands,
    input: Res<FrameInput>,
    view_root: Single<Entity, (With<ViewRoot>, Without<Hint>)>,
    body: Single<&Body>,
    board: Single<&Board>,
    segments: Query<&Segment>,
    game: Res<ActiveGame>,
    rng: Res<GameRng>,
    mut input_queue: ResMut<InputQueue>,
) {
    if input.just_pressed(InputAction::Confirm) {
        input_queue.push(MarkHint);
        commands.entity(*view_root).insert(Hint {
            result: HintResult::Searching,
            start_snapshot: UndoEntry {
                state: capture_puzzle_state(&body, &board, &segments),
                rng: rng.clone(),
            },
            undo_count: 0,
            search: None,
            command_count: game.recording.commands.len() + 1,
        });
    }
}

/// Registered as a view system, so that it also runs after the move that ends the game.
pub(super) fn remove_stale_hint(
    mut commands: Commands,
    view_root: Single<(Entity, &Hint)>,
    game: Res<ActiveGame>,
) {
    if view_root.1.command_count < game.recording.commands.len() {
        commands.entity(view_root.0).remove::<Hint>();
    }
}

/// Runs one frame's share of the search, restarting one move earlier after each unsolvable
/// state.
fn advance_hint_search(
    mut hint: Single<&mut Hint>,
    dino: Single<(&ReversePolicy, &UndoStack)>,
    current_level: Single<&CurrentLevel>,
    board: Single<&Board>,
) {
    let (Hint { result, start_snapshot, undo_count, search, .. }, (reverse_policy, undo_stack)) =
        (&mut **hint, *dino);
    if *result != HintResult::Searching {
        return;
    }
    let search_result = match current_level.is_random {
        true => Some(find_route(&current_level.level, &board, *reverse_policy, start_snapshot)),
        false => search
            .get_or_insert_with(|| {
                Search::new(
                    &current_level.level,
                    *reverse_policy,
                    &start_snapshot.state,
                    SEARCH_LIMIT,
                )
            })
            .expand_nodes(SEARCH_NODES_PER_FRAME),
    };
    *result = match search_result {
        None => HintResult::Searching,
        Some(SearchResult::Solved(directions)) if *undo_count == 0 => {
            directions.first().copied().map_or(HintResult::Unavailable, HintResult::Move)
        }
        Some(SearchResult::Solved(_)) => HintResult::Undo(*undo_count),
        Some(SearchResult::LimitReached) => HintResult::Unavailable,
        Some(SearchResult::Unsolvable) => undo_stack.get_entry(*undo_count + 1).map_or(
            HintResult::Unavailable,
            |earlier_snapshot| {
                (*start_snapshot, *undo_count, *search) =
                    (earlier_snapshot.clone(), *undo_count + 1, None);
                HintResult::Searching
            },
        ),
    };
}
