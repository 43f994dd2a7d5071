//! Game lifecycle, status and scores.

use bevy::prelude::*;

use super::{
    GameConfig, GameCounters, GameRng, GameStatus, InGame, InputQueue, ModeDescriptor, Options,
    Recording, Round, Scores, SpawnGame, TickCount,
};

/// Exists from `start_simulation` until `stop_simulation`.
#[derive(Resource)]
pub struct ActiveGame {
    pub recording: Recording,
}

impl ActiveGame {
    pub fn get_config(&self) -> &GameConfig {
        &self.recording.config
    }

    pub fn get_mode(&self) -> &'static ModeDescriptor {
        self.get_config().mode
    }

    pub fn get_options(&self) -> &Options {
        &self.get_config().options
    }
}

/// Run condition: a game is active, and its mode has the given `id`.
pub fn in_mode(id: &'static str) -> impl Fn(Option<Res<ActiveGame>>) -> bool + Clone {
    move |game| game.is_some_and(|game| game.get_mode().id == id)
}

/// Replaces the current game, if any, with a new one.
pub fn start_simulation(world: &mut World, config: GameConfig) {
    stop_simulation(world);
    let mode = config.mode;
    config.insert_tuning(world);
    world.insert_resource(GameRng::new(config.seed));
    world.insert_resource(ActiveGame { recording: Recording::new(config) });
    world.run_schedule(SpawnGame(mode.id));
}

pub(super) fn despawn_game_entities(world: &mut World) {
    let mut query = world.query_filtered::<Entity, With<InGame>>();
    for entity in query.iter(world).collect::<Vec<_>>() {
        // A child may already have been despawned with its parent.
        let _ = world.try_despawn(entity);
    }
}

pub fn stop_simulation(world: &mut World) {
    despawn_game_entities(world);
    world.remove_resource::<ActiveGame>();
    world.insert_resource(Round::default());
    world.insert_resource(TickCount::default());
    world.insert_resource(InputQueue::default());
    world.insert_resource(Scores::default());
    world.insert_resource(GameCounters::default());
    world.insert_resource(GameStatus::default());
}
