//! Incremental A* search over puzzle states, so that computing a hint never blocks a frame.

use std::collections::BTreeMap;

use super::{
    PuzzleState,
    encoding::{EncodedState, StateCodec},
    heuristic::Heuristic,
    state::apply_move_on_board,
    visited::{SearchNode, VisitedSet},
};
use crate::grid::{Board, Direction, ReversePolicy, level::Level};

/// Maximum number of visited states. Bounds a search to a few seconds and about 100 MB.
pub const SEARCH_LIMIT: usize = 800_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// The input directions of a shortest solution.
    Solved(Vec<Direction>),
    Unsolvable,
    /// The state limit was exceeded, or the initial state is invalid for a Dino level.
    LimitReached,
}

pub struct Search(SearchState);

enum SearchState {
    Running(Box<AStarSearch>),
    Finished(SearchResult),
}

impl Search {
    /// Creates a search that ends with `LimitReached` after visiting over `state_limit`
    /// states.
    pub fn new(
        level: &Level,
        reverse_policy: ReversePolicy,
        initial_state: &PuzzleState,
        state_limit: usize,
    ) -> Self {
        Self(match AStarSearch::new(level, reverse_policy, initial_state, state_limit) {
            Some(search) => SearchState::Running(Box::new(search)),
            None => SearchState::Finished(SearchResult::LimitReached),
        })
    }

    /// Expands up to `max_node_count` nodes. Once there is a result, every call returns it.
    pub fn expand_nodes(&mut self, max_node_count: usize) -> Option<SearchResult> {
        let result = match &mut self.0 {
            SearchState::Running(search) => {
                (0..max_node_count).find_map(|_| search.expand_next_node())?
            }
            SearchState::Finished(result) => result.clone(),
        };
        self.0 = SearchState::Finished(result.clone());
        Some(result)
    }
}

pub struct LevelRating {
    /// A shortest solution, if the search found one.
    pub solution: Option<Vec<Direction>>,
    /// With a solution, the number of states whose move count plus heuristic is at most par. These
    /// are the plausible candidates that a player must rule out, so open space alone adds nothing.
    pub expanded_count: u32,
}

/// Returns `LevelRating::expanded_count`, or `u32::MAX` if the solver finds no solution.
pub fn compute_difficulty(level: &Level) -> u32 {
    let rating = rate_level(level, SEARCH_LIMIT);
    rating.solution.map_or(u32::MAX, |_| rating.expanded_count)
}

pub fn rate_level(level: &Level, state_limit: usize) -> LevelRating {
    let Some(mut search) = AStarSearch::new(
        level,
        ReversePolicy::Ignore,
        &PuzzleState::from_level(level),
        state_limit,
    ) else {
        return LevelRating { solution: None, expanded_count: 0 };
    };
    let mut solution: Option<Vec<Direction>> = None;
    // Continuing after the first solution makes the count independent of tie-breaking.
    while let Some((&estimated_total, _)) = search.open_set.first_key_value()
        && solution.as_ref().is_none_or(|moves| estimated_total <= moves.len() as u32)
    {
        match search.expand_next_node() {
            Some(SearchResult::Solved(directions)) => solution = Some(directions),
            Some(_) => {
                return LevelRating { solution: None, expanded_count: search.expanded_count };
            }
            None => {}
        }
    }
    LevelRating { solution, expanded_count: search.expanded_count }
}

struct AStarSearch {
    level: Level,
    reverse_policy: ReversePolicy,
    board: Board,
    codec: StateCodec,
    heuristic: Heuristic,
    visited: VisitedSet,
    /// States and their move counts, keyed by move count plus heuristic (the f-score).
    open_set: BTreeMap<u32, Vec<(EncodedState, u32)>>,
    expanded_count: u32,
    state_limit: usize,
}

impl AStarSearch {
    fn new(
        level: &Level,
        reverse_policy: ReversePolicy,
        initial_state: &PuzzleState,
        state_limit: usize,
    ) -> Option<Self> {
        let codec = StateCodec::new(level.to_board(), initial_state)?;
        let encoded_initial_state = codec.encode(initial_state)?;
        let mut search = Self {
            level: level.clone(),
            reverse_policy,
            board: level.to_board(),
            codec,
            heuristic: Heuristic::new(level, reverse_policy, &initial_state.apples),
            visited: VisitedSet::new(),
            open_set: BTreeMap::new(),
            expanded_count: 0,
            state_limit,
        };
        search.push_node(
            initial_state,
            SearchNode { move_count: 0, parent: encoded_initial_state, direction: None },
        );
        Some(search)
    }

    fn expand_next_node(&mut self) -> Option<SearchResult> {
        let Some((encoded, move_count)) = self.pop_best_node() else {
            return Some(SearchResult::Unsolvable);
        };
        // Stale entry: a shorter path to this state was found after it was queued.
        if self.visited.get_node(encoded).is_some_and(|best_node| best_node.move_count < move_count)
        {
            return None;
        }
        self.expanded_count = self.expanded_count.saturating_add(1);
        let state = self.codec.decode(encoded);
        if state.apples.is_empty() && state.is_home(&self.level) {
            return Some(SearchResult::Solved(self.visited.reconstruct_path(encoded)));
        }
        if self.visited.state_count() > self.state_limit {
            return Some(SearchResult::LimitReached);
        }
        for direction in Direction::ALL {
            if let Some(next_state) = apply_move_on_board(
                &mut self.board,
                &self.level,
                self.reverse_policy,
                &state,
                direction,
            ) {
                self.push_node(
                    &next_state,
                    SearchNode {
                        move_count: move_count + 1,
                        parent: encoded,
                        direction: Some(direction),
                    },
                );
            }
        }
        None
    }

    /// Pops the entry with the lowest f-score. Ties are LIFO: newer nodes tend to be nearer
    /// the goal.
    fn pop_best_node(&mut self) -> Option<(EncodedState, u32)> {
        let mut best_bucket = self.open_set.first_entry()?;
        let newest_entry = best_bucket.get_mut().pop();
        if best_bucket.get().is_empty() {
            best_bucket.remove();
        }
        newest_entry
    }

    fn push_node(&mut self, state: &PuzzleState, node: SearchNode) {
        if let Some(encoded) = self.codec.encode(state)
            && self.visited.insert_if_shorter(encoded, node)
            && let Some(remaining_moves) = self.heuristic.estimate_remaining_moves(state)
        {
            let estimated_total = node.move_count + remaining_moves;
            self.open_set.entry(estimated_total).or_default().push((encoded, node.move_count));
        }
    }
}
