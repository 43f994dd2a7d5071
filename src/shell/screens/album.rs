//! A mode's album: each entry with its count, or a blank until it has been found.

use bevy::prelude::*;

use super::{
    registration::ScreenAppExt,
    value_tile::{ValueTile, add_value_tile},
};
use crate::shell::{
    atlas::options,
    common::{Menu, SelectedMode},
    ui::UiBuilder,
    view::PresentationRegistry,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Album, build_album_screen);
}

fn build_album_screen(
    mut ui: UiBuilder,
    selected_mode: Res<SelectedMode>,
    presentations: Res<PresentationRegistry>,
) {
    let entries = presentations.find_album(&selected_mode).map_or(&[][..], |album| album.entries);
    let counts = ui.save.album_counts.get(selected_mode.id).cloned().unwrap_or_default();
    ui.add_dialog(ui.layout.select(920.0, 366.0, 744.0), |ui| {
        ui.add_header(ui.localization.get_text("screen-album"));
        ui.add_tile_grid(ui.layout.select(6, 3, 6), |ui| {
            for (index, entry) in entries.iter().enumerate() {
                let count = counts.get(&index).copied().unwrap_or(0);
                let tile = ValueTile {
                    name: ui.localization.get_text(entry.name_id),
                    value: ui.localization.format_text("album-count", [("count", count.into())]),
                    image: if count > 0 { entry.image } else { options::SEAT },
                    is_highlighted: false,
                    action: None,
                    back_action: None,
                };
                add_value_tile(ui, tile);
            }
        });
        ui.add_paragraph(
            ui.localization.get_text("album-about"),
            ui.layout.select(17.0, 14.0, 13.0),
        );
    });
}
