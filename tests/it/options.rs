//! The options of Snake, Worm and Suika.

use bevy::prelude::{KeyCode::*, *};
use orchard_arcade::{
    grid::{Direction::*, Occupancy},
    modes::{MODES, worm::WormTuning},
    shell::{
        common::{Menu, Screen},
        ui::UiAction,
    },
    sim::{GameStatus, PlayerId, Replay, Simulation},
};
use serde_json::json;

use crate::support::{SimulationTestExt, TestApp, create_config, create_simulation, find_option};

fn create_game_from_level(mode: &str, options: &str, level: &str) -> Simulation {
    Simulation::new(create_config(mode, 1, options).with_level(Some(level), 1).unwrap())
}

#[test]
fn speed_foods_and_rocks_options_apply() {
    for (speed, expected_ticks) in [("slow", 62), ("normal", 43), ("fast", 31)] {
        assert_eq!(
            create_simulation("snake", 1, &format!("speed={speed}"))
                .send_lines("step,step,step,step,step")["tick"],
            expected_ticks
        );
    }
    let mut game = create_simulation("snake", 1, "foods=5&rocks=20");
    game.send_lines("down");
    assert_eq!((game.get_score(), game.get_cells_with(Occupancy::FOOD).len()), (2, 5));
    assert_eq!(game.get_cells_with(Occupancy::WALL).len(), 4 * 19 + 20);
}

#[test]
fn wrap_option_removes_border_and_joins_edges() {
    let mut game = create_simulation("snake", 1, "wrap=true&size=6");
    assert_eq!(
        [&game.get_observation()["walls"], &game.get_observation()["width"]],
        [&json!([]), &json!(6)]
    );
    for (start_cell, heading, expected_cell) in [
        ((5, 2), Right, (0, 2)),
        ((0, 2), Left, (5, 2)),
        ((2, 0), Up, (2, 5)),
        ((2, 5), Down, (2, 0)),
    ] {
        game.set_body_and_food(&[start_cell], heading, (3, 3));
        game.send_lines("step");
        assert_eq!(game.get_body_cells(), [expected_cell]);
    }
}

#[test]
fn portal_exits_beyond_paired_portal() {
    let mut game = create_simulation("snake", 1, "portals=3");
    let board = game.get_board();
    assert_eq!(
        (board.get_portals().len(), game.get_observation()["walls"].as_array().unwrap().len()),
        (3, 4 * 19)
    );
    for (entry_cell, exit_cell) in board
        .get_portals()
        .iter()
        .flat_map(|&[entry_cell, exit_cell]| [(entry_cell, exit_cell), (exit_cell, entry_cell)])
    {
        game.set_body_and_food(&[(entry_cell.x - 1, entry_cell.y)], Right, (1, 1));
        game.send_lines("step");
        assert_eq!(game.get_body_cells(), [(exit_cell.x + 1, exit_cell.y)]);
    }
}

#[test]
fn moving_food_steps_once_per_three_moves() {
    let mut game = create_simulation("snake", 1, "moving=true");
    assert_eq!(game.send_lines("step,step")["food"], json!([[5, 6]]));
    let [first_food_cell, second_food_cell] = ["step", "step,step,step"].map(|lines| {
        game.send_lines(lines);
        game.get_cells_with(Occupancy::FOOD)[0]
    });
    assert_eq!(first_food_cell.0.abs_diff(5) + first_food_cell.1.abs_diff(6), 1);
    assert_eq!(second_food_cell, (2 * first_food_cell.0 - 5, 2 * first_food_cell.1 - 6));
}

#[test]
fn head_collision_or_swap_draws_round() {
    for level in ["..../S.../....", "...../S..../....."].map(|rows| rows.replace('/', "\n")) {
        let mut game = create_game_from_level("snake", "players=2", &level);
        while game.get_observation()["round"] == 1 {
            game.send_lines("step");
        }
        let state = game.get_observation();
        assert_eq!([&state["score"], &state["rival"]["score"]], [0, 0]);
        assert_eq!(state["body"][0][0], 0, "the next round must reset the body");
    }
}

