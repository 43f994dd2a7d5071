//! Generates replays that end with a game's most expensive five seconds, and long ones to seek
//! in.

use std::{fs, path::Path};

use bevy::prelude::*;
use orchard_arcade::{
    modes::{
        breakout::{Ball, BreakoutTuning, Level},
        suika::Fruit,
    },
    sim::{GameConfig, GameRng, Recording, Replay, Simulation},
};

use crate::support::{SimulationTestExt, create_config, create_simulation};

pub const SCENE_NAMES: [&str; 5] = ["snake", "suika", "breakout", "snake-match", "suika-match"];
pub const SCENE_TICKS: u32 = 300;

pub fn write_scene_replays(directory: &Path) {
    let mut snake = create_simulation("snake", 1, "size=30");
    snake.run_bot_to_completion();
    // Random drops produce more fruit in the jar than the bot does.
    let suika = (1..100)
        .find_map(|seed| {
            find_busiest_scene::<Fruit>(&record_random_suika_game(seed, 60, 1000).recording, 30)
        })
        .expect("a seed in 1..100 should score with at least 30 fruit");
    let mut breakout = Simulation::new(create_multiball_config());
    breakout.run_bot_to_completion();
    let breakout = find_busiest_scene::<Ball>(&Replay::from_world(&mut breakout).recording, 20)
        .expect("should score with 20 balls");
    let snake = Replay::from_world(&mut snake);
    let [snake_match, suika_match] =
        [("snake", "bots=5&skill=hard&size=30&foods=5"), ("suika", "players=bot")].map(
            |(mode, options)| {
                let mut simulation = create_simulation(mode, 1, options);
                simulation.run_bot_to_completion();
                Replay::from_world(&mut simulation).recording
            },
        );
    let snake_match = truncate_recording(&snake_match, 20 * 60);
    let suika_match =
        find_busiest_scene::<Fruit>(&suika_match, 50).expect("two jars should score with 50 fruit");
    let truncate_to_minutes = |minutes: u32| truncate_recording(&snake.recording, minutes * 3600);
    let record_minutes = |minutes: u32| {
        (1..100)
            .map(|seed| record_random_suika_game(seed, 18 * minutes, 200))
            .find(|replay| replay.recording.tick_count == 3600 * minutes)
            .expect("a seed in 1..100 should survive 200 drops")
    };
    let seek_replays = [
        ("short", truncate_to_minutes(4)),
        ("long", truncate_to_minutes(40)),
        ("ten-minutes", record_minutes(10)),
        ("fifteen-minutes", record_minutes(15)),
        ("150-minutes", record_minutes(150)),
    ];
    for (name, replay) in SCENE_NAMES
        .into_iter()
        .zip([snake, suika, breakout, snake_match, suika_match])
        .chain(seek_replays)
    {
        fs::write(directory.join(name), replay.to_file_contents()).unwrap();
    }
}

/// A Breakout level with a block of bombs that drops 20 balls, below rows of bombs and crates.
fn create_multiball_config() -> GameConfig {
    let brick_rows = "*cc*cc*cc*cc*c/cccccccccccccc/".repeat(5);
    let build_block = |row: &str| format!("{}{}", "/".repeat(2), format!(".....{row}/").repeat(6));
    let level = Level {
        bricks: brick_rows + &build_block("****"),
        bonuses: "/".repeat(10) + &build_block("bbbb"),
        ..default()
    };
    create_config("breakout", 1, "practice=true")
        .with_tuning(&BreakoutTuning::from_levels(vec![level], 0))
        .unwrap()
}

/// Truncates `recording` after the `SCENE_TICKS` window that has the most scoring ticks with
/// at least `min_entity_count` entities of `T`.
fn find_busiest_scene<T: Component>(
    recording: &Recording,
    min_entity_count: usize,
) -> Option<Replay> {
    let mut simulation = Simulation::new(recording.config.clone());
    let mut scoring_flags = Vec::new();
    for _ in 0..recording.tick_count {
        let previous_score = simulation.get_score();
        recording.replay_tick(&mut simulation);
        let entity_count = simulation.query::<&T>().iter(&simulation).count();
        scoring_flags.push(u32::from(
            simulation.get_score() > previous_score && entity_count >= min_entity_count,
        ));
    }
    let (scoring_tick_count, end_tick) = scoring_flags
        .windows(SCENE_TICKS as usize)
        .map(|scene| scene.iter().sum::<u32>())
        .zip(SCENE_TICKS..)
        .max()?;
    (scoring_tick_count > 0).then(|| truncate_recording(recording, end_tick))
}

fn truncate_recording(recording: &Recording, tick_count: u32) -> Replay {
    let mut simulation = Simulation::new(recording.config.clone());
    (0..tick_count).for_each(|_| _ = recording.replay_tick(&mut simulation));
    Replay::from_world(&mut simulation)
}

/// Records drops at random positions. Uses the large jar to delay overflow.
fn record_random_suika_game(seed: u64, drop_interval_ticks: u32, drop_count: usize) -> Replay {
    let (mut simulation, mut rng) =
        (create_simulation("suika", seed, "jar=large"), GameRng::new(seed));
    for _ in 0..drop_count {
        simulation.send_lines(&format!(
            "drop {},wait {}",
            rng.random_below(560),
            drop_interval_ticks - 1
        ));
    }
    Replay::from_world(&mut simulation)
}
