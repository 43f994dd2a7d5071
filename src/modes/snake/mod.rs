//! Snake mode: eat food to grow until the snake fills the board, without colliding.

mod bot;
mod hedge;
mod levels;
mod moving_food;
mod protocol;
mod rules;
mod starts;
mod systems;
mod twists;
mod versus;
#[cfg(feature = "shell")]
pub(super) mod view;

pub use rules::SnakeTuning;

use self::rules::ID;
use crate::{
    grid,
    sim::{DailyRotation, MAX_PLAYER_COUNT, MatchFormat, ModeDescriptor, PlayerId, TuningSpec},
};

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: rules::OPTIONS,
    tuning: TuningSpec::for_type::<SnakeTuning>(),
    simulation_plugin: |app| {
        _ = app.add_plugins((
            systems::plugin,
            versus::plugin,
            hedge::plugin,
            twists::plugin,
            moving_food::plugin,
        ))
    },
    parse_command: protocol::parse_command,
    observe: |world| protocol::build_observation(world, PlayerId::ONE),
    get_checksum_values: grid::protocol::compute_fingerprint,
    level_format: Some(levels::LEVEL_FORMAT),
    campaign: None,
    create_bot: bot::create_bot,
    count_moves: grid::protocol::get_move_count,
    can_undo: false,
    records_score_on_loss: true,
    non_progress_opcodes: &[],
    match_format: Some(MatchFormat {
        max_player_count: MAX_PLAYER_COUNT,
        max_human_count: 4,
        rule_options: &[],
        run_bots: bot::run_match_bots,
        observe_player: protocol::build_observation,
        parse_player_command: protocol::parse_player_command,
        is_player_active: protocol::is_snake_alive,
    }),
    daily_rotation: DailyRotation {
        option_queries: &[
            "twists=stones",
            "twists=keys",
            "twists=ice",
            "twists=crates",
            "twists=shed",
            "twists=lantern",
            "foods=3&moving=true",
            "twists=vanes",
            "twists=swap",
            "twists=puffballs",
            "twists=hedgehogs",
            "twists=toadstools",
            "twists=stones-gentle",
        ],
        level_numbers: &[0, 1, 0, 2, 0, 3, 0, 4, 0, 6, 0, 8, 0, 10],
        generate_level: None,
    },
};
