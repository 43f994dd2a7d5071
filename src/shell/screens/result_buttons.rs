//! The buttons of the result screen.

use crate::{
    shell::{
        Breakpoint,
        atlas::{AtlasRegion, icons},
        common::Menu,
        save::{Session, SessionOrigin},
        session::LevelSet,
        ui::{EditorAction, LibraryAction, ShareTarget, UiAction, UiBuilder, row_node},
    },
    sim::{GameConfig, LevelSource},
};

/// Returns the action that starts the level after that of `config`, if there is one to offer.
fn find_next_level_action(
    config: &GameConfig,
    session: &Session,
    level_set: Option<&LevelSet>,
) -> Option<UiAction> {
    let format = config.mode.level_format.as_ref()?;
    if let LevelSource::BuiltIn(level_number) = config.level_source {
        let has_next = (level_number as usize) < format.list_built_in_levels().len();
        return (has_next && !format.is_sequential)
            .then_some(UiAction::StartLevel(config.mode, level_number + 1));
    }
    let (position, level_set) = session.set_position.zip(level_set)?;
    let mut later_levels = level_set.levels.iter().zip(1..).skip(position.level_number as usize);
    let (_, level_number) = later_levels.find(|(level, _)| format.is_playable(level))?;
    (!level_set.is_sequential()).then_some(UiAction::StartSetLevel(level_number))
}

/// `reached_level` is the number of the level on which a game through several levels was lost.
pub(super) fn add_result_buttons(
    ui: &mut UiBuilder,
    config: &GameConfig,
    session: &Session,
    level_set: Option<&LevelSet>,
    has_won: bool,
    reached_level: Option<u32>,
) {
    let (mode, set_id) = (config.mode, session.set_position.map(|position| position.set_id));
    let level_set = level_set.filter(|level_set| set_id.is_some() && level_set.get_id() == set_id);
    let edit_action = UiAction::Editor(EditorAction::EditCurrentLevel);
    let primary_button = match find_next_level_action(config, session, level_set) {
        Some(action) if has_won && session.daily_date.is_none() => {
            (action, icons::FORWARD, "next-level")
        }
        _ if session.is_playtest() => (edit_action, icons::EDIT, "back-to-editor"),
        _ if let Some(level_number) = reached_level => {
            (UiAction::StartLevel(mode, level_number), icons::PLAY, "go-on")
        }
        _ if mode.can_undo && !has_won => (UiAction::Undo, icons::UNDO, "key-undo"),
        _ => (UiAction::Restart, icons::RESTART, "play-again"),
    };
    ui.add_primary_button(primary_button.0, primary_button.1, primary_button.2);
    let watch_button = (UiAction::WatchLastReplay, icons::REPLAY, "watch");
    let share_button = (UiAction::OpenMenu(Menu::Share), icons::LINK, "screen-share");
    let send_button = (UiAction::Share(ShareTarget::ReplayLink), icons::GHOST, "race-send");
    let edit_button = (edit_action, icons::EDIT, ui.get_edit_label_id(session));
    let extra_button = match config.level_source {
        _ if session.ghost.is_some() && session.origin == SessionOrigin::Link => Some(send_button),
        LevelSource::File(_) if !session.is_playtest() && session.daily_date.is_none() => {
            Some(edit_button)
        }
        _ => None,
    };
    let restart_button = (UiAction::Restart, icons::RESTART, "restart");
    let last_button = match (config.level_source, set_id.filter(|_| level_set.is_some())) {
        _ if session.is_playtest() => {
            (mode.can_undo && !has_won).then_some((UiAction::Undo, icons::UNDO, "key-undo"))
        }
        (LevelSource::BuiltIn(_), _) if session.daily_date.is_none() => {
            Some((UiAction::OpenLevelSelect(mode), icons::MAP, "screen-levels"))
        }
        (_, Some(id)) => {
            Some((UiAction::Library(LibraryAction::OpenSet(id)), icons::MAP, "screen-levels"))
        }
        (_, None) => Some((UiAction::ExitToMenu, icons::HOME, "screen-menu")),
    };
    let sharing_buttons =
        Vec::from_iter([watch_button, share_button].into_iter().chain(extra_button));
    let leaving_buttons = Vec::from_iter(
        (primary_button.0 != UiAction::Restart)
            .then_some(restart_button)
            .into_iter()
            .chain(last_button),
    );
    if ui.layout.breakpoint != Breakpoint::Desktop {
        return add_tool_row(ui, &[sharing_buttons, leaving_buttons].concat());
    }
    if extra_button.is_some() {
        add_tool_row(ui, &sharing_buttons)
    } else {
        add_button_table(ui, &sharing_buttons)
    }
    add_button_table(ui, &leaving_buttons);
}

fn add_tool_row(ui: &mut UiBuilder, buttons: &[(UiAction, AtlasRegion, &str)]) {
    ui.add_group(row_node(4.0), |ui| {
        buttons.iter().for_each(|&(action, icon, caption_id)| {
            _ = ui.add_tool_button(action, icon, caption_id, None)
        })
    });
}

/// Adds one row of equally wide `buttons` (action, icon, label id).
fn add_button_table(ui: &mut UiBuilder, buttons: &[(UiAction, AtlasRegion, &str)]) {
    ui.add_table(buttons.len() as u16, 1, |ui| {
        for &(action, icon, label_id) in buttons {
            ui.add_button(action, icon, label_id);
        }
    });
}
