//! Cell coordinates and directions. (0,0) is the top-left cell, and y increases downwards.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    /// Its index in a row-major grid that is `width` cells wide.
    pub fn to_index(self, width: usize) -> usize {
        self.y as usize * width + self.x as usize
    }

    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// Returns the number of moves to `other`, ignoring obstacles.
    pub fn get_manhattan_distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn to_offset(self) -> (i16, i16) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub fn rotate_clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn get_opposite(self) -> Self {
        self.rotate_clockwise().rotate_clockwise()
    }

    /// Returns straight on, then right, then left.
    pub fn list_forward_directions(self) -> [Self; 3] {
        [self, self.rotate_clockwise(), self.get_opposite().rotate_clockwise()]
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.as_str() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Surface,
    Underground,
}
