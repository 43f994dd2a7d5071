//! Suika: fruit are dropped into a jar, and two of the same tier merge into the next tier.

mod attack;
mod bot;
#[cfg(feature = "shell")]
mod controls;
mod merge;
mod physics;
mod physics_world;
mod protocol;
mod rules;
mod systems;
mod variants;
#[cfg(feature = "shell")]
pub(super) mod view;

pub use physics::spawn_fruit;
pub use rules::{DropFruit, Fruit, FruitQueue, Jar, SuikaTuning, SwapFruit, Tier};

use self::rules::ID;
use crate::sim::{
    DailyRotation, MatchFormat, ModeDescriptor, PlayerAction, PlayerId, SKILL_OPTION, TuningSpec,
};

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: &[
        rules::VARIANTS_OPTION,
        rules::HOLD_OPTION,
        rules::TIMED_OPTION,
        rules::JAR_SIZE_OPTION,
        rules::PLAYERS_OPTION,
        SKILL_OPTION,
        rules::ATTACK_OPTION,
    ],
    tuning: TuningSpec::for_type::<SuikaTuning>(),
    simulation_plugin: |app| {
        _ = app.add_plugins((systems::plugin, physics::plugin, attack::plugin, variants::plugin))
    },
    parse_command: protocol::parse_command,
    observe: |world| protocol::build_observation(world, PlayerId::ONE),
    get_checksum_values: protocol::compute_fingerprint,
    level_format: None,
    campaign: None,
    create_bot: bot::create_bot,
    count_moves: protocol::count_drops,
    can_undo: false,
    records_score_on_loss: true,
    non_progress_opcodes: &[SwapFruit::OPCODE],
    match_format: Some(MatchFormat {
        max_player_count: 2,
        max_human_count: 2,
        rule_options: &[rules::ATTACK_OPTION],
        run_bots: bot::play_jars,
        observe_player: protocol::build_observation,
        parse_player_command: protocol::parse_player_command,
        is_player_active: |world, player| !protocol::get_fruit_queue(world, player).has_ended,
    }),
    daily_rotation: DailyRotation {
        option_queries: &[
            "variants=bowl",
            "timed=true&hold=true",
            "variants=quakes",
            "jar=small",
            "variants=hump",
            "variants=bowl-quakes&timed=true",
            "",
            "variants=hump&hold=true",
            "variants=quakes&jar=small",
        ],
        ..DailyRotation::SEED_ONLY
    },
};
