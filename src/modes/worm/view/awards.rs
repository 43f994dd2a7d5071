//! Worm's statistics, achievements and cosmetics.

use crate::{
    shell::awards::{Aggregation::*, Cosmetic, ModeAwards, Prominence::*, Statistic, has_won},
    sim::{ActiveGame, GameCounters, GameStatus, LevelSource, Round, TICKS_PER_SECOND, TickCount},
};

pub(super) const AWARDS: ModeAwards = ModeAwards {
    statistics: &[
        Statistic::from_counter("apples", Sum, Fact),
        Statistic::from_counter("lures", Sum, Fact),
        Statistic::from_counter("surface-moves", Max, Hidden),
        Statistic::new_hidden("close", |world| {
            (has_won(world) && world.resource::<GameCounters>().get("near-misses") > 0).into()
        }),
        Statistic::new_hidden("rounds", |world| world.resource::<Round>().completed_count + 1),
        Statistic::new_hidden("quick", |world| {
            let is_built_in = !matches!(
                world.resource::<ActiveGame>().get_config().level_source,
                LevelSource::File(_)
            );
            (has_won(world)
                && is_built_in
                && **world.resource::<TickCount>() < 60 * TICKS_PER_SECOND)
                .into()
        }),
        Statistic::new_hidden("early-bird", |world| {
            (*world.resource::<GameStatus>() == GameStatus::Lost("worm-caught")
                && world.resource::<GameCounters>().get("apples") == 0)
                .into()
        }),
    ],
    achievements: &[
        ("bite", 8, |progress| progress.find_best_score("")),
        ("grown", 16, |progress| progress.find_best_score("")),
        ("lure", 10, |progress| progress.get_statistic("lures")),
        ("close", 1, |progress| progress.get_statistic("close")),
        ("stars", 18, |progress| progress.count_stars()),
        ("marathon", 3, |progress| progress.get_statistic("rounds")),
        ("quick", 1, |progress| progress.get_statistic("quick")),
        ("sunbather", 40, |progress| progress.get_statistic("surface-moves")),
        ("early-bird", 1, |progress| progress.get_statistic("early-bird")),
    ],
    cosmetics: &[
        Cosmetic { name: "gummy", achievement_id: "worm-lure" },
        Cosmetic { name: "glow", achievement_id: "worm-grown" },
    ],
};
