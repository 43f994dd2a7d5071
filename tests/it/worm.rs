//! Worm-specific rules.

use std::collections::BTreeMap;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use orchard_arcade::{
    grid::{Board, Cell, Direction::*, Occupancy},
    modes::worm::{Bird, WormTuning},
    sim::{GameStatus, Simulation},
};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{SimulationTestExt, create_config, create_proptest_config, create_simulation};

const INITIAL_BODY: &[(i16, i16)] = &[(4, 8), (3, 8), (2, 8)];

/// Creates a Worm game with no rocks, and a bird on each of `bird_cells`.
fn create_game_with_birds(bird_cells: &'static [(i16, i16)], food: (i16, i16)) -> Simulation {
    let tuning = WormTuning { rock_count: 0, bird_count: bird_cells.len() as u8, ..default() };
    let mut game = Simulation::new(create_config("worm", 1, "").with_tuning(&tuning).unwrap());
    let position_birds = move |mut board: Single<&mut Board>, mut birds_query: Query<&mut Bird>| {
        birds_query.iter().for_each(|bird| board[bird.cell].remove(Occupancy::ENEMY));
        for (mut bird, &(x, y)) in birds_query.iter_mut().zip(bird_cells) {
            bird.cell = Cell::new(x, y);
            board[bird.cell].insert(Occupancy::ENEMY);
        }
    };
    game.run_system_once(position_birds).unwrap();
    game.set_body_and_food(INITIAL_BODY, Right, food);
    game
}

#[test]
fn each_segment_inherits_predecessor_layer() {
    let mut game = create_game_with_birds(&[], (0, 0));
    assert_eq!(game.get_observation()["surfaced"], json!([false, false, false]));
    assert_eq!(game.send_lines("surface")["surfaced"], json!([true, false, false]));
    assert_eq!(game.send_lines("dive,step")["surfaced"], json!([false, false, true]));
    assert_eq!(game.get_cells_with(Occupancy::EXPOSED), [(5, 8)]);
    assert_eq!(game.send_lines("step")["surfaced"], json!([false, false, false]));
}

#[test]
fn layer_change_bypasses_turn_queue() {
    assert_eq!(
        create_game_with_birds(&[], (0, 0)).send_lines("up right down surface")["surfaced"][0],
        true
    );
}

#[test]
fn underground_worm_passes_below_food_and_birds() {
    let mut game = create_game_with_birds(&[(6, 8)], (5, 8));
    let state = game.send_lines("step,step");
    assert_eq!((game.get_status(), game.get_score()), (GameStatus::Playing, 3));
    assert_eq!([&state["food"], &state["enemies"]], [&json!([[5, 8]]), &json!([[6, 8]])]);
}

#[test]
fn surfacing_into_bird_loses_even_on_food_cell() {
    let mut game = create_game_with_birds(&[(5, 8)], (5, 8));
    game.send_lines("surface");
    assert_eq!(game.get_status(), GameStatus::Lost("worm-caught"));
}

#[test]
fn edge_and_body_collisions_are_fatal_underground() {
    let mut game = create_game_with_birds(&[], (0, 0));
    game.set_body_and_food(&[(23, 8), (22, 8)], Right, (0, 0));
    assert_eq!(game.send_lines("step")["status"], "lost");
    let mut game = create_game_with_birds(&[], (0, 0));
    game.set_body_and_food(&[(5, 5), (4, 5), (4, 6), (5, 6), (6, 6)], Right, (0, 0));
    assert_eq!(game.send_lines("down")["status"], "lost");
}

#[test]
fn food_above_underground_tail_is_eaten_and_growth_is_deferred() {
    let mut game = create_game_with_birds(&[], (0, 0));
    game.set_body_and_food(&[(5, 5), (5, 6), (6, 6), (6, 5)], Up, (6, 5));
    assert_ne!(game.send_lines("surface right")["food"], json!([[6, 5]]));
    assert_eq!((game.get_status(), game.get_score()), (GameStatus::Playing, 4));
    game.send_lines("dive");
    assert_eq!(game.get_body_cells(), [(7, 5), (6, 5), (5, 5), (5, 6), (6, 6)]);
}

