//! What a mode declares so that its levels can be edited and checked.

use std::fmt;

use bevy::prelude::*;

use super::{LevelDraft, LevelParseError, PlayerCommand};

pub struct EditorSchema {
    /// Returns the tiles that can be painted, in palette order.
    pub list_tiles: fn() -> Vec<PaletteTile>,
    /// Creates the level that a new draft starts as.
    pub create_blank_level: fn() -> LevelDraft,
    pub layer_count: usize,
    /// The most cells along a side, or `None` if the size is fixed.
    pub max_side: Option<i32>,
    /// A cell's width divided by its height.
    pub cell_aspect: f32,
    pub has_enemy_speed: bool,
    /// Returns the errors, or else the warnings. It does not run the solver.
    pub find_problems: fn(&LevelDraft) -> Vec<LevelProblem>,
    /// The function returns `None` if the level has an error.
    pub create_solver: Option<fn(&LevelDraft) -> Option<Box<dyn LevelSolver>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaletteTile {
    pub layer: usize,
    pub symbol: u8,
    /// If set, painting one more than this moves one.
    pub max_count: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelProblem {
    /// `None` if it concerns the whole level.
    pub cell: Option<IVec2>,
    /// Whether it prevents the level from being played. Otherwise it is a warning.
    pub is_error: bool,
    pub cause: String,
    /// After the prefix `editor-`, the Fluent id of the localized `cause`.
    pub message_id: &'static str,
}

impl LevelProblem {
    pub fn new_warning(
        cell: Option<IVec2>,
        message_id: &'static str,
        cause: impl Into<String>,
    ) -> Self {
        Self { cell, is_error: false, cause: cause.into(), message_id }
    }

    pub fn from_parse_error(error: LevelParseError, cell: Option<IVec2>) -> Self {
        Self { cell, is_error: true, cause: error.cause, message_id: error.message_id }
    }
}

impl fmt::Display for LevelProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cell {
            Some(cell) => write!(f, "row {}, column {}: {}", cell.y + 1, cell.x + 1, self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

/// An incremental search for a level's shortest solution.
pub trait LevelSolver: Send + Sync {
    /// Searches for a fraction of a millisecond. Returns `None` until there is a result.
    fn advance_search(&mut self) -> Option<SolverResult>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum SolverResult {
    /// One command for each move.
    Solved(Vec<PlayerCommand>),
    Unsolvable,
    LimitReached,
}

impl SolverResult {
    pub fn get_par(&self) -> Option<u32> {
        match self {
            Self::Solved(commands) => Some(commands.len() as u32),
            Self::Unsolvable | Self::LimitReached => None,
        }
    }
}
