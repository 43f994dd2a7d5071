//! The dialog that offers the rivals of a race.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        atlas::icons,
        common::{Menu, SelectedMode},
        ui::{Rival, UiAction, UiBuilder},
    },
    sim::LevelSource,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Menu::Race, build_race_screen);
}

fn build_race_screen(mut ui: UiBuilder, selected_mode: Res<SelectedMode>) {
    let list_name = ui.save.get_current_list(**selected_mode, LevelSource::Default).to_name();
    let high_score = ui.save.get_high_scores(&list_name).first().copied();
    let font_size = ui.layout.select(17.0, 14.0, 14.0);
    ui.add_dialog(ui.layout.select(500.0, 366.0, 560.0), |ui| {
        ui.add_header(ui.localization.get_text("screen-race"));
        let about_id = if high_score.is_some() { "race-about" } else { "race-about-no-best" };
        ui.add_paragraph(ui.localization.get_text(about_id), font_size);
        let best_button = high_score.map(|high_score| {
            (UiAction::Race(Rival::HighScore(high_score)), icons::SCORES, "race-best")
        });
        let other_buttons = [
            (UiAction::Race(Rival::Bot), icons::BOT, "race-bot"),
            (UiAction::Paste, icons::PASTE, "race-friend"),
        ];
        for (index, button) in best_button.into_iter().chain(other_buttons).enumerate() {
            ui.add_button_row(&[button], index == 0);
        }
    });
}
