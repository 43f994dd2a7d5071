//! The Suika bot (docs/bots.md). It simulates candidate drops and sends the best one.
//!
//! A pile is chaotic, so a plan holds only for the very tick that it was made for. After each
//! drop the bot predicts the jar at the tick of its next one, and searches from there while the
//! real fruit is still falling.

mod evaluation;
mod pile;
mod rollout;
mod search;
mod versus;

use bevy::prelude::*;
pub(super) use versus::play_jars;

use self::{
    rollout::{JarState, RolloutSimulation},
    search::{Search, SearchSettings},
};
use super::{DropFruit, protocol::get_fruit_queue, rules::TIMED_OPTION};
use crate::sim::{ActiveGame, Bot, FixedPoint, InputQueue, MatchBot, PlayerId, TickCount};

/// The limit on rollout ticks per game tick, which must fit in one frame.
const MAX_TICKS_PER_UPDATE: u32 = 64;

pub(super) fn create_bot(world: &mut World) -> Box<dyn Bot> {
    let roster = world.resource::<ActiveGame>().get_config().get_roster();
    match roster.is_versus() {
        true => Box::new(MatchBot(roster.get_human_seats())),
        false => Box::new(SuikaBot::new(world)),
    }
}

struct SuikaBot {
    settings: SearchSettings,
    simulation: RolloutSimulation,
    search: Option<Search>,
    /// The search that chose the last drop. The next one reuses its rollouts.
    previous_search: Option<Search>,
}

impl SuikaBot {
    fn new(world: &World) -> Self {
        let config = world.resource::<ActiveGame>().get_config().clone();
        let is_timed = config.options.is_enabled(&TIMED_OPTION);
        Self {
            settings: if is_timed { SearchSettings::TIMED } else { SearchSettings::NORMAL },
            simulation: RolloutSimulation::new(config),
            search: None,
            previous_search: None,
        }
    }
}

impl Bot for SuikaBot {
    fn update(&mut self, world: &mut World) {
        let fruit_queue = get_fruit_queue(world, PlayerId::ONE);
        let (tiers, can_drop) = ([fruit_queue.current, fruit_queue.next], fruit_queue.can_drop());
        let search = self.search.get_or_insert_with(|| {
            Search::new(JarState::capture(world), tiers, self.settings, self.previous_search.take())
        });
        let mut remaining_ticks = MAX_TICKS_PER_UPDATE;
        while let Some((jar, rollout)) = search.peek_rollout() {
            let Some(result) = self.simulation.advance_rollout(jar, rollout, &mut remaining_ticks)
            else {
                return;
            };
            search.record_result(result);
        }
        let (drop_tick, x) = search.get_best_drop();
        if can_drop && **world.resource::<TickCount>() >= drop_tick {
            world.resource_mut::<InputQueue>().push(DropFruit(FixedPoint::new(x)));
            self.previous_search = self.search.take();
        }
    }
}
