//! Unloads the current game. Each module observes [`GameUnloading`] and removes its own state.

use bevy::prelude::*;

use crate::{
    shell::{
        common::{GameUnloading, Menu, Screen},
        navigation::ScreenStack,
        save::Session,
    },
    sim,
};

/// An observer that removes the resource `R`.
pub(super) fn remove_on_unload<R: Resource>(_: On<GameUnloading>, mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// Saves the game if it is unfinished, and returns to the menus that games are chosen from.
pub fn unload_game(world: &mut World) {
    world.trigger(GameUnloading);
    world.flush();
    world.remove_resource::<Session>();
    sim::stop_simulation(world);
    world.resource_mut::<ScreenStack>().truncate_at(|screen| {
        !matches!(
            screen,
            Screen::Menu(
                Menu::Options
                    | Menu::HighScores
                    | Menu::CampaignMap
                    | Menu::LevelSelect
                    | Menu::Library
                    | Menu::Editor
            )
        )
    });
}

pub(super) fn exit_to_menu(world: &mut World) {
    unload_game(world);
    world.resource_mut::<ScreenStack>().clear();
}
