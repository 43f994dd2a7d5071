//! Simulation core for all modes. Independent of rendering, windowing, input and wall-clock
//! time.

mod bot;
mod checkpoints;
mod code;
mod command;
mod common_fields;
mod config;
mod counters;
mod daily;
mod daily_config;
mod date;
mod deep_link;
mod error;
mod game;
mod headless;
mod level_draft;
mod level_editing;
pub mod level_file;
mod level_link;
mod levels;
mod match_bot;
mod mode;
mod observation;
mod option_spec;
mod options;
mod protocol;
mod recording;
mod replay;
mod replay_codec;
mod rng;
mod roster;
mod round;
mod snapshot;
mod state;
mod tick;
mod time;
mod tuning;

use bevy::prelude::*;
pub use bot::{Bot, BotControlled, BotStatus, run_bot};
pub use checkpoints::{Checkpoints, MAX_CHECKPOINTS};
pub use code::{CodeError, CodeFormat};
pub use command::{FixedPoint, InputQueue, PlayerAction, PlayerCommand, PlayerId, Undo};
pub use common_fields::find_end_reason;
pub use config::GameConfig;
pub use counters::{CLEARED_LEVELS_COUNTER, GameCounters, HINTS_COUNTER};
pub use daily::DailyRotation;
pub use date::{InvalidDate, LocalDate};
pub use deep_link::{DeepLink, GameRequest, LevelOrigin, LinkError};
pub use error::{GameConfigError, ReplayError};
pub use game::{ActiveGame, in_mode, start_simulation, stop_simulation};
pub use headless::Simulation;
pub use level_draft::{EMPTY_SYMBOL, LevelDraft, LevelMetadata};
pub use level_editing::{EditorSchema, LevelProblem, LevelSolver, PaletteTile, SolverResult};
pub use level_file::LevelParseError;
pub use level_link::{LevelLink, LevelLinkError};
pub use levels::{Campaign, LevelFormat, LevelReports, LevelSource, ResolvedLevel, get_nth_level};
pub use match_bot::MatchBot;
pub use mode::{ModeDescriptor, ModeRegistry};
pub use observation::Observation;
pub use option_spec::{OptionSpec, OptionValues};
pub use options::Options;
pub use protocol::{StepLimit, StepRequest, with_tokens};
pub use recording::Recording;
pub use replay::{ExpectedResult, Replay};
pub use replay_codec::MAX_REPLAY_BYTES;
pub use rng::GameRng;
pub use roster::{
    BOTS_OPTION, BotSeats, BotSkill, MAX_PLAYER_COUNT, MatchFormat, Roster, SKILL_OPTION,
};
pub use round::Round;
pub use snapshot::{Snapshot, SnapshotAppExt};
pub use state::{GameStatus, InGame, Outcome, Scores, SpawnGame};
pub use tick::{SimulationTick, TickSystems, run_tick};
pub use time::{MAX_TICKS, TICK_SECONDS, TICKS_PER_SECOND, TickCount};
pub use tuning::{Tuning, TuningError, TuningSpec, check_range};

/// Adds the simulation systems of the given modes, without rendering or audio.
pub struct SimulationPlugin(pub ModeRegistry);

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0).add_plugins((tick::plugin, snapshot::plugin));
        for mode in self.0.iter() {
            (mode.simulation_plugin)(app);
        }
    }
}
