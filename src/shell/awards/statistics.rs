//! What is measured of each finished game.

use bevy::prelude::*;

use crate::{
    shell::save::Session,
    sim::{
        ActiveGame, GameCounters, GameStatus, LevelSource, Outcome, PlayerId, Scores,
        TICKS_PER_SECOND, TickCount,
    },
};

#[derive(Clone, Copy, PartialEq)]
pub enum Aggregation {
    Sum,
    Max,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Prominence {
    /// Only achievements read it.
    Hidden,
    /// The statistics page shows it.
    Listed,
    /// The result shows it too.
    Fact,
}

pub struct Statistic {
    /// Its key in the saved data. Its Fluent ids are `statistic-NAME` and `fact-NAME`.
    pub name: &'static str,
    pub aggregation: Aggregation,
    pub prominence: Prominence,
    /// Without it, the value is that of the `GameCounters` entry with this name.
    pub measure: Option<fn(&mut World) -> u32>,
}

impl Statistic {
    pub const fn from_counter(
        name: &'static str,
        aggregation: Aggregation,
        prominence: Prominence,
    ) -> Self {
        Self { name, aggregation, prominence, measure: None }
    }

    pub const fn new(
        name: &'static str,
        aggregation: Aggregation,
        prominence: Prominence,
        measure: fn(&mut World) -> u32,
    ) -> Self {
        Self { name, aggregation, prominence, measure: Some(measure) }
    }

    /// Creates the record of a value that only an achievement reads.
    pub const fn new_hidden(name: &'static str, measure: fn(&mut World) -> u32) -> Self {
        Self::new(name, Aggregation::Max, Prominence::Hidden, measure)
    }

    pub fn measure_game(&self, world: &mut World) -> u32 {
        match self.measure {
            Some(measure) => measure(world),
            None => world.resource::<GameCounters>().get(self.name),
        }
    }
}

pub fn has_won(world: &World) -> bool {
    world.resource::<GameStatus>().get_outcome(PlayerId::ONE) == Some(Outcome::Won)
}

pub(super) static TIME_STATISTIC: Statistic =
    Statistic::new("seconds", Aggregation::Sum, Prominence::Listed, |world| {
        **world.resource::<TickCount>() / TICKS_PER_SECOND
    });

/// Those of every mode.
pub(super) static COMMON_STATISTICS: [Statistic; 4] = [
    Statistic::new("games", Aggregation::Sum, Prominence::Listed, |_| 1),
    Statistic::new("wins", Aggregation::Sum, Prominence::Listed, |world| has_won(world).into()),
    Statistic::new_hidden("races", |world| {
        let (session, score) =
            (world.resource::<Session>(), world.resource::<Scores>().get(PlayerId::ONE));
        let is_counted =
            has_won(world) || world.resource::<ActiveGame>().get_mode().records_score_on_loss;
        (is_counted
            && session.ghost.is_some()
            && session.score_to_beat.is_some_and(|rival_score| score > rival_score))
        .into()
    }),
    Statistic::new_hidden("custom", |world| {
        let config = world.resource::<ActiveGame>().get_config();
        (matches!(config.level_source, LevelSource::File(_))
            && world.resource::<Session>().daily_date.is_none())
        .into()
    }),
];
