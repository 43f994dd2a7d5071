//! The prompt beside the board that names the input that starts the game, or coaches the player.

use bevy::prelude::*;

use crate::shell::{
    ui::{UiBuilder, column_node},
    view::{CoachPrompt, StartPrompt},
};

/// The hidden prompt stays in the layout, so the board does not move.
pub(super) fn add_start_prompt(
    ui: &mut UiBuilder,
    prompt: Option<&StartPrompt>,
    coach: Option<&CoachPrompt>,
) {
    let Some(StartPrompt(is_waiting)) = prompt else {
        return;
    };
    let node = Node {
        width: ui.layout.select(px(148), Val::Auto, px(108)),
        align_self: ui.layout.select(AlignSelf::Start, AlignSelf::Center, AlignSelf::Start),
        padding: UiRect::axes(px(10), px(ui.layout.select(10, 4, 6))),
        border_radius: BorderRadius::all(px(14)),
        flex_shrink: 0.0,
        ..column_node(0.0)
    };
    let message_id = if *is_waiting { Some("start-cue") } else { coach.and_then(|coach| coach.0) };
    let visibility = if message_id.is_some() { Visibility::Inherited } else { Visibility::Hidden };
    ui.add_group((node, visibility, BackgroundColor(ui.get_theme().text_color)), |ui| {
        let color = TextColor(ui.get_theme().panel.background);
        ui.add_paragraph(
            ui.format_hint(message_id.unwrap_or("start-cue")),
            ui.layout.select(20.0, 17.0, 15.0),
        )
        .insert(color);
    });
}
