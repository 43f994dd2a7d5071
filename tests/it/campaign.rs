//! Dino's campaign: 60 levels, three mechanics, stars and hints.

use std::collections::HashSet;

use bevy::prelude::{KeyCode::*, default};
use orchard_arcade::{
    grid::{
        Direction, ReversePolicy,
        level::{Level, Tile},
    },
    modes::{
        MODES,
        dino::{
            Hint, HintResult, load_built_in_levels,
            solver::{
                PuzzleState, SEARCH_LIMIT, Search, SearchResult, apply_move, compute_difficulty,
            },
        },
    },
    shell::{
        common::{OpenLink, Screen},
        save::SaveData,
        ui::UiAction,
    },
    sim::{DeepLink, GameRequest, GameStatus, LevelSource, Simulation},
};

use crate::support::{SimulationTestExt, TestApp, create_config};

fn create_game_from_level(tile_rows: &str) -> Simulation {
    Simulation::new(create_config("dino", 1, "").with_level(Some(tile_rows), 1).unwrap())
}

/// Returns the unvisited successors of `frontier`, and adds them to `visited`.
fn expand_frontier(
    level: &Level,
    frontier: &[PuzzleState],
    visited: &mut HashSet<PuzzleState>,
) -> Vec<PuzzleState> {
    let successors = frontier.iter().flat_map(|state| {
        Direction::ALL.map(|direction| apply_move(level, ReversePolicy::Ignore, state, direction))
    });
    successors.flatten().filter(|state| visited.insert(state.clone())).collect()
}

/// Uses breadth-first search, independent of the solver's optimizations.
fn find_min_move_count(level: &Level) -> Option<u32> {
    let (mut frontier, mut visited) = (vec![PuzzleState::from_level(level)], HashSet::new());
    (1..100).find(|_| {
        frontier = expand_frontier(level, &frontier, &mut visited);
        frontier.iter().any(|state| state.apples.is_empty() && state.is_home(level))
    })
}

/// Returns whether always moving to the nearest apple can reach the goal within
/// `remaining_moves`, under any tie-breaking order.
fn is_solvable_greedily(level: &Level, start_state: PuzzleState, remaining_moves: u32) -> bool {
    let apple_count = start_state.apples.len();
    let (mut frontier, mut visited) = (vec![start_state], HashSet::new());
    for move_count in 1..=remaining_moves {
        frontier = expand_frontier(level, &frontier, &mut visited);
        let mut states_after_eating =
            frontier.iter().filter(|state| state.apples.len() < apple_count).peekable();
        if states_after_eating.peek().is_some() {
            return states_after_eating.any(|state| {
                is_solvable_greedily(level, state.clone(), remaining_moves - move_count)
            });
        }
        if apple_count == 0 && frontier.iter().any(|state| state.is_home(level)) {
            return true;
        }
    }
    false
}

#[test]
fn par_is_minimum_move_count_and_unreachable_by_greedy_search() {
    let levels = load_built_in_levels();
    assert_eq!(levels.len(), 60);
    for (index, level) in levels.iter().enumerate() {
        let start = PuzzleState::from_level(level);
        let Some(SearchResult::Solved(solution)) =
            Search::new(level, ReversePolicy::Ignore, &start, SEARCH_LIMIT)
                .expand_nodes(usize::MAX)
        else {
            panic!("{} is not solved", level.metadata.name);
        };
        assert_eq!(
            [Some(solution.len() as u32), find_min_move_count(level)],
            [level.par; 2],
            "{}",
            level.metadata.name
        );
        assert!(
            index < 3 || !is_solvable_greedily(level, start, solution.len() as u32),
            "{}",
            level.metadata.name
        );
    }
}

#[test]
fn each_chapter_adds_one_mechanic_and_increases_in_difficulty() {
    let mechanics = [Tile::Apple, Tile::Gate, Tile::Water, Tile::Whirl];
    for (chapter_index, levels) in load_built_in_levels().chunks(15).enumerate() {
        assert!(
            levels.iter().map(compute_difficulty).collect::<Vec<_>>().is_sorted_by(|a, b| a < b)
        );
        for level in levels {
            let newest_mechanic_index = mechanics
                .iter()
                .rposition(|mechanic| level.iter_cells_with_tile(*mechanic).next().is_some());
            assert_eq!(newest_mechanic_index, Some(chapter_index), "{}", level.metadata.name);
        }
    }
}

#[test]
fn gate_is_open_while_plate_is_occupied_and_undo_closes_it() {
    assert_eq!(create_game_from_level("SP.GH").send_lines("right,right,right")["status"], "lost");
    let mut game = create_game_from_level("SAP.GH");
    let closed_gate_walls = game.get_observation()["walls"].clone();
    assert_eq!(game.send_lines("right,right,right,right,right")["status"], "won");
    assert_eq!(game.send_lines("undo,undo,undo,undo")["walls"], closed_gate_walls);
}

