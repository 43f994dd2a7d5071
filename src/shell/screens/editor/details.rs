//! The dialog with the name, author, size and set of the level in the editor.

use bevy::prelude::*;

use crate::shell::{
    atlas::icons,
    common::Menu,
    editor::Editor,
    localization::truncate_text,
    screens::registration::ScreenAppExt,
    ui::{EditorAction, StepperId, UiAction, UiBuilder, create_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<Editor, _>(Menu::LevelDetails, build_details);
}

fn build_details(mut ui: UiBuilder, editor: Res<Editor>) {
    let (level, schema) = (&editor.level, &editor.format.editor);
    let mut steppers = Vec::new();
    if schema.max_side.is_some() {
        steppers.push((StepperId::LevelWidth, "level-width", level.get_size().x.to_string()));
        steppers.push((StepperId::LevelHeight, "level-height", level.get_size().y.to_string()));
    }
    if schema.has_enemy_speed {
        let percent = level.enemy_speed_percent.unwrap_or(100);
        steppers.push((StepperId::EnemySpeed, "level-pace", format!("{percent}%")));
    }
    let position = format!("{} / {}", editor.level_index + 1, editor.set.levels.len());
    steppers.extend([
        (
            StepperId::LevelSet,
            "level-set",
            truncate_text(&ui.localization.get_set_name(&editor.set), 10),
        ),
        (StepperId::LevelPosition, "level-position", position),
    ]);
    ui.add_dialog(ui.layout.select(860.0, 366.0, 720.0), |ui| {
        ui.add_header(ui.localization.get_text("screen-details"));
        ui.add_table(ui.layout.select(2, 1, 2), steppers.len() as u16 + 5, |ui| {
            add_text_row(ui, EditorAction::Rename, "level-name", &level.metadata.name);
            add_text_row(ui, EditorAction::SetAuthor, "level-author-name", &level.metadata.author);
            for (stepper_id, name_id, value) in steppers {
                ui.add_stepper(stepper_id, ui.localization.get_text(name_id), value);
            }
            for (action, icon, label_id) in [
                (EditorAction::FlipHorizontally, icons::MIRROR, "flip-horizontally"),
                (EditorAction::FlipVertically, icons::FLIP, "flip-vertically"),
                (EditorAction::Delete, icons::TRASH, "delete-level"),
            ] {
                ui.add_button(UiAction::Editor(action), icon, label_id);
            }
        });
    });
}

fn add_text_row(ui: &mut UiBuilder, action: EditorAction, name_id: &str, value: &str) {
    let name = ui.localization.get_text(name_id);
    let button = create_button(UiAction::Editor(action), format!("{name}: {value}"));
    ui.add_row_button(button, ui.get_theme().button, |ui| {
        ui.add_row_label(name);
        ui.add_text(truncate_text(value, 20), ui.get_button_font_size());
        ui.add_icon(icons::EDIT, 20.0);
    })
    .autofocus_if(action == EditorAction::Rename);
}
