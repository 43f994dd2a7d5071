//! Levels, in the text format of LBreakout (docs/levels.md).

mod definition;
pub(super) mod draft;
mod parser;

use std::sync::LazyLock;

use bevy::prelude::*;
pub use definition::Level;
pub(super) use parser::check_level_set;
pub use parser::parse_level_set;

/// Every released version of the built-in levels, oldest first. Recordings refer to an edition
/// by number, so none may change: to edit a level, first copy the file into `editions`.
pub(super) const EDITIONS: [&str; 2] = [
    include_str!("../../../../assets/levels/editions/breakout-1.txt"),
    include_str!("../../../../assets/levels/breakout.txt"),
];

/// `edition` is 1-based.
pub(super) fn get_edition(edition: usize) -> Option<&'static [Level]> {
    static PARSED: LazyLock<[Vec<Level>; EDITIONS.len()]> = LazyLock::new(|| {
        EDITIONS.map(|text| parse_level_set(text).expect("built-in editions should parse"))
    });
    PARSED.get(edition.checked_sub(1)?).map(Vec::as_slice)
}
