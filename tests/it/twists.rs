//! Snake's twists, their picker, and the stars of its mazes.

use bevy::prelude::KeyCode::ArrowUp;
use orchard_arcade::{
    grid::{Direction, Occupancy},
    modes::MODES,
    shell::{common::Menu, save::HighScore, ui::UiAction},
    sim::{DeepLink, GameStatus, LocalDate, Observation, Simulation},
};
use serde_json::{Value, json};

use crate::support::{
    SimulationTestExt, TestApp, create_config, create_simulation, find_mode, find_option,
};

/// `rows` are separated by slashes.
fn create_game_from_rows(twists: &str, rows: &str) -> Simulation {
    let config = create_config("snake", 1, &format!("twists={twists}"));
    Simulation::new(config.with_level(Some(&rows.replace('/', "\n")), 1).unwrap())
}

fn list_props(state: &Observation, kind: &str) -> Vec<Value> {
    state["props"].as_array().unwrap().iter().filter(|prop| prop["kind"] == kind).cloned().collect()
}

fn to_cell(prop: &Value) -> (i16, i16) {
    [&prop["x"], &prop["y"]].map(|coordinate| coordinate.as_i64().unwrap() as i16).into()
}

/// Starts a game with an apple ahead of the snake, which eats it and gets a new one.
fn create_game_after_apple(twists: &str) -> Simulation {
    let mut game = create_simulation("snake", 1, &format!("twists={twists}"));
    game.send_lines("down");
    game
}

/// Puts a snake of one cell left of `cell`, heading right, with its apple in a corner.
fn place_snake_before(game: &mut Simulation, (x, y): (i16, i16)) {
    game.set_body_and_food(&[(x - 1, y)], Direction::Right, (18, 18));
}

/// Returns a prop of `kind` that has no prop or wall to its left.
fn find_approachable_prop(
    game: &mut Simulation,
    kind: &str,
    predicate: impl Fn(&Value) -> bool,
) -> (i16, i16) {
    let blocked_cells = game.get_cells_with(Occupancy::WALL | Occupancy::ITEM);
    let props = list_props(&game.get_observation(), kind);
    props
        .iter()
        .filter(|prop| predicate(prop))
        .map(to_cell)
        .find(|(x, y)| !blocked_cells.contains(&(x - 1, *y)))
        .unwrap()
}

#[test]
fn twists_are_read_in_any_order_case_and_separator() {
    for text in ["stones-ice", "ICE,stones", "ice%2Cstones", "ice-stones).", "ice-stones thanks"] {
        let Ok(DeepLink::Play(request)) =
            DeepLink::from_url(&format!("?mode=snake&twists={text}"), MODES, 1)
        else {
            panic!("{text} was refused");
        };
        assert_eq!(request.config.options.to_non_default_query(), "twists=stones-ice");
    }
    let error = DeepLink::from_url("?mode=snake&twists=ice-fire", MODES, 1).unwrap_err();
    assert!(error.to_string().contains("hedgehogs"), "{error}");
}

#[test]
fn each_apple_drops_one_stone_beside_next_apple() {
    let hedge_cells = create_game_after_apple("none").get_cells_with(Occupancy::WALL);
    let mut game = create_game_after_apple("stones");
    let mut stone_cells = game.get_cells_with(Occupancy::WALL);
    stone_cells.retain(|cell| !hedge_cells.contains(cell));
    let (apple_x, apple_y) = game.get_cells_with(Occupancy::FOOD)[0];
    assert!(
        matches!(stone_cells[..], [(x, y)] if x.abs_diff(apple_x).max(y.abs_diff(apple_y)) <= 2),
        "{stone_cells:?}"
    );
}

#[test]
fn eating_swaps_ends_and_new_head_avoids_wall() {
    let state = create_game_from_rows("swap", "#SA../#....").send_lines("step");
    assert_eq!([&state["body"], &state["heading"]], [&json!([[1, 0], [2, 0]]), &json!("down")]);
}

