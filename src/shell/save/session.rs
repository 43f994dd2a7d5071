//! What the host stores about the player's game that is no part of its rules.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{SaveData, ScoreList};
use crate::{
    shell::common::Seat,
    sim::{GameConfig, LevelSource, LocalDate, Options},
};

/// Where a game was started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SessionOrigin {
    #[default]
    Menu,
    CommandLine,
    Link,
    /// A test of a draft, which is neither saved nor scored.
    Editor,
}

/// A level of a `LibrarySet`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SetPosition {
    pub set_id: u64,
    /// 1-based.
    pub level_number: u32,
}

/// What plays beside the player in a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GhostSource {
    Bot,
    /// The code of a `Recording`.
    Recording(String),
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Session {
    /// Uniquely identifies the game in the score lists and among the saved games.
    pub id: u64,
    #[serde(default)]
    pub origin: SessionOrigin,
    #[serde(rename = "seed_chosen")]
    pub is_seed_fixed: bool,
    pub score_to_beat: Option<u32>,
    #[serde(rename = "daily")]
    pub daily_date: Option<LocalDate>,
    /// The lowest game speed used during the session. It selects the score list.
    #[serde(rename = "slowest")]
    pub min_speed_percent: u8,
    /// The name of a level from a file, for the list of saved games.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub level_name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_position: Option<SetPosition>,
    /// One for each human of a match that began in the lobby.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<GhostSource>,
    /// What this game has added to the lifetime totals. It can end again after an undo.
    #[serde(default, rename = "counted", skip_serializing_if = "BTreeMap::is_empty")]
    pub counted_totals: BTreeMap<String, u32>,
    /// The names and values of the statistics that the result shows.
    #[serde(skip)]
    pub facts: Vec<(&'static str, u32)>,
    #[serde(skip)]
    pub shows_tutorial: bool,
    #[serde(skip)]
    pub is_new_high_score: bool,
    /// The stars earned, if the mode awards any for this level.
    #[serde(skip)]
    pub stars: Option<u8>,
}

impl Session {
    pub(crate) fn get_score_list_name(&self, config: &GameConfig) -> String {
        let GameConfig { mode, level_source: level, options, .. } = config;
        ScoreList {
            mode,
            level: *level,
            options: options.clone(),
            speed_percent: self.min_speed_percent,
        }
        .to_name()
    }

    /// Campaign levels, generated puzzles, matches and playtests have none.
    pub fn has_score_list(&self, config: &GameConfig) -> bool {
        config.get_campaign_level().is_none()
            && !config.is_versus()
            && !self.is_playtest()
            && !self.is_daily_puzzle(config)
    }

    pub fn is_daily_puzzle(&self, config: &GameConfig) -> bool {
        self.daily_date.is_some() && matches!(config.level_source, LevelSource::File(_))
    }

    /// Returns the 1-based position of this finished game in its score list, if it is there.
    pub fn find_rank(&self, config: &GameConfig, data: &SaveData) -> Option<usize> {
        let high_scores = data.get_high_scores(&self.get_score_list_name(config));
        high_scores
            .iter()
            .position(|high_score| high_score.session_id == self.id)
            .map(|index| index + 1)
    }

    /// Returns the high score that this game is compared with.
    pub fn get_high_score(&self, config: &GameConfig, data: &SaveData) -> Option<u32> {
        match self.daily_date {
            _ if self.is_daily_puzzle(config) => None,
            Some(date) => data.get_daily_score(config.mode, date),
            // Campaign levels and matches have no score list.
            None if config.get_campaign_level().is_some() || config.is_versus() => None,
            None => data
                .get_high_scores(&self.get_score_list_name(config))
                .first()
                .map(|high_score| high_score.score),
        }
    }

    pub fn is_playtest(&self) -> bool {
        self.origin == SessionOrigin::Editor
    }

    pub fn is_from_link(&self) -> bool {
        self.origin == SessionOrigin::Link || self.score_to_beat.is_some()
    }

    /// Whether the mode's menu card continues it: it is not from a link, file or daily
    /// challenge.
    pub fn is_default_game(&self, config: &GameConfig) -> bool {
        !self.is_from_link()
            && self.daily_date.is_none()
            && !matches!(config.level_source, LevelSource::File(_))
    }

    /// A game from the menu restarts with the currently saved options, and the same players.
    /// Others keep their options.
    pub fn get_restart_options(&self, config: &GameConfig, data: &SaveData) -> Options {
        match matches!(self.origin, SessionOrigin::Menu | SessionOrigin::Editor)
            && !self.is_seed_fixed
        {
            true => (data.get_options(config.mode))
                .with_values_from(&config.options, |spec| config.mode.is_match_option(spec)),
            false => config.options.clone(),
        }
    }
}
