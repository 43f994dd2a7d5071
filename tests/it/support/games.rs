//! Steps that tests of saved games share.

use bevy::prelude::KeyCode::*;
use orchard_arcade::{
    shell::ui::UiAction,
    sim::{ActiveGame, GameStatus, PlayerId, Recording, Scores, run_bot, run_tick},
};

use super::TestApp;

pub fn leave_game(app: &mut TestApp) -> Recording {
    app.tap_keys(&[Escape]);
    let recording = app.get_active_game().recording.clone();
    app.click_button(UiAction::ExitToMenu);
    recording
}

pub fn make_progress(app: &mut TestApp) {
    if app.get_active_game().get_mode().id == "dino" {
        // Undo follows the move, which may collide with a wall.
        app.tap_keys_in_one_frame(&[ArrowRight, KeyZ]);
    } else {
        app.tap_keys(&[ArrowRight, Space]);
    }
    app.run_frames(5);
}

/// Lets the mode's bot solve a puzzle. Any other game is lost once the bot has scored, since a daily
/// challenge's rules depend on the date.
pub fn play_until_end(app: &mut TestApp) {
    let world = app.world_mut();
    let (mode, initial_score) =
        (world.resource::<ActiveGame>().get_mode(), world.resource::<Scores>().get(PlayerId::ONE));
    let mut bot = (mode.create_bot)(world);
    while run_tick(world) {
        run_bot(&mut *bot, world);
        if !mode.can_undo && world.resource::<Scores>().get(PlayerId::ONE) > initial_score {
            world.insert_resource(GameStatus::Lost("end-wall"));
        }
    }
    app.run_until_result_screen();
}
