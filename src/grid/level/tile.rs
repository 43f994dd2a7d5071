//! Tile types, and the tiles and limits that each mode accepts.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    Wall,
    /// Initial cell of the head. The initial heading is right.
    Start,
    Apple,
    Home,
    Bird,
    Plate,
    Gate,
    Water,
    Whirl,
    /// Floor that forces a body onto the surface layer.
    Paving,
    /// One end of the pair of portals with this index.
    Portal(u8),
}

/// None is a letter or a digit, which could turn a comment in an existing file into a row.
pub(super) const PORTAL_SYMBOLS: [char; 3] = ['@', '&', '$'];

impl Tile {
    const ALL: [Self; 14] = [
        Self::Floor,
        Self::Wall,
        Self::Start,
        Self::Apple,
        Self::Home,
        Self::Bird,
        Self::Plate,
        Self::Gate,
        Self::Water,
        Self::Whirl,
        Self::Paving,
        Self::Portal(0),
        Self::Portal(1),
        Self::Portal(2),
    ];

    pub fn to_symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Start => 'S',
            Self::Apple => 'A',
            Self::Home => 'H',
            Self::Bird => 'B',
            Self::Plate => 'P',
            Self::Gate => 'G',
            Self::Water => '~',
            Self::Whirl => 'O',
            Self::Paving => '=',
            Self::Portal(index) => PORTAL_SYMBOLS[usize::from(index)],
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Start => "start",
            Self::Apple => "apple",
            Self::Home => "home",
            Self::Bird => "bird",
            Self::Plate => "plate",
            Self::Gate => "gate",
            Self::Water => "water",
            Self::Whirl => "whirl",
            Self::Paving => "paving",
            Self::Portal(_) => "portal",
        }
    }

    /// Returns how many of this tile a level has, if it has any and that number is fixed.
    pub(super) fn get_exact_count(self) -> Option<usize> {
        match self {
            Self::Start | Self::Home => Some(1),
            Self::Portal(_) => Some(2),
            _ => None,
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.to_symbol().eq_ignore_ascii_case(&symbol))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "'{}' ({})", self.to_symbol(), self.as_str())
    }
}

/// The tiles and limits that one mode accepts in a level.
#[derive(Clone, Copy, Debug)]
pub struct LevelSchema {
    /// All permitted tiles, including `Floor` and `Start`.
    pub allowed: &'static [Tile],
    pub requires_home: bool,
    pub max_side: i16,
    /// Maximum apple count, and separately the maximum bird count.
    pub max_item_count: usize,
}
