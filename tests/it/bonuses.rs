//! The effect of each Breakout bonus.

use std::collections::BTreeSet;

use bevy::prelude::*;
use orchard_arcade::{
    modes::breakout::{Bonus, Level, Pickup},
    shell::atlas::BatchedSprite,
    sim::{Observation, Simulation},
};
use serde_json::json;

use crate::support::{
    SimulationTestExt, TestApp,
    breakout::{
        create_game_from_levels, create_game_from_rows, get_ball, get_brick_kinds,
        hit_top_left_brick, set_ball_motion,
    },
};

fn spawn_pickup(world: &mut World, character: char, x: f32, y: f32) {
    world.spawn(Pickup::new(Bonus::from_char(character).unwrap(), Vec2::new(x, y)));
}

/// Collects one pickup per tick for each of `bonus_characters`.
fn collect_pickups(game: &mut Simulation, bonus_characters: &str) -> Observation {
    for character in bonus_characters.chars() {
        let x = game.get_observation()["paddle"]["x"].as_f64().unwrap() as f32;
        spawn_pickup(game, character, x, 30.0);
        game.run_tick();
    }
    game.get_observation()
}

fn create_game_with_bonuses(bonus_characters: &str, rows: &str) -> Simulation {
    let mut game = create_game_from_rows(&[rows], "");
    collect_pickups(&mut game, bonus_characters);
    game
}

#[test]
fn pickup_drops_from_brick_and_scores_only_when_collected() {
    for (paddle_x, expected_score) in [(60, 600), (400, 100)] {
        let level = Level { bricks: "d............d".into(), bonuses: "1".into(), ..default() };
        let mut game = create_game_from_levels(vec![level], "practice=true");
        hit_top_left_brick(&mut game);
        assert_eq!(game.get_observation()["bonuses"][0]["kind"], "points-500");
        assert_eq!(game.send_lines(&format!("paddle {paddle_x},wait 200"))["bonuses"], json!([]));
        assert_eq!(game.get_score(), expected_score);
    }
}

#[test]
fn instant_bonuses_apply_on_collection() {
    for (bonus_characters, json_pointer, expected) in [
        ("012345", "/score", json!(18_700)),
        ("+", "/paddle/width", json!(150.0)),
        ("++++++", "/paddle/width", json!(210.0)),
        ("-----", "/paddle/width", json!(60.0)),
        ("l", "/lives", json!(4)),
        ("llllllll", "/lives", json!(9)),
        ("bb", "/balls/2/r", json!(6.0)),
        ("+sd!", "/effects", json!({})),
        ("+!", "/paddle/width", json!(120.0)),
        ("p&", "/effects", json!({"shooter": 12 * 60 - 1})),
        ("<>", "/effects", json!({"fast": 1200})),
    ] {
        assert_eq!(
            json!(*create_game_with_bonuses(bonus_characters, "d").get_observation())
                .pointer(json_pointer),
            Some(&expected),
            "{bonus_characters}"
        );
    }
}

#[test]
fn timed_effects_expire_after_their_duration() {
    for (bonus_characters, seconds) in [("gs~><d}{", 20), ("*Wcw", 10), ("pm", 5), ("f", 1)] {
        for character in bonus_characters.chars() {
            let mut game = create_game_with_bonuses(&character.to_string(), "d");
            assert_ne!(
                game.send_lines(&format!("wait {}", 60 * seconds - 1))["effects"],
                json!({}),
                "{character}"
            );
            assert_eq!(game.send_lines("wait 1")["effects"], json!({}), "{character}");
        }
    }
}

#[test]
fn sticky_paddle_attaches_ball_at_contact_offset() {
    let mut game = create_game_with_bonuses("s", "d");
    set_ball_motion(&mut game, (350.0, 60.0), (0.0, -1.0));
    let state = game.send_lines("wait 10,paddle 100,wait 20");
    assert_eq!([&state["balls"][0]["x"], &state["balls"][0]["vy"]], [130.0, 0.0]);
    assert!(game.send_lines("launch")["balls"][0]["vy"].as_f64() > Some(0.0));
}

#[test]
fn shooter_freeze_and_ghost_effects_apply_to_paddle() {
    let mut shooter_game = create_game_with_bonuses("p", "d.....cE");
    shooter_game.send_lines("paddle 300,wait 120");
    assert_eq!(get_brick_kinds(&mut shooter_game), "dE");

    assert_eq!(
        create_game_with_bonuses("f", "d").send_lines("paddle 100,wait 50")["paddle"]["x"],
        320.0
    );

    for (lines, expected_lives) in [("wait 10", 2), ("paddle 321,wait 9", 3)] {
        let mut ghost_game = create_game_with_bonuses("~", "d");
        ghost_game.send_lines("wait 30");
        set_ball_motion(&mut ghost_game, (320.0, 45.0), (0.0, -1.0));
        assert_eq!(ghost_game.send_lines(lines)["lives"], expected_lives);
    }
}

#[test]
fn energy_ball_penetrates_all_bricks_except_stone() {
    let mut game = create_game_with_bonuses("m", "E............d/#/@/c");
    set_ball_motion(&mut game, (60.0, 360.0), (0.0, 1.0));
    game.send_lines("wait 20");
    assert_eq!((get_brick_kinds(&mut game).as_str(), game.get_score()), ("Ed", 2300));
    assert_eq!(get_ball(&mut game).direction, Some(Vec2::NEG_Y));
}

