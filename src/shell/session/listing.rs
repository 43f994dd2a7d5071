//! Lists a set of levels, and starts the level that is chosen.

use bevy::prelude::*;

use super::{LevelSet, start, unload};
use crate::{
    shell::{
        common::{AppSystems, Menu, SelectedMode},
        navigation::ScreenStack,
        notification::Notification,
        save::{LibrarySet, SaveFile, Session, SetPosition},
        ui::{LibraryAction, UiAction},
    },
    sim::ModeDescriptor,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, handle_listing_actions.in_set(AppSystems::HandleActions));
}

fn handle_listing_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        commands.queue(move |world: &mut World| match action {
            UiAction::OpenLevelSelect(mode) => show_built_in_levels(world, mode, false),
            UiAction::StartSetLevel(level_number) => start_set_level(world, level_number),
            UiAction::Library(LibraryAction::ChooseBuiltInLevel) => {
                show_built_in_levels(world, **world.resource::<SelectedMode>(), true)
            }
            UiAction::Library(LibraryAction::OpenSet(id)) => {
                world.resource_mut::<SaveFile>().reload_library();
                // A file that is too large for the library is held only by the `LevelSet`.
                let listed_set = world
                    .get_resource::<LevelSet>()
                    .and_then(|listed| listed.library_set.as_ref().filter(|set| set.id == id));
                if let Some(set) = world.resource::<SaveFile>().find_set(id).or(listed_set).cloned()
                {
                    show_set(world, set);
                }
            }
            UiAction::Library(LibraryAction::ToggleEditing) => {
                world.resource_mut::<LevelSet>().is_editing ^= true
            }
            _ => {}
        });
    }
}

fn show_built_in_levels(world: &mut World, mode: &'static ModeDescriptor, is_editing: bool) {
    if let Some(level_set) = LevelSet::from_built_in_levels(mode) {
        show_levels(world, LevelSet { is_editing, ..level_set });
    }
}

/// Leaves the current game, if any, and lists the levels of `set`.
pub fn show_set(world: &mut World, set: LibrarySet) {
    show_levels(world, LevelSet::from_library_set(set));
}

fn show_levels(world: &mut World, mut level_set: LevelSet) {
    let mode = level_set.mode;
    if let Some(previous) = world.get_resource::<LevelSet>()
        && (previous.mode, previous.get_id()) == (mode, level_set.get_id())
    {
        level_set.page_index = previous.page_index;
    }
    let is_campaign =
        mode.campaign.is_some() && level_set.library_set.is_none() && !level_set.is_editing;
    world.insert_resource(level_set);
    world.insert_resource(SelectedMode(mode));
    unload::unload_game(world);
    let mut stack = world.resource_mut::<ScreenStack>();
    // Another list of levels may be open, for a mode that is no longer selected.
    stack.truncate_at(|screen| screen != Menu::Options.into() && screen != Menu::Library.into());
    stack.push(if is_campaign { Menu::CampaignMap } else { Menu::LevelSelect });
}

pub(super) fn start_set_level(world: &mut World, level_number: u32) {
    let Some(level_set) = world.get_resource::<LevelSet>() else {
        return;
    };
    let set_position = level_set.get_id().map(|set_id| SetPosition { set_id, level_number });
    match level_set.create_config(level_number) {
        Ok(config) => {
            start::start_with_saved_options(world, config, Session { set_position, ..default() })
        }
        Err(_) => {
            let notification = Notification::new("level-unfinished");
            world.write_message(notification.with_argument("stage", level_number));
        }
    }
}
