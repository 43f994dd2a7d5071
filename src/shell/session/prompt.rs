//! The confirmations that guard a saved game or a level.

use bevy::prelude::*;

use crate::shell::{
    common::Menu,
    navigation::ScreenStack,
    save::{LibrarySet, SavedGame},
};

/// The prompt that [`Menu::Confirm`] displays.
#[derive(Resource, Clone)]
pub enum ConfirmPrompt {
    /// Whether to discard the game in progress.
    Restart,
    Delete(SavedGame),
    /// Whether to continue this saved game instead of starting the `PendingStart`.
    Continue(SavedGame),
    /// Whether to delete the level in the editor, which has this name.
    DeleteLevel(String),
    /// Whether to delete the listed set.
    DeleteSet(LibrarySet),
    /// Whether to share the level in the editor, despite the problem with this Fluent id.
    ShareLevel(String),
}

pub fn show_confirm_prompt(world: &mut World, prompt: ConfirmPrompt) {
    world.insert_resource(prompt);
    world.resource_mut::<ScreenStack>().push(Menu::Confirm);
}
