//! Level file parse errors, with messages that state the fix.

use thiserror::Error;

use super::Tile;
use crate::sim::LevelParseError;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ParseErrorKind {
    #[error("{symbol:?} is not a tile; the tiles are {}", format_tile_list(allowed))]
    UnknownTile { symbol: char, allowed: &'static [Tile] },
    #[error(
        "this line is not a row of tiles, since {0:?} is not a tile; a note starts with '# ' or '//'"
    )]
    UnmarkedComment(char),
    #[error("a space is not a tile; draw each floor cell as '.'")]
    SpaceAsTile,
    #[error("{tile} is not a tile of this game; the tiles are {}", format_tile_list(allowed))]
    UnsupportedTile { tile: Tile, allowed: &'static [Tile] },
    #[error("this row is {found} wide, but the first row is {expected} wide")]
    RaggedRow { found: usize, expected: usize },
    #[error("this level has no start; draw one 'S'")]
    MissingStart,
    #[error("this is a second start; a level has only one 'S'")]
    DuplicateStart,
    #[error("this level has no home; draw one 'H'")]
    MissingHome,
    #[error("this is a second home; a level has only one 'H'")]
    DuplicateHome,
    #[error("this portal is not one of a pair; a level has {0} twice or not at all")]
    UnpairedPortal(Tile),
    #[error("this level is too large; the most is {max_side} by {max_side}")]
    TooLarge { max_side: i16 },
    #[error("this level has too many of {tile}; the most is {most}")]
    TooManyItems { tile: Tile, most: usize },
    #[error(
        "a pace is a whole number from 25 to 200, given once above the drawing, as in 'Pace: 75'"
    )]
    InvalidPace,
    #[error("a par is a whole number from 1, given once above the drawing, as in 'Par: 12'")]
    InvalidPar,
    #[error("there is no drawing; draw rows of tiles, such as 'S.A.'")]
    MissingTileRows,
}

impl ParseErrorKind {
    pub(super) fn into_error_at(self, line: usize, column: usize) -> LevelParseError {
        let message_id = match self {
            Self::UnknownTile { .. } | Self::UnsupportedTile { .. } => "flaw-tile",
            Self::UnmarkedComment(_) => "flaw-unmarked-note",
            Self::SpaceAsTile => "flaw-space",
            Self::RaggedRow { .. } => "flaw-ragged-row",
            Self::MissingStart | Self::DuplicateStart => "flaw-start",
            Self::MissingHome | Self::DuplicateHome => "flaw-home",
            Self::UnpairedPortal(_) => "flaw-portal",
            Self::TooLarge { .. } => "flaw-too-large",
            Self::TooManyItems { .. } => "flaw-too-many",
            Self::InvalidPar | Self::InvalidPace => "flaw-number",
            Self::MissingTileRows => "flaw-no-drawing",
        };
        LevelParseError {
            line,
            column,
            cause: self.to_string(),
            message_id,
            is_mode_independent: self == Self::SpaceAsTile,
        }
    }
}

fn format_tile_list(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(", ")
}
