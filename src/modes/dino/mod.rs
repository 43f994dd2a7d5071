//! Dino mode: a turn-based puzzle. Collect apples and reach the home tile.

mod bot;
mod components;
#[cfg(feature = "shell")]
mod controls;
mod generator;
#[cfg(feature = "shell")]
mod hint;
mod levels;
mod meadow_search;
mod par;
pub mod solver;
mod systems;
pub mod terrain;
mod undo;
#[cfg(feature = "shell")]
pub(super) mod view;

use bevy::prelude::*;
#[cfg(feature = "shell")]
pub use hint::{Hint, HintResult};
pub use levels::{DinoTuning, load_built_in_levels};

use self::components::{ID, MarkHint, Redo};
use crate::{
    grid::{Direction, REVERSE, Turn, level::Tile, protocol},
    sim::{
        DailyRotation, ModeDescriptor, Observation, PlayerAction, PlayerId, StepRequest,
        TuningSpec, Undo,
    },
};

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: &[REVERSE],
    tuning: TuningSpec::for_type::<DinoTuning>(),
    simulation_plugin: systems::plugin,
    parse_command,
    observe: build_observation,
    get_checksum_values: protocol::compute_fingerprint,
    level_format: Some(levels::LEVEL_FORMAT),
    campaign: Some(levels::CAMPAIGN),
    create_bot: |_| Box::<bot::DinoBot>::default(),
    count_moves: protocol::get_move_count,
    can_undo: true,
    records_score_on_loss: false,
    non_progress_opcodes: &[Undo::OPCODE, Redo::OPCODE, MarkHint::OPCODE],
    match_format: None,
    daily_rotation: DailyRotation {
        generate_level: Some(generator::generate_puzzle),
        ..DailyRotation::SEED_ONLY
    },
};

fn parse_command(tokens: &[&str], _: &mut World) -> Result<StepRequest, String> {
    let request = match tokens {
        ["undo"] => Some(StepRequest::from_command(Undo)),
        ["redo"] => Some(StepRequest::from_command(Redo)),
        [token] => {
            Direction::from_name(token).map(|direction| StepRequest::from_command(Turn(direction)))
        }
        _ => None,
    };
    request.ok_or_else(|| {
        StepRequest::format_unknown_command(
            tokens,
            "up, down, left, right, undo, redo, one to a line",
        )
    })
}

fn build_observation(world: &mut World) -> Observation {
    let observation =
        protocol::build_observation(world, PlayerId::ONE, |observation, _| observation)
            .with_field("moves", protocol::get_move_count(world));
    let level = &components::get_current_level(world).level;
    let get_tile_cells = |tile| Vec::from_iter(level.iter_cells_with_tile(tile));
    observation
        .with_field("home", level.iter_cells_with_tile(Tile::Home).next())
        .with_field("par", level.par)
        .with_field("plates", get_tile_cells(Tile::Plate))
        .with_field("gates", get_tile_cells(Tile::Gate))
        .with_field("water", get_tile_cells(Tile::Water))
        .with_field("whirls", get_tile_cells(Tile::Whirl))
}
