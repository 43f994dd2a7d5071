//! Breakout's brick kinds, and levels that the ball cannot clear.

use std::collections::BTreeSet;

use orchard_arcade::sim::GameStatus;

use crate::support::{
    SimulationTestExt,
    breakout::{
        create_game_from_rows, get_ball, get_brick_kinds, hit_top_left_brick, set_ball_motion,
    },
};

#[test]
fn each_brick_kind_has_expected_hit_count_and_points() {
    let kinds = [
        ('a', 1, 100),
        ('b', 2, 200),
        ('c', 3, 300),
        ('d', 1, 100),
        ('k', 1, 100),
        ('v', 4, 400),
        ('x', 1, 200),
        ('y', 2, 400),
        ('z', 3, 600),
        ('*', 1, 200),
        ('!', 1, 200),
        ('#', 9, 0),
        ('@', 9, 0),
        ('E', 9, 0),
    ];
    for (kind, hit_count, points) in kinds {
        let mut game = create_game_from_rows(&[&format!("{kind}............d")], "");
        for _ in 0..hit_count {
            assert_eq!((game.get_score(), get_brick_kinds(&mut game)), (0, format!("{kind}d")));
            hit_top_left_brick(&mut game);
        }
        assert_eq!(game.get_score(), points, "{kind}");
    }
}

#[test]
fn moss_regenerates_one_hit_point_in_four_seconds() {
    for (wait_ticks, expected_score) in [(225, 400), (240, 0)] {
        let mut game = create_game_from_rows(&["y............d"], "practice=true");
        hit_top_left_brick(&mut game);
        set_ball_motion(&mut game, (300.0, 200.0), (0.0, 1.0));
        game.send_lines(&format!("wait {wait_ticks}"));
        hit_top_left_brick(&mut game);
        assert_eq!(game.get_score(), expected_score);
    }
}

#[test]
fn bomb_chain_reaction_excludes_iron_and_stone() {
    let mut game = create_game_from_rows(&["**c.d/.#E"], "");
    hit_top_left_brick(&mut game);
    game.send_lines("wait 15");
    assert_eq!((get_brick_kinds(&mut game).as_str(), game.get_score()), ("d#E", 700));
}

#[test]
fn seedbed_fills_empty_neighbor_cells_not_occupied_by_ball() {
    let mut game = create_game_from_rows(&["!E"], "");
    hit_top_left_brick(&mut game);
    let state = game.get_observation();
    assert_eq!((get_brick_kinds(&mut game).len(), game.get_status()), (2, GameStatus::Playing));
    assert_eq!([&state["bricks"][1]["x"], &state["bricks"][1]["y"]], [100.0, 430.0]);
}

#[test]
fn jelly_reflects_randomly_and_iron_deterministically() {
    for (kind, expected_direction_count) in [("#", 1), ("@", 10)] {
        let mut game = create_game_from_rows(&[&format!("{kind}............d")], "");
        let bounce = |_| {
            hit_top_left_brick(&mut game);
            get_ball(&mut game).direction.unwrap().x.to_bits()
        };
        assert_eq!((0..10).map(bounce).collect::<BTreeSet<_>>().len(), expected_direction_count);
    }
}

#[test]
fn level_without_breakable_bricks_is_skipped_after_delay() {
    let mut game = create_game_from_rows(&["E#@", "", "d"], "");
    assert_eq!(game.send_lines("wait 100")["stage"], 1);
    assert_eq!(game.send_lines("wait 150")["stage"], 3);
}

#[test]
fn unreachable_bricks_are_removed_on_stall_timeout_without_points() {
    let enclosed_level = format!("EEEEEEEEEEEEEE/{}##############", "E*!dzvdddddddE/".repeat(12));
    for (level, intact_seconds, cleared_seconds) in
        [(enclosed_level.as_str(), 19, 40), ("EEE/EdE/EEE", 11, 13)]
    {
        let mut game = create_game_from_rows(&[level], "practice=true");
        let initial_bricks = get_brick_kinds(&mut game);
        game.send_lines(&format!("wait 3000,launch 20,wait {}", 60 * intact_seconds));
        assert_eq!(get_brick_kinds(&mut game), initial_bricks);
        game.send_lines(&format!("wait {}", 60 * (cleared_seconds - intact_seconds)));
        assert_eq!((game.get_status(), game.get_score()), (GameStatus::Won("breakout-won"), 0));
    }
}
