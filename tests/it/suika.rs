//! Suika's rules, with the real physics engine.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use orchard_arcade::{
    modes::suika::{Fruit, FruitQueue, Jar, SuikaTuning, Tier, spawn_fruit},
    sim::{GameRng, GameStatus, Simulation},
};
use proptest::prelude::*;

use crate::support::{SimulationTestExt, create_proptest_config, create_simulation};

/// Spawns landed fruit. Each item of `fruit` is `(tier, center_x, center_y)`.
fn spawn_landed_fruit(game: &mut Simulation, fruit: &[(u8, f32, f32)]) {
    let fruit = fruit.to_vec();
    let spawn = move |mut commands: Commands, mut fruit_queue: Single<&mut FruitQueue>| {
        for &(tier, x, y) in &fruit {
            spawn_fruit(&mut commands, &mut fruit_queue, Tier(tier), Vec2::new(x, y), true);
        }
    };
    game.run_system_once(spawn).unwrap();
}

fn create_game_with_fruit(fruit: &[(u8, f32, f32)]) -> Simulation {
    let mut game = create_simulation("suika", 1, "");
    spawn_landed_fruit(&mut game, fruit);
    game
}

/// Returns each fruit and its position, oldest first.
fn list_fruit(game: &mut Simulation) -> Vec<(Fruit, Vec2)> {
    let mut query = game.query::<(&Fruit, &Transform)>();
    let mut fruit: Vec<_> = query
        .iter(game)
        .map(|(fruit, transform)| (*fruit, transform.translation.truncate()))
        .collect();
    fruit.sort_by_key(|(fruit, _)| fruit.serial_number);
    fruit
}

fn list_tiers(game: &mut Simulation) -> Vec<u8> {
    list_fruit(game).iter().map(|(fruit, _)| fruit.tier.0).collect()
}

#[test]
fn drop_position_is_clamped_and_next_drop_waits_for_landing() {
    let mut game = create_simulation("suika", 1, "");
    let initial_state = game.get_observation();
    let state = game.send_lines("drop -1e9");
    assert_eq!(
        [&state["fruit"][0]["tier"], &state["held"]],
        [&initial_state["held"], &initial_state["next"]]
    );
    assert_eq!(state["fruit"][0]["x"], state["fruit"][0]["r"]);
    game.execute_line("drop 300").unwrap_err();
    assert_eq!(game.get_observation(), state);
    assert_eq!(game.send_lines("wait 58")["can_drop"], false);
    assert_eq!(game.send_lines("wait 1")["can_drop"], true);

    let mut game = create_game_with_fruit(&[(10, 224.0, 125.0)]);
    assert_eq!(game.send_lines("drop 224,wait 48")["can_drop"], true);
}

#[test]
fn every_tier_merges_at_midpoint_and_scores_its_points() {
    let points = [1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66];
    for tier in 0..Tier::COUNT {
        let radius = Tier(tier).get_radius();
        let mut game =
            create_game_with_fruit(&[(tier, 224.0, radius), (tier, 224.0, 3.0 * radius)]);
        game.run_tick();
        assert_eq!(game.get_score(), points[usize::from(tier)]);
        assert_eq!(list_tiers(&mut game), Vec::from_iter((tier < 10).then_some(tier + 1)));
        assert!(
            list_fruit(&mut game)
                .iter()
                .all(|(_, position)| position.distance(Vec2::new(224.0, 2.0 * radius)) < 0.5)
        );
    }
}

#[test]
fn separated_or_different_tier_fruit_do_not_merge() {
    let mut game = create_game_with_fruit(&[
        (0, 100.0, 17.0),
        (0, 135.5, 17.0),
        (1, 300.0, 21.0),
        (2, 349.0, 29.0),
    ]);
    game.send_lines("wait 60");
    assert_eq!(list_tiers(&mut game), [0, 0, 1, 2]);
}

#[test]
fn pair_nearest_center_merges_among_three_touching_fruit() {
    let mut game = create_game_with_fruit(&[(0, 50.0, 17.0), (0, 84.0, 17.0), (0, 118.0, 17.0)]);
    game.run_tick();
    let fruit = list_fruit(&mut game);
    assert_eq!(list_tiers(&mut game), [0, 1]);
    assert!((fruit[1].1.x - 101.0).abs() < 0.5);
}

#[test]
fn merge_tie_is_broken_by_oldest_fruit() {
    for (first_x, last_x) in [(190.0, 258.0), (258.0, 190.0)] {
        let mut game =
            create_game_with_fruit(&[(0, first_x, 300.0), (0, 224.0, 300.0), (0, last_x, 300.0)]);
        game.run_tick();
        assert_eq!(list_fruit(&mut game)[0].0.serial_number, 3);
    }
}