#[test]
fn snake_may_enter_opponent_tail_cell_unless_opponent_eats() {
    // The snakes start side by side, and the first moves into the cell that the second leaves.
    let state =
        create_game_from_level("snake", "players=2", "A...\n.S..\n....").send_lines("right up2");
    assert_eq!([&state["body"], &state["rival"]["body"]], [&json!([[2, 1]]), &json!([[2, 0]])]);
    let state =
        create_game_from_level("snake", "players=2", "..A.\n.S..\n....").send_lines("right up2");
    assert_eq!([&state["round"], &state["rival"]["score"]], [2, 1]);
}

#[test]
fn first_player_to_win_three_rounds_wins_match() {
    for (fatal_line, status, scores) in [("down2", "won", [3, 0]), ("up", "lost", [0, 3])] {
        let mut game = create_simulation("snake", 1, "players=2");
        while !game.get_status().is_over() {
            game.send_lines(fatal_line);
        }
        let state = game.get_observation();
        assert_eq!((game.get_status().as_str(), &state["round"]), (status, &json!(3)));
        assert_eq!([&state["score"], &state["rival"]["score"]], scores);
    }
    create_simulation("snake", 1, "players=bot").execute_line("up2").unwrap_err();
}

#[test]
fn bot_defeats_idle_player_and_its_commands_are_recorded() {
    let mut game = create_simulation("snake", 1, "players=bot");
    while game.run_tick() {}
    assert_eq!(game.get_status(), GameStatus::MatchWon(PlayerId::TWO, "snake-match-won"));
    let mut replay = Replay::from_world(&mut game);
    assert!(Simulation::verify_replay(&replay).is_ok());
    replay.recording.commands.clear();
    assert!(Simulation::verify_replay(&replay).is_err());
}

#[test]
fn two_players_share_keyboard_gamepad_and_touchscreen() {
    use bevy::input::touch::TouchPhase;
    let mut app = TestApp::from_query("mode=snake&seed=1&players=2&wrap=true");
    let get_headings = |app: &mut TestApp| {
        app.run_frames(10);
        let state = app.get_observation();
        json!([state["heading"], state["rival"]["heading"]])
    };
    app.tap_keys_in_one_frame(&[KeyW, ArrowDown]);
    assert_eq!(get_headings(&mut app), json!(["up", "down"]));
    app.set_gamepad_connected(true);
    app.tap_gamepad_buttons(&[GamepadButton::DPadRight]);
    assert_eq!(get_headings(&mut app), json!(["up", "right"]));
    for (x, expected) in [(400.0, ["down", "right"]), (900.0, ["down", "down"])] {
        app.tap_keys(&[if x < 640.0 { KeyA } else { KeyS }]);
        app.apply_touch(TouchPhase::Started, Vec2::new(x, 300.0));
        app.apply_touch(TouchPhase::Moved, Vec2::new(x, 330.0));
        app.apply_touch(TouchPhase::Ended, Vec2::new(x, 330.0));
        app.run_frames(10);
        assert_eq!(get_headings(&mut app), json!(expected));
    }
}

#[test]
fn paving_forces_worm_to_surface_and_birds_use_level_speed() {
    for (bird_speed_percent, x) in [(50, 17), (100, 15), (200, 11)] {
        let mut game = create_game_from_level(
            "worm",
            "",
            &format!("Pace: {bird_speed_percent}\n..S=...............B\nA..................."),
        );
        assert_eq!(game.send_lines("step")["surfaced"], json!([true, false, false]));
        let state = game.send_lines("step,step,step");
        assert_eq!(
            [&state["enemies"], &state["surfaced"]],
            [&json!([[x, 0]]), &json!([false, false, false])]
        );
    }
}

#[test]
fn endless_mode_win_starts_harder_round() {
    let short_tuning = WormTuning { target_length: 5, ..default() };
    let mut game = Simulation::new(
        create_config("worm", 1, "endless=true").with_tuning(&short_tuning).unwrap(),
    );
    let mut bot = (MODES.find_mode("worm").unwrap().create_bot)(&mut game);
    while game.get_observation()["round"] != 3 {
        orchard_arcade::sim::run_bot(&mut *bot, &mut game);
        assert!(game.run_tick());
    }
    let bird_and_rock_counts =
        [Occupancy::ENEMY, Occupancy::WALL].map(|flag| game.get_cells_with(flag).len());
    assert_eq!(
        (game.get_score(), game.get_body_cells().len(), bird_and_rock_counts),
        (13, 3, [2, 16])
    );
}

