//! Benchmarks of headless tick time.

use std::collections::VecDeque;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use orchard_arcade::{
    grid::{Direction, Speed, Turn},
    modes::{
        snake::SnakeTuning,
        suika::{DropFruit, Fruit, FruitQueue, Jar, SuikaTuning, Tier, spawn_fruit},
    },
    sim::{ActiveGame, FixedPoint, GameRng, InputQueue, Replay, Simulation, Snapshot},
};

use crate::{
    measure_milliseconds, print_metric,
    support::{SimulationTestExt, create_config, create_simulation},
};

const GAME_COUNT: u64 = 10;
const DROP_COUNT: usize = 100;

/// Drops one fruit per second at a random x. Returns each `(tier, x)` and the elapsed time in
/// ms.
fn drop_random_fruit(
    simulation: &mut Simulation,
    seed: u64,
    drop_count: usize,
) -> (Vec<(u64, u32)>, f64) {
    let (mut rng, width) = (GameRng::new(seed), simulation.resource::<Jar>().width as u32);
    let (mut drops_made, mut elapsed_ms) = (Vec::new(), 0.0);
    while drops_made.len() < drop_count && !simulation.get_status().is_over() {
        let x = rng.random_below(width);
        drops_made.push((simulation.get_observation()["held"].as_u64().unwrap(), x));
        simulation.resource_mut::<InputQueue>().push(DropFruit(FixedPoint::new(x as f32)));
        elapsed_ms += measure_milliseconds(|| (0..60).for_each(|_| _ = simulation.run_tick()));
    }
    (drops_made, elapsed_ms)
}

fn collect_fruit(simulation: &mut Simulation) -> Vec<(f32, Vec2)> {
    let mut query = simulation.query::<(&Fruit, &Transform)>();
    query
        .iter(simulation)
        .map(|(fruit, transform)| (fruit.tier.get_radius(), transform.translation.truncate()))
        .collect()
}

pub fn print_drops() {
    print_metric(
        "drops",
        Vec::from_iter((0..GAME_COUNT).map(|seed| {
            drop_random_fruit(&mut create_simulation("suika", seed, ""), seed, DROP_COUNT).0
        })),
    );
}

pub fn bench_suika() {
    let (mut elapsed_ms, mut tick_count, mut max_overlap) = (0.0, 0, 0.0_f32);
    for seed in 0..GAME_COUNT {
        let mut simulation = create_simulation("suika", seed, "");
        let (drops, game_elapsed_ms) = drop_random_fruit(&mut simulation, seed, DROP_COUNT);
        (elapsed_ms, tick_count) = (elapsed_ms + game_elapsed_ms, tick_count + 60 * drops.len());
        simulation.send_lines("wait 300");
        let pile = collect_fruit(&mut simulation);
        for (index, (radius, position)) in
            pile.iter().enumerate().filter(|_| !simulation.get_status().is_over())
        {
            max_overlap = pile[..index]
                .iter()
                .map(|(other_radius, other_position)| {
                    radius + other_radius - position.distance(*other_position)
                })
                .fold(max_overlap, f32::max);
        }
    }
    print_metric("tick", 1e3 * elapsed_ms / tick_count as f64);
    print_metric("overlap", max_overlap);
}

/// Returns the microseconds to capture the game and restore it.
fn measure_snapshot(mut simulation: Simulation) -> f64 {
    const REPEAT_COUNT: u32 = 2000;
    let recording = Replay::from_world(&mut simulation).recording;
    let elapsed_ms = measure_milliseconds(|| {
        (0..REPEAT_COUNT)
            .for_each(|_| Snapshot::capture(&simulation).restore(&mut simulation, &recording))
    });
    1e3 * elapsed_ms / f64::from(REPEAT_COUNT)
}

pub fn bench_scaling() {
    let (mut snake, mut suika) =
        (create_simulation("snake", 1, ""), create_simulation("suika", 1, ""));
    let mut bot = (snake.resource::<ActiveGame>().get_mode().create_bot)(&mut snake);
    while snake.get_score() < 30 && snake.run_bot_tick(&mut *bot) {}
    drop_random_fruit(&mut suika, 1, usize::MAX);
    print_metric("snapshot", [snake, suika].map(measure_snapshot));
    print_metric("snake", [10, 10_000].map(measure_snake_tick));
    let (default_tick_us, fruit_count) = measure_suika_tick(1.0, 6, 4);
    let (large_tick_us, large_fruit_count) = measure_suika_tick(4.0, 24, 20);
    print_metric("suika", [default_tick_us, large_tick_us]);
    print_metric("fruit", [fruit_count, large_fruit_count]);
}

/// Returns microseconds per movement tick, for a snake traversing a wrapping board row by row.
fn measure_snake_tick(length: usize) -> f64 {
    const BOARD_SIZE: i16 = 128;
    const MOVE_COUNT: usize = 200_000;
    let tuning = SnakeTuning { initial_speed: Speed(6000), max_speed: Speed(6000), ..default() };
    let mut simulation = Simulation::new(
        create_config("snake", 1, "size=128&wrap=true").with_tuning(&tuning).unwrap(),
    );
    let get_direction = |step: usize| {
        if step % BOARD_SIZE as usize == BOARD_SIZE as usize - 1 {
            Direction::Down
        } else {
            Direction::Right
        }
    };
    let mut body = VecDeque::from([(0, 0)]);
    for step in 0..length - 1 {
        let ((x, y), (delta_x, delta_y)) = (body[0], get_direction(step).to_offset());
        body.push_front(((x + delta_x) % BOARD_SIZE, (y + delta_y) % BOARD_SIZE));
    }
    simulation.set_body_and_food(body.make_contiguous(), Direction::Right, (0, BOARD_SIZE - 1));
    let elapsed_ms = measure_milliseconds(|| {
        for step in length - 1..length - 1 + MOVE_COUNT {
            simulation.resource_mut::<InputQueue>().push(Turn(get_direction(step)));
            simulation.run_tick();
        }
    });
    assert!(!simulation.get_status().is_over());
    1e3 * elapsed_ms / MOVE_COUNT as f64
}

/// Returns microseconds per tick while fruit drop on a pile spawned as a grid, and the pile's
/// fruit count before the drops.
fn measure_suika_tick(scale: f32, column_count: u8, row_count: u8) -> (f64, usize) {
    let tuning = SuikaTuning { jar_scales: [scale; 3], ..default() };
    let mut simulation =
        Simulation::new(create_config("suika", 1, "").with_tuning(&tuning).unwrap());
    let spawn_pile = move |mut commands: Commands, mut fruit_queue: Single<&mut FruitQueue>| {
        for (column, row) in
            (0..row_count).flat_map(|row| (0..column_count).map(move |column| (column, row)))
        {
            let position = 72.0 * Vec2::new(column.into(), row.into())
                + Vec2::new(40.0 + f32::from(row % 2), 40.0);
            spawn_fruit(
                &mut commands,
                &mut fruit_queue,
                Tier((column + 2 * row) % 4),
                position,
                true,
            );
        }
    };
    simulation.run_system_once(spawn_pile).unwrap();
    simulation.send_lines("wait 300");
    let fruit_count = collect_fruit(&mut simulation).len();
    let (drops, elapsed_ms) = drop_random_fruit(&mut simulation, 0, 10);
    (1e3 * elapsed_ms / (60 * drops.len()) as f64, fruit_count)
}
