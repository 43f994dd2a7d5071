//! The rules that Snake, Dino and Worm share.

use std::collections::BTreeSet;

use orchard_arcade::{
    grid::{Board, Cell, Direction::*, Occupancy, protocol},
    modes::MODES,
    sim::{GameRng, GameStatus, MAX_PLAYER_COUNT, PlayerId, Simulation},
};
use proptest::prelude::*;

use crate::support::{
    SimulationTestExt, create_proptest_config, create_random_config, create_simulation,
    send_random_commands,
};

const DISTANT_FOOD_CELL: (i16, i16) = (18, 18);
const STRAIGHT_BODY: &[(i16, i16)] = &[(5, 5), (4, 5), (3, 5)];
const SQUARE_BODY: &[(i16, i16)] = &[(5, 5), (5, 6), (6, 6), (6, 5)];

/// Returns the body and status of a Snake game after `lines`. The initial heading is `Up` for
/// `SQUARE_BODY`, and `Right` otherwise.
fn simulate_snake(
    options: &str,
    body: &[(i16, i16)],
    lines: &str,
) -> (Vec<(i16, i16)>, GameStatus) {
    let mut game = create_simulation("snake", 1, options);
    game.set_body_and_food(body, if body == SQUARE_BODY { Up } else { Right }, DISTANT_FOOD_CELL);
    game.send_lines(lines);
    (game.get_body_cells(), game.get_status())
}

#[test]
fn each_segment_moves_to_predecessor_cell() {
    assert_eq!(simulate_snake("", STRAIGHT_BODY, "step,up").0, [(6, 4), (6, 5), (5, 5)]);
}

#[test]
fn eating_keeps_tail_in_place() {
    let mut game = create_simulation("snake", 1, "");
    game.set_body_and_food(STRAIGHT_BODY, Right, (6, 5));
    game.send_lines("step");
    assert_eq!(game.get_body_cells(), [(6, 5), (5, 5), (4, 5), (3, 5)]);
    assert_eq!(game.get_cells_with(Occupancy::FOOD).len(), 1);
}

#[test]
fn head_may_enter_cell_vacated_by_tail() {
    assert_eq!(
        simulate_snake("", SQUARE_BODY, "right"),
        (vec![(6, 5), (5, 5), (5, 6), (6, 6)], GameStatus::Playing)
    );
}

#[test]
fn collision_leaves_body_unmoved() {
    let long_body = [(5, 5), (4, 5), (4, 6), (5, 6), (6, 6)];
    assert_eq!(
        simulate_snake("", &long_body, "down,step"),
        (long_body.to_vec(), GameStatus::Lost("end-body"))
    );
    assert_eq!(
        simulate_snake("", &[(18, 2), (17, 2)], "step"),
        (vec![(18, 2), (17, 2)], GameStatus::Lost("end-wall"))
    );
}

#[test]
fn two_queued_turns_make_u_turn_over_two_moves() {
    assert_eq!(simulate_snake("", STRAIGHT_BODY, "up left").0[0], (5, 4));
    assert_eq!(
        simulate_snake("", STRAIGHT_BODY, "up left,step"),
        (vec![(4, 4), (5, 4), (5, 5)], GameStatus::Playing)
    );
}

#[test]
fn turn_queue_holds_three_turns_and_drops_fourth() {
    assert_eq!(simulate_snake("", STRAIGHT_BODY, "up right down left,step,step,step").0[0], (6, 6));
}

#[test]
fn repeated_or_reversed_direction_is_not_queued() {
    assert_eq!(
        simulate_snake("", STRAIGHT_BODY, "right left up up down right,step").0[..2],
        [(6, 4), (5, 4)]
    );
}

#[test]
fn queued_reversal_is_ignored_after_growth() {
    let mut game = create_simulation("snake", 1, "");
    game.send_lines("down up,step");
    assert_eq!(game.get_body_cells()[..2], [(5, 7), (5, 6)]);
}

