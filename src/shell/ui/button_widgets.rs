//! Button widgets.

use bevy::prelude::*;

use super::{UiAction, UiBuilder, UiNode, column_node, create_button, row_node};
use crate::shell::{atlas::AtlasRegion, theme::PanelColors};

impl UiBuilder<'_, '_> {
    /// Returns the minimum side length of a button, which is a usable touch target even when
    /// the UI is scaled down.
    pub fn min_touch_size(&self) -> f32 {
        self.layout.select(52.0, 48.0, 48.0)
    }

    pub fn get_button_font_size(&self) -> f32 {
        self.layout.select(20.0, 17.0, 17.0)
    }

    pub fn get_primary_font_size(&self) -> f32 {
        self.layout.select(25.0, 22.0, 21.0)
    }

    /// Returns a rounded panel with a thicker bottom border.
    pub fn panel_bundle(
        &self,
        colors: PanelColors,
        radius: f32,
        node: Node,
    ) -> impl Bundle + use<> {
        let border = UiRect { bottom: px(5), ..UiRect::all(px(2)) };
        let node = Node { border, border_radius: BorderRadius::all(px(radius)), ..node };
        (node, BackgroundColor(colors.background), BorderColor::all(colors.border))
    }

    /// Returns the components that give any button the colors of the main one.
    pub fn get_primary_colors(&self) -> (BackgroundColor, BorderColor) {
        let PanelColors { background, border } = self.get_theme().primary;
        (BackgroundColor(background), BorderColor::all(border))
    }

    /// Adds a button whose children are laid out in a row.
    pub fn add_row_button(
        &mut self,
        button: impl Bundle,
        colors: PanelColors,
        add_children: impl FnOnce(&mut Self),
    ) -> &mut UiNode {
        let node = Node {
            min_height: px(self.min_touch_size()),
            min_width: px(self.min_touch_size()),
            padding: UiRect::horizontal(px(10)),
            ..row_node(7.0)
        };
        self.add_group((self.panel_bundle(colors, 16.0, node), button), add_children)
    }

    pub fn add_button(
        &mut self,
        action: UiAction,
        icon: AtlasRegion,
        label_id: &str,
    ) -> &mut UiNode {
        let (label, font_size) =
            (self.localization.get_text(label_id), self.get_button_font_size());
        self.add_row_button(create_button(action, &label), self.get_theme().button, |ui| {
            ui.add_icon(icon, font_size + 4.0);
            ui.add_text(label, font_size);
        })
    }

    /// Adds the screen's main button, which receives the initial focus.
    pub fn add_primary_button(
        &mut self,
        action: UiAction,
        icon: AtlasRegion,
        label_id: &str,
    ) -> &mut UiNode {
        let (label, font_size) =
            (self.localization.get_text(label_id), self.get_primary_font_size());
        self.add_row_button(create_button(action, &label), self.get_theme().primary, |ui| {
            ui.add_icon(icon, font_size + 2.0);
            ui.add_text(label, font_size);
        })
        .autofocus_if(true)
    }

    /// Adds a button with an icon and a short `caption`. Siblings get equal widths.
    pub fn add_captioned_button(
        &mut self,
        button: impl Bundle,
        icon: AtlasRegion,
        caption: String,
    ) -> &mut UiNode {
        let (content_layout, font_size) = self.layout.select(
            (row_node(5.0), 17.0),
            (column_node(0.0), 12.0),
            (column_node(0.0), 12.0),
        );
        let node = Node {
            min_width: px(58),
            min_height: px(self.min_touch_size()),
            flex_basis: px(0),
            flex_grow: 1.0,
            ..content_layout
        };
        self.add_group((self.panel_bundle(self.get_theme().button, 16.0, node), button), |ui| {
            ui.add_icon(icon, 20.0);
            ui.add_text(caption, font_size);
        })
    }

    /// Adds `buttons` (action, icon, label id) side by side. The first is the screen's main button
    /// if `has_primary`.
    pub fn add_button_row(&mut self, buttons: &[(UiAction, AtlasRegion, &str)], has_primary: bool) {
        let row = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::Stretch,
            ..row_node(self.layout.select(10.0, 6.0, 5.0))
        };
        self.add_group(row, |ui| {
            for (index, &(action, icon, label_id)) in buttons.iter().enumerate() {
                match has_primary && index == 0 {
                    true => ui.add_primary_button(action, icon, label_id),
                    false => ui.add_button(action, icon, label_id),
                };
            }
        });
    }

    /// Adds a button with an icon above the text of `caption_id`. It is highlighted if `is_on` is
    /// `Some(true)`, and is no toggle if that is `None`.
    pub fn add_tool_button(
        &mut self,
        action: UiAction,
        icon: AtlasRegion,
        caption_id: &str,
        is_on: Option<bool>,
    ) -> &mut UiNode {
        let (caption, theme) = (self.localization.get_text(caption_id), self.get_theme());
        let label = match is_on {
            Some(is_on) => {
                format!(
                    "{caption}: {}",
                    self.localization.get_text(if is_on { "on" } else { "off" })
                )
            }
            None => caption.clone(),
        };
        let colors = if is_on == Some(true) { theme.primary } else { theme.button };
        let node = Node {
            min_width: px(self.layout.select(64, 46, 52)),
            height: px(self.layout.select(58, 50, 50)),
            padding: UiRect::horizontal(px(self.layout.select(6, 0, 3))),
            flex_grow: 1.0,
            ..column_node(0.0)
        };
        self.add_group(
            (self.panel_bundle(colors, 14.0, node), create_button(action, label)),
            |ui| {
                ui.add_icon(icon, ui.layout.select(24.0, 20.0, 20.0));
                ui.add_text(caption, ui.layout.select(15.0, 12.0, 12.0));
            },
        )
    }

    pub fn add_icon_button(
        &mut self,
        action: UiAction,
        icon: AtlasRegion,
        label: String,
    ) -> &mut UiNode {
        self.add_square_button(create_button(action, label), icon, self.min_touch_size())
    }

    pub fn add_square_button(
        &mut self,
        button: impl Bundle,
        icon: AtlasRegion,
        side_length: f32,
    ) -> &mut UiNode {
        let node = Node {
            width: px(side_length),
            height: px(side_length),
            flex_shrink: 0.0,
            ..row_node(0.0)
        };
        self.add_group(
            (self.panel_bundle(self.get_theme().button, side_length / 3.0, node), button),
            |ui| {
                ui.add_icon(icon, side_length / 2.0);
            },
        )
    }
}
