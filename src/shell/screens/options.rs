//! The options screen: a tile for each of the mode's options, and the buttons that start a
//! game.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{registration::ScreenAppExt, value_tile::add_option_tile};
use crate::{
    shell::{
        Breakpoint,
        atlas::icons,
        common::{AppSystems, InputAction, Menu, SelectedMode},
        input::{FrameInput, InputDevice},
        localization::{Localization, insert_word_joiners},
        save::SaveFile,
        ui::{FocusedButton, LibraryAction, LobbyAction, UiAction, UiActionRequest, UiBuilder},
        view::PresentationRegistry,
    },
    sim::{LocalDate, ModeDescriptor, Options},
};

/// Marks the text that describes the focused option.
#[derive(Component)]
struct OptionDescription;

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<SelectedMode, _>(Menu::Options, build_options_screen);
    app.add_systems(
        PreUpdate,
        (
            cycle_option_back_on_undo.in_set(AppSystems::GameInput),
            handle_option_actions
                .run_if(not(in_state(Menu::Lobby)))
                .in_set(AppSystems::HandleActions),
        ),
    )
    .add_systems(
        PostUpdate,
        update_option_description.before(bevy::ui::UiSystems::Prepare).run_if(
            resource_changed::<InputFocus>.or_eager(any_match_filter::<Changed<OptionDescription>>),
        ),
    );
}

fn build_options_screen(
    mut ui: UiBuilder,
    selected_mode: Res<SelectedMode>,
    presentations: Res<PresentationRegistry>,
) {
    let mode = **selected_mode;
    let selected_options = ui.save.get_options(mode);
    let solo_options: Vec<_> =
        selected_options.iter().filter(|(spec, _)| !mode.is_match_option(spec)).collect();
    let option_count = solo_options.len() as u16;
    let small_font_size = ui.layout.select(16.0, 14.0, 13.0);
    ui.add_dialog(
        ui.layout.select(f32::from(option_count.clamp(8, 9)) * 122.0, 366.0, 744.0),
        |ui| {
            let is_changed = !selected_options.is_default();
            let reset_button =
                is_changed.then_some((UiAction::ResetOptions, icons::RESTART, "reset"));
            ui.add_header_with(
                |ui| ui.add_title(ui.localization.get_text(&format!("{}-name", mode.id))),
                reset_button,
            );
            ui.add_tile_grid(option_count.clamp(1, ui.layout.select(9, 3, 9)), |ui| {
                solo_options.iter().for_each(|&(spec, value)| add_option_tile(ui, spec, value));
            });
            // The height is fixed, so a longer description does not move the buttons.
            let description_node =
                Node { height: px(ui.layout.select(1.3, 2.5, 1.3) * small_font_size), ..default() };
            ui.add_paragraph("", small_font_size).insert((OptionDescription, description_node));
            if ui.layout.breakpoint == Breakpoint::Desktop && *ui.device != InputDevice::Touch {
                ui.add_secondary_text(ui.format_hint("options-hint"), small_font_size - 1.0);
            }
            add_play_buttons(ui, mode, presentations.find_album(mode).is_some());
        },
    );
}

