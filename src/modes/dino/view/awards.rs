//! Dino's statistics, achievements and cosmetics.

use crate::{
    grid::protocol::get_move_count,
    shell::{
        awards::{Aggregation::*, Cosmetic, ModeAwards, Prominence::*, Statistic, has_won},
        save::Session,
    },
    sim::{GameCounters, GameStatus, HINTS_COUNTER, PlayerId, Scores},
};

pub(super) const AWARDS: ModeAwards = ModeAwards {
    statistics: &[
        Statistic::new("moves", Sum, Fact, get_move_count),
        Statistic::from_counter(HINTS_COUNTER, Sum, Fact),
        Statistic::from_counter("undos", Sum, Fact),
        Statistic::new("babies", Sum, Fact, |world| {
            u32::from(has_won(world)) * world.resource::<Scores>().get(PlayerId::ONE)
        }),
        Statistic::new_hidden("family", |world| {
            u32::from(has_won(world)) * world.resource::<Scores>().get(PlayerId::ONE)
        }),
        Statistic::new_hidden("unaided", |world| {
            let counters = world.resource::<GameCounters>();
            let is_unaided = counters.get(HINTS_COUNTER) + counters.get("undos") == 0;
            (is_unaided
                && world.resource::<Session>().stars == Some(3)
                && get_move_count(world) >= 20)
                .into()
        }),
        Statistic::new_hidden("rewind", |world| {
            u32::from(has_won(world)) * world.resource::<GameCounters>().get("undos")
        }),
        Statistic::new_hidden("splash", |world| {
            (*world.resource::<GameStatus>() == GameStatus::Lost("dino-swept-away")).into()
        }),
    ],
    achievements: &[
        ("home", 1, |progress| progress.count_levels_with_stars(1)),
        ("par", 1, |progress| progress.count_levels_with_stars(3)),
        ("chapter", 15, |progress| progress.count_levels_with_stars(1)),
        ("all", 60, |progress| progress.count_levels_with_stars(1)),
        ("family", 8, |progress| {
            progress.get_statistic("family").max(progress.find_best_score(""))
        }),
        ("unaided", 1, |progress| progress.get_statistic("unaided")),
        ("rewind", 20, |progress| progress.get_statistic("rewind")),
        ("sunday", 1, |progress| {
            progress.iter_daily_dates().any(|date| date.get_weekday_index() == 6).into()
        }),
        ("splash", 1, |progress| progress.get_statistic("splash")),
    ],
    cosmetics: &[
        Cosmetic { name: "straw-hat", achievement_id: "dino-par" },
        Cosmetic { name: "party-hat", achievement_id: "arcade-sampler" },
        Cosmetic { name: "crown", achievement_id: "dino-chapter" },
    ],
};