#[test]
fn locked_apple_is_eaten_only_after_key() {
    let mut game = create_game_after_apple("keys");
    let state = game.send_lines("right");
    assert_eq!(
        [&state["score"], &state["food"], &state["locked"]],
        [&json!(1), &json!([]), &json!([[5, 6]])]
    );
    let mut bot = (find_mode("snake").create_bot)(&mut game);
    while !list_props(&game.get_observation(), "key").is_empty() {
        assert!(game.run_bot_tick(&mut *bot));
    }
    let state = game.get_observation();
    assert_eq!(
        [&state["score"], &state["food"], &state["locked"]],
        [&json!(1), &json!([[5, 6]]), &json!([])]
    );
}

#[test]
fn crate_cracks_against_obstacle_or_after_four_pushes() {
    for (rows, expected_x) in [("SA..#...", 3), ("SA......", 5)] {
        let mut game = create_game_from_rows("crates", rows);
        while game.get_score() == 1 {
            game.send_lines("step");
        }
        assert_eq!(game.get_body_cells()[0], (expected_x, 0));
    }
}

#[test]
fn toadstool_inverts_steering_for_twelve_moves() {
    let mut game = create_game_after_apple("toadstools-gentle");
    let cell = find_approachable_prop(&mut game, "toadstool", |_| true);
    place_snake_before(&mut game, cell);
    assert_eq!(game.send_lines("step")["dizzy"], true);
    assert_eq!(game.send_lines("up")["heading"], "down");
    assert_eq!(game.send_lines(&["step"; 10].join(","))["dizzy"], true);
    assert_eq!(game.send_lines("step")["dizzy"], false);
}

#[test]
fn approached_puffball_bursts_into_thorns_that_wilt() {
    let mut game = create_simulation("snake", 1, "twists=puffballs-gentle");
    let cell = find_approachable_prop(&mut game, "puffball", |_| true);
    place_snake_before(&mut game, cell);
    let thorn_counts = [4, 1, 30].map(|move_count| {
        list_props(&game.send_lines(&vec!["step"; move_count].join(",")), "thorns").len()
    });
    assert!(matches!(thorn_counts, [0, 4..=9, 0]), "{thorn_counts:?}");
}

#[test]
fn tail_leaves_five_solid_skins_after_apple() {
    let mut game = create_game_after_apple("shed");
    let skins = list_props(&game.send_lines(&["step"; 8].join(",")), "skin");
    let expected_cells = Vec::from_iter((5..10).map(|y| (5, y)));
    assert_eq!(Vec::from_iter(skins.iter().map(to_cell)), expected_cells);
    assert!(game.get_cells_with(Occupancy::WALL).contains(&(5, 5)));
}

#[test]
fn vane_overrides_steering() {
    let mut game = create_simulation("snake", 1, "twists=vanes");
    let (x, y) = find_approachable_prop(&mut game, "vane", |prop| {
        prop["direction"] == "up" && prop["y"] != 1
    });
    place_snake_before(&mut game, (x, y));
    game.send_lines("step,down");
    assert_eq!(game.get_body_cells()[0], (x, y - 1));
}

#[test]
fn turn_waits_until_head_leaves_ice() {
    let mut game = create_simulation("snake", 1, "twists=ice");
    let (x, y) = find_approachable_prop(&mut game, "ice", |_| true);
    let ice_cells = game.get_cells_with(Occupancy::ITEM);
    let exit_x = (x..).find(|x| !ice_cells.contains(&(*x, y))).unwrap();
    place_snake_before(&mut game, (x, y));
    game.send_lines("step,up");
    while game.get_body_cells()[0].1 == y {
        game.send_lines("step");
    }
    assert_eq!(game.get_body_cells()[0], (exit_x, y - 1));
}

#[test]
fn hedgehogs_are_solid_and_move_every_other_move() {
    let mut game = create_simulation("snake", 1, "twists=hedgehogs");
    let cells = [0; 3].map(|_| {
        Vec::from_iter(list_props(&game.send_lines("step"), "hedgehog").iter().map(to_cell))
    });
    assert!(cells[0].len() == 4 && cells[0] == cells[1] && cells[1] != cells[2], "{cells:?}");
    let walls = game.get_cells_with(Occupancy::WALL);
    assert!(cells[2].iter().all(|cell| walls.contains(cell)) && walls.len() == 76 + 4);
}

