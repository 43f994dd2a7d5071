//! The lobby screen: a tile for each seat, the options of a match, and its start button.

use bevy::prelude::*;

use super::{
    registration::ScreenAppExt,
    value_tile::{ValueTile, add_option_tile, add_value_tile},
};
use crate::{
    shell::{
        Breakpoint,
        atlas::{icons, options},
        common::{InputSource, Menu, PlayerStyle, Seat},
        localization::truncate_text,
        session::Lobby,
        ui::{LobbyAction, UiAction, UiBuilder},
    },
    sim::{BOTS_OPTION, OptionSpec, Options, PlayerId, Roster, SKILL_OPTION},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<Lobby, _>(Menu::Lobby, build_lobby_screen);
}

fn build_lobby_screen(mut ui: UiBuilder, lobby: Res<Lobby>) {
    let options = lobby.get_options(&ui.save);
    let (roster, seat_count) = (Roster::from_options(&options), lobby.format.max_player_count);
    let font_size = ui.layout.select(17.0, 14.0, 13.0);
    ui.add_dialog(
        ui.layout.select(if seat_count > 2 { 980.0 } else { 640.0 }, 366.0, 744.0),
        |ui| {
            let title = [
                ui.localization.get_mode_name(lobby.mode),
                ui.localization.get_text("screen-lobby"),
            ];
            let clear_button =
                (UiAction::Lobby(LobbyAction::ClearSeats), icons::TRASH, "lobby-clear");
            ui.add_header_with(
                |ui| ui.add_title(title.join(": ")),
                (!lobby.seats.is_empty()).then_some(clear_button),
            );
            ui.add_tile_grid(u16::from(seat_count).min(ui.layout.select(6, 3, 6)), |ui| {
                (0..seat_count)
                    .for_each(|index| add_seat_tile(ui, &lobby, roster, PlayerId(index)));
            });
            let text_color = TextColor(ui.get_theme().text_color);
            ui.add_paragraph(
                ui.format_hint(if lobby.has_free_seat() {
                    "lobby-hint"
                } else {
                    "lobby-full-hint"
                }),
                font_size,
            )
            .insert(text_color);
            if let Some(tally) = ui.format_match_tally(lobby.mode) {
                ui.add_paragraph(tally, font_size);
            }
            let add_start_button = |ui: &mut UiBuilder| {
                ui.add_primary_button(
                    UiAction::Lobby(LobbyAction::Start),
                    icons::PLAY,
                    "lobby-start",
                );
            };
            // A phone on its side has no height for another row.
            let is_start_inline = ui.layout.breakpoint == Breakpoint::Landscape;
            let specs = list_lobby_options(&lobby, &options);
            let tile_count = specs.len() + usize::from(lobby.mode.level_format.is_some());
            ui.add_tile_grid(tile_count as u16 + u16::from(is_start_inline), |ui| {
                specs.iter().for_each(|&(spec, value)| add_option_tile(ui, spec, value));
                add_level_tile(ui, &lobby);
                if is_start_inline {
                    add_start_button(ui);
                }
            });
            if !is_start_inline {
                add_start_button(ui);
            }
        },
    );
}

fn list_lobby_options(lobby: &Lobby, options: &Options) -> Vec<(&'static OptionSpec, u32)> {
    let has_room_for_bots = lobby.seats.len() < lobby.format.max_player_count.into();
    let is_listed = |spec| {
        (has_room_for_bots && [BOTS_OPTION, SKILL_OPTION].contains(spec))
            || lobby.format.rule_options.contains(spec)
    };
    options.iter().filter(|(spec, _)| is_listed(*spec)).collect()
}

/// Every tile but a joined player's offers to join, while a seat is free.
fn add_seat_tile(ui: &mut UiBuilder, lobby: &Lobby, roster: Roster, player: PlayerId) {
    let (index, style) = (usize::from(player.0), PlayerStyle::get_for_player(&lobby.seats, player));
    let is_playing = player.0 < roster.count_players();
    let seat = lobby.seats.get(index);
    let (name, action) = match seat {
        Some(seat) => {
            let count_touch_seats = |seats: &[Seat]| {
                seats.iter().filter(|seat| seat.source == InputSource::Touch).count()
            };
            let touch_area =
                (count_touch_seats(&lobby.seats[..index]), count_touch_seats(&lobby.seats));
            (ui.describe_source(seat.source, touch_area), Some(LobbyAction::CycleStyle(player.0)))
        }
        None if lobby.has_free_seat() => (
            ui.localization.get_text(if roster.is_bot(player) && is_playing {
                "lobby-replace-bot"
            } else {
                "lobby-join"
            }),
            Some(LobbyAction::Join(player.0)),
        ),
        None => (String::new(), None),
    };
    let tile = ValueTile {
        name,
        value: match is_playing {
            true => style.get_name(roster.is_bot(player), &ui.localization),
            false => ui.localization.get_text("lobby-empty"),
        },
        image: if is_playing { style.get_swatch() } else { options::SEAT },
        is_highlighted: seat.is_some(),
        action: action.map(UiAction::Lobby),
        back_action: None,
    };
    add_value_tile(ui, tile);
}

fn add_level_tile(ui: &mut UiBuilder, lobby: &Lobby) {
    if lobby.mode.level_format.is_none() {
        return;
    }
    let name = match lobby.level_number {
        0 => ui.localization.get_text("lobby-no-level"),
        level_number => ui.localization.get_level_name(lobby.mode, Some(level_number), &default()),
    };
    let tile = ValueTile {
        name: ui.localization.get_text("lobby-level"),
        value: truncate_text(&name, ui.layout.select(24, 13, 24)),
        image: options::LEVEL,
        is_highlighted: lobby.level_number > 0,
        action: Some(UiAction::Lobby(LobbyAction::StepLevel(1))),
        back_action: Some(UiAction::Lobby(LobbyAction::StepLevel(-1))),
    };
    add_value_tile(ui, tile);
}
