//! Solver that finds a shortest move sequence that eats every apple and then reaches home.

mod encoding;
mod heuristic;
mod search;
mod state;
mod visited;

pub use search::{SEARCH_LIMIT, Search, SearchResult, compute_difficulty, rate_level};
pub use state::{PuzzleState, apply_move};
