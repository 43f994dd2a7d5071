//! Matches in the app: joining, each player's input, rejoining, the result and the tally.

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::{GamepadButton::*, KeyCode::*, *},
};
use orchard_arcade::{
    shell::{
        common::{Menu, Screen},
        ui::{LobbyAction, UiAction},
    },
    sim::{BOTS_OPTION, LevelSource, SKILL_OPTION},
};
use serde_json::{Value, json};

use crate::support::{TestApp, find_mode, leave_game};

fn open_lobby(mode: &str) -> TestApp {
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenOptions(find_mode(mode)));
    app.click_button(UiAction::Lobby(LobbyAction::Open(find_mode(mode))));
    app.run_frames(35);
    app
}

fn get_options_query(app: &TestApp) -> String {
    app.get_active_game().get_options().to_non_default_query()
}

fn list_headings(app: &mut TestApp) -> Value {
    app.run_frames(10);
    app.get_observation()["snakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|snake| snake["heading"].clone())
        .collect()
}

fn connect_new_gamepad(app: &mut TestApp) -> Entity {
    app.gamepad = app.world_mut().spawn_empty().id();
    app.set_gamepad_connected(true);
    app.gamepad
}

/// Seats IJKL, a gamepad, the arrows and another gamepad, and turns each snake to the horizontal.
fn start_four_player_match() -> (TestApp, [Entity; 2]) {
    let mut app = open_lobby("snake");
    let gamepads = [KeyI, ArrowLeft].map(|key| {
        app.tap_keys(&[key]);
        let gamepad = connect_new_gamepad(&mut app);
        app.tap_gamepad_buttons(&[South]);
        gamepad
    });
    app.tap_keys(&[KeyJ, KeyW, ArrowDown, Enter]);
    assert_eq!(get_options_query(&app), "players=4");
    (app, gamepads)
}

/// The first press starts a countdown, during which no snake moves.
fn make_first_press(app: &mut TestApp) {
    app.run_frames(10);
    let initial_state = app.get_observation();
    app.tap_keys(&[KeyI]);
    app.run_frames(70);
    assert_eq!(app.get_observation(), initial_state);
    app.run_frames(5);
}

#[test]
fn four_players_join_and_steer_only_their_own_snakes() {
    let (mut app, gamepads) = start_four_player_match();
    assert!(app.has_text("Grey: IJKL · Orange: Gamepad · Blue: Arrows · Pink: Gamepad"));
    assert!(
        app.get_accessibility_status()
            .to_text()
            .contains("Grey: 0. Orange. Orange: 0. Blue. Blue: 0.")
    );
    make_first_press(&mut app);
    assert_eq!(list_headings(&mut app), json!(["up", "right", "down", "left"]));
    app.tap_keys_in_one_frame(&[KeyL, ArrowLeft, KeyA, KeyS]);
    assert_eq!(list_headings(&mut app), json!(["right", "right", "left", "left"]));
    for (gamepad, button) in gamepads.into_iter().zip([DPadDown, DPadUp]) {
        app.gamepad = gamepad;
        app.tap_gamepad_buttons(&[button]);
    }
    assert_eq!(list_headings(&mut app), json!(["right", "down", "left", "up"]));
}

#[test]
fn unplugged_gamepad_pauses_and_another_takes_its_seat() {
    let (mut app, gamepads) = start_four_player_match();
    make_first_press(&mut app);
    app.gamepad = gamepads[0];
    app.set_gamepad_connected(false);
    assert!(app.get_screen() == Menu::Pause.into() && app.has_text("Orange has no gamepad"));
    connect_new_gamepad(&mut app);
    app.tap_gamepad_buttons(&[South]);
    assert!(app.get_screen() == Menu::Pause.into() && !app.has_text("has no gamepad"));
    app.tap_gamepad_buttons(&[South, DPadDown]);
    app.run_frames(80);
    assert_eq!(list_headings(&mut app)[1], "down");
}

#[test]
fn continued_match_keeps_styles_and_keys_and_lets_others_take_gamepad_seats() {
    let (mut app, _) = start_four_player_match();
    make_first_press(&mut app);
    let recording = leave_game(&mut app);
    let mut app = app.create_second_instance();
    app.send_actions(&[UiAction::Play(find_mode("snake"))]);
    assert_eq!(app.get_active_game().recording, recording);
    assert!(app.has_text("Orange has no gamepad"));
    app.set_gamepad_connected(true);
    app.tap_gamepad_buttons(&[South]);
    assert!(app.has_text("Pink has no gamepad"));
    app.tap_keys(&[Escape, KeyW]);
    assert!(app.has_text("Grey: IJKL · Orange: Gamepad · Blue: Arrows · Pink: WASD"));
}

#[test]
fn result_names_winner_counts_win_and_rematches_in_one_press() {
    let mut app = open_lobby("snake");
    app.click_button(UiAction::CycleOption(&BOTS_OPTION));
    app.click_button(UiAction::CycleOption(&SKILL_OPTION));
    app.click_button(UiAction::Lobby(LobbyAction::StepLevel(1)));
    app.click_button(UiAction::Lobby(LobbyAction::Start));
    app.set_frame_rate(5);
    for win_count in 1..=2 {
        assert_eq!(get_options_query(&app), "bots=2&skill=hard");
        assert_eq!(app.get_active_game().get_config().level_source, LevelSource::BuiltIn(1));
        app.tap_keys(&[ArrowUp]);
        app.run_until_result_screen();
        assert!(
            app.has_text("bot wins!") && app.has_text(&format!("Matches won: Bots {win_count}"))
        );
        app.tap_keys(&[Enter]);
        assert_eq!(app.get_screen(), Screen::Game);
    }
    assert_eq!(app.reopen_save_file().match_wins["snake"]["bot"], 2);
    app.send_actions(&[UiAction::NewGame(find_mode("snake"))]);
    assert_eq!(get_options_query(&app), "", "the lobby's options are not those of a game alone");
}

#[test]
fn bot_count_skips_values_that_players_rule_out() {
    let mut app = open_lobby("snake");
    for (keys, expected_counts) in [(&[][..], ["5", "4"]), (&[KeyW, KeyI], ["3", "2"])] {
        app.tap_keys(keys);
        for count in expected_counts {
            app.click_button(UiAction::CycleOptionBack(&BOTS_OPTION));
            assert!(app.get_accessibility_status().to_text().contains(&format!("Bots: {count}")));
        }
    }
}

#[test]
fn touch_players_get_quarters_of_screen() {
    let mut app = open_lobby("snake");
    for action in
        [LobbyAction::Join(0), LobbyAction::Join(1), LobbyAction::Join(2), LobbyAction::Start]
    {
        let position = app.find_button(UiAction::Lobby(action)).center();
        app.apply_touch(TouchPhase::Started, position);
        app.apply_touch(TouchPhase::Ended, position);
    }
    assert!(app.has_text("Purple: Top left · Orange: Top right · Blue: Bottom left"));
    app.run_frames(35);
    assert!(app.has_text("Blue swipes here"));
    let initial_headings = list_headings(&mut app);
    // The last quarter is nobody's.
    for (position, offset) in [((400.0, 200.0), (30.0, 0.0)), ((900.0, 500.0), (-30.0, 0.0))] {
        app.apply_touch(TouchPhase::Started, position.into());
        app.apply_touch(TouchPhase::Moved, Vec2::from(position) + Vec2::from(offset));
        app.apply_touch(TouchPhase::Ended, position.into());
    }
    app.run_frames(72);
    assert_eq!(list_headings(&mut app), json!(["right", initial_headings[1], initial_headings[2]]));
}

#[test]
fn two_humans_aim_and_drop_into_their_own_jars() {
    let mut app = open_lobby("suika");
    app.tap_keys(&[ArrowLeft, KeyA, Enter]);
    for (key, state) in [(ArrowLeft, ButtonState::Pressed), (KeyD, ButtonState::Pressed)] {
        app.send_key_event(key, Key::Dead(None), state);
    }
    app.run_frames(60);
    let mut drop_and_list_x = |key| {
        app.tap_keys(&[key]);
        app.run_frames(5);
        let state = app.get_observation();
        [0, 1].map(|index| state["jars"][index]["fruit"][0]["x"].as_f64())
    };
    assert!(matches!(drop_and_list_x(KeyS), [None, Some(300.0..)]));
    assert!(matches!(drop_and_list_x(Enter), [Some(..100.0), Some(_)]));
}
