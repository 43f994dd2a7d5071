//! Worm's tuning, its `SetLayer` command, and bird pathfinding.

use bevy::prelude::*;
use pathfinding::prelude::bfs;
use serde::{Deserialize, Serialize};

use crate::{
    grid::{
        Board, Cell, Layer, Speed,
        level::{LevelSchema, Tile},
    },
    sim::{InGame, OptionSpec, PlayerAction, Tuning, TuningError, check_range},
};

/// If enabled, each win starts a new round at a higher difficulty.
pub(super) const ENDLESS: OptionSpec = OptionSpec::new_toggle("endless");

/// Difficulty increase per round of an endless game. A file level's rocks and birds are fixed.
#[derive(Serialize, Deserialize)]
pub struct DifficultyRamp {
    #[serde(rename = "rocks")]
    pub rock_increment: u8,
    pub rounds_per_bird: u8,
    /// This and `worm_speed_increment` are in percentage points per round.
    #[serde(rename = "pace")]
    pub bird_speed_increment: u8,
    #[serde(rename = "speed")]
    pub worm_speed_increment: u8,
}

#[derive(Resource, Serialize, Deserialize)]
pub struct WormTuning {
    pub width: i16,
    pub height: i16,
    #[serde(rename = "rocks")]
    pub rock_count: u8,
    #[serde(rename = "birds")]
    pub bird_count: u8,
    pub speed: Speed,
    /// Body length that wins a round.
    #[serde(rename = "goal")]
    pub target_length: u32,
    #[serde(rename = "harder")]
    pub difficulty_ramp: DifficultyRamp,
    /// Whether the game is won when no free cell remains for food.
    #[serde(default)]
    pub wins_when_full: bool,
    /// Level text that replaces the randomly generated board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

impl Default for WormTuning {
    fn default() -> Self {
        // A cell stays exposed for one move per body segment. At this board size, most
        // late-game apples are within that distance of the bird, so the player has to lure it
        // away.
        Self {
            width: 24,
            height: 16,
            rock_count: 10,
            bird_count: 1,
            speed: Speed(600),
            target_length: 16,
            difficulty_ramp: DifficultyRamp {
                rock_increment: 3,
                rounds_per_bird: 2,
                bird_speed_increment: 5,
                worm_speed_increment: 8,
            },
            wins_when_full: true,
            level: None,
        }
    }
}

impl Tuning for WormTuning {
    fn validate(&self) -> Result<(), TuningError> {
        // Level generation is expensive, so these limits ensure that a round takes many moves.
        check_range("width", self.width, 10..=32)?;
        check_range("height", self.height, 10..=32)?;
        check_range("rocks", self.rock_count, 0..=20)?;
        check_range("birds", self.bird_count, 0..=4)?;
        check_range("goal", self.target_length, 5..=64)?;
        check_range("speed", self.speed.0, Speed::RANGE)?;
        check_range("harder.rocks", self.difficulty_ramp.rock_increment, 0..=6)?;
        check_range("harder.rounds_per_bird", self.difficulty_ramp.rounds_per_bird, 1..=u8::MAX)?;
        LEVEL_SCHEMA.parse_embedded_level(&self.level)?;
        Ok(())
    }
}

/// Sets the layer of the head's next moves.
#[derive(Clone, Copy)]
pub struct SetLayer(pub Layer);

impl PlayerAction for SetLayer {
    const OPCODE: u8 = 1;
    fn to_value(self) -> i32 {
        (self.0 == Layer::Surface).into()
    }
    fn from_value(value: i32) -> Option<Self> {
        Some(Self(if value == 0 { Layer::Underground } else { Layer::Surface }))
    }
}

#[derive(Component, Clone)]
#[require(InGame)]
pub struct Bird {
    /// Birds move in ascending `index` order.
    pub(super) index: usize,
    pub cell: Cell,
    /// Bird steps per 100 worm moves.
    pub speed_percent: u32,
    /// Accumulated movement, in hundredths of a cell (`0..100`).
    pub(super) move_progress: u32,
    /// Cell before the last move, for render interpolation.
    pub(super) previous_cell: Cell,
    /// Remaining cells in reverse order: the target is first and the next step is last.
    pub remaining_route: Vec<Cell>,
}

impl Bird {
    /// Returns the maximum number of steps that the bird takes during `move_count` worm moves.
    pub(super) fn get_max_steps(&self, move_count: usize) -> usize {
        (move_count * self.speed_percent as usize).div_ceil(100)
    }
}

/// Returns a shortest path from `from` to `target`, ordered as in [`Bird::remaining_route`].
pub(super) fn find_route(board: &Board, from: Cell, target: Cell) -> Vec<Cell> {
    let path = bfs(&from, |cell| board.iter_open_neighbors(*cell), |cell| *cell == target)
        .unwrap_or_default();
    path.into_iter().skip(1).rev().collect()
}

pub(super) const ID: &str = "worm";

pub(super) const LEVEL_SCHEMA: LevelSchema = LevelSchema {
    allowed: &[Tile::Floor, Tile::Wall, Tile::Start, Tile::Apple, Tile::Bird, Tile::Paving],
    requires_home: false,
    max_side: 64,
    max_item_count: 24,
};
