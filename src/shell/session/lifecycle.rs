//! Resumes, restarts and exits a game, with confirmation prompts where progress would be lost.

use bevy::prelude::*;

use super::{
    ConfirmPrompt, ResumeCountdown, autosave,
    load::continue_game,
    prompt::show_confirm_prompt,
    start,
    unload::{exit_to_menu, unload_game},
};
use crate::{
    shell::{
        common::{Activity, AppSystems, Menu, Screen},
        navigation::{ScreenClosed, ScreenStack},
        notification::Notification,
        save::{SaveFile, SavedGameKey, Session},
        ui::UiAction,
    },
    sim::{self, InputQueue, Undo},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_closed_screen)
        .add_systems(PreUpdate, handle_session_actions.in_set(AppSystems::HandleActions));
}

fn handle_closed_screen(closed: On<ScreenClosed>, mut commands: Commands, stack: Res<ScreenStack>) {
    match closed.0 {
        Screen::Game | Screen::Menu(Menu::Result) if stack.contains(Menu::Editor) => {
            commands.queue(unload_game)
        }
        Screen::Menu(Menu::Pause) => commands.queue(resume_game),
        Screen::Menu(Menu::Result) | Screen::Demo | Screen::Loading => commands.queue(exit_to_menu),
        _ => {}
    }
}

fn handle_session_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        commands.queue(move |world: &mut World| {
            let is_in_game = *world.resource::<State<Activity>>() == Activity::Playing
                && world.contains_resource::<Session>();
            match action {
                UiAction::Resume if is_in_game => resume_game(world),
                UiAction::Restart if is_in_game => request_restart(world),
                UiAction::ConfirmRestart if is_in_game => {
                    autosave::discard_game(world);
                    start::restart_game(world);
                }
                UiAction::Undo if is_in_game => undo_move(world),
                UiAction::ContinueGame(key) => {
                    if let Some(game) = world.resource::<SaveFile>().find_game(key).cloned() {
                        continue_game(world, game);
                    }
                }
                UiAction::DeleteGame(key) => request_deletion(world, key),
                UiAction::ConfirmDelete(_) => delete_game(world),
                UiAction::ExitToMenu => exit_to_menu(world),
                _ => {}
            }
        });
    }
}

fn request_restart(world: &mut World) {
    if !autosave::has_unfinished_progress(world) {
        return start::restart_game(world);
    }
    let mut stack = world.resource_mut::<ScreenStack>();
    if stack.get_top() == Screen::Game {
        stack.push(Menu::Pause);
    }
    show_confirm_prompt(world, ConfirmPrompt::Restart);
}

fn request_deletion(world: &mut World, key: SavedGameKey) {
    world.resource_mut::<SaveFile>().reload_from_storage();
    if let Some(game) = world.resource::<SaveFile>().find_game(key).cloned() {
        show_confirm_prompt(world, ConfirmPrompt::Delete(game));
    }
}

fn delete_game(world: &mut World) {
    if let Some(ConfirmPrompt::Delete(game)) = world.get_resource().cloned() {
        let mut save = world.resource_mut::<SaveFile>();
        save.reload_from_storage();
        match save.find_newer_progress(&game).is_some() {
            true => _ = world.write_message(Notification::new("not-deleted")),
            false => save.remove_game(game),
        }
        world.resource_mut::<ScreenStack>().close(Menu::Confirm);
        start::start_pending_game(world);
    }
}

fn resume_game(world: &mut World) {
    let game = autosave::capture_game(world);
    let mut save = world.resource_mut::<SaveFile>();
    save.reload_from_storage();
    if save.find_newer_progress(&game).is_some() {
        world.write_message(Notification::new("played-elsewhere"));
        return continue_game(world, game);
    }
    // Modes with undo are turn-based and need no countdown.
    if !game.recording.config.mode.can_undo && game.recording.has_progress() {
        world.resource_mut::<ResumeCountdown>().start();
    }
    world.resource_mut::<ScreenStack>().push(Screen::Game);
}

fn undo_move(world: &mut World) {
    world.resource_mut::<InputQueue>().push(Undo);
    if sim::run_tick(world) {
        world.resource_mut::<ScreenStack>().push(Screen::Game);
    }
}
