//! Snake's options, tuning and speed calculation.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    grid::{
        REVERSE, Speed,
        level::{LevelSchema, Tile},
    },
    sim::{
        BOTS_OPTION, OptionSpec, OptionValues, Options, SKILL_OPTION, TICKS_PER_SECOND, Tuning,
        TuningError, check_range,
    },
};

pub(super) const OPTIONS: &[OptionSpec] = &[
    TWISTS,
    PLAYERS,
    BOTS_OPTION,
    SKILL_OPTION,
    SIZE,
    SPEED,
    FOOD_COUNT,
    WRAP,
    ROCK_COUNT,
    PORTAL_PAIR_COUNT,
    MOVING_FOOD,
    REVERSE,
];

pub(super) const TWISTS: OptionSpec = OptionSpec::new_flags(
    "twists",
    &[
        "stones",
        "swap",
        "keys",
        "crates",
        "toadstools",
        "lantern",
        "puffballs",
        "shed",
        "vanes",
        "ice",
        "hedgehogs",
        "gentle",
    ],
);
const PLAYERS: OptionSpec = OptionSpec::new_choice("players", &["1", "2", "3", "4", "bot"], 0);
/// Side length in cells, excluding the border wall.
pub(super) const SIZE: OptionSpec = OptionSpec {
    name: "size",
    values: OptionValues::Number(&[6, 8, 10, 12, 15, 18, 24, 30, 48, 64, 128]),
    default: 18,
};
const SPEED: OptionSpec = OptionSpec::new_choice("speed", &["slow", "normal", "fast"], 1);
pub(super) const FOOD_COUNT: OptionSpec = OptionSpec::new_number("foods", &[1, 2, 3, 4, 5]);
pub(super) const WRAP: OptionSpec = OptionSpec::new_toggle("wrap");
pub(super) const ROCK_COUNT: OptionSpec = OptionSpec::new_number("rocks", &[0, 5, 10, 20, 40]);
pub(super) const PORTAL_PAIR_COUNT: OptionSpec = OptionSpec::new_number("portals", &[0, 1, 2, 3]);
pub(super) const MOVING_FOOD: OptionSpec = OptionSpec::new_toggle("moving");

/// The serialized field names are short because every replay link contains them.
#[derive(Resource, Serialize, Deserialize)]
pub struct SnakeTuning {
    #[serde(rename = "start")]
    pub initial_speed: Speed,
    /// Speed added per food eaten.
    #[serde(rename = "gain")]
    pub speed_increment: Speed,
    #[serde(rename = "cap")]
    pub max_speed: Speed,
    /// Speed multiplier in percent, indexed by the `SPEED` option's value.
    #[serde(rename = "speeds")]
    pub speed_percents: [u32; 3],
    /// Number of snake moves per move of the food, with `MOVING_FOOD` on.
    #[serde(rename = "moving")]
    pub food_move_interval: u32,
    /// Number of round wins that ends a match.
    #[serde(rename = "rounds")]
    pub rounds_to_win: u32,
    /// The ticks of a match's round before the hedge closes in. With 0, it never does.
    #[serde(default, rename = "hedge")]
    pub hedge_delay_ticks: u32,
    /// The most rounds of a match, so that draws cannot repeat forever. With 0, there is no limit.
    #[serde(default, rename = "last")]
    pub max_round_count: u32,
    /// Source text of a level that replaces the default board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

impl Default for SnakeTuning {
    fn default() -> Self {
        Self {
            initial_speed: Speed(700),
            // Reaches `max_speed` after 50 foods, in increments too small to disrupt timing.
            speed_increment: Speed(14),
            max_speed: Speed(1400),
            speed_percents: [70, 100, 140],
            food_move_interval: 3,
            rounds_to_win: 3,
            hedge_delay_ticks: 60 * TICKS_PER_SECOND,
            // Six snakes can need 13 rounds without a draw.
            max_round_count: 20,
            level: None,
        }
    }
}

impl Tuning for SnakeTuning {
    fn validate(&self) -> Result<(), TuningError> {
        check_range("start", self.initial_speed.0, Speed::RANGE)?;
        check_range("cap", self.max_speed.0, Speed::RANGE)?;
        check_range("gain", self.speed_increment.0, 0..=self.max_speed.0)?;
        self.speed_percents
            .iter()
            .try_for_each(|percent| check_range("speeds", *percent, 25..=400))?;
        check_range("moving", self.food_move_interval, 1..=9)?;
        check_range("rounds", self.rounds_to_win, 1..=9)?;
        LEVEL_SCHEMA.parse_embedded_level(&self.level)?;
        Ok(())
    }
}

impl SnakeTuning {
    pub(super) fn compute_speed(&self, length: u32, options: &Options) -> Speed {
        let base_speed =
            Speed(self.initial_speed.0 + self.speed_increment.0 * (length - 1)).min(self.max_speed);
        base_speed.scale_by_percent(self.speed_percents[options.get(&SPEED) as usize])
    }
}

pub(super) const ID: &str = "snake";

pub(super) const LEVEL_SCHEMA: LevelSchema = LevelSchema {
    allowed: &[
        Tile::Floor,
        Tile::Wall,
        Tile::Start,
        Tile::Apple,
        Tile::Portal(0),
        Tile::Portal(1),
        Tile::Portal(2),
    ],
    requires_home: false,
    max_side: 130,
    max_item_count: 64,
};
