//! The contents of `save.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::sim::{LevelSource, LocalDate, ModeDescriptor, Options};

pub const MAX_HIGH_SCORES: usize = 10;
/// All bots share this key of `SaveData::match_wins`.
pub const BOT_TALLY_KEY: &str = "bot";
/// Several unfinished levels are unlocked at once, so that one hard level cannot block
/// progress.
const MAX_UNLOCKED_UNFINISHED_LEVELS: usize = 3;

#[derive(Clone, Default, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveData {
    pub settings: Settings,
    /// Each mode's last-used options, as a query string.
    pub options: BTreeMap<String, String>,
    /// Keyed by [`ScoreList`] name, in descending score order.
    #[serde(rename = "scores")]
    pub high_scores: BTreeMap<String, Vec<HighScore>>,
    /// The best score of each daily challenge, keyed by mode id and date.
    #[serde(rename = "daily")]
    pub daily_scores: BTreeMap<String, BTreeMap<LocalDate, u32>>,
    /// The stars earned on each level: by number under a mode's id, and by checksum under
    /// `ID #file`. Those earned with hints are apart, under those names and ` #hinted`.
    pub stars: BTreeMap<String, BTreeMap<u32, u8>>,
    /// The ids of the modes whose tutorial text is no longer shown during play.
    #[serde(rename = "learned")]
    pub completed_tutorials: BTreeSet<String>,
    /// The number of matches won, keyed by mode id and then by the name of the winner's style.
    #[serde(rename = "wins", skip_serializing_if = "BTreeMap::is_empty")]
    pub match_wins: BTreeMap<String, BTreeMap<String, u32>>,
    /// The total of each entry of a mode's album, keyed by mode id and by the entry's index.
    #[serde(rename = "albums", skip_serializing_if = "BTreeMap::is_empty")]
    pub album_counts: BTreeMap<String, BTreeMap<usize, u32>>,
    /// Lifetime totals and records, keyed by mode id and by name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub statistics: BTreeMap<String, BTreeMap<String, u32>>,
    /// The name of each mode's selected cosmetic.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cosmetics: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub score: u32,
    #[serde(rename = "day")]
    pub date: LocalDate,
    /// Identifies the game and its replay file.
    #[serde(rename = "game")]
    pub session_id: u64,
}

impl HighScore {
    pub fn get_replay_name(self) -> String {
        format!("best-{:016x}.orchard", self.session_id)
    }

    pub(super) fn is_replay_name(name: &str) -> bool {
        name.starts_with("best-") && name.ends_with(".orchard")
    }
}

/// Identifies a score list. There is one per mode, level, option set and game speed.
pub struct ScoreList {
    pub mode: &'static ModeDescriptor,
    pub level: LevelSource,
    pub options: Options,
    pub speed_percent: u8,
}

impl ScoreList {
    pub fn to_name(&self) -> String {
        let level = match self.level {
            LevelSource::Default => String::new(),
            LevelSource::BuiltIn(level_number) => format!("#{level_number}"),
            LevelSource::File(checksum) => format!("#file-{checksum:08x}"),
        };
        let speed = if self.speed_percent == 100 {
            String::new()
        } else {
            format!("@{}%", self.speed_percent)
        };
        let parts = [self.mode.id.into(), level, self.options.to_non_default_query(), speed];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Returns `None` if `name` is not a score list of `mode`.
    fn parse_name(mode: &'static ModeDescriptor, name: &str) -> Option<Self> {
        let mut parts = name.split(' ');
        parts.next().filter(|id| *id == mode.id)?;
        let options = Options::from_defaults(mode.options);
        let mut list = Self { mode, level: LevelSource::Default, options, speed_percent: 100 };
        for part in parts {
            if let Some(checksum) = part.strip_prefix("#file-") {
                list.level = LevelSource::File(u32::from_str_radix(checksum, 16).ok()?);
            } else if let Some(level_number) = part.strip_prefix('#') {
                list.level = LevelSource::BuiltIn(level_number.parse().ok()?);
            } else if let Some(speed) = part.strip_prefix('@') {
                list.speed_percent = speed.strip_suffix('%')?.parse().ok()?;
            } else {
                list.options.set_query(part).ok()?;
            }
        }
        Some(list)
    }
}

impl SaveData {
    /// Returns the options of a game for one player.
    pub fn get_options(&self, mode: &ModeDescriptor) -> Options {
        Options::from_defaults(mode.options)
            .with_values_from(&self.get_match_options(mode), |spec| !mode.is_match_option(spec))
    }

