//! Loads a saved game.

use bevy::prelude::*;

use super::{
    LevelSet, Playback,
    fast_forward::{self, FastForwardFinished},
    preload,
    unload::unload_game,
};
use crate::{
    shell::{
        common::{GameLoaded, Menu, Screen},
        navigation::ScreenStack,
        save::{SaveFile, SavedGame, Session},
    },
    sim::GameStatus,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_loaded_game.run_if(not(resource_exists::<Playback>)));
}

/// Loads `game`, including newer progress saved by another instance, and pauses it.
pub(super) fn continue_game(world: &mut World, game: SavedGame) {
    unload_game(world);
    let mut save = world.resource_mut::<SaveFile>();
    save.reload_from_storage();
    let SavedGame { session, recording, .. } =
        save.find_newer_progress(&game).cloned().unwrap_or(game);
    let shows_tutorial = !save.completed_tutorials.contains(recording.config.mode.id);
    if let Some(position) = session.set_position {
        save.reload_library();
        if let Some(set) = save.find_set(position.set_id).cloned() {
            world.insert_resource(LevelSet::from_library_set(set));
        }
    }
    world.insert_resource(Session { shows_tutorial, ..session });
    if let Some(checkpoints) = preload::take_checkpoints(world, &recording) {
        world.insert_resource(checkpoints);
    }
    fast_forward::start_fast_forward(world, recording);
}

fn show_loaded_game(
    _: On<FastForwardFinished>,
    mut commands: Commands,
    status: Res<GameStatus>,
    mut stack: ResMut<ScreenStack>,
) {
    commands.trigger(GameLoaded);
    stack.close(Screen::Loading);
    // The game is already open if its replay was watched from the result screen.
    if !stack.contains(Screen::Game) {
        stack.push(Screen::Game);
        if !status.is_over() {
            stack.push(Menu::Pause);
        }
    }
}
