//! Asks the player for one line of text. The desktop displays a Bevy text field, and the page an
//! HTML one, because only that opens a phone's keyboard.

use bevy::prelude::*;

use super::{common::Menu, navigation::ScreenStack};
use crate::sim::level_file::MAX_NAME_CHARS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextPurpose {
    LevelName,
    LevelAuthor,
    SetName,
    NewSetName,
    /// A code, a link or a seed.
    Code,
}

impl TextPurpose {
    pub fn get_label_id(self) -> &'static str {
        match self {
            Self::LevelName => "level-name",
            Self::LevelAuthor => "level-author-name",
            Self::SetName | Self::NewSetName => "set-name",
            Self::Code => "paste-prompt",
        }
    }

    pub fn get_max_chars(self) -> Option<usize> {
        (self != Self::Code).then_some(MAX_NAME_CHARS)
    }
}

/// The prompt that [`Menu::TextPrompt`] displays.
#[derive(Resource)]
pub struct TextPrompt {
    pub purpose: TextPurpose,
    pub initial_text: String,
}

/// The player has confirmed a prompt, or pasted a [`TextPurpose::Code`] without one.
#[derive(Event)]
pub struct TextEntered {
    pub purpose: TextPurpose,
    pub text: String,
}

pub fn open_text_prompt(world: &mut World, purpose: TextPurpose, initial_text: String) {
    world.insert_resource(TextPrompt { purpose, initial_text });
    world.resource_mut::<ScreenStack>().push(Menu::TextPrompt);
}

/// Closes the prompt and triggers [`TextEntered`], unless another screen has replaced it.
pub fn submit_text(world: &mut World, text: String) {
    let mut stack = world.resource_mut::<ScreenStack>();
    if stack.get_top() == Menu::TextPrompt.into() {
        stack.pop();
        world.trigger(TextEntered { purpose: world.resource::<TextPrompt>().purpose, text });
    }
}
