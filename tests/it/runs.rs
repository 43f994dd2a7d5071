//! Breakout's runs, and progress through its thirty levels.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    modes::breakout::{Brick, ChoosePerk, Perk, Run},
    shell::{
        common::{Menu, Screen},
        ui::UiAction,
    },
    sim::{GameStatus, InputQueue, LevelSource, Replay, Simulation},
};

use crate::support::{
    SimulationTestExt, TestApp,
    breakout::{create_game_from_rows, hit_top_left_brick, set_ball_motion},
    create_simulation, find_mode,
};

pub fn clear_level(world: &mut World) {
    let bricks = Vec::from_iter(world.query_filtered::<Entity, With<Brick>>().iter(world));
    bricks.into_iter().for_each(|brick| _ = world.despawn(brick));
}

fn get_run(world: &mut World) -> Mut<'_, Run> {
    world.query::<&mut Run>().single_mut(world).unwrap()
}

#[test]
fn seed_draws_eight_levels_of_rising_number() {
    let draws = BTreeSet::from_iter((0..20).map(|seed| {
        get_run(&mut create_simulation("breakout", seed, "run=true")).level_indices.clone()
    }));
    assert_eq!(draws.len(), 20);
    assert!(draws.iter().all(|indices| indices.len() == 8 && indices.is_sorted_by(|a, b| a < b)));
}

#[test]
fn combo_multiplies_points_and_is_halved_by_miss_and_lost_with_life() {
    let mut game = create_game_from_rows(&["dddd"], "run=true");
    game.run_tick();
    get_run(&mut game).combo = 19;
    hit_top_left_brick(&mut game);
    assert_eq!((get_run(&mut game).combo, game.get_score()), (20, 300));
    for expected_combo in [20, 10] {
        set_ball_motion(&mut game, (320.0, 40.0), (0.0, -1.0));
        assert_eq!(game.send_lines("wait 3")["combo"], expected_combo);
    }
    set_ball_motion(&mut game, (20.0, 10.0), (0.0, -1.0));
    assert_eq!(game.send_lines("wait 5")["combo"], 0);
}

#[test]
fn cleared_level_offers_three_perks_before_launch() {
    let mut game = create_simulation("breakout", 1, "run=true");
    clear_level(&mut game);
    let state = game.send_lines("wait 1");
    let offer = BTreeSet::from_iter(
        state["offer"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()),
    );
    assert_eq!(offer.len(), 3);
    assert!(game.execute_line("launch").is_err() && game.execute_line("perk nothing").is_err());
    let name = offer.first().unwrap();
    assert_eq!(game.send_lines(&format!("perk {name},launch"))["perks"][name], 1);
}

#[test]
fn every_perk_changes_a_bots_score() {
    let play_with_perk = |perk: Option<Perk>| {
        let mut game = create_simulation("breakout", 2, "run=true");
        let mut bot = (find_mode("breakout").create_bot)(&mut game);
        get_run(&mut game).offer = Vec::from_iter(perk);
        game.resource_mut::<InputQueue>().push(ChoosePerk(0));
        game.run_tick();
        for _ in 0..12_000 {
            get_run(&mut game).offer.clear();
            game.run_bot_tick(&mut *bot);
        }
        game.get_score()
    };
    let baseline = play_with_perk(None);
    Perk::iter_all().for_each(|perk| assert_ne!(play_with_perk(Some(perk)), baseline, "{perk:?}"));
}

#[test]
fn bot_wins_run_with_seven_perks_and_verifiable_replay() {
    let mut game = create_simulation("breakout", 1, "run=true");
    game.run_bot_to_completion();
    assert!(matches!(game.get_status(), GameStatus::Won(_)));
    let run = get_run(&mut game).clone();
    assert_eq!(Perk::iter_all().map(|perk| run.get_rank(perk)).sum::<u32>(), 7);
    Simulation::verify_replay(&Replay::from_world(&mut game)).unwrap();
}

#[test]
fn choice_ignores_presses_in_flight_and_survives_pause() {
    let mut app = TestApp::from_query("mode=breakout&run=true&seed=1");
    app.tap_keys(&[Space]);
    clear_level(app.world_mut());
    app.run_frames(4);
    app.tap_keys(&[Space, Escape]);
    app.update();
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Pause));
    app.click_button(UiAction::Resume);
    app.run_frames(40);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Choice));
    let perk = get_run(app.world_mut()).offer[1];
    app.tap_keys(&[ArrowRight, Enter]);
    app.run_frames(3);
    assert_eq!(app.get_screen(), Screen::Game);
    assert_eq!(Vec::from_iter(get_run(app.world_mut()).iter_held_perks()), [perk]);
}

#[test]
fn cleared_levels_are_marked_and_lost_game_goes_on_from_level_reached() {
    let (mut app, mode) =
        (TestApp::from_query("mode=breakout&stage=4&seed=1"), find_mode("breakout"));
    for _ in 0..2 {
        clear_level(app.world_mut());
        app.run_frames(3);
    }
    while app.get_screen() == Screen::Game {
        for mut ball in app
            .world_mut()
            .query::<&mut orchard_arcade::modes::breakout::Ball>()
            .iter_mut(app.world_mut())
        {
            (ball.position, ball.direction) = (Vec2::new(20.0, 2.0), Some(Vec2::NEG_Y));
        }
        app.update();
    }
    app.run_until_result_screen();
    let save = app.reopen_save_file();
    assert_eq!(Vec::from_iter((1..=30).filter(|number| save.get_stars(mode, *number) > 0)), [4, 5]);
    app.tap_keys(&[Enter]);
    assert_eq!(app.get_active_game().get_config().level_source, LevelSource::BuiltIn(6));
}
