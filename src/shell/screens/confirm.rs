//! The confirmation dialog for each `ConfirmPrompt`.

use bevy::prelude::*;

use super::registration::ScreenAppExt;
use crate::{
    shell::{
        atlas::icons,
        common::{AppSystems, InputAction, Menu},
        input::FrameInput,
        save::Session,
        session::ConfirmPrompt,
        ui::{EditorAction, LibraryAction, UiAction, UiActionRequest, UiBuilder},
    },
    sim::{ActiveGame, Scores},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_with_resource::<ConfirmPrompt, _>(Menu::Confirm, build_confirm_dialog);
    app.add_systems(
        PreUpdate,
        confirm_with_restart_key.in_set(AppSystems::GameInput).run_if(in_state(Menu::Confirm)),
    );
}

/// The non-destructive button receives the initial focus.
fn build_confirm_dialog(
    mut ui: UiBuilder,
    prompt: Res<ConfirmPrompt>,
    game: Option<Res<ActiveGame>>,
    session: Option<Res<Session>>,
    scores: Res<Scores>,
) {
    let (message_id, primary_button, secondary_button) = match &*prompt {
        ConfirmPrompt::Restart => (
            "ask-restart",
            (UiAction::Resume, icons::PLAY, "keep-playing"),
            (UiAction::ConfirmRestart, icons::RESTART, "restart"),
        ),
        ConfirmPrompt::Delete(saved_game) => (
            "ask-delete",
            (UiAction::Back, icons::BOOKMARK, "keep-game"),
            (UiAction::ConfirmDelete(saved_game.get_key()), icons::TRASH, "delete"),
        ),
        ConfirmPrompt::Continue(saved_game) => (
            "ask-continue",
            (UiAction::ContinueGame(saved_game.get_key()), icons::PLAY, "continue"),
            (UiAction::ConfirmNewGame, icons::RESTART, "new-game"),
        ),
        ConfirmPrompt::DeleteLevel(_) => (
            "ask-delete-level",
            (UiAction::Back, icons::BOOKMARK, "keep-game"),
            (UiAction::Editor(EditorAction::ConfirmDelete), icons::TRASH, "delete"),
        ),
        ConfirmPrompt::DeleteSet(_) => (
            "ask-delete-set",
            (UiAction::Back, icons::BOOKMARK, "keep-game"),
            (UiAction::Library(LibraryAction::ConfirmDeleteSet), icons::TRASH, "delete"),
        ),
        ConfirmPrompt::ShareLevel(_) => (
            "ask-share",
            (UiAction::Back, icons::EDIT, "keep-editing"),
            (UiAction::Editor(EditorAction::ConfirmShare), icons::LINK, "share-anyway"),
        ),
    };
    let description_lines = match (&*prompt, game.zip(session)) {
        (ConfirmPrompt::Delete(saved_game) | ConfirmPrompt::Continue(saved_game), _) => [
            ui.localization.describe_game(&saved_game.recording.config, &saved_game.session),
            ui.localization.describe_progress(saved_game),
        ],
        (ConfirmPrompt::Restart, Some((game, session))) => [
            ui.localization.describe_game(game.get_config(), &session),
            ui.localization.format_text("score-is", [("score", scores.to_string().into())]),
        ],
        (ConfirmPrompt::Restart, None) => default(),
        (ConfirmPrompt::DeleteLevel(name), _) => {
            [ui.localization.get_name_or_untitled(name), default()]
        }
        (ConfirmPrompt::DeleteSet(set), _) => {
            [ui.localization.get_set_name(set), ui.localization.describe_set_size(set)]
        }
        (ConfirmPrompt::ShareLevel(problem_id), _) => {
            [ui.localization.get_text(problem_id), default()]
        }
    };
    ui.add_dialog(ui.layout.select(560.0, 356.0, 520.0), |ui| {
        let font_size = ui.layout.select(19.0, 16.0, 15.0);
        ui.add_header(ui.localization.get_text(message_id));
        let text_color = TextColor(ui.get_theme().text_color);
        ui.add_paragraph(description_lines.join("\n").trim_end(), font_size).insert(text_color);
        ui.add_paragraph(ui.localization.get_text(&format!("{message_id}-about")), font_size);
        ui.add_table(ui.layout.select(2, 1, 2), 2, |ui| {
            ui.add_primary_button(primary_button.0, primary_button.1, primary_button.2);
            ui.add_button(secondary_button.0, secondary_button.1, secondary_button.2);
        });
    });
}

fn confirm_with_restart_key(
    input: Res<FrameInput>,
    prompt: Res<ConfirmPrompt>,
    mut requests: MessageWriter<UiActionRequest>,
) {
    if input.just_pressed(InputAction::Restart) && matches!(*prompt, ConfirmPrompt::Restart) {
        requests.write(UiActionRequest(UiAction::ConfirmRestart));
    }
}
