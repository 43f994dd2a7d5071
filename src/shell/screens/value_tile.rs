//! A tile that displays a named value under a picture, and changes it when it is pressed.

use bevy::prelude::*;

use crate::{
    shell::{
        atlas::{self, AtlasRegion, icons, options},
        common::Menu,
        ui::{UiAction, UiBuilder, column_node, create_button, create_pointer_button, row_node},
    },
    sim::OptionSpec,
};

pub(super) struct ValueTile {
    pub name: String,
    pub value: String,
    pub image: AtlasRegion,
    pub is_highlighted: bool,
    pub action: Option<UiAction>,
    /// Selects the previous value. With it, the tile has arrows.
    pub back_action: Option<UiAction>,
}

pub(super) fn add_option_tile(ui: &mut UiBuilder, spec: &'static OptionSpec, value: u32) {
    let tile = ValueTile {
        name: ui.localization.format_option(spec, "", value),
        value: ui.localization.summarize_option_value(spec, value, 1),
        image: atlas::find_region(options::BY_NAME, spec.name),
        is_highlighted: value != spec.default,
        action: Some(if spec.has_flags() {
            UiAction::OpenMenu(Menu::FlagPicker)
        } else {
            UiAction::CycleOption(spec)
        }),
        back_action: (spec.list_values().len() > 2 && !spec.has_flags())
            .then_some(UiAction::CycleOptionBack(spec)),
    };
    add_value_tile(ui, tile);
}

pub(super) fn add_value_tile(ui: &mut UiBuilder, tile: ValueTile) {
    let ValueTile { name, value, image, is_highlighted, action, back_action } = tile;
    let colors = match (action, is_highlighted) {
        (_, true) => ui.get_theme().primary,
        (Some(_), false) => ui.get_theme().button,
        (None, false) => ui.get_theme().panel,
    };
    let (height, image_size, font_size) =
        ui.layout.select((132, 64.0, 18.0), (88, 42.0, 15.0), (92, 42.0, 13.0));
    let label = format!("{name}: {value}");
    let back_label = ui.localization.format_text("step-down", [("name", name.clone().into())]);
    let node = Node {
        height: px(height),
        width: percent(100),
        max_width: px(240),
        justify_self: JustifySelf::Center,
        ..column_node(0.0)
    };
    let group = ui.add_group(ui.panel_bundle(colors, 16.0, node), |ui| {
        ui.add_secondary_text(name, font_size - 2.0);
        ui.add_group(row_node(0.0), |ui| {
            let add_arrow = |ui: &mut UiBuilder, icon| {
                if back_action.is_some() {
                    ui.add_icon(icon, ui.layout.select(18.0, 18.0, 13.0));
                }
            };
            add_arrow(ui, icons::LEFT);
            ui.add_image(image, image_size);
            add_arrow(ui, icons::RIGHT);
        });
        // A screen reader speaks equal texts once, so a value outside a button needs its name.
        ui.add_text(value, font_size).insert_if(AccessibleLabel::new(&label), action.is_none());
        if let Some(back_action) = back_action {
            // The tile's left side selects the previous value. The rest, including its center,
            // selects the next.
            let (left, width) =
                ui.layout.select((px(-2), percent(44)), (px(-2), percent(44)), (px(-10), px(44)));
            let back_hit_area = Node {
                position_type: PositionType::Absolute,
                left,
                width,
                height: percent(100),
                ..default()
            };
            ui.add_node((back_hit_area, create_pointer_button(back_action, back_label)));
        }
    });
    if let Some(action) = action {
        group.insert(create_button(action, label));
    }
}
