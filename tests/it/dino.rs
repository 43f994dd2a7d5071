//! Dino-specific rules.

use orchard_arcade::{
    grid::{Direction, Occupancy},
    modes::dino::DinoTuning,
    sim::{GameStatus, InputQueue, Observation, Simulation},
};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{SimulationTestExt, create_config, create_proptest_config, create_simulation};

fn create_game_without_walls() -> Simulation {
    Simulation::new(
        create_config("dino", 1, "")
            .with_tuning(&DinoTuning { wall_count: 0, ..Default::default() })
            .unwrap(),
    )
}

/// Sets `tick` to 0 for comparisons: undo restores every other field.
fn clear_tick(state: Observation) -> Observation {
    state.with_field("tick", 0)
}

#[test]
fn initial_state_matches_rules_and_is_static_without_input() {
    let mut game = create_simulation("dino", 1, "");
    let initial_state = game.get_observation();
    assert_eq!(
        [&initial_state["width"], &initial_state["height"], &initial_state["score"]],
        [5, 5, 0]
    );
    assert_eq!(
        [&initial_state["body"], &initial_state["home"]],
        [&json!([[0, 0]]), &json!([4, 4])]
    );
    (0..600).for_each(|_| _ = game.run_tick());
    assert_eq!(clear_tick(game.get_observation()), initial_state);
}

#[test]
fn ignored_reversal_does_not_count_as_move() {
    let mut game = create_game_without_walls();
    game.set_body_and_food(&[(1, 0)], Direction::Right, (2, 0));
    let before = clear_tick(game.send_lines("right"));
    assert_eq!(clear_tick(game.send_lines("left")), before);
    game.send_lines("undo");
    assert_eq!(game.get_body_cells(), [(1, 0)]);
}

#[test]
fn reaching_goal_wins_with_apple_score_and_ignores_later_moves() {
    let mut game = create_game_without_walls();
    game.set_body_and_food(&[(2, 4)], Direction::Right, (3, 4));
    let final_state = game.send_lines("right,right");
    assert_eq!((game.get_status(), game.get_score()), (GameStatus::Won("dino-won"), 1));
    assert_eq!(game.send_lines("up"), final_state);
}

#[test]
fn undo_reverts_collision() {
    let mut game = create_game_without_walls();
    let initial_state = game.get_observation();
    let crashed_state = game.send_lines("up");
    assert_eq!(game.get_status(), GameStatus::Lost("end-edge"));
    assert_eq!(game.send_lines("down"), crashed_state);
    assert_eq!(clear_tick(game.send_lines("undo,undo")), initial_state);
}

#[test]
fn all_turns_queued_in_one_tick_are_applied() {
    let mut game = create_game_without_walls();
    for direction in [Direction::Right, Direction::Right, Direction::Down] {
        game.resource_mut::<InputQueue>().push(orchard_arcade::grid::Turn(direction));
    }
    (0..3).for_each(|_| _ = game.run_tick());
    assert_eq!(game.get_body_cells()[0], (2, 1));
}

proptest! {
    #![proptest_config(create_proptest_config(150))]

    #[test]
    fn undo_restores_state_and_repeated_moves_spawn_same_food(
        seed: u64,
        reverse in prop::sample::select(&["ignore", "allow", "tail", "flip"][..]),
        directions in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 80),
    ) {
        let mut game = create_simulation("dino", seed, &format!("reverse={reverse}"));
        let mut history = Vec::new();
        for direction_name in directions.into_iter().map(Direction::as_str) {
            let before = (clear_tick(game.get_observation()), game.get_board());
            let after = clear_tick(game.send_lines(direction_name));
            prop_assert!(!game.get_cells_with(Occupancy::FOOD).contains(&(4, 4)));
            if after == before.0 {
                continue;
            }
            prop_assert_eq!(&(clear_tick(game.send_lines("undo")), game.get_board()), &before);
            if after["status"] == "playing" {
                prop_assert_eq!(clear_tick(game.send_lines(direction_name)), after);
                history.push(before.0);
            }
        }
        while let Some(state) = history.pop() {
            prop_assert_eq!(clear_tick(game.send_lines("undo")), state);
        }
    }
}