#[test]
fn hedgehog_circles_nearby_apple() {
    let mut game = create_simulation("snake", 1, "twists=hedgehogs-gentle");
    game.send_lines("left");
    game.send_lines(&["step"; 60].join(","));
    for _ in 0..20 {
        let hedgehogs = list_props(&game.send_lines("step"), "hedgehog");
        let mut cells = hedgehogs.iter().map(to_cell);
        assert!(cells.any(|(x, y)| x.abs_diff(5) + y.abs_diff(6) <= 3), "{hedgehogs:?}");
    }
}

#[test]
fn legend_explains_each_of_many_twists() {
    let mut app = TestApp::new();
    app.open_link("?mode=snake&twists=keys-ice-shed");
    app.send_actions(&[UiAction::Back, UiAction::OpenMenu(Menu::Legend)]);
    app.click_button(UiAction::InspectTile(2));
    assert!(app.has_text("You cannot turn on ice."));
}

#[test]
fn gentle_snake_waits_at_wall_and_crashes_only_when_trapped() {
    let mut game = create_game_from_rows("gentle", "SA.#/##.#/##.#/A..#");
    assert_eq!(game.send_lines("step,step,step,step,up")["body"], json!([[2, 0], [1, 0]]));
    assert_eq!(game.send_lines("down")["body"][0], json!([2, 1]));
    game.send_lines("step,step,left,step,step");
    assert_eq!(game.get_status(), GameStatus::Lost("end-edge"));
}

#[test]
fn bot_scores_with_each_twist_and_with_all() {
    let flags = find_option(find_mode("snake"), "twists").iter_flags().map(|(name, _)| name);
    let all_flags = Vec::from_iter(flags.clone()).join("-");
    for twists in flags.chain([all_flags.as_str()]) {
        let mut game = create_simulation("snake", 2, &format!("twists={twists}"));
        let mut bot = (find_mode("snake").create_bot)(&mut game);
        (0..20_000).take_while(|_| game.get_score() < 6 && game.run_bot_tick(&mut *bot)).count();
        assert_eq!(game.get_score(), 6, "{twists}");
    }
}

#[test]
fn picker_toggles_describes_and_surprises() {
    let (snake, mut app) = (find_mode("snake"), TestApp::new());
    let get_twists =
        |app: &TestApp| app.get_save_file().get_options(snake).get(find_option(snake, "twists"));
    for action in [
        UiAction::OpenOptions(snake),
        UiAction::OpenMenu(Menu::FlagPicker),
        UiAction::ToggleFlag(1),
        UiAction::ToggleFlag(4),
    ] {
        app.click_button(action);
    }
    assert!(get_twists(&app) == 5 && app.has_text("Fetch the key"));
    app.click_button(UiAction::RandomizeFlags);
    let twists = get_twists(&app);
    assert_eq!((twists.count_ones(), twists & 5), (2, 0));
    app.click_button(UiAction::NewGame(snake));
    assert_eq!(app.get_active_game().get_options().get(find_option(snake, "twists")), twists);
}

#[test]
fn bot_reaches_third_star_of_every_maze() {
    let format = find_mode("snake").level_format().unwrap();
    assert_eq!(format.star_scores.len(), format.list_built_in_levels().len());
    for (&[.., target_score], level_number) in format.star_scores.iter().zip(1..) {
        let mut game =
            Simulation::new(create_config("snake", 2, "").with_level(None, level_number).unwrap());
        let mut bot = (find_mode("snake").create_bot)(&mut game);
        while game.get_score() < target_score {
            assert!(game.run_bot_tick(&mut *bot), "maze {level_number}");
        }
    }
}

#[test]
fn existing_scores_with_default_options_earn_stars() {
    let (snake, mut app) = (find_mode("snake"), TestApp::new());
    app.modify_save_data(|data| {
        for (list_name, score) in
            [("snake #1", 30), ("snake #2 foods=5", 99), ("snake #3 @50%", 15)]
        {
            data.add_high_score(
                list_name,
                HighScore { score, date: LocalDate(1), session_id: score.into() },
            );
        }
    });
    assert_eq!([1, 2, 3].map(|number| app.get_save_file().get_stars(snake, number)), [2, 0, 1]);
    app.send_actions(&[UiAction::StartLevel(snake, 1)]);
    assert!(app.has_text("Stars at 10, 30, 60"));
    app.tap_keys(&[ArrowUp]);
    app.run_until_result_screen();
    assert!(app.has_text("Next star at 10"));
}
