//! The cards of a `PendingChoice`.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::shell::{
    Breakpoint,
    common::Menu,
    ui::{UiAction, UiBuilder, column_node, create_button, row_node},
    view::{HeldItems, LegendEntry, PendingChoice},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Choice, build_choice_screen);
}

fn build_choice_screen(mut ui: UiBuilder, view_root: Single<(&PendingChoice, Option<&HeldItems>)>) {
    let (choice, held_items) = *view_root;
    ui.add_dialog(ui.layout.select(860.0, 366.0, 720.0), |ui| {
        ui.add_header(ui.localization.get_text(choice.title_id));
        let entry_count = choice.entries.len() as u16;
        ui.add_tile_grid(ui.layout.select(entry_count, 1, entry_count), |ui| {
            (0..).zip(&choice.entries).for_each(|(index, (entry, _))| add_card(ui, index, entry));
        });
        if let Some(HeldItems(items)) = held_items.filter(|items| !items.0.is_empty()) {
            let names = Vec::from_iter(items.iter().map(|item| format_entry_name(ui, item)));
            ui.add_paragraph(
                ui.localization.format_text("choice-held", [("names", names.join(", ").into())]),
                ui.layout.select(17.0, 14.0, 13.0),
            );
        }
    });
}

fn format_entry_name(ui: &UiBuilder, entry: &LegendEntry) -> String {
    let name = ui.localization.get_text(&entry.message_id);
    if entry.count > 1 { format!("{name} × {}", entry.count) } else { name }
}

fn add_card(ui: &mut UiBuilder, index: u8, entry: &LegendEntry) {
    let name = format_entry_name(ui, entry);
    let description = ui.localization.get_text(&format!("{}-about", entry.message_id));
    let (image_size, name_size, font_size) =
        ui.layout.select((104.0, 26.0, 18.0), (72.0, 20.0, 15.0), (64.0, 19.0, 14.0));
    let card = match ui.layout.breakpoint {
        Breakpoint::Portrait => row_node(10.0),
        _ => Node { justify_content: JustifyContent::Start, ..column_node(6.0) },
    };
    let card =
        Node { padding: UiRect::all(px(ui.layout.select(16, 10, 8))), min_width: px(0), ..card };
    let button = create_button(UiAction::Choose(index), format!("{name}. {description}"));
    ui.add_group((ui.panel_bundle(ui.get_theme().button, 20.0, card), button), |ui| {
        ui.add_image(entry.image, image_size);
        ui.add_group(Node { width: percent(100), min_width: px(0), ..column_node(2.0) }, |ui| {
            ui.add_text(name, name_size);
            ui.add_paragraph(description, font_size)
                .insert(Node { width: percent(100), ..default() });
        });
    })
    .autofocus_if(index == 0);
}
