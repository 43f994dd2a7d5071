//! Opens a pasted code, link or seed.

use bevy::prelude::*;

use crate::{
    seed::generate_seed,
    shell::{
        common::{AppSystems, Menu, OpenFile, OpenLink, SelectedMode},
        navigation::ScreenStack,
        text_prompt::{TextEntered, TextPurpose, open_text_prompt},
        ui::{FocusedButton, UiAction},
    },
    sim::{ActiveGame, DeepLink, LinkError, ModeRegistry},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_pasted_text)
        .add_systems(PreUpdate, open_paste_prompt.in_set(AppSystems::HandleActions));
}

fn open_paste_prompt(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    if actions.read().filter(|action| **action == UiAction::Paste).count() > 0 {
        commands.queue(|world: &mut World| open_text_prompt(world, TextPurpose::Code, default()));
    }
}

fn open_pasted_text(
    entered: On<TextEntered>,
    mut commands: Commands,
    game: Option<Res<ActiveGame>>,
    selected_mode: Option<Res<SelectedMode>>,
    focused: FocusedButton,
    stack: Res<ScreenStack>,
    modes: Res<ModeRegistry>,
) {
    if entered.purpose != TextPurpose::Code {
        return;
    }
    let seed_mode = match (focused.get_action(), game, selected_mode) {
        (_, Some(game), _) => game.get_mode(),
        (.., Some(selected_mode)) if stack.get_top() != Menu::Main.into() => selected_mode.0,
        (Some(UiAction::Play(mode) | UiAction::OpenOptions(mode)), ..) => mode,
        _ => &modes.0[0],
    };
    match DeepLink::from_pasted_text(&entered.text, *modes, seed_mode, generate_seed()) {
        // Several lines may be the text of a level file.
        Err(LinkError::Unrecognized) if entered.text.trim().contains('\n') => {
            commands.write_message(OpenFile(entered.text.clone().into()))
        }
        link => commands.write_message(OpenLink(link)),
    };
}
