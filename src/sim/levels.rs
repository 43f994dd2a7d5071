//! A mode's level interface. The selected level is stored in the tuning, and thus in replays.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{EditorSchema, GameConfigError, LevelDraft, LevelParseError, Observation};

/// Lazily computed reports, one JSON object per level of a file.
pub type LevelReports = Box<dyn Iterator<Item = Observation>>;

/// A mode's level format. Each `&str` parameter is the text of a level file.
pub struct LevelFormat {
    /// Text of the mode's built-in level file.
    pub built_in_source: &'static str,
    pub list_levels: fn(&str) -> Result<Vec<LevelDraft>, LevelParseError>,
    /// Returns the text from which `list_levels` reads the same levels, if they are playable.
    pub format_levels: fn(&[LevelDraft]) -> String,
    /// Selects a level by its 1-based number.
    pub select_level: fn(&str, u32) -> Result<ResolvedLevel, GameConfigError>,
    /// Initial value for the CRC-32 of [`ResolvedLevel::canonical_content`]. High score lists
    /// are keyed by that checksum, so this must not change.
    pub checksum_seed: u32,
    /// Returns the level that is being played, or `None` if it was generated.
    pub get_current_level: fn(&mut World) -> Option<LevelDraft>,
    /// Builds the reports that `orchard check` prints, or returns every error up to
    /// [`MAX_ERROR_COUNT`](super::level_file::MAX_ERROR_COUNT).
    pub check_levels: fn(&str) -> Result<LevelReports, Vec<LevelParseError>>,
    pub editor: EditorSchema,
    /// Whether a game continues through all levels after the selected one.
    pub is_sequential: bool,
    /// Whether the first built-in level teaches the game, in which case a new player starts there.
    pub has_tutorial_level: bool,
    /// For each built-in level, the scores that earn its stars with the default options. It is empty
    /// if scores earn none.
    pub star_scores: &'static [[u32; 3]],
}

/// The result of [`LevelFormat::select_level`].
pub struct ResolvedLevel {
    /// The mode's tuning, including the level.
    pub tuning_json: String,
    /// A stable serialization of the level that excludes all gameplay parameters.
    pub canonical_content: String,
}

impl LevelFormat {
    pub fn list_built_in_levels(&self) -> Vec<LevelDraft> {
        (self.list_levels)(self.built_in_source).expect("`built_in_source` should parse")
    }

    pub fn format_level(&self, level: &LevelDraft) -> String {
        (self.format_levels)(std::slice::from_ref(level))
    }

    pub fn is_playable(&self, level: &LevelDraft) -> bool {
        (self.list_levels)(&self.format_level(level)).is_ok()
    }
}

/// Returns the element of `levels` at the 1-based `level_number`.
pub fn get_nth_level<T>(
    mut levels: impl ExactSizeIterator<Item = T>,
    level_number: u32,
) -> Result<T, GameConfigError> {
    let count = levels.len();
    level_number
        .checked_sub(1)
        .and_then(|index| levels.nth(index as usize))
        .ok_or(GameConfigError::LevelOutOfRange { stage: level_number, count })
}

/// The origin of a game's level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LevelSource {
    #[default]
    Default,
    /// A built-in level, by 1-based number.
    BuiltIn(u32),
    /// A level from a file, identified by the checksum of its content.
    File(u32),
}

/// A mode's built-in levels, grouped into chapters. Each level awards up to three stars.
pub struct Campaign {
    pub chapter_count: u32,
    pub levels_per_chapter: u32,
    /// Returns the number of stars awarded for the finished game, given the level's par.
    pub count_stars: fn(&mut World, Option<u32>) -> u8,
}

impl Campaign {
    pub fn count_levels(&self) -> u32 {
        self.chapter_count * self.levels_per_chapter
    }

    /// Returns the chapter that contains `level_number`. Both numbers are 1-based.
    pub fn get_chapter(&self, level_number: u32) -> u32 {
        level_number.div_ceil(self.levels_per_chapter)
    }

    pub fn get_level_range(&self, chapter: u32) -> RangeInclusive<u32> {
        (chapter - 1) * self.levels_per_chapter + 1..=chapter * self.levels_per_chapter
    }
}