#[test]
fn explosive_weak_and_chaotic_effects_modify_brick_hits() {
    let mut explosive_game = create_game_with_bonuses("*", "cc.d/.c");
    hit_top_left_brick(&mut explosive_game);
    explosive_game.send_lines("wait 6");
    assert_eq!(get_brick_kinds(&mut explosive_game), "d");

    let mut weak_game = create_game_with_bonuses("W", "dddddddddddddd");
    for column in 0..14_u8 {
        set_ball_motion(&mut weak_game, (60.0 + 40.0 * f32::from(column), 430.0), (0.0, 1.0));
        weak_game.send_lines("wait 3");
    }
    assert!((1..13).contains(&get_brick_kinds(&mut weak_game).len()));

    let mut chaotic_game = create_game_with_bonuses("c", "E.d");
    hit_top_left_brick(&mut chaotic_game);
    assert_ne!(get_ball(&mut chaotic_game).direction.unwrap().x, 0.0);
}

#[test]
fn speed_floor_and_gold_effects_apply() {
    for (character, speed) in [(">", 600.0), ("<", 220.0)] {
        let mut game = create_game_with_bonuses(character, "d");
        set_ball_motion(&mut game, (300.0, 100.0), (0.0, 1.0));
        let state = game.send_lines("wait 30");
        assert_eq!(state["balls"][0]["vy"], speed);
        assert!((get_ball(&mut game).position.y - 100.0 - speed / 2.0).abs() < 0.01);
    }
    let mut floor_game = create_game_with_bonuses("w", "d");
    set_ball_motion(&mut floor_game, (600.0, 20.0), (0.0, -1.0));
    assert_eq!(floor_game.send_lines("wait 20")["lives"], 3);

    let mut gold_game = create_game_with_bonuses("g", "d.d");
    hit_top_left_brick(&mut gold_game);
    assert_eq!(gold_game.get_observation()["bonuses"][0]["kind"], "points-1000");
}

#[test]
fn magnets_and_joker_select_pickups_by_category() {
    for (character, expected_score, width) in
        [("}", 200, 120.0), ("{", 0, 90.0), ("j", 400, 120.0), ("d", 0, 120.0)]
    {
        let mut game = create_game_from_rows(&["d"], "");
        spawn_pickup(&mut game, '0', 60.0, 400.0);
        spawn_pickup(&mut game, '-', if character == "j" { 320.0 } else { 580.0 }, 400.0);
        collect_pickups(&mut game, character);
        let state = game.send_lines("wait 200");
        assert_eq!(
            (game.get_score(), &state["paddle"]["width"]),
            (expected_score, &json!(width)),
            "{character}"
        );
    }
}

#[test]
fn random_bonus_resolves_to_varying_bonuses() {
    let mut game = create_game_from_rows(&["d"], "practice=true");
    let effect_names: BTreeSet<_> = (0..20)
        .map(|_| {
            collect_pickups(&mut game, "!?")["effects"].as_object().unwrap().keys().next().cloned()
        })
        .collect();
    assert!(effect_names.len() > 4, "{effect_names:?}");
}

#[test]
fn only_losing_last_ball_costs_life_and_clears_effects() {
    let mut game = create_game_from_rows(&["d"], "");
    set_ball_motion(&mut game, (600.0, 20.0), (0.0, -1.0));
    collect_pickups(&mut game, "b+d");
    let state = game.send_lines("wait 10");
    assert_eq!((&state["lives"], state["balls"].as_array().unwrap().len()), (&json!(3), 1));
    set_ball_motion(&mut game, (600.0, 20.0), (0.0, -1.0));
    let state = game.send_lines("wait 10");
    assert_eq!(
        [&state["lives"], &state["effects"], &state["paddle"]["width"]],
        [&json!(2), &json!({}), &json!(120.0)]
    );
}

#[test]
fn every_bonus_has_unique_sprite_and_localized_name() {
    let mut app = TestApp::from_query("mode=breakout&seed=1");
    let pickups: Vec<_> = Bonus::iter_all()
        .map(|bonus| app.world_mut().spawn(Pickup::new(bonus, Vec2::new(320.0, 60.0))).id())
        .collect();
    app.update();
    let world = app.world_mut();
    let mut sprites = world.query::<(&orchard_arcade::shell::view::ViewOf, &BatchedSprite)>();
    let region_origins = sprites
        .iter(world)
        .filter(|(view_of, _)| pickups.contains(view_of))
        .map(|(_, sprite)| sprite.rect.min.as_ivec2().to_array());
    assert_eq!(region_origins.collect::<BTreeSet<_>>().len(), 29);
    let localization = world.resource::<orchard_arcade::shell::localization::Localization>();
    for bonus in
        Bonus::iter_all().filter(|bonus| !matches!(bonus, Bonus::Points(_) | Bonus::Random))
    {
        assert!(
            !localization.get_text(&format!("bonus-{}", bonus.get_name())).starts_with("bonus-")
        );
    }
}
