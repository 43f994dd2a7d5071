//! What a mode declares about its daily challenges.

use super::GameRng;

/// What a mode's daily challenges go through. Each list advances by one element a day, so coprime
/// lengths give every combination. An empty list leaves the default.
pub struct DailyRotation {
    /// In the format of `Options::to_query`.
    pub option_queries: &'static [&'static str],
    /// Built-in levels, with 0 for the mode's default board.
    pub level_numbers: &'static [u32],
    /// Returns the text of a level for a weekday's index, in place of a built-in level.
    pub generate_level: Option<fn(&mut GameRng, usize) -> String>,
}

impl DailyRotation {
    pub const SEED_ONLY: Self =
        Self { option_queries: &[], level_numbers: &[], generate_level: None };
}
