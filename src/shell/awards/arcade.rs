//! The achievements that span all modes.

use std::collections::BTreeMap;

use super::Progress;
use crate::{shell::save::BOT_TALLY_KEY, sim::LocalDate};

/// Each name, target and measure. The measure takes the progress in every mode.
pub(super) const ARCADE_ACHIEVEMENTS: [(&str, u32, fn(&[Progress]) -> u32); 9] = [
    ("sampler", 5, |modes| {
        let has_played = |mode: &&Progress| {
            [mode.get_statistic("games"), mode.find_best_score(""), mode.count_stars()] != [0; 3]
        };
        modes.iter().filter(has_played).count() as u32
    }),
    ("daily", 1, count_longest_streak),
    ("streak", 3, count_longest_streak),
    ("week", 7, count_longest_streak),
    ("full-day", 5, |modes| count_dailies_by_date(modes).into_values().max().unwrap_or(0)),
    ("match", 1, |modes| {
        let mut tallies =
            modes.iter().filter_map(|mode| mode.data.match_wins.get(mode.mode.id)).flatten();
        tallies.any(|(winner, _)| winner != BOT_TALLY_KEY).into()
    }),
    ("race", 1, |modes| modes.iter().any(|mode| mode.get_statistic("races") > 0).into()),
    ("custom", 1, |modes| modes.iter().any(|mode| mode.get_statistic("custom") > 0).into()),
    ("stars", 100, |modes| modes.iter().map(Progress::count_stars).sum()),
];

fn count_dailies_by_date(modes: &[Progress]) -> BTreeMap<LocalDate, u32> {
    let mut counts = BTreeMap::new();
    modes
        .iter()
        .flat_map(Progress::iter_daily_dates)
        .for_each(|date| *counts.entry(date).or_default() += 1);
    counts
}

/// Counts the most consecutive days with a daily challenge of any mode.
fn count_longest_streak(modes: &[Progress]) -> u32 {
    let dates = Vec::from_iter(count_dailies_by_date(modes).into_keys());
    dates.chunk_by(|earlier, later| later.0 - earlier.0 == 1).map(<[_]>::len).max().unwrap_or(0)
        as u32
}
