//! Outlines each touch player's part of the screen, while a match waits for its first press.

use bevy::prelude::*;

use crate::shell::{
    input::PlayerAssignments,
    theme::CREAM,
    ui::{UiBuilder, row_node},
    view::MatchPlayers,
};

pub(super) fn add_touch_areas(
    ui: &mut UiBuilder,
    players: &MatchPlayers,
    assignments: &PlayerAssignments,
) {
    let touch_players = assignments.list_touch_players();
    if touch_players.len() < 2 {
        return;
    }
    let grid = Node {
        position_type: PositionType::Absolute,
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(touch_players.len().div_ceil(2) as u16, 1.0),
        left: px(0),
        top: px(0),
        width: percent(100),
        height: percent(100),
        ..default()
    };
    ui.add_group((grid, ZIndex(-1)), |ui| {
        for player in touch_players {
            let area = Node { border: UiRect::all(px(2)), ..row_node(0.0) };
            ui.add_group((area, BorderColor::all(CREAM)), |ui| {
                let pill = Node { padding: UiRect::axes(px(8), px(4)), ..row_node(4.0) };
                ui.add_group(ui.panel_bundle(ui.get_theme().panel, 14.0, pill), |ui| {
                    let name = players.get_name(player, &ui.localization);
                    ui.add_image(players.get_style(player).get_swatch(), 20.0);
                    ui.add_text(
                        ui.localization.format_text("match-touch-area", [("name", name.into())]),
                        13.0,
                    );
                });
            });
        }
    });
}
