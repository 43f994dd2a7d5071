//! The fixed-timestep schedule that advances the simulation.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    ActiveGame, Bot, GameCounters, GameStatus, InputQueue, MatchBot, Recording, Round, Scores,
    SpawnGame, TickCount, Undo, checkpoints::record_checkpoint, game::despawn_game_entities,
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SimulationTick;

/// The system sets of [`SimulationTick`], in execution order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TickSystems {
    Input,
    Spawn,
    Movement,
    /// Resolves crashes, food consumption, bounces and merges.
    Collision,
    Scoring,
    /// Checks the win and loss conditions, after scoring.
    EndConditions,
    /// Updates the `GameCounters`.
    Counting,
}

pub(super) fn plugin(app: &mut App) {
    use TickSystems::*;
    app.init_resource::<TickCount>()
        .init_resource::<InputQueue>()
        .init_resource::<Scores>()
        .init_resource::<GameCounters>()
        .init_resource::<GameStatus>()
        .init_resource::<Round>()
        .configure_sets(
            SimulationTick,
            (Input, Spawn, Movement, Collision, Scoring, EndConditions, Counting).chain(),
        )
        .edit_schedule(SimulationTick, |schedule| {
            // These systems are too small to offset the multithreaded executor's overhead.
            schedule.set_executor(SingleThreadedExecutor::new());
        });
}

/// Runs and records one tick with the commands in the [`InputQueue`]. Returns `false` without
/// running it if the game has ended and no valid [`Undo`] is queued.
pub fn run_tick(world: &mut World) -> bool {
    if world.resource::<Scores>().is_versus() && !world.resource::<Round>().is_over() {
        MatchBot(world.resource::<ActiveGame>().get_config().get_roster().get_bot_seats())
            .update(world);
    }
    run_tick_without_opponents(world)
}

/// Runs one tick without the bots of a match. Used for replays, whose commands
/// include the opponents'. Returns whether the tick ran.
pub(super) fn run_tick_without_opponents(world: &mut World) -> bool {
    let is_over = world.resource::<GameStatus>().is_over();
    let can_undo = world.resource::<ActiveGame>().get_mode().can_undo;
    let mut input_queue = world.resource_mut::<InputQueue>();
    if is_over && !(can_undo && input_queue.iter_actions::<Undo>().next().is_some()) {
        input_queue.clear();
        return false;
    }

    if world.resource::<Round>().is_over() {
        advance_intermission(world);
    } else {
        world.run_schedule(SimulationTick);
    }

    let commands = world.resource_mut::<InputQueue>().take();
    world.resource_mut::<ActiveGame>().recording.push_tick(commands);
    world.resource_mut::<TickCount>().0 += 1;
    record_checkpoint(world);
    true
}

/// Records `tick_count` ticks without commands, whose effect the caller has applied.
pub(super) fn record_idle_ticks(world: &mut World, tick_count: u32) {
    world.resource_mut::<ActiveGame>().recording.tick_count += tick_count;
    world.resource_mut::<TickCount>().0 += tick_count;
}

impl Recording {
    /// Runs the next recorded tick in `world`, which must have run all previous ticks.
    /// Returns whether a tick ran.
    pub fn replay_tick(&self, world: &mut World) -> bool {
        let current_tick = **world.resource::<TickCount>();
        if current_tick >= self.tick_count {
            return false;
        }
        let start_index = self.commands.partition_point(|(tick, _)| *tick < current_tick);
        let mut input_queue = world.resource_mut::<InputQueue>();
        for (_, command) in
            self.commands[start_index..].iter().take_while(|(tick, _)| *tick == current_tick)
        {
            input_queue.push(*command);
        }
        run_tick_without_opponents(world)
    }
}

/// Advances the intermission by one tick, and starts the next round on its last tick.
pub(super) fn advance_intermission(world: &mut World) {
    let mut round = world.resource_mut::<Round>();
    round.intermission_ticks_left -= 1;
    if !round.is_over() {
        round.completed_count += 1;
        let mode = world.resource::<ActiveGame>().get_mode();
        world.resource_mut::<Round>().completed_move_count += (mode.count_moves)(world);
        despawn_game_entities(world);
        world.run_schedule(SpawnGame(mode.id));
    }
}
