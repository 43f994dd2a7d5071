//! Breakout: the player bounces a ball off a paddle to destroy bricks.

mod ball_movement;
mod bonus;
mod bot;
mod brick;
mod brick_systems;
mod constants;
#[cfg(feature = "shell")]
mod controls;
mod counting;
mod effect_timers;
mod level;
mod level_format;
mod perk;
mod pickups;
mod projectiles;
mod protocol;
mod rules;
mod run;
mod run_rules;
mod shape_cast;
mod stall_timeout;
mod systems;
mod tuning;
#[cfg(feature = "shell")]
pub(super) mod view;

pub use bonus::{Bonus, TimedEffect};
pub use brick::Brick;
pub use constants::FIELD_SIZE;
pub use effect_timers::EffectTimers;
pub use level::{Level, parse_level_set};
pub use perk::Perk;
pub use pickups::Pickup;
pub use rules::{Ball, BreakoutState, Launch, MovePaddle, Paddle};
pub use run::{ChoosePerk, Run};
pub use tuning::BreakoutTuning;

use self::constants::ID;
use crate::sim::{DailyRotation, ModeDescriptor, PlayerAction, TuningSpec};

pub const MODE: ModeDescriptor = ModeDescriptor {
    id: ID,
    options: &[run::RUN_OPTION, rules::PRACTICE_OPTION],
    tuning: TuningSpec::for_type::<BreakoutTuning>(),
    simulation_plugin: |app| {
        _ = app.add_plugins((systems::plugin, run_rules::plugin, counting::plugin))
    },
    parse_command: protocol::parse_command,
    observe: protocol::build_observation,
    get_checksum_values: protocol::compute_fingerprint,
    level_format: Some(level_format::LEVEL_FORMAT),
    campaign: None,
    create_bot: |_| Box::<bot::BreakoutBot>::default(),
    count_moves: |world| protocol::snapshot_field(world).game_state.paddle_hit_count,
    can_undo: false,
    records_score_on_loss: true,
    non_progress_opcodes: &[MovePaddle::OPCODE],
    match_format: None,
    daily_rotation: DailyRotation {
        option_queries: &["run=true"],
        level_numbers: &[2, 5, 8, 3, 6, 9, 4, 7, 10, 11],
        generate_level: None,
    },
};
