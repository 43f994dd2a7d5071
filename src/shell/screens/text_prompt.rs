//! The desktop's dialog for a `TextPrompt`, with Bevy's text field.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
};
use bevy_picking::events::{PointerRelease, PointerState};
use bevy_ui_widgets::{TextInput, TextInputPlugin};

use super::registration::{BuildScreenSystems, ScreenAppExt};
use crate::shell::{
    atlas::icons,
    common::{AppSystems, Menu},
    input::{FrameInput, PointerPhase},
    text_prompt::{TextPrompt, submit_text},
    ui::{UiAction, UiBuilder, create_pointer_button},
};

#[derive(Component)]
struct TextField;

pub(super) fn plugin(app: &mut App) {
    // `TextInputPlugin` reads these two, and the app has no picking plugin to add them.
    app.init_resource::<PointerState>()
        .add_message::<PointerRelease>()
        .add_plugins(TextInputPlugin);
    app.add_screen(Menu::TextPrompt, build_text_prompt)
        .add_systems(
            PreUpdate,
            (
                move_caret_to_pointer.in_set(AppSystems::GameInput),
                handle_text_actions.in_set(AppSystems::HandleActions),
            ),
        )
        .add_systems(
            Update,
            initialize_field.after(BuildScreenSystems).in_set(AppSystems::BuildUi),
        );
}

/// No button is focusable, so that typing always reaches the field.
fn build_text_prompt(mut ui: UiBuilder, prompt: Res<TextPrompt>) {
    let (theme, label) = (ui.get_theme(), ui.localization.get_text(prompt.purpose.get_label_id()));
    ui.add_dialog(ui.layout.select(620.0, 366.0, 560.0), |ui| {
        ui.add_text(&label, ui.get_primary_font_size());
        let node = Node {
            padding: UiRect::all(px(10)),
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        ui.add_node((
            TextField,
            node,
            AccessibleLabel(label),
            ui.localization.create_text_font(ui.get_button_font_size()),
            TextColor(theme.text_color),
            TextLayout::no_wrap(),
            BackgroundColor(Color::WHITE),
            BorderColor::all(theme.focus_color),
        ));
        ui.add_table(3, 3, |ui| {
            for (action, icon, label_id, colors) in [
                (UiAction::Back, icons::CLOSE, "page-cancel", theme.button),
                (UiAction::InsertClipboardText, icons::PASTE, "paste", theme.button),
                (UiAction::SubmitText, icons::CHECK, "page-confirm", theme.primary),
            ] {
                let (label, font_size) =
                    (ui.localization.get_text(label_id), ui.get_button_font_size());
                ui.add_row_button(create_pointer_button(action, &label), colors, |ui| {
                    ui.add_icon(icon, font_size);
                    ui.add_text(label, font_size);
                });
            }
        });
    });
}

/// Separate from `build_text_prompt`, which would reset the text each time that it runs.
fn initialize_field(
    mut commands: Commands,
    field: Single<Entity, (With<TextField>, Without<TextInput>)>,
    prompt: Res<TextPrompt>,
) {
    let mut text = EditableText::new(&prompt.initial_text);
    text.max_characters = prompt.purpose.get_max_chars();
    text.queue_edit(TextEdit::SelectAll);
    commands.entity(*field).insert((TextInput, text, TextCursorStyle::default(), AutoFocus));
}

fn move_caret_to_pointer(
    input: Res<FrameInput>,
    field: Single<(&mut EditableText, &ComputedNode, &UiGlobalTransform)>,
    window: Single<&Window>,
) {
    let (mut text, node, transform) = field.into_inner();
    for pointer in input.pointers.iter().filter(|pointer| pointer.phase == PointerPhase::Down) {
        let position = pointer.position * window.scale_factor() - transform.translation;
        if node.content_box().contains(position) && !text.is_composing() {
            let point = position - node.content_box().min + text.viewport.offset;
            text.queue_edit(TextEdit::MoveToPoint(point));
        }
    }
}

fn handle_text_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    mut field: Single<&mut EditableText>,
    mut is_submitting: Local<bool>,
) {
    for action in actions.read() {
        match action {
            UiAction::InsertClipboardText => field.queue_edit(TextEdit::Paste),
            UiAction::SubmitText => *is_submitting = true,
            _ => {}
        }
    }
    // Keys from the frame of the confirmation are applied only after this system has run.
    if *is_submitting && field.pending_edits.is_empty() {
        *is_submitting = false;
        let text = field.editor.raw_text().to_owned();
        commands.queue(|world: &mut World| submit_text(world, text));
    }
}