fn add_play_buttons(ui: &mut UiBuilder, mode: &'static ModeDescriptor, has_album: bool) {
    let can_continue = ui.save.find_default_game(mode).is_some();
    let play_id = if can_continue { "new-game" } else { "play" };
    let mut play_buttons = vec![(
        UiAction::NewGame(mode),
        icons::PLAY,
        if mode.campaign.is_some() { "quick-game" } else { play_id },
    )];
    play_buttons.extend(can_continue.then_some((UiAction::Play(mode), icons::FORWARD, "continue")));
    let match_button = (UiAction::Lobby(LobbyAction::Open(mode)), icons::PLAYERS, "screen-lobby");
    let mut game_buttons = Vec::from_iter(mode.match_format.is_some().then_some(match_button));
    game_buttons.extend(has_album.then_some((
        UiAction::OpenMenu(Menu::Album),
        icons::PICTURE,
        "screen-album",
    )));
    if mode.level_format.is_some() {
        game_buttons.extend([
            (UiAction::OpenLevelSelect(mode), icons::MAP, "screen-levels"),
            (UiAction::Library(LibraryAction::Open(mode)), icons::LIBRARY, "screen-library"),
        ]);
    }
    let other_buttons = [
        (
            UiAction::StartDaily(mode),
            icons::CALENDAR,
            ui.layout.select("daily", "daily-short", "daily-short"),
        ),
        (UiAction::OpenMenu(Menu::Race), icons::GHOST, "screen-race"),
        (UiAction::Paste, icons::PASTE, "paste"),
        (UiAction::OpenMenu(Menu::HighScores), icons::SCORES, "screen-scores"),
        (UiAction::WatchBot(mode), icons::BOT, "watch-bot"),
    ];
    if ui.layout.breakpoint != Breakpoint::Portrait {
        ui.add_button_row(&[play_buttons, game_buttons].concat(), true);
        return ui.add_button_row(&other_buttons, false);
    }
    ui.add_button_row(&play_buttons, true);
    let buttons = [&game_buttons[..], &other_buttons].concat();
    ui.add_tile_grid(if buttons.len() > 6 { 4 } else { 3 }, |ui| {
        for (action, icon, caption_id) in buttons {
            ui.add_tool_button(action, icon, caption_id, None);
        }
    });
}

fn update_option_description(
    mut text: Single<&mut Text, With<OptionDescription>>,
    focused: FocusedButton,
    selected_mode: Res<SelectedMode>,
    save: Res<SaveFile>,
    localization: Res<Localization>,
) {
    let has_streak = save.count_daily_streak(&selected_mode, LocalDate::today()) > 0;
    let description = match focused.get_action() {
        Some(UiAction::CycleOption(spec)) => {
            localization.format_option(spec, "-about", save.get_options(&selected_mode).get(spec))
        }
        Some(UiAction::OpenMenu(Menu::FlagPicker))
            if let Some(spec) = selected_mode.find_flags_option() =>
        {
            localization.format_option(spec, "-about", 0)
        }
        Some(UiAction::Lobby(_)) => localization.get_text("lobby-about"),
        Some(action) if !has_streak && action != UiAction::StartDaily(**selected_mode) => default(),
        _ => format_daily_status(&localization, &save, &selected_mode, LocalDate::today()),
    };
    text.set_if_neq(Text(insert_word_joiners(&description)));
}

pub(super) fn format_daily_status(
    localization: &Localization,
    save: &SaveFile,
    mode: &ModeDescriptor,
    date: LocalDate,
) -> String {
    let streak_argument = ("days", save.count_daily_streak(mode, date).into());
    match save.get_daily_score(mode, date) {
        Some(_) if mode.campaign.is_some() && date == LocalDate::today() => {
            localization.format_text("daily-solved", [streak_argument])
        }
        Some(high_score) if date != LocalDate::today() => localization.format_text(
            "daily-played-earlier",
            [("date", date.to_string().into()), ("score", high_score.into())],
        ),
        Some(high_score) => localization
            .format_text("daily-played", [streak_argument, ("score", high_score.into())]),
        None => localization.format_text("daily-waiting", [streak_argument]),
    }
}

fn cycle_option_back_on_undo(
    input: Res<FrameInput>,
    focused: FocusedButton,
    mut requests: MessageWriter<UiActionRequest>,
) {
    if let Some(UiAction::CycleOption(spec)) =
        focused.get_action().filter(|_| input.just_pressed(InputAction::Undo))
    {
        requests.write(UiActionRequest(UiAction::CycleOptionBack(spec)));
    }
}

fn handle_option_actions(
    mut actions: MessageReader<UiAction>,
    selected_mode: If<Res<SelectedMode>>,
    mut save: ResMut<SaveFile>,
) {
    let mode = ***selected_mode;
    for action in actions.read() {
        let options = match *action {
            UiAction::CycleOption(spec) => save.get_match_options(mode).with_stepped_value(spec, 1),
            UiAction::CycleOptionBack(spec) => {
                save.get_match_options(mode).with_stepped_value(spec, -1)
            }
            UiAction::ResetOptions => Options::from_defaults(mode.options),
            _ => continue,
        };
        save.store_options(mode, &options);
    }
}
