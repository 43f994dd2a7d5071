//! Keeps the tab's history in step with the app, for reloads and the browser's Back.

use bevy::prelude::*;

use crate::shell::{
    common::{Menu, OpenLink},
    navigation::ScreenStack,
    platform::bindings::{clear_link, get_session_id, set_history},
    save::{SaveFile, Session},
    session::is_idle_demo,
    ui::UiAction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, continue_reloaded_game).add_systems(
        Last,
        update_history.run_if(resource_changed::<ScreenStack>).run_if(not(is_idle_demo)),
    );
}

/// Resumes the session in the tab's history entry, which takes precedence over a link in the
/// URL.
fn continue_reloaded_game(
    save: Res<SaveFile>,
    mut links: ResMut<Messages<OpenLink>>,
    mut actions: MessageWriter<UiAction>,
) {
    let session_id = get_session_id();
    if let Some(game) = save.games.iter().find(|game| Some(game.session.id) == session_id) {
        links.clear();
        actions.write(UiAction::ContinueGame(game.get_key()));
    }
}

fn update_history(
    session: Option<Res<Session>>,
    stack: Res<ScreenStack>,
    mut has_left_menu: Local<bool>,
) {
    // A reload must reopen a link neither over the menu, nor over a game that did not come from it.
    let is_on_menu = stack.get_top() == Menu::Main.into();
    if (is_on_menu && *has_left_menu)
        || session.as_ref().is_some_and(|session| !session.is_from_link())
    {
        clear_link();
    }
    *has_left_menu |= !is_on_menu;
    set_history(session.map(|session| session.id), stack.count_steps_to_menu());
}
