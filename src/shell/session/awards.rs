//! Adds a game to the lifetime statistics, marks its cleared levels, and announces new achievements.

use std::ops::Range;

use bevy::prelude::*;

use crate::{
    shell::{
        audio::{Note, PlaySound, SoundEffect, Timbre},
        awards::{Achievement, Aggregation, AwardsRegistry, Prominence},
        common::Screen,
        localization::Localization,
        notification::Notification,
        save::{SaveFile, Session},
    },
    sim::{
        ActiveGame, CLEARED_LEVELS_COUNTER, GameCounters, GameStatus, LevelSource, ModeRegistry,
    },
};

const MAX_FACT_COUNT: usize = 3;
const ACHIEVEMENT_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(84, Timbre::BELL, 0.5, 0.16).with_delay(0.7),
    Note::new(91, Timbre::BELL, 0.5, 0.16).with_delay(0.8),
    Note::new(96, Timbre::BELL, 1.1, 0.16).with_delay(0.9),
]);

pub(super) fn plugin(app: &mut App) {
    let mark_levels = |world: &mut World| {
        if !world.resource::<GameStatus>().is_over() && !list_cleared_levels(world).is_empty() {
            announce_achievements(world, mark_cleared_levels);
        }
    };
    app.init_resource::<AwardsRegistry>().add_systems(OnExit(Screen::Game), mark_levels);
}

/// Calls `store_progress`, and shows what it has earned.
pub(super) fn announce_achievements(world: &mut World, store_progress: fn(&mut World)) {
    let list_earned = |world: &World| {
        let mut achievements = world
            .resource::<AwardsRegistry>()
            .list_achievements(world.resource::<SaveFile>(), *world.resource());
        achievements.retain(Achievement::is_earned);
        Vec::from_iter(achievements.into_iter().map(|achievement| achievement.id))
    };
    let earlier_ids = list_earned(world);
    store_progress(world);
    let mut new_ids = list_earned(world);
    new_ids.retain(|id| !earlier_ids.contains(id));
    let (registry, localization) =
        (world.resource::<AwardsRegistry>(), world.resource::<Localization>());
    let cosmetics = world
        .resource::<ModeRegistry>()
        .iter()
        .flat_map(|mode| registry.get_awards(mode).cosmetics);
    let new_cosmetics =
        cosmetics.filter(|cosmetic| new_ids.iter().any(|id| id == cosmetic.achievement_id));
    let lines = [
        (
            "awards-earned",
            Vec::from_iter(new_ids.iter().map(|id| localization.get_text(&format!("award-{id}")))),
        ),
        (
            "awards-unlocked",
            Vec::from_iter(
                new_cosmetics
                    .map(|cosmetic| localization.get_text(&format!("cosmetic-{}", cosmetic.name))),
            ),
        ),
    ];
    for (id, names) in lines.into_iter().filter(|(_, names)| !names.is_empty()) {
        let notification = Notification::new(id).with_argument("count", names.len());
        world.write_message(notification.with_argument("names", names.join(", ")));
        world.write_message(PlaySound(&ACHIEVEMENT_SOUND));
    }
}

/// Returns the numbers of the built-in levels that `game` has cleared in sequence. Only the default
/// options count.
pub fn get_cleared_levels(game: &ActiveGame, counters: &GameCounters) -> Range<u32> {
    let config = game.get_config();
    let first_level_number = match config.level_source {
        LevelSource::Default => 1,
        LevelSource::BuiltIn(level_number) => level_number,
        LevelSource::File(_) => return 0..0,
    };
    let level_count =
        if config.options.is_default() { counters.get(CLEARED_LEVELS_COUNTER) } else { 0 };
    first_level_number..first_level_number.saturating_add(level_count)
}

fn list_cleared_levels(world: &World) -> Range<u32> {
    let game = world.get_resource::<ActiveGame>().filter(|_| world.contains_resource::<Session>());
    game.map(|game| get_cleared_levels(game, world.resource())).unwrap_or_default()
}

pub(super) fn mark_cleared_levels(world: &mut World) {
    let (mode, level_numbers) =
        (world.resource::<ActiveGame>().get_mode(), list_cleared_levels(world));
    let mut save = world.resource_mut::<SaveFile>();
    if level_numbers.clone().any(|level_number| save.get_stars(mode, level_number) == 0) {
        save.apply_mutation(move |data| {
            level_numbers.clone().for_each(|level_number| {
                data.add_stars(mode, LevelSource::BuiltIn(level_number), 1, false)
            })
        });
    }
}

/// Matches and playtests count for nothing.
pub(super) fn record_statistics(world: &mut World) {
    let config = world.resource::<ActiveGame>().get_config();
    if config.is_versus() || world.resource::<Session>().is_playtest() {
        return;
    }
    let mode = config.mode;
    let statistics = world.resource::<AwardsRegistry>().iter_statistics(mode);
    let mut values =
        Vec::from_iter(statistics.map(|statistic| (statistic, statistic.measure_game(world))));
    let mut session = world.resource_mut::<Session>();
    let facts = values
        .iter()
        .filter(|(statistic, value)| statistic.prominence == Prominence::Fact && *value > 0);
    let seconds = values.iter().filter(|(statistic, _)| statistic.name == "seconds");
    session.facts = facts
        .chain(seconds)
        .take(MAX_FACT_COUNT)
        .map(|(statistic, value)| (statistic.name, *value))
        .collect();
    for (statistic, value) in
        values.iter_mut().filter(|(statistic, _)| statistic.aggregation == Aggregation::Sum)
    {
        let counted_total = session.counted_totals.entry(statistic.name.into()).or_default();
        *value = value.saturating_sub(*counted_total);
        *counted_total += *value;
    }
    values.retain(|(_, value)| *value > 0);
    world.resource_mut::<SaveFile>().apply_mutation(move |data| {
        for &(statistic, value) in &values {
            let total = data
                .statistics
                .entry(mode.id.into())
                .or_default()
                .entry(statistic.name.into())
                .or_default();
            *total = match statistic.aggregation {
                Aggregation::Sum => total.saturating_add(value),
                Aggregation::Max => value.max(*total),
            };
        }
    });
}
