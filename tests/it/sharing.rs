//! QR codes, pictures, and playing the game of a replay.

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, Screen},
        save::Session,
        session::QrCodeImage,
        ui::{ShareTarget, UiAction},
    },
    sim::{Replay, Simulation},
};

use crate::support::{TestApp, create_random_config, create_simulation, send_random_commands};

#[test]
fn every_replay_offers_its_game_with_its_score_to_beat() {
    let mut app = TestApp::new();
    for (mode, seed) in MODES.iter().flat_map(|mode| [(mode, 1), (mode, 2), (mode, 5)]) {
        let config = create_random_config(mode, seed);
        let mut game = Simulation::new(config.clone());
        send_random_commands(&mut game, seed, 300);
        app.open_link(&Replay::from_world(&mut game).to_link(Some("")));
        app.click_button(UiAction::PlayReplayGame);
        assert_eq!((app.get_screen(), app.get_active_game().get_config()), (Screen::Game, &config));
        let expected_score =
            Some(game.get_score()).filter(|score| *score > 0 && !config.is_versus());
        assert_eq!(app.world().resource::<Session>().score_to_beat, expected_score);
    }
}

#[test]
fn qr_code_is_shown_for_each_link_that_fits() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
    app.click_button(UiAction::OpenMenu(Menu::Share));
    let widths = [ShareTarget::ChallengeLink, ShareTarget::ReplayLink].map(|target| {
        app.click_button(UiAction::ShowQrCode(target));
        assert_eq!(app.get_screen(), Screen::Menu(Menu::QrCode));
        let image = &app.world().resource::<QrCodeImage>().0;
        let width = app.world().resource::<Assets<Image>>().get(image).unwrap().width();
        app.tap_keys(&[Escape]);
        width
    });
    assert!(21 < widths[0] && widths[0] < widths[1], "{widths:?}");

    let mut long_game = create_simulation("breakout", 1, "practice=true");
    send_random_commands(&mut long_game, 1, 20_000);
    app.open_link(&Replay::from_world(&mut long_game).to_link(Some("")));
    app.send_actions(&[UiAction::ShowQrCode(ShareTarget::ReplayLink)]);
    assert!(app.read_toast_text().contains("too long"));
}

#[test]
fn picture_is_captured_without_buttons_and_returns_to_share_screen() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
    app.click_button(UiAction::OpenMenu(Menu::Share));
    app.click_button(UiAction::OpenMenu(Menu::Picture));
    assert!(app.list_buttons().is_empty() && app.has_text("Score 2"));
    app.run_frames(30);
    let mut screenshots = app.world_mut().query::<&bevy::render::view::screenshot::Screenshot>();
    assert_eq!((app.get_screen(), screenshots.iter(app.world()).count()), (Menu::Share.into(), 1));
}