#[test]
fn bird_catches_exposed_cell_until_tail_passes() {
    let mut near_bird_game = create_game_with_birds(&[(5, 11)], (0, 0));
    assert_eq!(near_bird_game.send_lines("surface,dive")["status"], "playing");
    assert_eq!(near_bird_game.send_lines("step")["status"], "lost");
    let mut far_bird_game = create_game_with_birds(&[(5, 12)], (0, 0));
    let state = far_bird_game.send_lines("surface,dive,step,step,step,step");
    assert_eq!(
        (far_bird_game.get_status(), &state["enemies"]),
        (GameStatus::Playing, &json!([[5, 8]]))
    );
}

#[test]
fn bird_is_blocked_by_another_bird() {
    let mut game = create_game_with_birds(&[(5, 13), (5, 14)], (0, 0));
    let state = game.send_lines("surface,dive,step,step,step,step,step,step");
    assert_eq!(state["enemies"], json!([[5, 8], [5, 9]]));
}

#[test]
fn length_sixteen_wins_unless_same_move_loses() {
    let body: Vec<_> = (1..=15).rev().map(|x| (x, 8)).collect();
    for (bird_cells, status) in
        [(&[(16, 10)], GameStatus::Won("worm-won")), (&[(16, 9)], GameStatus::Lost("worm-caught"))]
    {
        let mut game = create_game_with_birds(bird_cells, (0, 0));
        game.set_body_and_food(&body, Right, (16, 8));
        game.send_lines("surface");
        assert_eq!((game.get_status(), game.get_score()), (status, 16));
    }
}

fn compute_distances(board: &Board, target: Cell) -> BTreeMap<Cell, usize> {
    let mut distance_map = BTreeMap::from([(target, 0)]);
    for distance in 0..60 {
        let frontier: Vec<_> = distance_map
            .iter()
            .filter(|(_, cell_distance)| **cell_distance == distance)
            .map(|(cell, _)| *cell)
            .collect();
        for neighbor in frontier.into_iter().flat_map(|cell| board.iter_open_neighbors(cell)) {
            distance_map.entry(neighbor).or_insert(distance + 1);
        }
    }
    distance_map
}

proptest! {
    #![proptest_config(create_proptest_config(60))]

    #[test]
    fn bird_moves_along_shortest_path(seed: u64, surface_flags in prop::collection::vec(prop::bool::weighted(0.15), 40)) {
        let mut game = create_simulation("worm", seed, "");
        let get_bird_cell = |game: &mut Simulation| game.get_board().iter_cells_with(Occupancy::ENEMY).next().unwrap();
        prop_assert!(get_bird_cell(&mut game).x >= 20);
        prop_assert_eq!(&game.send_lines("step,step,step")["status"], "playing");
        let mut target_distances = None;
        for (should_surface, turn) in surface_flags.into_iter().zip(["up", "left", "down", "right"].iter().cycle()) {
            let previous_cell = get_bird_cell(&mut game);
            game.send_lines(&format!("{turn} {}", if should_surface { "surface" } else { "dive" }));
            if game.get_status().is_over() {
                break;
            }
            if should_surface {
                let (x, y) = game.get_body_cells()[0];
                target_distances = Some(compute_distances(&game.get_board(), Cell::new(x, y)));
            }
            let current_cell = get_bird_cell(&mut game);
            match &target_distances {
                None => prop_assert_eq!(current_cell, previous_cell),
                Some(distances_to_target) => prop_assert_eq!((distances_to_target[&current_cell], previous_cell.get_manhattan_distance(current_cell) <= 1), (distances_to_target[&previous_cell].saturating_sub(1), true)),
            }
        }
    }
}
