//! Displays the `TextPrompt` as an HTML dialog.

use bevy::prelude::*;

use crate::shell::{
    common::Menu,
    localization::Localization,
    platform::bindings::{close_text_dialog, open_text_dialog},
    text_prompt::TextPrompt,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::TextPrompt), show_prompt)
        .add_systems(OnExit(Menu::TextPrompt), close_text_dialog);
}

fn show_prompt(prompt: Res<TextPrompt>, localization: Res<Localization>) {
    let label = localization.get_text(prompt.purpose.get_label_id());
    open_text_dialog(&label, &prompt.initial_text, prompt.purpose.get_max_chars());
}
