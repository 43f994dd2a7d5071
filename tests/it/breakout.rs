//! Breakout's rules.

use bevy::{math::ops, prelude::*};
use orchard_arcade::{
    modes::breakout::{Ball, BreakoutTuning, Brick, EffectTimers, FIELD_SIZE, Paddle},
    sim::{GameRng, GameStatus, Simulation},
};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{
    SimulationTestExt,
    breakout::{create_game_from_rows, get_ball, set_ball_motion},
    create_config, create_proptest_config, create_simulation,
};

/// Returns the angle of the ball's direction from +Y, in degrees. Negative is left.
fn get_ball_angle_degrees(game: &mut Simulation) -> f32 {
    let direction = get_ball(game).direction.unwrap();
    ops::atan2(direction.x, direction.y).to_degrees()
}

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 0.1, "got {value}, expected {expected} within 0.1");
}

#[test]
fn initial_state_has_ball_attached_to_paddle() {
    let mut game = create_game_from_rows(&["d............d"], "");
    let state = game.send_lines("paddle 9999,wait 3");
    assert_eq!(
        [&state["lives"], &state["stage"], &state["width"], &state["height"]],
        [3, 1, 640, 480]
    );
    assert_eq!(
        state["bricks"][0],
        json!({"x": 60.0, "y": 450.0, "width": 40.0, "height": 20.0, "kind": "d"})
    );
    assert_eq!(
        [&state["paddle"]["x"], &state["balls"][0]["x"], &state["balls"][0]["vy"]],
        [448.0, 448.0, 0.0]
    );
    assert_eq!(game.send_lines("wait 20")["paddle"]["x"], 580.0);
}

#[test]
fn launch_uses_aim_angle_or_explicit_angle() {
    for (lines, expected) in [
        ("launch", 0.0),
        ("wait 40,launch", 60.0),
        ("wait 100,launch", -30.0),
        ("launch -45", -45.0),
        ("launch 89", 60.0),
    ] {
        let mut game = create_simulation("breakout", 1, "");
        game.send_lines(lines);
        assert_near(get_ball_angle_degrees(&mut game), expected);
        assert_eq!(get_ball(&mut game).speed, 300.0);
    }
}

#[test]
fn paddle_deflects_one_degree_per_unit_offset_and_accelerates_ball() {
    for offset in [-60.0, -25.0, 0.0, 40.0] {
        let mut game = create_simulation("breakout", 1, "");
        set_ball_motion(&mut game, (320.0 + offset, 60.0), (0.0, -1.0));
        game.send_lines("wait 10");
        assert_near(get_ball_angle_degrees(&mut game), offset);
        assert!(get_ball(&mut game).speed > 300.0);
    }
}

#[test]
fn face_and_corner_collisions_reflect_about_contact_normal() {
    // The stone brick spans x = 40..80 and y = 440..460.
    for (start_position, start_direction, expected) in [
        ((100.0, 443.0), (-2.0, 1.0), 63.435),
        ((50.0, 414.0), (1.0, 2.0), 153.435),
        ((83.0, 400.0), (0.0, 1.0), 120.0),
    ] {
        let mut game = create_game_from_rows(&["E............d"], "");
        set_ball_motion(&mut game, start_position, start_direction);
        game.send_lines("wait 8");
        assert_near(get_ball_angle_degrees(&mut game), expected);
    }
}

#[test]
fn two_collisions_in_one_tick_reflect_once_each() {
    let mut game = create_game_from_rows(&["d"], "");
    set_ball_motion(&mut game, (632.0, 472.0), (1.0, 1.0));
    game.run_tick();
    assert_near(get_ball_angle_degrees(&mut game), -135.0);
}

#[test]
fn crate_scores_only_on_final_hit() {
    let mut game = create_game_from_rows(&["c............d"], "");
    for expected_score in [0, 0, 300] {
        set_ball_motion(&mut game, (60.0, 420.0), (0.0, 1.0));
        game.send_lines("wait 10");
        assert_eq!(game.get_score(), expected_score);
    }
}

