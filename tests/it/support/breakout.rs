//! Helpers that construct and inspect Breakout states.

use bevy::prelude::*;
use orchard_arcade::{
    modes::breakout::{Ball, BreakoutTuning, Level},
    sim::Simulation,
};

use super::{SimulationTestExt, create_config};

/// Creates a game with one level per item of `level_rows`. Rows are separated by `/`.
pub fn create_game_from_rows(level_rows: &[&str], options: &str) -> Simulation {
    create_game_from_levels(
        level_rows.iter().map(|rows| Level { bricks: rows.to_string(), ..default() }).collect(),
        options,
    )
}

pub fn create_game_from_levels(levels: Vec<Level>, options: &str) -> Simulation {
    Simulation::new(
        create_config("breakout", 1, options)
            .with_tuning(&BreakoutTuning::from_levels(levels, 0))
            .unwrap(),
    )
}

pub fn get_ball(game: &mut Simulation) -> Ball {
    *game.query::<&Ball>().single(game).unwrap()
}

pub fn set_ball_motion(game: &mut Simulation, position: (f32, f32), direction: (f32, f32)) {
    let mut ball = game.query::<&mut Ball>().single_mut(game).unwrap();
    (ball.position, ball.direction) = (position.into(), Some(Vec2::from(direction).normalize()));
}

/// Hits the top left brick from below.
pub fn hit_top_left_brick(game: &mut Simulation) {
    set_ball_motion(game, (60.0, 430.0), (0.0, 1.0));
    game.send_lines("wait 3");
}

/// Returns each brick's kind character, in row-major order.
pub fn get_brick_kinds(game: &mut Simulation) -> String {
    game.get_observation()["bricks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|brick| brick["kind"].as_str().unwrap())
        .collect()
}
