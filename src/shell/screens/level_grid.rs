//! A dialog with a page of thumbnails and a toolbar, for levels and for sets of them.

use bevy::prelude::*;

use crate::{
    shell::{
        Breakpoint,
        atlas::{AtlasRegion, create_pixel_image},
        localization::truncate_text,
        theme::color_from_hex,
        ui::{EditorAction, UiAction, UiBuilder, column_node, create_button, row_node},
        view::LevelArt,
    },
    sim::LevelDraft,
};

pub(super) const TILES_PER_PAGE: usize = 12;

pub(super) struct GridTile {
    pub action: UiAction,
    /// For screen readers.
    pub label: String,
    pub thumbnail: Option<Thumbnail>,
    pub title: String,
    pub subtitle: String,
    /// Displayed after the subtitle.
    pub star_count: u8,
    /// Displayed in the top right corner.
    pub badge: Option<AtlasRegion>,
}

pub(super) struct Thumbnail {
    image: Handle<Image>,
    /// Only its aspect ratio matters.
    size: Vec2,
}

impl Thumbnail {
    pub fn new(
        level: &LevelDraft,
        cell_aspect: f32,
        art: &LevelArt,
        images: &mut Assets<Image>,
    ) -> Self {
        let get_color = |symbol: &u8| {
            let palette = art.thumbnail_palette;
            let entry = palette.iter().find(|(symbols, _)| symbols.as_bytes().contains(symbol));
            entry.or(palette.first()).map_or(Color::NONE, |(_, rgb)| color_from_hex(*rgb))
        };
        let image = create_pixel_image(level.width.into(), level.layers[0].iter().map(get_color));
        Self {
            image: images.add(image),
            size: level.get_size().as_vec2() * Vec2::new(cell_aspect, 1.0),
        }
    }
}

pub(super) struct LevelGrid<'a> {
    /// Replaced by a pager if there are several pages.
    pub title: String,
    pub page_index: usize,
    pub page_count: usize,
    /// Those of the visible page.
    pub tiles: Vec<GridTile>,
    /// Displayed if there are no tiles.
    pub empty_text_id: &'a str,
    /// Action, icon and label id.
    pub corner_button: Option<(UiAction, AtlasRegion, &'a str)>,
    /// The arguments of `add_tool_button`.
    pub tools: Vec<(UiAction, AtlasRegion, &'a str, Option<bool>)>,
}

pub(super) fn count_pages(tile_count: usize) -> usize {
    tile_count.div_ceil(TILES_PER_PAGE).max(1)
}

pub(super) fn add_level_grid(ui: &mut UiBuilder, grid: LevelGrid) {
    let LevelGrid { title, page_index, page_count, tiles, empty_text_id, corner_button, tools } =
        grid;
    let (tile_count, is_landscape) = (tiles.len(), ui.layout.breakpoint == Breakpoint::Landscape);
    let add_toolbar = |ui: &mut UiBuilder| {
        ui.add_group(row_node(ui.layout.select(10.0, 4.0, 4.0)), |ui| {
            for (index, &(action, icon, caption_id, is_on)) in tools.iter().enumerate() {
                let primary_colors = ui.get_primary_colors();
                ui.add_tool_button(action, icon, caption_id, is_on)
                    .insert_if(primary_colors, action == UiAction::Editor(EditorAction::NewLevel))
                    .autofocus_if(tile_count == 0 && index == 0);
            }
        });
    };
    ui.add_dialog(ui.layout.select(880.0, 366.0, 740.0), |ui| {
        let add_center = |ui: &mut UiBuilder| {
            match page_count {
                1 => ui.add_title(truncate_text(&title, ui.layout.select(34, 16, 18))),
                _ => ui.add_pager(page_index, page_count),
            }
            if is_landscape {
                add_toolbar(ui);
            }
        };
        ui.add_header_with(add_center, corner_button);
        if tile_count == 0 {
            let margin = UiRect::axes(px(12), px(36));
            ui.add_paragraph(
                ui.localization.get_text(empty_text_id),
                ui.layout.select(20.0, 17.0, 17.0),
            )
            .insert(Node { margin, ..default() });
        }
        ui.add_tile_grid(ui.layout.select(4, 3, 6), |ui| {
            for (index, tile) in tiles.into_iter().enumerate() {
                add_grid_tile(ui, tile, index == 0);
            }
            // Pad the last page to full height, so the pager buttons do not move.
            for _ in (tile_count..TILES_PER_PAGE).filter(|_| page_index > 0) {
                ui.add_node(Node { height: px(get_tile_height(ui)), ..default() });
            }
        });
        if !is_landscape {
            add_toolbar(ui);
        }
    });
}

fn get_tile_height(ui: &UiBuilder) -> f32 {
    ui.layout.select(150.0, 122.0, 116.0)
}

fn add_grid_tile(ui: &mut UiBuilder, tile: GridTile, is_first: bool) {
    let GridTile { action, label, thumbnail, title, subtitle, star_count, badge } = tile;
    let node =
        Node { height: px(get_tile_height(ui)), overflow: Overflow::clip(), ..column_node(2.0) };
    let (available_size, font_size, max_chars) = ui.layout.select(
        (Vec2::new(150.0, 90.0), 17.0, 20),
        (Vec2::new(92.0, 72.0), 12.0, 16),
        (Vec2::new(98.0, 68.0), 12.0, 16),
    );
    let button = create_button(action, label);
    ui.add_group((ui.panel_bundle(ui.get_theme().button, 14.0, node), button), |ui| {
        ui.add_group(Node { height: px(available_size.y), ..row_node(0.0) }, |ui| {
            if let Some(Thumbnail { image, size }) = thumbnail {
                let size = size * (available_size / size).min_element();
                let border_radius = BorderRadius::all(px(6));
                ui.add_node((
                    ImageNode::new(image).with_mode(NodeImageMode::Stretch),
                    Node { width: px(size.x), height: px(size.y), border_radius, ..default() },
                ));
            }
        });
        ui.add_text(truncate_text(&title, max_chars), font_size);
        ui.add_group(row_node(2.0), |ui| {
            ui.add_secondary_text(truncate_text(&subtitle, max_chars), font_size - 1.0);
            for star_index in (0..3).filter(|_| star_count > 0) {
                ui.add_star(star_index < star_count, font_size + 1.0);
            }
        });
        if let Some(badge) = badge {
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(2),
                right: px(2),
                padding: UiRect::all(px(5)),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            ui.add_group((corner, BackgroundColor(ui.get_theme().primary.background)), |ui| {
                ui.add_icon(badge, font_size + 4.0);
            });
        }
    })
    .autofocus_if(is_first);
}
