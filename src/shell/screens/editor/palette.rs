//! The editor's palette of tiles.

use bevy::prelude::*;

use crate::shell::{
    Breakpoint,
    atlas::icons,
    editor::{PALETTE_PAGE_SIZE, Toolbox},
    ui::{EditorAction, Tool, UiAction, UiBuilder, column_node, create_button},
    view::{LevelArt, TileArt},
};

/// A palette with more tiles has no room for their names.
const MAX_CAPTIONED_TILES: usize = 8;

pub(super) fn add_palette(ui: &mut UiBuilder, toolbox: &Toolbox, art: &LevelArt, gap: f32) {
    let (tile_count, page_count) = (toolbox.tiles.len(), toolbox.count_pages());
    let has_captions = tile_count <= MAX_CAPTIONED_TILES;
    let column_count = match (ui.layout.breakpoint, has_captions) {
        (Breakpoint::Portrait, true) => tile_count.div_ceil(2) as u16,
        (Breakpoint::Portrait, false) => 7,
        (_, true) => 2,
        (_, false) => 4,
    };
    let first_index = toolbox.page_index * PALETTE_PAGE_SIZE;
    ui.add_tile_grid_with_gap(column_count, gap, |ui| {
        for tile_index in first_index..first_index + PALETTE_PAGE_SIZE {
            let tile = toolbox.tiles.get(tile_index);
            match tile.and_then(|tile| (art.get_tile_art)(tile.layer, tile.symbol)) {
                Some(tile_art) => {
                    let is_painting = matches!(toolbox.tool, Tool::Brush | Tool::Fill);
                    let is_selected = is_painting && tile_index == toolbox.tile_index;
                    add_tile_button(ui, tile_index, tile_art, is_selected, has_captions);
                }
                // Empty slots keep the page button in its position.
                None if page_count > 1 => _ = ui.add_node(create_slot_node(ui, false)),
                None => {}
            }
        }
        if page_count > 1 {
            let action = UiAction::Editor(EditorAction::NextPalettePage);
            ui.add_tool_button(action, icons::FORWARD, "palette-more", None);
        }
    });
}

fn create_slot_node(ui: &UiBuilder, has_caption: bool) -> Node {
    let (min_width, height) = match has_caption {
        true => ui.layout.select((92, 92), (46, 60), (66, 66)),
        false => ui.layout.select((64, 58), (46, 50), (52, 50)),
    };
    Node { min_width: px(min_width), height: px(height), ..column_node(0.0) }
}

fn add_tile_button(
    ui: &mut UiBuilder,
    tile_index: usize,
    art: TileArt,
    is_selected: bool,
    has_caption: bool,
) {
    let (name, theme) = (ui.localization.get_text(&art.message_id), ui.get_theme());
    let label = match is_selected {
        true => format!("{name}: {}", ui.localization.get_text("on")),
        false => name.clone(),
    };
    let colors = if is_selected { theme.primary } else { theme.button };
    let panel = ui.panel_bundle(colors, 14.0, create_slot_node(ui, has_caption));
    let button = create_button(UiAction::Editor(EditorAction::SelectTile(tile_index)), label);
    ui.add_group((panel, button), |ui| {
        let side_length = match has_caption {
            true => ui.layout.select(56.0, 36.0, 40.0),
            false => ui.layout.select(48.0, 38.0, 38.0),
        };
        let region_size = art.region.rect.size();
        let size = region_size * side_length / region_size.max_element();
        ui.add_image(art.region, side_length).insert(Node {
            width: px(size.x),
            height: px(size.y),
            ..default()
        });
        if has_caption {
            ui.add_text(name, ui.layout.select(15.0, 12.0, 12.0));
        }
    });
}
