//! Rollouts: a jar's future, simulated in a separate instance of the game.

use bevy::prelude::*;

use super::pile::{Pile, observe_pile};
use crate::{
    modes::suika::{DropFruit, FruitQueue, Tier, protocol::get_fruit_queue},
    sim::{
        FixedPoint, GameConfig, GameStatus, InputQueue, PlayerId, Recording, Simulation, Snapshot,
    },
};

const POLL_INTERVAL_TICKS: u32 = 10;
/// A pile is at rest once no fruit has moved this far between two polls.
const REST_TOLERANCE: f32 = 1.0;

/// What a player sees of a jar, and the state to continue from.
pub(super) struct JarState {
    pub pile: Pile,
    pub is_lost: bool,
    snapshot: Snapshot,
}

impl JarState {
    pub(super) fn capture(world: &mut World) -> Self {
        Self {
            pile: observe_pile(world, PlayerId::ONE),
            is_lost: matches!(world.resource(), GameStatus::Lost(_)),
            snapshot: Snapshot::capture(world),
        }
    }

    pub(super) fn get_tick_count(&self) -> u32 {
        self.snapshot.get_tick_count()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Rollout {
    /// Drops a fruit, and runs until the pile is at rest or for `timeout_ticks`.
    Drop { tier: Tier, x: f32, timeout_ticks: u32 },
    /// Runs for at least `min_ticks` and one tick, until a fruit can be dropped.
    Wait { min_ticks: u32 },
}

pub(super) struct RolloutSimulation {
    recording: Recording,
    simulation: Simulation,
    /// 0 between rollouts.
    elapsed_ticks: u32,
    previous_pile: Option<Pile>,
}

impl RolloutSimulation {
    /// Uses the tuning and options of `config` with a fixed seed. A snapshot that a bot takes has
    /// no `GameRng`, so a rollout cannot reveal the real game's later fruit.
    pub(super) fn new(mut config: GameConfig) -> Self {
        config.seed = 0;
        Self {
            simulation: Simulation::new(config.clone()),
            recording: Recording::new(config),
            elapsed_ticks: 0,
            previous_pile: None,
        }
    }

    /// Starts or continues `rollout` from `jar`. Returns `None` if `remaining_ticks` reaches 0
    /// first, and must then be called again with the same `jar` and `rollout`.
    pub(super) fn advance_rollout(
        &mut self,
        jar: &JarState,
        rollout: Rollout,
        remaining_ticks: &mut u32,
    ) -> Option<JarState> {
        if self.elapsed_ticks == 0 {
            self.start_rollout(jar, rollout);
        }
        loop {
            *remaining_ticks = remaining_ticks.checked_sub(1)?;
            self.simulation.run_tick();
            self.elapsed_ticks += 1;
            if self.poll_completion(rollout) {
                break;
            }
        }
        self.elapsed_ticks = 0;
        Some(JarState::capture(&mut self.simulation))
    }

    fn start_rollout(&mut self, jar: &JarState, rollout: Rollout) {
        let world: &mut World = &mut self.simulation;
        jar.snapshot.restore(world, &self.recording);
        self.previous_pile = None;
        if let Rollout::Drop { tier, x, .. } = rollout {
            // A predicted queue holds this simulation's random fruit, not the real game's.
            for mut fruit_queue in world.query::<&mut FruitQueue>().iter_mut(world) {
                fruit_queue.current = tier;
            }
            world.resource_mut::<InputQueue>().push(DropFruit(FixedPoint::new(x)));
        }
    }

    fn poll_completion(&mut self, rollout: Rollout) -> bool {
        self.simulation.get_status().is_over()
            || match rollout {
                Rollout::Drop { timeout_ticks, .. } => {
                    self.elapsed_ticks >= timeout_ticks || self.poll_rest()
                }
                Rollout::Wait { min_ticks } => {
                    self.elapsed_ticks >= min_ticks
                        && get_fruit_queue(&mut self.simulation, PlayerId::ONE).can_drop()
                }
            }
    }

    fn poll_rest(&mut self) -> bool {
        if !self.elapsed_ticks.is_multiple_of(POLL_INTERVAL_TICKS) {
            return false;
        }
        let pile = observe_pile(&mut self.simulation, PlayerId::ONE);
        let is_at_rest = self
            .previous_pile
            .as_ref()
            .is_some_and(|previous| pile.is_within(REST_TOLERANCE, previous));
        self.previous_pile = Some(pile);
        is_at_rest
    }
}
