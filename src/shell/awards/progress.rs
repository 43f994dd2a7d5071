//! One mode's share of the saved data, as achievements read it.

use crate::{
    shell::save::{SaveData, ScoreList},
    sim::{LocalDate, ModeDescriptor},
};

pub struct Progress<'a> {
    pub data: &'a SaveData,
    pub mode: &'static ModeDescriptor,
    /// Each score list with its best score.
    best_scores: Vec<(ScoreList, u32)>,
    /// Those of each built-in level.
    stars: Vec<u8>,
}

impl<'a> Progress<'a> {
    pub fn new(data: &'a SaveData, mode: &'static ModeDescriptor) -> Self {
        let best_scores = data
            .list_score_lists(mode)
            .map(|(list, high_scores)| (list, high_scores[0].score))
            .collect();
        Self { data, mode, best_scores, stars: data.list_stars(mode) }
    }

    pub fn get_statistic(&self, name: &str) -> u32 {
        self.data
            .statistics
            .get(self.mode.id)
            .and_then(|values| values.get(name))
            .copied()
            .unwrap_or(0)
    }

    pub fn iter_best_scores(&self) -> impl Iterator<Item = &(ScoreList, u32)> {
        self.best_scores.iter()
    }

    /// Returns the best score of any list whose options include `setting`, such as `speed=fast`.
    pub fn find_best_score(&self, setting: &str) -> u32 {
        let lists =
            self.iter_best_scores().filter(|(list, _)| list.options.to_query().contains(setting));
        lists.map(|(_, score)| *score).max().unwrap_or(0)
    }

    /// Iterates over the value of the mode's flags option in each score list.
    pub fn iter_flag_masks(&self) -> impl Iterator<Item = u32> {
        self.iter_best_scores()
            .filter_map(|(list, _)| Some(list.options.get(self.mode.find_flags_option()?)))
    }

    /// Counts the flags with which a score has been set.
    pub fn count_played_flags(&self) -> u32 {
        self.iter_flag_masks().fold(0, |union, mask| union | mask).count_ones()
    }

    pub fn count_stars(&self) -> u32 {
        self.stars.iter().copied().map(u32::from).sum()
    }

    pub fn count_levels_with_stars(&self, min_star_count: u8) -> u32 {
        self.stars.iter().filter(|stars| **stars >= min_star_count).count() as u32
    }

    /// Counts the built-in levels that are marked as cleared, in a mode whose levels are sequential.
    pub fn count_cleared_levels(&self) -> u32 {
        self.data.stars.get(self.mode.id).map_or(0, |levels| levels.len() as u32)
    }

    pub fn get_album_count(&self, index: usize) -> u32 {
        self.data
            .album_counts
            .get(self.mode.id)
            .and_then(|counts| counts.get(&index))
            .copied()
            .unwrap_or(0)
    }

    /// Iterates over the dates of the completed daily challenges, earliest first.
    pub fn iter_daily_dates(&self) -> impl Iterator<Item = LocalDate> {
        self.data
            .daily_scores
            .get(self.mode.id)
            .into_iter()
            .flat_map(|scores| scores.keys().copied())
    }
}
