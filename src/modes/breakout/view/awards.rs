//! Breakout's statistics, achievements and cosmetics.

use bevy::prelude::World;

use crate::{
    modes::breakout::{protocol::find_run, rules::PRACTICE_OPTION, run::RUN_LEVEL_COUNT},
    shell::awards::{Aggregation::*, Cosmetic, ModeAwards, Prominence::*, Statistic, has_won},
    sim::{ActiveGame, CLEARED_LEVELS_COUNTER, GameCounters, LevelSource},
};

pub(super) const AWARDS: ModeAwards = ModeAwards {
    statistics: &[
        Statistic::from_counter(CLEARED_LEVELS_COUNTER, Sum, Fact),
        Statistic::from_counter("combo", Max, Fact),
        Statistic::from_counter("bricks", Sum, Fact),
        Statistic::from_counter("bonuses", Sum, Fact),
        Statistic::from_counter("balls", Max, Hidden),
        Statistic::new_hidden("flawless", |world| {
            u32::from(is_standard_game(world)) * world.resource::<GameCounters>().get("flawless")
        }),
        Statistic::new_hidden("run", |world| {
            (has_won(world)
                && is_standard_game(world)
                && find_run(world).is_some_and(|run| run.level_indices.len() == RUN_LEVEL_COUNT))
            .into()
        }),
        Statistic::new_hidden("stack", |world| {
            find_run(world)
                .and_then(|run| run.iter_held_perks().map(|perk| run.get_rank(perk)).max())
                .unwrap_or(0)
        }),
        Statistic::new_hidden("shopper", |world| world.resource::<GameCounters>().get("bonuses")),
    ],
    achievements: &[
        ("first", 1, |progress| {
            progress.get_statistic(CLEARED_LEVELS_COUNTER).max(progress.count_cleared_levels())
        }),
        ("ten", 10, |progress| progress.count_cleared_levels()),
        ("all", 30, |progress| progress.count_cleared_levels()),
        ("flawless", 5, |progress| progress.get_statistic("flawless")),
        ("juggler", 6, |progress| progress.get_statistic("balls")),
        ("run", 1, |progress| progress.get_statistic("run")),
        ("combo", 200, |progress| progress.get_statistic("combo")),
        ("stack", 3, |progress| progress.get_statistic("stack")),
        ("shopper", 30, |progress| progress.get_statistic("shopper")),
    ],
    cosmetics: &[
        Cosmetic { name: "carrot-paddle", achievement_id: "breakout-first" },
        Cosmetic { name: "candy-paddle", achievement_id: "breakout-run" },
    ],
};

/// Whether the game has the built-in levels and can be lost.
fn is_standard_game(world: &World) -> bool {
    let config = world.resource::<ActiveGame>().get_config();
    !matches!(config.level_source, LevelSource::File(_))
        && !config.options.is_enabled(&PRACTICE_OPTION)
}