#[test]
fn clearing_breakable_bricks_advances_level_and_last_level_wins() {
    let mut game = create_game_from_rows(&["dEE", "a"], "");
    set_ball_motion(&mut game, (60.0, 420.0), (0.0, 1.0));
    let state = game.send_lines("wait 10");
    assert_eq!((&state["stage"], state["bricks"].as_array().unwrap().len()), (&json!(2), 1));
    assert_eq!(get_ball(&mut game).direction, None);
    set_ball_motion(&mut game, (60.0, 420.0), (0.0, 1.0));
    game.send_lines("wait 10");
    assert_eq!((game.get_status(), game.get_score()), (GameStatus::Won("breakout-won"), 200));
}

#[test]
fn ball_below_floor_costs_life_except_in_practice() {
    for (options, lives, expected_status) in
        [("", [2, 1, 0], "lost"), ("practice=true", [3; 3], "playing")]
    {
        let mut game = create_game_from_rows(&["d"], options);
        for expected_lives in lives {
            set_ball_motion(&mut game, (600.0, 20.0), (0.0, -1.0));
            assert_eq!(game.send_lines("wait 10")["lives"], expected_lives);
        }
        assert_eq!(game.get_status().as_str(), expected_status);
    }
}

#[test]
fn periodic_trajectory_is_perturbed_after_ten_seconds() {
    let mut game = create_game_from_rows(&["d"], "practice=true");
    set_ball_motion(&mut game, (600.0, 200.0), (0.0, 1.0));
    game.send_lines("wait 599");
    assert_eq!(get_ball(&mut game).position.x, 600.0);
    game.send_lines("wait 10");
    assert!((get_ball(&mut game).position.x - 600.0).abs() > 3.0);
}

proptest! {
    #![proptest_config(create_proptest_config(60))]

    #[test]
    fn ball_preserves_speed_and_minimum_angle_and_never_penetrates(
        seed: u64,
        speed in prop::sample::select(&[300.0_f32, 600.0, 3000.0, 6000.0][..]),
        level_index in 0..30_usize,
        practice: bool,
    ) {
        let mut tuning = BreakoutTuning { initial_speed: speed, max_speed: speed, lives: 9, ..default() };
        tuning.levels = tuning.get_levels().into();
        tuning.edition = None;
        tuning.levels.rotate_left(level_index);
        let mut game = Simulation::new(create_config("breakout", seed, &format!("practice={practice}")).with_tuning(&tuning).unwrap());
        let mut rng = GameRng::new(seed);
        let (mut bricks, mut paddles) = (game.query::<&Brick>(), game.query::<&Paddle>());
        let mut balls = game.query::<&Ball>();
        for _ in 0..1500 {
            let lowest_ball = balls.iter(&game).min_by_key(|ball| ball.position.y as i32).unwrap();
            let line = match lowest_ball.direction {
                None => format!("launch {}", rng.random_range(-60.0, 60.0)),
                Some(_) => format!("paddle {}", lowest_ball.position.x + rng.random_range(-110.0, 110.0)),
            };
            game.execute_line(&line).unwrap();
            if game.get_status().is_over() {
                break;
            }
            let paddle = paddles.iter(&game).filter(|paddle| paddle.is_solid(game.resource::<EffectTimers>()));
            let collider_rects: Vec<_> = bricks.iter(&game).map(|brick| brick.get_rect()).chain(paddle.map(|paddle| paddle.get_rect())).collect();
            for &Ball { position: center, direction, speed: ball_speed, .. } in balls.iter(&game) {
                let direction = direction.unwrap_or(Vec2::Y);
                prop_assert!((direction.length() * ball_speed - speed).abs() < 1e-4 * speed);
                prop_assert!(direction.y.abs() >= ops::sin(15.0_f32.to_radians()), "{direction} is too flat");
                let min_y = if practice { 5.99 } else { 0.0 };
                prop_assert!(center.cmpge(Vec2::new(5.99, min_y)).all() && center.cmple(FIELD_SIZE - 5.99).all(), "{center} is outside");
                for rect in &collider_rects {
                    prop_assert!(center.distance(center.clamp(rect.min, rect.max)) >= 5.99, "{center} is in {rect:?}");
                }
            }
        }
    }
}
