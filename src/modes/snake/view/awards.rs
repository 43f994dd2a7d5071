//! Snake's statistics, achievements and cosmetics.

use crate::{
    grid::protocol::get_move_count,
    modes::snake::rules::SIZE,
    shell::awards::{Aggregation::*, Cosmetic, ModeAwards, Prominence::*, Statistic, has_won},
    sim::{GameStatus, LevelSource, PlayerId, Scores},
};

pub(super) const AWARDS: ModeAwards = ModeAwards {
    statistics: &[
        Statistic::new("apples", Sum, Fact, |world| {
            world.resource::<Scores>().get(PlayerId::ONE).saturating_sub(1)
        }),
        Statistic::new("moves", Sum, Fact, get_move_count),
        Statistic::new_hidden("full", |world| has_won(world).into()),
        Statistic::new_hidden("ouroboros", |world| {
            (*world.resource::<GameStatus>() == GameStatus::Lost("end-body")
                && world.resource::<Scores>().get(PlayerId::ONE) >= 30)
                .into()
        }),
    ],
    achievements: &[
        ("snack", 15, |progress| progress.find_best_score("")),
        ("long", 50, |progress| progress.find_best_score("")),
        ("giant", 100, |progress| progress.find_best_score("")),
        ("full", 1, |progress| {
            let has_full_score = progress.iter_best_scores().any(|(list, score)| {
                list.level == LevelSource::Default && *score >= list.options.get(&SIZE).pow(2)
            });
            progress.get_statistic("full").max(has_full_score.into())
        }),
        ("twisted", 6, |progress| progress.count_played_flags()),
        ("cocktail", 3, |progress| {
            progress.iter_flag_masks().map(u32::count_ones).max().unwrap_or(0)
        }),
        ("maze", 1, |progress| progress.count_levels_with_stars(3)),
        ("express", 25, |progress| progress.find_best_score("speed=fast")),
        ("ouroboros", 1, |progress| progress.get_statistic("ouroboros")),
    ],
    cosmetics: &[
        Cosmetic { name: "coral", achievement_id: "snake-snack" },
        Cosmetic { name: "melon", achievement_id: "snake-twisted" },
        Cosmetic { name: "starry", achievement_id: "arcade-streak" },
    ],
};
