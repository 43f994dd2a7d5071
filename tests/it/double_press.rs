//! The second press of a double click or tap does not reach the screen that the first opened.

use bevy::{input::touch::TouchPhase, prelude::*};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, Screen},
        ui::UiAction,
    },
};

use crate::support::{TestApp, find_mode, leave_game, make_progress};

#[test]
fn double_click_or_tap_does_not_activate_next_screen() {
    let press_functions: [fn(&mut TestApp, Vec2); 2] = [TestApp::click_at, |app, position| {
        app.apply_touch(TouchPhase::Started, position);
        app.apply_touch(TouchPhase::Ended, position);
    }];
    for (press, mode) in
        press_functions.into_iter().flat_map(|press| MODES.iter().map(move |mode| (press, mode)))
    {
        let mut app = TestApp::new();
        let press_twice = |app: &mut TestApp, action: UiAction| {
            app.run_frames(35);
            let position = app.find_button(action).center();
            press(app, position);
            app.run_frames(12);
            press(app, position);
            app.run_frames(2);
        };
        press_twice(&mut app, UiAction::Play(mode));
        assert!(
            app.get_screen() == Screen::Game && !app.get_active_game().recording.has_progress(),
            "{mode:?}"
        );
        make_progress(&mut app);
        let saved_recording = leave_game(&mut app);
        press_twice(&mut app, UiAction::Play(mode));
        assert_eq!(
            (app.get_screen(), &app.get_active_game().recording),
            (Screen::Menu(Menu::Pause), &saved_recording)
        );
        press_twice(&mut app, UiAction::Restart);
        assert_eq!(app.get_screen(), Screen::Menu(Menu::Confirm));
        press_twice(&mut app, UiAction::Resume);
        app.run_frames(75);
        let commands = &app.get_active_game().recording.commands[saved_recording.commands.len()..];
        assert!(
            commands.iter().all(|(_, command)| mode.non_progress_opcodes.contains(&command.opcode)),
            "{mode:?}"
        );
    }
}

#[test]
fn swipe_right_after_card_tap_steers() {
    let mut app = TestApp::new();
    let card = app.find_button(UiAction::Play(find_mode("snake"))).center();
    for phase in [TouchPhase::Started, TouchPhase::Ended, TouchPhase::Started] {
        app.apply_touch(phase, card);
    }
    app.apply_touch(TouchPhase::Moved, card + Vec2::Y * 20.0);
    assert!(app.get_active_game().recording.has_progress());
}
