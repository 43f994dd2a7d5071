//! Suika's statistics, achievements and cosmetics.

use crate::{
    modes::suika::protocol::count_drops,
    shell::awards::{Aggregation::*, Cosmetic, ModeAwards, Prominence::*, Statistic},
};

pub(super) const AWARDS: ModeAwards = ModeAwards {
    statistics: &[
        Statistic::new("drops", Sum, Fact, count_drops),
        Statistic::from_counter("merges", Sum, Fact),
        Statistic::from_counter("chain", Max, Fact),
        Statistic::from_counter("doubles", Sum, Hidden),
    ],
    achievements: &[
        ("peach", 1, |progress| progress.get_album_count(7)),
        ("pineapple", 1, |progress| progress.get_album_count(8)),
        ("melon", 1, |progress| progress.get_album_count(9)),
        ("watermelon", 1, |progress| progress.get_album_count(10)),
        ("chain", 5, |progress| progress.get_statistic("chain")),
        ("jam", 2500, |progress| progress.find_best_score("")),
        ("variants", 3, |progress| progress.count_played_flags()),
        ("rush", 700, |progress| progress.find_best_score("timed=true")),
        ("double", 1, |progress| progress.get_statistic("doubles")),
    ],
    cosmetics: &[
        Cosmetic { name: "honey-jar", achievement_id: "suika-pineapple" },
        Cosmetic { name: "berry-jar", achievement_id: "suika-variants" },
    ],
};
