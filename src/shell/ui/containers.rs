//! Container widgets: dialogs, their headers, and grids.

use bevy::prelude::*;

use super::{SlideIn, UiAction, UiBuilder, column_node, row_node};
use crate::shell::{
    atlas::{AtlasRegion, icons},
    theme::DARK_BROWN,
};

impl UiBuilder<'_, '_> {
    /// Adds a screen that consists of one panel over a dimmed backdrop.
    pub fn add_dialog(&mut self, width: f32, add_children: impl FnOnce(&mut Self)) {
        let backdrop = BackgroundColor(DARK_BROWN.with_alpha(0.45));
        self.add_screen_root((self.full_window_node(), backdrop, GlobalZIndex(1)), |ui| {
            let (padding, gap) = ui.layout.select((24.0, 12.0), (14.0, 8.0), (10.0, 6.0));
            let node = Node {
                width: px(width),
                padding: UiRect::all(px(padding)),
                align_items: AlignItems::Stretch,
                ..column_node(gap)
            };
            ui.add_group(
                (ui.panel_bundle(ui.get_theme().panel, 28.0, node), SlideIn),
                add_children,
            );
        });
    }

    /// Adds a dialog header with a back button and `title`.
    pub fn add_header(&mut self, title: impl AsRef<str>) {
        self.add_header_with(|ui| ui.add_title(title), None);
    }

    pub fn add_title(&mut self, title: impl AsRef<str>) {
        self.add_text(title, self.layout.select(34.0, 26.0, 26.0));
    }

    /// Adds a header with a back button, the nodes of `add_center`, and an optional
    /// `corner_button` (action, icon, label id) on the right.
    pub fn add_header_with(
        &mut self,
        add_center: impl FnOnce(&mut Self),
        corner_button: Option<(UiAction, AtlasRegion, &str)>,
    ) {
        self.add_group(
            Node { justify_content: JustifyContent::SpaceBetween, ..row_node(4.0) },
            |ui| {
                ui.add_icon_button(UiAction::Back, icons::LEFT, ui.localization.get_text("back"));
                add_center(ui);
                match corner_button {
                    Some((action, icon, label_id)) => {
                        ui.add_icon_button(action, icon, ui.localization.get_text(label_id))
                    }
                    None => ui.add_node(Node { width: px(ui.min_touch_size()), ..default() }),
                };
            },
        );
    }

    /// Adds the 1-based page number between the previous and next page buttons.
    pub fn add_pager(&mut self, page_index: usize, page_count: usize) {
        let label = self.localization.format_text(
            "pager-position",
            [("page", (page_index + 1).into()), ("pages", page_count.into())],
        );
        self.add_labeled_pager(
            format!("{} / {page_count}", page_index + 1),
            AccessibleLabel(label),
        );
    }

    /// Adds `text`, with the components of `marker`, between the previous and next page buttons.
    pub fn add_labeled_pager(&mut self, text: String, marker: impl Bundle) {
        self.add_group(row_node(4.0), |ui| {
            ui.add_icon_button(
                UiAction::ChangePage(-1),
                icons::REWIND,
                ui.localization.get_text("turn-back"),
            );
            let (width, font_size) = ui.layout.select((150.0, 26.0), (96.0, 17.0), (100.0, 20.0));
            ui.add_fixed_width_text(width, text, font_size, marker);
            ui.add_icon_button(
                UiAction::ChangePage(1),
                icons::FORWARD,
                ui.localization.get_text("turn-on"),
            );
        });
    }

    /// Adds a grid of `column_count` equal columns, filled in row-major order.
    pub fn add_tile_grid(&mut self, column_count: u16, add_children: impl FnOnce(&mut Self)) {
        self.add_tile_grid_with_gap(column_count, self.layout.select(10.0, 6.0, 5.0), add_children);
    }

    pub fn add_tile_grid_with_gap(
        &mut self,
        column_count: u16,
        gap: f32,
        add_children: impl FnOnce(&mut Self),
    ) {
        let node = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(column_count, 1.0),
            align_items: AlignItems::Stretch,
            flex_shrink: 0.0,
            ..row_node(gap)
        };
        self.add_group(node, add_children);
    }

    /// Adds a grid of `column_count` equal columns, filled in column-major order.
    pub fn add_table(
        &mut self,
        column_count: u16,
        cell_count: u16,
        add_children: impl FnOnce(&mut Self),
    ) {
        let node = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            grid_template_columns: RepeatedGridTrack::flex(column_count, 1.0),
            grid_template_rows: RepeatedGridTrack::auto(cell_count.div_ceil(column_count)),
            column_gap: px(8),
            row_gap: px(self.layout.select(8, 5, 4)),
            ..default()
        };
        self.add_group(node, add_children);
    }
}
