//! Game configuration: every simulation input except the players' commands.

use bevy::prelude::*;

use super::{
    Campaign, GameConfigError, LevelSource, ModeDescriptor, Options, ResolvedLevel, Roster, Tuning,
};

#[derive(Clone, Debug, PartialEq)]
pub struct GameConfig {
    pub mode: &'static ModeDescriptor,
    pub seed: u64,
    pub options: Options,
    pub level_source: LevelSource,
    /// The mode's [`Tuning`] as JSON. Private, so that it has always passed validation.
    tuning_json: String,
}

impl GameConfig {
    pub fn new(mode: &'static ModeDescriptor, seed: u64) -> Self {
        let options = Options::from_defaults(mode.options);
        Self {
            mode,
            seed,
            options,
            level_source: LevelSource::Default,
            tuning_json: (mode.tuning.default_json)(),
        }
    }

    /// Selects the 1-based `level_number` from `file_text`, or from the built-in levels if
    /// `None`.
    pub fn with_level(
        self,
        file_text: Option<&str>,
        level_number: u32,
    ) -> Result<Self, GameConfigError> {
        let level_format = self.mode.level_format()?;
        let ResolvedLevel { tuning_json, canonical_content } = (level_format.select_level)(
            file_text.unwrap_or(level_format.built_in_source),
            level_number,
        )?;
        let mut checksum = crc32fast::Hasher::new_with_initial(level_format.checksum_seed);
        checksum.update(canonical_content.as_bytes());
        let level_source = match file_text {
            Some(_) => LevelSource::File(checksum.finalize()),
            None => LevelSource::BuiltIn(level_number),
        };
        Self { level_source, ..self }.with_tuning_json(tuning_json)
    }

    /// Returns the campaign and the level number, or `None` if this is not a campaign level.
    pub fn get_campaign_level(&self) -> Option<(&'static Campaign, u32)> {
        let campaign = self.mode.campaign.as_ref()?;
        match self.level_source {
            LevelSource::BuiltIn(level_number)
                if (1..=campaign.count_levels()).contains(&level_number) =>
            {
                Some((campaign, level_number))
            }
            _ => None,
        }
    }

    /// Returns the scores that earn stars in this game, if any do.
    pub fn find_star_scores(&self) -> Option<[u32; 3]> {
        self.mode.find_star_scores(self.level_source).filter(|_| self.options.is_default())
    }

    pub fn get_roster(&self) -> Roster {
        Roster::from_options(&self.options)
    }

    /// Whether it is a match, which has a winner and records no high score.
    pub fn is_versus(&self) -> bool {
        self.get_roster().is_versus()
    }

    pub fn with_tuning(self, tuning: &impl Tuning) -> Result<Self, GameConfigError> {
        self.with_tuning_json(tuning.to_json())
    }

    pub fn with_tuning_json(self, tuning_json: String) -> Result<Self, GameConfigError> {
        (self.mode.tuning.validate)(&tuning_json)
            .map_err(|cause| GameConfigError::InvalidTuning { mode: self.mode.id, cause })?;
        Ok(Self { tuning_json, ..self })
    }

    pub fn tuning_json(&self) -> &str {
        &self.tuning_json
    }

    pub(super) fn insert_tuning(&self, world: &mut World) {
        (self.mode.tuning.insert_resource)(world, &self.tuning_json);
    }
}
