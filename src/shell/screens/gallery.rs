//! A grid of pictures with their names, and a line about the focused one.

use bevy::prelude::*;

use crate::shell::{
    atlas::AtlasRegion,
    ui::{UiAction, UiBuilder, column_node, create_button, row_node},
};

pub(super) struct GalleryTile {
    pub name: String,
    /// A short line under the name. It may be empty.
    pub status: String,
    pub description: String,
    pub image: AtlasRegion,
    /// A locked tile's picture is faded.
    pub is_locked: bool,
    pub is_highlighted: bool,
    pub action: UiAction,
}

/// Pads the grid to `slot_count` tiles, so that the buttons around it do not move between pages.
pub(super) fn add_gallery(
    ui: &mut UiBuilder,
    tiles: &[GalleryTile],
    slot_count: usize,
    focused_action: Option<UiAction>,
) {
    let (height, font_size) = ui.layout.select((140, 17.0), (98, 12.5), (82, 12.5));
    ui.add_tile_grid(
        ui.layout.select(slot_count.div_ceil(2), 3, slot_count.div_ceil(2)) as u16,
        |ui| {
            for index in 0..slot_count {
                let node = Node { height: px(height), ..column_node(0.0) };
                match tiles.get(index) {
                    Some(tile) => add_tile(ui, tile, node, font_size, index == 0),
                    None => _ = ui.add_node(node),
                }
            }
        },
    );
    let focused_tile =
        tiles.iter().find(|tile| Some(tile.action) == focused_action).or(tiles.first());
    let (line_count, font_size) = ui.layout.select((1.3, 19.0), (2.5, 14.0), (1.3, 13.0));
    let style = (
        Node { height: px(line_count * font_size), ..default() },
        TextColor(ui.get_theme().text_color),
    );
    ui.add_paragraph(focused_tile.map_or("", |tile| &tile.description), font_size).insert(style);
}

fn add_tile(ui: &mut UiBuilder, tile: &GalleryTile, node: Node, font_size: f32, is_first: bool) {
    let theme = ui.get_theme();
    let colors = match (tile.is_locked, tile.is_highlighted) {
        (true, _) => theme.panel,
        (false, true) => theme.primary,
        (false, false) => theme.button,
    };
    let label = [&tile.name, &tile.status].map(String::as_str).join(". ");
    ui.add_group(
        (ui.panel_bundle(colors, 16.0, node), create_button(tile.action, label.trim_end())),
        |ui| {
            let side_length = ui.layout.select(80.0, 54.0, 42.0);
            let size = tile.image.rect.size() * side_length / tile.image.rect.size().max_element();
            let tint =
                if tile.is_locked { Color::srgba(0.85, 0.85, 0.85, 0.3) } else { Color::WHITE };
            ui.add_group(Node { height: px(side_length), ..row_node(0.0) }, |ui| {
                ui.add_tinted_image(tile.image, side_length, tint).insert(Node {
                    width: px(size.x),
                    height: px(size.y),
                    ..default()
                });
            });
            ui.add_text(&tile.name, font_size);
            if !tile.status.is_empty() {
                ui.add_secondary_text(&tile.status, font_size - 1.0);
            }
        },
    )
    .autofocus_if(is_first);
}