    /// Returns all stored options, with those that the lobby sets.
    pub fn get_match_options(&self, mode: &ModeDescriptor) -> Options {
        let mut options = Options::from_defaults(mode.options);
        if let Some(query) = self.options.get(mode.id) {
            // An unknown option or value is ignored, which leaves the default.
            query.split('&').for_each(|pair| _ = options.set_query(pair));
        }
        options
    }

    /// Returns the score list for `mode` and `level` with the current options and speed.
    pub fn get_current_list(&self, mode: &'static ModeDescriptor, level: LevelSource) -> ScoreList {
        ScoreList {
            mode,
            level,
            options: self.get_options(mode),
            speed_percent: self.settings.get_speed_percent(),
        }
    }

    /// Returns the top score of the current list.
    pub fn get_current_high_score(
        &self,
        mode: &'static ModeDescriptor,
        level: LevelSource,
    ) -> Option<u32> {
        let list = self.get_current_list(mode, level);
        self.get_high_scores(&list.to_name()).first().map(|high_score| high_score.score)
    }

    /// Returns the non-empty score lists of `mode`.
    pub fn list_score_lists(
        &self,
        mode: &'static ModeDescriptor,
    ) -> impl Iterator<Item = (ScoreList, &[HighScore])> {
        let non_empty_lists =
            self.high_scores.iter().filter(|(_, high_scores)| !high_scores.is_empty());
        non_empty_lists.filter_map(move |(name, high_scores)| {
            Some((ScoreList::parse_name(mode, name)?, &high_scores[..]))
        })
    }

    pub fn list_high_scores(&self) -> impl Iterator<Item = &HighScore> {
        self.high_scores.values().flatten()
    }

    /// Merges the progress in `other`. Its settings and options apply only where `self` has
    /// none set.
    pub fn merge(&mut self, other: &Self) {
        if self.settings == Settings::default() {
            self.settings.clone_from(&other.settings);
        }
        for (mode, query) in &other.options {
            self.options.entry(mode.clone()).or_insert_with(|| query.clone());
        }
        for (list_name, high_scores) in &other.high_scores {
            high_scores.iter().for_each(|high_score| self.add_high_score(list_name, *high_score));
        }
        merge_maximums(&mut self.daily_scores, &other.daily_scores);
        merge_maximums(&mut self.stars, &other.stars);
        merge_maximums(&mut self.match_wins, &other.match_wins);
        merge_maximums(&mut self.album_counts, &other.album_counts);
        merge_maximums(&mut self.statistics, &other.statistics);
        for (mode, name) in &other.cosmetics {
            self.cosmetics.entry(mode.clone()).or_insert_with(|| name.clone());
        }
        self.completed_tutorials.extend(other.completed_tutorials.iter().cloned());
    }

    pub fn get_high_scores(&self, list_name: &str) -> &[HighScore] {
        self.high_scores.get(list_name).map_or(&[], Vec::as_slice)
    }

    /// Keeps one entry per session, with its higher score: a game can end again after an undo.
    pub fn add_high_score(&mut self, list_name: &str, high_score: HighScore) {
        let high_scores = self.high_scores.entry(list_name.into()).or_default();
        high_scores.retain(|existing| {
            existing.session_id != high_score.session_id || existing.score >= high_score.score
        });
        if high_scores.iter().all(|existing| existing.session_id != high_score.session_id) {
            high_scores.insert(
                high_scores.partition_point(|existing| existing.score >= high_score.score),
                high_score,
            );
            high_scores.truncate(MAX_HIGH_SCORES);
        }
    }

    pub fn get_stars(&self, mode: &'static ModeDescriptor, level_number: u32) -> u8 {
        self.get_level_stars(mode, LevelSource::BuiltIn(level_number))
    }

    /// Stars that scores earn come from the score lists, at any game speed.
    pub fn get_level_stars(&self, mode: &'static ModeDescriptor, level: LevelSource) -> u8 {
        if let Some(star_scores) = mode.find_star_scores(level) {
            let lists = self
                .list_score_lists(mode)
                .filter(|(list, _)| list.level == level && list.options.is_default());
            let best_score = lists.map(|(_, high_scores)| high_scores[0].score).max().unwrap_or(0);
            return star_scores.partition_point(|score| *score <= best_score) as u8;
        }
        self.get_stored_stars(mode, level, false).max(self.get_stored_stars(mode, level, true))
    }

