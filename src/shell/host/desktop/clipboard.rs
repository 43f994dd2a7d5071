//! Opens the code, link or seed on the clipboard when its shortcut is pressed.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::shell::{
    common::{AppSystems, InputAction},
    input::FrameInput,
    text_prompt::{TextEntered, TextPurpose},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, paste_on_shortcut.in_set(AppSystems::GameInput));
}

fn paste_on_shortcut(
    mut commands: Commands,
    input: Res<FrameInput>,
    mut clipboard: ResMut<Clipboard>,
) {
    if input.just_pressed(InputAction::Paste) {
        let text = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
        commands.trigger(TextEntered { purpose: TextPurpose::Code, text });
    }
}
