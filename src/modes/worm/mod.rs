//! Worm mode: the worm is safe underground, and must lure the birds away before surfacing to
//! eat.

mod bot;
#[cfg(feature = "shell")]
mod controls;
mod levels;
mod rules;
mod systems;
#[cfg(feature = "shell")]
pub(super) mod view;

use bevy::prelude::*;
pub use rules::{Bird, SetLayer, WormTuning};

use self::rules::ID;
use crate::{
    grid::{Board, Layer, Occupancy, REVERSE, protocol},
    sim::{
        DailyRotation, ModeDescriptor, Observation, PlayerAction, PlayerId, Round, StepRequest,
        TuningSpec,
    },
};

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: &[rules::ENDLESS, REVERSE],
    tuning: TuningSpec::for_type::<WormTuning>(),
    simulation_plugin: systems::plugin,
    parse_command,
    observe: build_observation,
    get_checksum_values: protocol::compute_fingerprint,
    level_format: Some(levels::LEVEL_FORMAT),
    campaign: None,
    create_bot: |_| Box::<bot::WormBot>::default(),
    count_moves: protocol::get_move_count,
    can_undo: false,
    records_score_on_loss: true,
    non_progress_opcodes: &[SetLayer::OPCODE],
    match_format: None,
    daily_rotation: DailyRotation {
        option_queries: &["endless=true"],
        level_numbers: &[0, 2, 7, 3, 8, 4, 9, 0, 5, 10, 6, 11, 12],
        generate_level: None,
    },
};

fn parse_command(tokens: &[&str], _: &mut World) -> Result<StepRequest, String> {
    let layers = [("surface", Layer::Surface), ("dive", Layer::Underground)];
    let request = protocol::parse_step_request(
        tokens,
        &layers.map(|(token, layer)| (token, SetLayer(layer).into())),
    )?;
    Ok(StepRequest { skip_idle_ticks: Some(protocol::skip_idle_ticks), ..request })
}

fn build_observation(world: &mut World) -> Observation {
    let (_, segments) = protocol::get_body(world);
    let add_board_fields = |observation: Observation, board: &Board| {
        observation
            .with_field("paving", Vec::from_iter(board.iter_cells_with(Occupancy::PAVED)))
            .with_field("enemies", Vec::from_iter(board.iter_cells_with(Occupancy::ENEMY)))
    };
    protocol::build_observation(world, PlayerId::ONE, add_board_fields)
        .with_field(
            "surfaced",
            Vec::from_iter(segments.iter().map(|segment| segment.layer == Layer::Surface)),
        )
        .with_field("round", world.resource::<Round>().completed_count + 1)
}
