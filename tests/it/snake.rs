//! Snake-specific rules.

use orchard_arcade::{
    grid::{Direction, Occupancy},
    sim::{GameStatus, Simulation},
};
use serde_json::json;

use crate::support::{SimulationTestExt, create_simulation};

/// Returns the next direction on a Hamiltonian cycle of the board. `size` must be even.
fn get_hamiltonian_direction(size: i16, (x, y): (i16, i16)) -> &'static str {
    match (x, y) {
        (1, 1) => "right",
        (1, _) => "up",
        _ if y % 2 == 1 => {
            if x == size {
                "down"
            } else {
                "right"
            }
        }
        _ if x == 2 && y < size => "down",
        _ => "left",
    }
}

fn measure_ticks_for_70_moves(game: &mut Simulation) -> u64 {
    let start_tick = game.get_observation()["tick"].as_u64().unwrap();
    game.send_lines(&["step"; 70].join(","))["tick"].as_u64().unwrap() - start_tick
}

#[test]
fn initial_state_matches_rules() {
    let state = create_simulation("snake", 9, "").get_observation();
    assert_eq!([&state["width"], &state["height"], &state["score"]], [20, 20, 1]);
    assert_eq!([&state["body"], &state["food"]], [&json!([[5, 5]]), &json!([[5, 6]])]);
    assert_eq!(state["heading"], "right");
    assert_eq!(state["walls"].as_array().unwrap().len(), 76);
    assert_eq!(create_simulation("snake", 9, "size=128").get_observation()["width"], 130);
}

#[test]
fn speed_increases_from_seven_to_fourteen_cells_per_second() {
    let mut game = create_simulation("snake", 1, "size=128");
    assert_eq!(measure_ticks_for_70_moves(&mut game), 600);
    for (length, expected_ticks) in [(26, 400), (51, 300), (56, 300)] {
        let body: Vec<_> = (1..=length).rev().map(|x| (x, 2)).collect();
        game.set_body_and_food(&body, Direction::Right, (1, 100));
        game.run_tick();
        assert!(
            measure_ticks_for_70_moves(&mut game).abs_diff(expected_ticks) <= 2,
            "at length {length}"
        );
    }
}

#[test]
fn filling_board_wins() {
    let mut game = create_simulation("snake", 2, "size=6");
    while !game.get_status().is_over() {
        let head = game.get_body_cells()[0];
        game.send_lines(get_hamiltonian_direction(6, head));
    }
    assert_eq!((game.get_status(), game.get_score()), (GameStatus::Won("snake-won"), 36));
    assert_eq!(game.get_cells_with(Occupancy::FOOD), []);
    let final_state = game.get_observation();
    assert_eq!(game.send_lines("up"), final_state);
}
