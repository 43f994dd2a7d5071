//! On-screen buttons that emulate keys.

use bevy::prelude::*;

use crate::shell::{
    Breakpoint,
    atlas::{AtlasRegion, icons},
    common::InputAction,
    ui::{UiAction, UiBuilder, UiNode, column_node, create_pointer_button, row_node},
    view::ModeButton,
};

pub(super) fn add_dpad(ui: &mut UiBuilder, is_interactive: bool) {
    let side_length = ui.min_touch_size() + 2.0;
    ui.add_group(column_node(0.0), |ui| {
        add_virtual_key(ui, InputAction::Up, icons::UP, "key-up", side_length, is_interactive);
        ui.add_group(row_node(side_length), |ui| {
            add_virtual_key(
                ui,
                InputAction::Left,
                icons::LEFT,
                "key-left",
                side_length,
                is_interactive,
            );
            add_virtual_key(
                ui,
                InputAction::Right,
                icons::RIGHT,
                "key-right",
                side_length,
                is_interactive,
            );
        });
        add_virtual_key(
            ui,
            InputAction::Down,
            icons::DOWN,
            "key-down",
            side_length,
            is_interactive,
        );
    });
}

/// Makes `node` press `input_action`, or hides it unless `is_interactive`.
fn insert_virtual_key(
    node: &mut UiNode,
    input_action: InputAction,
    label: String,
    is_interactive: bool,
) {
    match is_interactive {
        true => node.insert(create_pointer_button(UiAction::PressVirtualKey(input_action), label)),
        false => node.insert(Visibility::Hidden),
    };
}

pub(super) fn add_virtual_key(
    ui: &mut UiBuilder,
    input_action: InputAction,
    icon: AtlasRegion,
    label_id: &str,
    side_length: f32,
    is_interactive: bool,
) {
    let label = ui.localization.get_text(label_id);
    insert_virtual_key(
        ui.add_square_button((), icon, side_length),
        input_action,
        label,
        is_interactive,
    );
}

pub(super) fn add_mode_button(
    ui: &mut UiBuilder,
    button: ModeButton,
    button_count: usize,
    is_interactive: bool,
) {
    let (width, height, icon_size, font_size) = match button_count {
        ..=2 => {
            ui.layout.select((120, 100, 36.0, 18.0), (150, 64, 36.0, 18.0), (100, 80, 36.0, 18.0))
        }
        _ => ui.layout.select((120, 100, 36.0, 18.0), (112, 56, 24.0, 16.0), (100, 62, 26.0, 16.0)),
    };
    let content_layout =
        if ui.layout.breakpoint == Breakpoint::Portrait { row_node(8.0) } else { column_node(2.0) };
    let theme = ui.get_theme();
    let panel = ui.panel_bundle(
        if button.is_available { theme.primary } else { theme.panel },
        24.0,
        Node { width: px(width), height: px(height), ..content_layout },
    );
    let label = ui.localization.get_text(button.label_id);
    let node = ui.add_group(panel, |ui| {
        ui.add_icon(button.icon, icon_size);
        ui.add_text(&label, font_size);
    });
    insert_virtual_key(node, button.input_action, label, is_interactive);
}
