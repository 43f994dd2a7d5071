//! The result screen of a match: the winner, every player's score, and the tally of wins.

use bevy::prelude::*;

use super::{
    registration::ScreenAppExt,
    result::{add_side_panel, get_font_sizes},
};
use crate::{
    shell::{
        atlas::icons,
        common::Menu,
        ui::{LobbyAction, SlideIn, UiAction, UiBuilder, row_node},
        view::MatchPlayers,
    },
    sim::{ActiveGame, GameStatus, Outcome, Scores},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(
        Menu::Result,
        build_match_result_screen.run_if(|scores: Res<Scores>| scores.is_versus()),
    );
}

fn build_match_result_screen(
    mut ui: UiBuilder,
    game: Res<ActiveGame>,
    players: MatchPlayers,
    status: Res<GameStatus>,
    scores: Res<Scores>,
) {
    let (mode, Some(cause_id)) = (game.get_mode(), status.get_cause_id()) else {
        return;
    };
    add_side_panel(&mut ui, SlideIn, |ui| {
        let (title_size, font_size) = get_font_sizes(ui);
        let heading = match *status {
            GameStatus::MatchWon(winner, _) => {
                let name = players.get_name(winner, &ui.localization);
                ui.localization.format_text("match-won", [("name", name.into())])
            }
            _ => ui.localization.get_text("match-drawn"),
        };
        ui.add_text(heading, title_size.min(32.0));
        ui.add_paragraph(ui.localization.get_text(cause_id), font_size);
        add_final_scores(ui, &players, &scores, *status, font_size);
        if let Some(tally) = ui.format_match_tally(mode) {
            ui.add_paragraph(tally, font_size - 2.0);
        }
        ui.add_primary_button(UiAction::Restart, icons::RESTART, "match-rematch");
        ui.add_group(row_node(6.0), |ui| {
            for (action, icon, caption_id) in [
                (UiAction::Lobby(LobbyAction::Open(mode)), icons::OPTIONS, "option-players"),
                (UiAction::WatchLastReplay, icons::REPLAY, "watch"),
                (UiAction::OpenMenu(Menu::Share), icons::LINK, "screen-share"),
                (UiAction::ExitToMenu, icons::HOME, "screen-menu"),
            ] {
                ui.add_tool_button(action, icon, caption_id, None);
            }
        });
    });
}

/// Adds the winner, and then the others from the highest score down.
pub(super) fn add_final_scores(
    ui: &mut UiBuilder,
    players: &MatchPlayers,
    scores: &Scores,
    status: GameStatus,
    font_size: f32,
) {
    let mut ranking: Vec<_> = scores.iter_players().collect();
    ranking.sort_by_key(|player| {
        std::cmp::Reverse((status.get_outcome(*player) == Some(Outcome::Won), scores.get(*player)))
    });
    let row = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(1), ..row_node(14.0) };
    ui.add_group(row, |ui| {
        for player in ranking {
            ui.add_group(row_node(3.0), |ui| {
                ui.add_image(players.get_style(player).get_swatch(), font_size + 3.0);
                let name = players.get_name(player, &ui.localization);
                ui.add_text(format!("{name}: {}", scores.get(player)), font_size);
            });
        }
    });
}