#[test]
fn reverse_option_determines_reversal_outcome() {
    let segment_pair = &STRAIGHT_BODY[..2];
    for (options, body, expected_head, expected_status) in [
        ("", &STRAIGHT_BODY[..1], (4, 5), GameStatus::Playing),
        ("", segment_pair, (6, 5), GameStatus::Playing),
        ("", STRAIGHT_BODY, (6, 5), GameStatus::Playing),
        ("reverse=allow", segment_pair, (4, 5), GameStatus::Playing),
        ("reverse=allow", STRAIGHT_BODY, (5, 5), GameStatus::Lost("end-body")),
        ("reverse=tail", segment_pair, (4, 5), GameStatus::Playing),
        ("reverse=tail", STRAIGHT_BODY, (6, 5), GameStatus::Playing),
        ("reverse=flip", STRAIGHT_BODY, (2, 5), GameStatus::Playing),
    ] {
        let (cells, actual_status) = simulate_snake(options, body, "left");
        assert_eq!(
            (cells[0], actual_status),
            (expected_head, expected_status),
            "{options} at length {}",
            body.len()
        );
    }
    assert_eq!(
        simulate_snake("reverse=flip", &[(5, 5), (4, 5), (4, 6)], "left").0,
        [(4, 7), (4, 6), (4, 5)]
    );
}

fn find_reachable_cells(board: &Board, start: Cell) -> BTreeSet<Cell> {
    let mut visited = BTreeSet::from([start]);
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        if !board[cell].contains(Occupancy::GOAL) {
            frontier.extend(
                board.iter_open_neighbors(cell).filter(|neighbor| visited.insert(*neighbor)),
            );
        }
    }
    visited
}

#[test]
fn food_position_is_uniform_over_free_cells() {
    let board = Board::new(4, 4);
    let mut rng = GameRng::new(1);
    let samples: Vec<_> = (0..16_000).filter_map(|_| rng.choose_item(board.iter_cells())).collect();
    for cell in board.iter_cells() {
        assert!((880..1120).contains(&samples.iter().filter(|sample| **sample == cell).count()));
    }
}

proptest! {
    #![proptest_config(create_proptest_config(200))]

    #[test]
    fn generated_layout_is_connected_and_food_is_not_in_dead_end(seed: u64, (mode, wall_count) in prop::sample::select(&[("dino", 3), ("worm", 10)][..])) {
        let mut game = create_simulation(mode, seed, "");
        let (board, (x, y)) = (game.get_board(), game.get_body_cells()[0]);
        prop_assert_eq!(board.iter_cells_with(Occupancy::WALL).count(), wall_count);
        prop_assert_eq!(find_reachable_cells(&board, Cell::new(x, y)), board.iter_cells_without(Occupancy::WALL).collect());
        let food = board.iter_cells_with(Occupancy::FOOD).next().unwrap();
        prop_assert_eq!(board[food], Occupancy::FOOD);
        prop_assert!(board.iter_open_neighbors(food).count() >= 2);
    }

    #[test]
    fn random_options_keep_board_connected_and_start_unblocked(seed: u64) {
        let mut game = Simulation::new(create_random_config(MODES.find_mode("snake").unwrap(), seed));
        let (board, (x, y)) = (game.get_board(), game.get_body_cells()[0]);
        prop_assert_eq!(find_reachable_cells(&board, Cell::new(x, y)), board.iter_cells_without(Occupancy::WALL).collect());
        let head = game.send_lines("step")["body"][0].clone();
        prop_assert!(head.is_array() && head != serde_json::json!([x, y]), "{}", head);
        prop_assert_eq!(game.get_status(), GameStatus::Playing);
    }

    #[test]
    fn segments_stay_adjacent_and_never_overlap(seed: u64, mode in prop::sample::select(&["snake", "dino", "worm"][..])) {
        let mut game = Simulation::new(create_random_config(MODES.find_mode(mode).unwrap(), seed));
        for iteration in 0..60 {
            send_random_commands(&mut game, seed.wrapping_add(iteration), 7);
            let board = game.get_board();
            let mut cells = Vec::new();
            for (_, body) in (0..MAX_PLAYER_COUNT).map(PlayerId).filter_map(|player| protocol::get_player_body(&mut game, player)) {
                prop_assert!(body.windows(2).all(|segment_pair| board.find_direction(segment_pair[0].cell, segment_pair[1].cell).is_some()));
                cells.extend(body.iter().map(|segment| (segment.cell.x, segment.cell.y)));
            }
            cells.sort_by_key(|(x, y)| (*y, *x));
            prop_assert_eq!(cells, game.get_cells_with(Occupancy::BODY));
            let forbidden_flags = if mode == "worm" { Occupancy::WALL } else { Occupancy::WALL | Occupancy::BODY | Occupancy::GOAL };
            prop_assert!(board.iter_cells_with(Occupancy::FOOD).all(|food| !board[food].intersects(forbidden_flags)));
        }
    }
}