#[test]
fn hold_slot_stores_and_swaps_one_fruit() {
    create_simulation("suika", 1, "").execute_line("hold").unwrap_err();
    let mut game = create_simulation("suika", 2, "hold=true");
    let initial_state = game.get_observation();
    let after_first_swap = game.send_lines("hold");
    assert_ne!(initial_state["held"], initial_state["next"]);
    assert_eq!(
        [&after_first_swap["kept"], &after_first_swap["held"]],
        [&initial_state["held"], &initial_state["next"]]
    );
    let after_second_swap = game.send_lines("hold");
    assert_eq!(
        [&after_second_swap["held"], &after_second_swap["kept"], &after_second_swap["next"]],
        [&initial_state["held"], &initial_state["next"], &after_first_swap["next"]]
    );
}

#[test]
fn time_attack_lasts_three_minutes() {
    let mut game = create_simulation("suika", 1, "timed=true");
    assert_eq!(game.send_lines("wait 10799")["ticks_left"], 1);
    assert_eq!(game.send_lines("wait 100")["tick"], 10_800);
    assert_eq!(game.get_status(), GameStatus::TimedOut("suika-time-up"));
}

#[test]
fn jar_colliders_match_reported_size() {
    for (jar_size, width, overflow_line_y) in
        [("small", 381, 429), ("normal", 448, 505), ("large", 560, 631)]
    {
        let state = create_simulation("suika", 1, &format!("jar={jar_size}"))
            .send_lines("drop 9999,wait 20");
        let right_edge_x =
            state["fruit"][0]["x"].as_f64().unwrap() + state["fruit"][0]["r"].as_f64().unwrap();
        assert_eq!([&state["width"], &state["line"]], [width, overflow_line_y]);
        assert!((right_edge_x - f64::from(width)).abs() < 1.0);
    }
}

#[test]
fn options_screen_cycles_every_option_through_all_values() {
    let mut app = TestApp::new();
    for mode in MODES.iter() {
        app.click_button(UiAction::OpenOptions(mode));
        for spec in
            mode.options.iter().filter(|spec| !mode.is_match_option(spec) && !spec.has_flags())
        {
            let mut cycle_option = || {
                app.click_button(UiAction::CycleOption(spec));
                app.get_save_file().get_options(mode).get(spec)
            };
            assert_ne!(cycle_option(), spec.default);
            assert!((0..12).any(|_| cycle_option() == spec.default));
            cycle_option();
        }
        app.click_button(UiAction::ResetOptions);
        assert_eq!(app.get_save_file().get_options(mode).to_non_default_query(), "");
        app.click_button(UiAction::Back);
    }
}

#[test]
fn maze_level_uses_selected_options_and_separate_score_list() {
    let snake = MODES.find_mode("snake").unwrap();
    let mut app = TestApp::new();
    for action in [
        UiAction::OpenOptions(snake),
        UiAction::CycleOption(find_option(snake, "foods")),
        UiAction::OpenLevelSelect(snake),
        UiAction::StartLevel(snake, 2),
    ] {
        app.click_button(action);
    }
    // The bot eats a few apples, and then the snake runs into a wall.
    let mut bot = (snake.create_bot)(app.world_mut());
    app.tap_keys(&[ArrowRight]);
    while app.get_accessibility_status().score < Some(3) {
        orchard_arcade::sim::run_bot(&mut *bot, app.world_mut());
        app.update();
    }
    app.run_until_result_screen();
    assert_eq!(Vec::from_iter(app.get_save_file().high_scores.keys()), ["snake #2 foods=2"]);
    let watch_action =
        UiAction::WatchHighScore(app.get_save_file().get_high_scores("snake #2 foods=2")[0]);
    for action in [
        UiAction::OpenLevelSelect(snake),
        UiAction::Back,
        UiAction::OpenMenu(Menu::HighScores),
        watch_action,
    ] {
        app.click_button(action);
    }
    assert_eq!(app.get_screen(), Screen::Replay);
}
