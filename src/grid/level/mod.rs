//! Levels for the grid modes, in a plain-text format that can be edited by hand.
//!
//! ```text
//! Level: First Steps
//! Par: 4
//! S.A
//! #..
//! ..H
//! ```

mod builder;
mod definition;
mod draft;
mod error;
mod line;
mod parser;
mod problems;
mod selection;
mod tile;

pub use definition::Level;
pub use draft::{create_draft, parse_draft};
pub use parser::parse_levels;
pub use problems::find_warnings;
pub use selection::{GridTuning, build_level_report, create_level_format};
pub use tile::{LevelSchema, Tile};
