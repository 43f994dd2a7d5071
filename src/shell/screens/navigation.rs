//! Keyboard shortcuts, Back, and the actions that open a menu.

use bevy::prelude::*;

use crate::shell::{
    audio::{PlaySound, effects},
    common::{AppSystems, InputAction, Menu, Screen, SelectedMode},
    input::{FrameInput, PendingRebind},
    navigation::{ScreenClosed, ScreenStack},
    save::Session,
    ui::{ToggleId, UiAction, UiActionRequest},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            handle_shortcuts.in_set(AppSystems::GameInput),
            handle_navigation_actions.in_set(AppSystems::HandleActions),
        ),
    );
}

/// Maps shortcut keys, which need no focused button, to `UiActionRequest`s.
fn handle_shortcuts(
    input: Res<FrameInput>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<UiActionRequest>,
) {
    let to_ui_action = |input_action: &InputAction| match (input_action, screen.get()) {
        (InputAction::Back, _) | (InputAction::Pause, Screen::Game | Screen::Menu(Menu::Pause)) => {
            Some(UiAction::Back)
        }
        (InputAction::Pause, Screen::Replay) => Some(UiAction::PauseReplay),
        (InputAction::Restart, Screen::Game | Screen::Menu(Menu::Pause | Menu::Result)) => {
            Some(UiAction::Restart)
        }
        (InputAction::Undo, Screen::Menu(Menu::Result)) => Some(UiAction::Undo),
        (InputAction::Confirm, Screen::Menu(Menu::TextPrompt)) => Some(UiAction::SubmitText),
        (InputAction::Mute, _) => Some(UiAction::Toggle(ToggleId::Mute)),
        (InputAction::Fullscreen, _) => Some(UiAction::Toggle(ToggleId::Fullscreen)),
        _ => None,
    };
    requests.write_batch(input.presses.iter().filter_map(to_ui_action).map(UiActionRequest));
}

fn handle_navigation_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    mut pending_rebind: ResMut<PendingRebind>,
    mut stack: ResMut<ScreenStack>,
    session: Option<Res<Session>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for action in actions.read() {
        sounds.write(PlaySound(&effects::CLICK));
        match (*action, stack.get_top()) {
            // Another action of this frame may have unloaded the game that these menus display.
            (UiAction::OpenMenu(Menu::Picture | Menu::Share | Menu::Legend), _)
                if session.is_none() => {}
            (UiAction::OpenMenu(menu), _) => stack.push(menu),
            (UiAction::OpenOptions(mode), _) => {
                commands.insert_resource(SelectedMode(mode));
                stack.push(Menu::Options);
            }
            (UiAction::Quit, _) => _ = commands.write_message(AppExit::Success),
            (UiAction::Back, _) if pending_rebind.0.is_some() => pending_rebind.0 = None,
            // A playtest returns straight to the editor.
            (UiAction::Back, Screen::Game) if !stack.contains(Menu::Editor) => {
                stack.push(Menu::Pause)
            }
            (UiAction::Back, Screen::Menu(Menu::Main)) => {}
            (UiAction::Back, screen) => {
                stack.pop();
                commands.trigger(ScreenClosed(screen));
            }
            _ => {}
        }
    }
}
