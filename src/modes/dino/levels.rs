//! Dino's tuning and level sources: random generation, the campaign, and level files.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    par::{build_solver_report, create_par_search},
    terrain::LEVEL_SCHEMA,
};
use crate::{
    grid::{
        Board, Cell, Occupancy, ReversePolicy,
        level::{
            GridTuning, Level, LevelSchema, Tile, create_draft, create_level_format, parse_draft,
            parse_levels,
        },
        place_random_walls, protocol,
    },
    sim::{
        ActiveGame, Campaign, GameRng, GameStatus, LevelDraft, LevelFormat, LevelSolver,
        Observation, Tuning, TuningError, check_range,
    },
};

const BUILT_IN_LEVELS: &str = include_str!("../../../assets/levels/dino.txt");
const RANDOM_LEVEL_SIZE: i16 = 5;

#[derive(Resource, Serialize, Deserialize)]
pub struct DinoTuning {
    #[serde(rename = "walls")]
    pub wall_count: u8,
    /// Whether an undo queued after a game-ending move reverts that move immediately.
    #[serde(default)]
    pub allows_queued_undo: bool,
    /// Source text of a level that replaces the randomly generated one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
}

impl Default for DinoTuning {
    fn default() -> Self {
        Self { wall_count: 3, allows_queued_undo: true, level: None }
    }
}

impl Tuning for DinoTuning {
    fn validate(&self) -> Result<(), TuningError> {
        check_range("walls", self.wall_count, 0..=12)?;
        LEVEL_SCHEMA.parse_embedded_level(&self.level)?;
        Ok(())
    }
}

pub(super) const LEVEL_FORMAT: LevelFormat =
    create_level_format::<DinoTuning>(BUILT_IN_LEVELS, 0x09da_1009);

impl GridTuning for DinoTuning {
    const LEVEL_SCHEMA: LevelSchema = LEVEL_SCHEMA;
    const CREATE_SOLVER: Option<fn(&LevelDraft) -> Option<Box<dyn LevelSolver>>> =
        Some(|draft| Some(Box::new(create_par_search(&parse_draft(draft, &LEVEL_SCHEMA).ok()?))));

    fn from_level(level_text: String) -> Self {
        Self { level: Some(level_text), ..default() }
    }

    fn get_level_text(&self) -> &Option<String> {
        &self.level
    }

    fn create_blank_level() -> LevelDraft {
        let tiles = [(Tile::Start, IVec2::ZERO), (Tile::Home, IVec2::new(5, 4))];
        create_draft(IVec2::new(6, 5), false, &tiles)
    }

    fn build_report(level: &Level) -> Observation {
        build_solver_report(level)
    }
}

pub(super) const CAMPAIGN: Campaign =
    Campaign { chapter_count: 4, levels_per_chapter: 15, count_stars };

pub fn load_built_in_levels() -> Vec<Level> {
    parse_levels(BUILT_IN_LEVELS, &LEVEL_SCHEMA)
        .expect("`BUILT_IN_LEVELS` should parse; a test verifies this")
}

pub(super) fn generate_random_level(wall_count: u8, rng: &mut GameRng) -> Level {
    let (start, home) = (Cell::new(0, 0), Cell::new(RANDOM_LEVEL_SIZE - 1, RANDOM_LEVEL_SIZE - 1));
    let mut board = Board::new(RANDOM_LEVEL_SIZE, RANDOM_LEVEL_SIZE);
    board[home].insert(Occupancy::GOAL);
    place_random_walls(&mut board, rng, wall_count, start, &[start]);
    Level::from_board(&board, start, |cell| match board[cell] {
        Occupancy::WALL => Tile::Wall,
        Occupancy::GOAL => Tile::Home,
        _ => Tile::Floor,
    })
}

/// Returns 0 to 3 stars, each requiring the previous: reaching home, eating every apple, and
/// finishing within par. Par applies only with the default `ReversePolicy::Ignore`.
fn count_stars(world: &mut World, par: Option<u32>) -> u8 {
    let is_home = matches!(world.resource(), GameStatus::Won(_));
    let ate_all_apples =
        protocol::get_board(world).iter_cells_with(Occupancy::FOOD).next().is_none();
    let has_default_rules =
        ReversePolicy::from_options(world.resource::<ActiveGame>().get_options())
            == ReversePolicy::Ignore;
    let is_within_par = has_default_rules && Some(protocol::get_move_count(world)) <= par;
    [is_home, ate_all_apples, is_within_par].into_iter().take_while(|earned| *earned).count() as u8
}
