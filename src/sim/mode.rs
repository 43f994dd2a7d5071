//! The interface between a game mode and its hosts.

use bevy::prelude::*;

use super::{
    Bot, Campaign, DailyRotation, GameConfigError, LevelFormat, LevelSource, MatchFormat,
    Observation, OptionSpec, StepRequest, TuningSpec,
};

pub struct ModeDescriptor {
    /// Identifier on the command line, in links and in saved data, and prefix of its Fluent
    /// ids.
    pub id: &'static str,
    pub options: &'static [OptionSpec],
    pub tuning: TuningSpec,
    /// Adds systems to [`SpawnGame`](super::SpawnGame) and
    /// [`SimulationTick`](super::SimulationTick).
    pub simulation_plugin: fn(&mut App),
    /// Parses the lowercase tokens of one `orchard sim` line.
    pub parse_command: fn(&[&str], &mut World) -> Result<StepRequest, String>,
    /// Returns the mode-specific fields of the observation that `orchard sim` prints.
    pub observe: fn(&mut World) -> Observation,
    /// Returns the input of the replay checksum. Unlike `observe`, it must never gain a value.
    pub get_checksum_values: fn(&mut World) -> Vec<u32>,
    pub level_format: Option<LevelFormat>,
    pub campaign: Option<Campaign>,
    /// Creates a bot. Called immediately after the game starts.
    pub create_bot: fn(&mut World) -> Box<dyn Bot>,
    /// Returns the move count that `orchard bot` prints: cells moved, drops or paddle hits.
    pub count_moves: fn(&mut World) -> u32,
    /// Whether the mode accepts [`Undo`](super::Undo), including after the game has ended.
    pub can_undo: bool,
    /// Whether the score of a lost game is eligible as a high score.
    pub records_score_on_loss: bool,
    /// Opcodes of aiming or preparatory commands. A game with only these has no progress to
    /// save.
    pub non_progress_opcodes: &'static [u8],
    /// `None` if the mode is always played alone.
    pub match_format: Option<MatchFormat>,
    pub daily_rotation: DailyRotation,
}

impl ModeDescriptor {
    /// Returns the scores that earn the stars of `level`, if scores earn any.
    pub fn find_star_scores(&self, level: LevelSource) -> Option<[u32; 3]> {
        let LevelSource::BuiltIn(level_number) = level else { return None };
        self.level_format.as_ref()?.star_scores.get(level_number.checked_sub(1)? as usize).copied()
    }

    /// Counts the built-in levels that earn stars.
    pub fn count_starred_levels(&self) -> u32 {
        match (&self.campaign, &self.level_format) {
            (Some(campaign), _) => campaign.count_levels(),
            (None, format) => format.as_ref().map_or(0, |format| format.star_scores.len() as u32),
        }
    }

    /// Returns the option that the flag picker sets. A mode has one at most.
    pub fn find_flags_option(&self) -> Option<&'static OptionSpec> {
        self.options.iter().find(|spec| spec.has_flags())
    }

    /// Whether the lobby sets `option`, and not the options screen.
    pub fn is_match_option(&self, option: &OptionSpec) -> bool {
        self.match_format.as_ref().is_some_and(|format| format.has_option(option))
    }

    pub fn level_format(&self) -> Result<&LevelFormat, GameConfigError> {
        self.level_format.as_ref().ok_or(GameConfigError::LevelsUnsupported)
    }
}

impl PartialEq for ModeDescriptor {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for ModeDescriptor {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

/// The registry of modes, in menu order.
#[derive(Resource, Clone, Copy)]
pub struct ModeRegistry(pub &'static [ModeDescriptor]);

impl ModeRegistry {
    pub fn iter(self) -> impl Iterator<Item = &'static ModeDescriptor> {
        self.0.iter()
    }

    pub fn find_mode(self, name: &str) -> Result<&'static ModeDescriptor, GameConfigError> {
        let matching_mode = self.iter().find(|mode| mode.id.eq_ignore_ascii_case(name.trim()));
        matching_mode.ok_or_else(|| GameConfigError::UnknownMode {
            name: name.into(),
            choices: self.iter().map(|mode| mode.id).collect::<Vec<_>>().join(", "),
        })
    }
}