    /// Whether the level's best stars were earned only with hints.
    pub fn is_level_hinted(&self, mode: &ModeDescriptor, level: LevelSource) -> bool {
        self.get_stored_stars(mode, level, true) > self.get_stored_stars(mode, level, false)
    }

    fn get_stored_stars(&self, mode: &ModeDescriptor, level: LevelSource, is_hinted: bool) -> u8 {
        let (list_name, key) = get_star_key(mode, level, is_hinted);
        self.stars.get(&list_name).and_then(|stars| stars.get(&key)).copied().unwrap_or(0)
    }

    /// Returns the stars of each built-in level that can have any.
    pub fn list_stars(&self, mode: &'static ModeDescriptor) -> Vec<u8> {
        Vec::from_iter(
            (1..=mode.count_starred_levels())
                .map(|level_number| self.get_stars(mode, level_number)),
        )
    }

    /// Returns the level that the mode's card starts: the next of a campaign, or a tutorial until the
    /// player has scored or chosen options.
    pub fn find_suggested_level(&self, mode: &'static ModeDescriptor) -> Option<u32> {
        let has_tutorial =
            mode.level_format.as_ref().is_some_and(|format| format.has_tutorial_level);
        let is_new_player =
            self.list_score_lists(mode).next().is_none() && self.get_options(mode).is_default();
        self.find_unsolved_level(mode).or((has_tutorial && is_new_player).then_some(1))
    }

    /// Returns the number of the first level with no stars.
    pub fn find_unsolved_level(&self, mode: &'static ModeDescriptor) -> Option<u32> {
        (1..=mode.campaign.as_ref()?.count_levels())
            .find(|level_number| self.get_stars(mode, *level_number) == 0)
    }

    pub fn add_stars(
        &mut self,
        mode: &ModeDescriptor,
        level: LevelSource,
        stars: u8,
        is_hinted: bool,
    ) {
        let (list_name, key) = get_star_key(mode, level, is_hinted);
        let best_stars = self.stars.entry(list_name).or_default().entry(key).or_default();
        *best_stars = stars.max(*best_stars);
    }

    pub fn is_level_unlocked(&self, mode: &'static ModeDescriptor, level_number: u32) -> bool {
        let unfinished_count = (1..level_number)
            .filter(|earlier_level| self.get_stars(mode, *earlier_level) == 0)
            .count();
        unfinished_count < MAX_UNLOCKED_UNFINISHED_LEVELS || self.get_stars(mode, level_number) > 0
    }

    pub fn get_daily_score(&self, mode: &ModeDescriptor, date: LocalDate) -> Option<u32> {
        self.daily_scores.get(mode.id)?.get(&date).copied()
    }

    pub fn add_daily_score(&mut self, mode: &ModeDescriptor, date: LocalDate, score: u32) {
        let best_score =
            self.daily_scores.entry(mode.id.into()).or_default().entry(date).or_default();
        *best_score = score.max(*best_score);
    }

    /// Counts consecutive days with a daily score. No score for `today` does not end the
    /// streak.
    pub fn count_daily_streak(&self, mode: &ModeDescriptor, today: LocalDate) -> usize {
        let has_score =
            |day_number: &u32| self.get_daily_score(mode, LocalDate(*day_number)).is_some();
        (0..today.0).rev().take_while(has_score).count() + usize::from(has_score(&today.0))
    }
}

fn get_star_key(mode: &ModeDescriptor, level: LevelSource, is_hinted: bool) -> (String, u32) {
    let (kind, key) = match level {
        LevelSource::Default => ("", 0),
        LevelSource::BuiltIn(level_number) => ("", level_number),
        LevelSource::File(checksum) => (" #file", checksum),
    };
    ([mode.id, kind, if is_hinted { " #hinted" } else { "" }].concat(), key)
}

fn merge_maximums<K: Ord + Clone, V: Ord + Copy>(
    target: &mut BTreeMap<String, BTreeMap<K, V>>,
    source: &BTreeMap<String, BTreeMap<K, V>>,
) {
    for (mode, values) in source {
        let target = target.entry(mode.clone()).or_default();
        for (key, value) in values {
            target
                .entry(key.clone())
                .and_modify(|existing| *existing = (*existing).max(*value))
                .or_insert(*value);
        }
    }
}
