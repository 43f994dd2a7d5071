//! The pause screen, which also displays the tutorial text and the controls.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        atlas::icons,
        common::Menu,
        input::PlayerAssignments,
        localization::truncate_text,
        save::Session,
        ui::{EditorAction, UiAction, UiBuilder},
        view::{LevelTip, MatchPlayers},
    },
    sim::{ActiveGame, LevelSource},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<PlayerAssignments, _>(Menu::Pause, build_pause_screen);
}

fn build_pause_screen(
    mut ui: UiBuilder,
    game: Res<ActiveGame>,
    session: Res<Session>,
    players: MatchPlayers,
    assignments: Res<PlayerAssignments>,
    tip: Option<Single<&LevelTip>>,
) {
    ui.add_dialog(ui.layout.select(440.0, 356.0, 560.0), |ui| {
        let (title_size, font_size) = ui.layout.select((38.0, 17.0), (28.0, 15.0), (26.0, 14.0));
        ui.add_text(ui.localization.get_text("screen-pause"), title_size);
        let description = ui.localization.describe_game(game.get_config(), &session);
        ui.add_paragraph(truncate_text(&description, ui.layout.select(200, 120, 76)), font_size);
        let text_color = TextColor(ui.get_theme().text_color);
        // Three or more flags are only named, as `description` has done.
        let flag_text = ui.describe_flags(&game).filter(|text| !description.contains(text));
        let tutorial_parts = [flag_text.unwrap_or_else(|| ui.get_tutorial_text(&game))]
            .into_iter()
            .chain(tip.map(|tip| ui.localization.get_text(tip.0)));
        let notice = match assignments.find_next_vacant_player() {
            Some(player) => {
                let name = players.get_name(player, &ui.localization);
                ui.localization.format_text("match-rejoin", [("name", name.into())])
            }
            None => tutorial_parts.collect::<Vec<_>>().join(" "),
        };
        ui.add_paragraph(notice, font_size).insert(text_color);
        if session.get_restart_options(game.get_config(), &ui.save) != *game.get_options() {
            ui.add_paragraph(ui.localization.get_text("options-wait"), font_size)
                .insert(text_color);
        }
        let can_edit = game.get_config().level_source != LevelSource::Default;
        let has_legend = game.get_mode().level_format.is_some() && !game.get_config().is_versus();
        ui.add_table(
            ui.layout.select(1, 1, 2),
            4 + u16::from(can_edit) + u16::from(has_legend),
            |ui| {
                ui.add_primary_button(UiAction::Resume, icons::PLAY, "resume");
                ui.add_button(UiAction::Restart, icons::RESTART, "restart");
                if has_legend {
                    ui.add_button(UiAction::OpenMenu(Menu::Legend), icons::BOOK, "screen-legend");
                }
                if can_edit {
                    let action = UiAction::Editor(EditorAction::EditCurrentLevel);
                    ui.add_button(action, icons::EDIT, ui.get_edit_label_id(&session));
                }
                ui.add_button(
                    UiAction::OpenMenu(Menu::Settings),
                    icons::SETTINGS,
                    "screen-settings",
                );
                ui.add_button(UiAction::ExitToMenu, icons::HOME, "screen-menu");
            },
        );
        ui.add_paragraph(ui.format_controls(&game, &players, &assignments), font_size);
    });
}
