//! The Dino bot (docs/bots.md).

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    components::CurrentLevel,
    solver::{PuzzleState, SEARCH_LIMIT, Search, SearchResult},
    undo::capture_puzzle_state,
};
use crate::{
    grid::{
        Board, Body, Direction, ReversePolicy, Segment, Turn,
        level::{Level, Tile},
    },
    sim::{Bot, InputQueue, TickCount, Undo},
};

/// Long enough for a viewer to see each move.
const TICKS_BETWEEN_MOVES: u32 = 18;
pub(super) const SEARCH_NODES_PER_FRAME: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum SearchGoal {
    CollectAllApples,
    /// Reach home, treating apples as walls.
    AvoidApples,
    /// Reach home, eating any apples on the path. For levels where not all can be collected.
    ReachHome,
}

#[derive(Default)]
pub(super) struct DinoBot {
    plan: VecDeque<Direction>,
    /// Body length when `plan` was computed. On a random level, a change implies a new apple.
    planned_body_length: usize,
    search: Option<Search>,
    /// Number of goals whose search failed from the current state; indexes the next goal.
    failed_goal_count: usize,
    /// Whether the bot reached an unsolvable state and is undoing moves.
    is_backtracking: bool,
}

struct DinoObservation {
    level: Level,
    is_random: bool,
    reverse_policy: ReversePolicy,
    state: PuzzleState,
    move_count: u32,
}

fn observe_game(
    current_level: Single<&CurrentLevel>,
    dino: Single<(&Body, &ReversePolicy)>,
    board: Single<&Board>,
    segments: Query<&Segment>,
) -> DinoObservation {
    let (body, reverse_policy) = *dino;
    let state = capture_puzzle_state(body, &board, &segments);
    DinoObservation {
        level: current_level.level.clone(),
        is_random: current_level.is_random,
        reverse_policy: *reverse_policy,
        state,
        move_count: body.move_count,
    }
}

impl DinoObservation {
    fn create_search(&self, goal: SearchGoal) -> Search {
        let PuzzleState { body, apples, .. } = &self.state;
        let is_blocked = |cell| goal == SearchGoal::AvoidApples && apples.contains(&cell);
        let get_tile = |cell| if is_blocked(cell) { Tile::Wall } else { self.level.get_tile(cell) };
        let level = Level::from_board(&self.level.to_board(), body[0], get_tile);
        let apples = if goal == SearchGoal::CollectAllApples { apples.clone() } else { Vec::new() };
        Search::new(
            &level,
            self.reverse_policy,
            &PuzzleState { apples, ..self.state.clone() },
            SEARCH_LIMIT,
        )
    }
}

impl DinoBot {
    fn get_search_goals(&self, observation: &DinoObservation) -> &'static [SearchGoal] {
        match (observation.is_random, self.is_backtracking && observation.move_count > 0) {
            (false, _) => {
                &[SearchGoal::CollectAllApples, SearchGoal::AvoidApples, SearchGoal::ReachHome]
            }
            (true, false) => &[SearchGoal::CollectAllApples, SearchGoal::AvoidApples],
            (true, true) => &[SearchGoal::AvoidApples],
        }
    }
}

impl Bot for DinoBot {
    fn update(&mut self, world: &mut World) {
        let is_due = world.resource::<TickCount>().is_multiple_of(TICKS_BETWEEN_MOVES);
        let Some(observation) = (is_due || self.search.is_some())
            .then(|| world.run_system_cached(observe_game).ok())
            .flatten()
        else {
            return;
        };
        let body_length = observation.state.body.len();
        if std::mem::replace(&mut self.planned_body_length, body_length) != body_length
            && (observation.is_random || self.failed_goal_count > 0)
        {
            self.plan.clear();
            self.failed_goal_count = 0;
        }
        while self.plan.is_empty() {
            let Some(goal) = self.get_search_goals(&observation).get(self.failed_goal_count) else {
                (self.failed_goal_count, self.is_backtracking) = (0, true);
                // If the initial state is also unsolvable, move forward until the game ends.
                let is_stuck = observation.move_count == 0 || !observation.is_random;
                let mut input_queue = world.resource_mut::<InputQueue>();
                return if is_stuck {
                    input_queue.push(Turn(observation.state.heading))
                } else {
                    input_queue.push(Undo)
                };
            };
            match self
                .search
                .get_or_insert_with(|| observation.create_search(*goal))
                .expand_nodes(SEARCH_NODES_PER_FRAME)
            {
                None => return,
                Some(SearchResult::Solved(directions)) if !directions.is_empty() => {
                    self.plan = directions.into()
                }
                Some(_) => self.failed_goal_count += 1,
            }
            self.search = None;
        }
        if let Some(direction) = self.plan.pop_front_if(|_| is_due) {
            world.resource_mut::<InputQueue>().push(Turn(direction));
        }
    }
}