#[test]
fn disjoint_pairs_merge_in_one_tick_and_results_merge_in_next() {
    let mut game = create_game_with_fruit(&[
        (0, 50.0, 17.0),
        (0, 84.0, 17.0),
        (1, 67.0, 54.0),
        (2, 300.0, 29.0),
        (2, 358.0, 29.0),
    ]);
    game.run_tick();
    assert_eq!(game.get_score(), 1 + 6);
    game.run_tick();
    assert_eq!((game.get_score(), list_tiers(&mut game)), (1 + 6 + 3, vec![3, 2]));
}

#[test]
fn fruit_dropped_at_same_x_do_not_stack_vertically() {
    for x in [0, 224] {
        let mut game = create_game_with_fruit(&[(6, Tier(6).get_radius().max(x as f32), 65.0)]);
        game.send_lines(&format!("drop {x},wait 59,drop {x},wait 59,drop {x},wait 300"));
        assert!(list_fruit(&mut game).iter().all(|(_, position)| position.y < 200.0), "at {x}");
    }
}

#[test]
fn held_fruit_is_excluded_from_physics() {
    let mut game = create_simulation("suika", 1, "");
    let held_tier = game.get_observation()["held"].clone();
    spawn_landed_fruit(&mut game, &[(held_tier.as_u64().unwrap() as u8, 224.0, 560.0)]);
    assert_eq!(game.send_lines("wait 30")["held"], held_tier);
    assert_eq!(game.get_score(), 0);
}

/// Disables gravity and keeps a fruit above the overflow line for `tick_count` ticks.
fn suspend_fruit_above_line(game: &mut Simulation, tick_count: u32) {
    game.resource_mut::<SuikaTuning>().gravity = 0.0;
    spawn_landed_fruit(game, &[(4, 224.0, Jar::DEFAULT.limit_height - 44.0)]);
    game.send_lines(&format!("wait {tick_count}"));
}

#[test]
fn two_seconds_of_overflow_loses_and_freezes_state() {
    let mut game = create_simulation("suika", 1, "");
    suspend_fruit_above_line(&mut game, 119);
    assert_eq!(game.get_status(), GameStatus::Playing);
    let final_state = game.send_lines("wait 1");
    assert_eq!(game.get_status(), GameStatus::Lost("suika-overflowed"));
    assert_eq!(game.send_lines("drop 100,wait 60"), final_state);
}

#[test]
fn merge_on_last_tick_scores_before_overflow_check() {
    let mut game = create_simulation("suika", 1, "");
    suspend_fruit_above_line(&mut game, 119);
    spawn_landed_fruit(&mut game, &[(4, 224.0, Jar::DEFAULT.limit_height - 134.0)]);
    game.run_tick();
    assert_eq!((game.get_score(), game.get_status()), (15, GameStatus::Playing));
}

#[test]
fn merge_displacement_of_neighbors_is_bounded() {
    let mut game = create_game_with_fruit(&[(8, 137.0, 87.0), (8, 311.0, 87.0), (0, 224.0, 145.0)]);
    for _ in 0..180 {
        game.run_tick();
        // The melon that spawns below the cherry has a diameter of 218.
        assert!(list_fruit(&mut game)[0].1.y < 218.0 + 17.0 + 15.0);
    }
    assert_eq!(list_tiers(&mut game), [0, 9]);
}

proptest! {
    #![proptest_config(create_proptest_config(12))]

    #[test]
    fn fruit_are_conserved_stay_in_jar_and_come_to_rest(seed: u64, jar_size in prop::sample::select(&["small", "normal", "large"][..])) {
        let mut game = create_simulation("suika", seed, &format!("jar={jar_size}&hold=true"));
        let width = game.resource::<Jar>().width;
        let mut rng = GameRng::new(seed);
        let mut cherry_equivalents = 0;
        for _ in 0..if jar_size == "small" { 40 } else { 60 } {
            if rng.random_below(4) == 0 {
                game.send_lines("hold");
            }
            let held_tier = game.get_observation()["held"].as_u64().unwrap();
            prop_assert!(held_tier <= 4);
            cherry_equivalents += 1 << held_tier;
            game.send_lines(&format!("drop {}", rng.random_below(width as u32)));
            for _ in 0..59 {
                game.run_tick();
                prop_assert!(list_fruit(&mut game).iter().all(|(_, position)| (0.0..width).contains(&position.x) && position.y > 0.0));
            }
            prop_assert_eq!(list_tiers(&mut game).iter().map(|tier| 1 << tier).sum::<u32>(), cherry_equivalents);
        }
        game.send_lines("wait 600");
        let pile = list_fruit(&mut game);
        game.send_lines("wait 60");
        for ((fruit, position), (_, later_position)) in pile.iter().zip(list_fruit(&mut game)) {
            let radius = fruit.tier.get_radius();
            prop_assert!(position.distance(later_position) < 0.05, "still moving at {position}");
            prop_assert!(position.x.min(width - position.x).min(position.y) > radius - 1.0);
            for (other, other_position) in pile.iter().filter(|(other, _)| other.serial_number < fruit.serial_number) {
                prop_assert!(position.distance(*other_position) > radius + other.tier.get_radius() - 1.0);
            }
        }
    }
}