#[test]
fn crossing_water_requires_one_segment_on_land() {
    assert_eq!(create_game_from_level("SA~H").send_lines("right,right,right")["status"], "won");
    let mut game = create_game_from_level("SA~~H");
    game.send_lines("right,right,right");
    assert_eq!(game.get_status(), GameStatus::Lost("dino-swept-away"));
}

#[test]
fn whirl_swaps_head_and_tail() {
    let mut game = create_game_from_level("HSAAO");
    assert_eq!(game.send_lines("right,right,right")["heading"], "left");
    assert_eq!(game.get_body_cells(), [(2, 0), (3, 0), (4, 0)]);
}

#[test]
fn stars_are_awarded_for_goal_all_apples_and_par() {
    let dino = MODES.find_mode("dino").unwrap();
    let mut app = TestApp::new();
    let optimal_keys =
        [ArrowRight, ArrowRight, ArrowDown, ArrowLeft, ArrowUp, ArrowLeft, ArrowLeft];
    let suboptimal_keys = [&[ArrowRight, ArrowLeft], &optimal_keys[..]].concat();
    for (keys, expected_stars) in
        [(&[ArrowLeft][..], 1), (&suboptimal_keys, 2), (&optimal_keys, 3), (&[ArrowLeft], 3)]
    {
        app.click_button(UiAction::OpenLevelSelect(dino));
        app.click_button(UiAction::StartLevel(dino, 1));
        app.tap_keys(keys);
        app.run_until_result_screen();
        assert_eq!(
            (app.get_save_file().get_stars(dino, 1), app.get_focused_action()),
            (expected_stars, Some(UiAction::StartLevel(dino, 2)))
        );
        app.tap_keys(&[Escape]);
    }
    assert_eq!(app.create_second_instance().get_save_file().get_stars(dino, 1), 3);
}

#[test]
fn three_uncompleted_levels_are_always_unlocked() {
    let dino = MODES.find_mode("dino").unwrap();
    let mut data: SaveData = default();
    [1, 3, 40].into_iter().for_each(|level_number| {
        data.add_stars(dino, LevelSource::BuiltIn(level_number), 1, false)
    });
    assert_eq!(
        Vec::from_iter((1..=60).filter(|level_number| data.is_level_unlocked(dino, *level_number))),
        [1, 2, 3, 4, 5, 40]
    );
}

fn request_hint(app: &mut TestApp) -> HintResult {
    app.tap_keys(&[Space]);
    loop {
        let world = app.world_mut();
        match world.query::<&Hint>().single(world).unwrap().result {
            HintResult::Searching => app.update(),
            hint_result => return hint_result,
        }
    }
}

#[test]
fn hints_yield_three_stars_and_report_undo_count() {
    let mut app = TestApp::from_query("mode=dino&stage=15");
    while app.get_screen() == Screen::Game {
        let HintResult::Move(direction) = request_hint(&mut app) else {
            panic!("expected `HintResult::Move`")
        };
        app.tap_keys(&[[ArrowUp, ArrowRight, ArrowDown, ArrowLeft][direction as usize]]);
    }
    assert_eq!(app.get_save_file().get_stars(MODES.find_mode("dino").unwrap(), 15), 3);

    // Moves two cells into a dead end, with a second segment blocking the exit.
    let config = create_config("dino", 1, "").with_level(Some("SA...\n..###\n.H###"), 1).unwrap();
    app.write_message(OpenLink(Ok(DeepLink::Play(GameRequest {
        daily_date: None,
        config,
        is_seed_fixed: false,
        score_to_beat: None,
        is_from_link: false,
        level_origin: None,
    }))));
    app.update_until_loaded();
    app.tap_keys(&[ArrowRight; 3]);
    assert_eq!(request_hint(&mut app), HintResult::Undo(2));
    assert!(app.get_accessibility_status().to_text().contains("undo 2 moves"));
}

#[test]
fn following_hints_wins_generated_levels() {
    let mut app = TestApp::new();
    for seed in 0..25 {
        app.open_link(&format!("?mode=dino&seed={seed}"));
        while app.get_screen() == Screen::Game {
            let HintResult::Move(direction) = request_hint(&mut app) else {
                panic!("expected `HintResult::Move` for seed {seed}")
            };
            app.tap_keys(&[[ArrowUp, ArrowRight, ArrowDown, ArrowLeft][direction as usize]]);
        }
        app.update();
        assert_eq!(app.get_accessibility_status().status, "won");
        assert!(!app.get_accessibility_status().to_text().contains("Hint"));
    }
}
