//! `orchard check`, `link` and `levels`, portals in level files, and rereading `--level`.

use std::fs;

use bevy::prelude::KeyCode::*;
use orchard_arcade::{
    shell::common::OpenLink,
    sim::{DeepLink, GameRequest, GameRng, LevelOrigin, Replay, Simulation},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    cli::run_cli,
    lbreakout::create_level_text,
    support::{TestApp, create_config, create_random_config, find_mode, iter_modes_with_levels},
};

fn run_with_file(arguments: &str, text: &str) -> (i32, Vec<Value>, String) {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("a.txt"), text).unwrap();
    run_cli(&directory, arguments, b"")
}

fn list_error_positions(mode: &str, text: &str) -> Vec<String> {
    let (exit_code, lines, stderr) = run_with_file(&format!("check {mode} a.txt"), text);
    assert_eq!((exit_code, lines.len()), (1, 0));
    stderr.lines().map(|line| line.split(": ").nth(2).unwrap().replace(", column", "")).collect()
}

#[test]
fn check_reports_every_error_once() {
    let text = "Level: A\nPar: x\nS.?H\n..S\nLevel: B\n.A.B\nLevel: C\nS.H";
    let expected =
        ["line 2 6", "line 3 3", "line 4 3", "line 4 4", "line 6 4", "line 5 1", "line 5 1"];
    assert_eq!(list_error_positions("dino", text), expected);
    assert_eq!(list_error_positions("dino", &"S.......H\n".repeat(5000)).len(), 31);
    assert_eq!(list_error_positions("snake", &"Level:\n?\n".repeat(5000)).len(), 1000);

    let level = create_level_text("A", "B", "dd............");
    let text =
        [level.replacen("dd............", "dd", 1), level.replace("Bonus:\n", ""), level].concat();
    assert_eq!(list_error_positions("breakout", &text), ["line 5 3", "line 64 1"]);
}

#[test]
fn check_prints_warnings_and_solution_that_wins() {
    let text = "Level: A\nPar: 3\nS.A\n..H\nLevel: B\nPar: 2\nSH#A\nLevel: C\nPar: 1\nS.A\nH..";
    let (exit_code, lines, _) = run_with_file("check dino a.txt", text);
    assert_eq!((exit_code, &lines[0]["warnings"]), (0, &json!([])));
    assert_eq!(lines[1]["warnings"][0], "row 1, column 4: this apple is unreachable");
    assert_eq!(lines[1]["solution"], Value::Null);
    assert_eq!(lines[2]["warnings"], json!(["the par is given as 1, but the true par is 5"]));
    let mut game = Simulation::new(create_config("dino", 1, "").with_level(Some(text), 3).unwrap());
    for step in lines[2]["solution"].as_array().unwrap() {
        game.execute_line(step.as_str().unwrap()).unwrap();
    }
    assert_eq!((game.get_status().as_str(), game.get_score()), ("won", 1));

    let (_, lines, _) =
        run_with_file("check breakout a.txt", &create_level_text("A", "B", "dQ............"));
    assert!(
        lines[0]["warnings"][0].as_str().unwrap().starts_with("row 1, column 2: 'Q' is an unknown")
    );
}

#[test]
fn link_stands_in_for_its_file() {
    for mode in iter_modes_with_levels() {
        let (id, source) = (mode.id, mode.level_format().unwrap().built_in_source);
        let (_, lines, _) = run_with_file(&format!("link {id} a.txt --stage 2"), source);
        let code = lines[0].as_str().unwrap();
        assert!(code.starts_with("orchard-level="));
        let (_, levels, _) = run_with_file(&format!("levels {id}"), "");
        for argument in [code, &code.replace("orchard-", "https://example.org/#"), "a.txt"] {
            let (_, reports, _) = run_with_file(&format!("check {id} {argument}"), code);
            assert_eq!((&reports[0]["name"], &levels[1]["stage"]), (&levels[1]["name"], &json!(2)));
        }
        let [linked, filed] = [code, "a.txt --stage 2"].map(|argument| {
            let mut state =
                run_with_file(&format!("sim {id} --seed 1 --level {argument}"), source).1.remove(0);
            state["stage"].take();
            state
        });
        assert_eq!(linked, filed);
    }
    let (exit_code, lines, stderr) = run_with_file("link dino a.txt", "SH#A");
    assert!(exit_code == 0 && stderr.contains("warning: no solution"), "{stderr}");
    let (exit_code, _, stderr) =
        run_with_file(&format!("check snake {}", lines[0].as_str().unwrap()), "");
    assert!(exit_code == 2 && stderr.contains("a level of dino"), "{stderr}");
}

#[test]
fn snake_passes_through_drawn_portals() {
    let config =
        create_config("snake", 1, "portals=3").with_level(Some("S@#A..\n###@.."), 1).unwrap();
    let mut game = Simulation::new(config);
    game.execute_line("right").unwrap();
    assert_eq!(game.get_observation()["body"], json!([[4, 1]]));
}

#[test]
fn bot_games_with_arbitrary_portals_verify() {
    let mut rng = GameRng::new(1);
    for seed in 0..150 {
        let mut cells = b"S@@&&$$###A..................."[..30].to_vec();
        for index in 0..cells.len() {
            cells.swap(index, rng.random_below(30) as usize);
        }
        let text = Vec::from_iter(cells.chunks(6).map(String::from_utf8_lossy)).join("\n");
        let config =
            create_random_config(find_mode("snake"), seed).with_level(Some(&text), 1).unwrap();
        let mut game = Simulation::new(config);
        let mut bot = (find_mode("snake").create_bot)(&mut game);
        (0..1500).for_each(|_| _ = game.run_bot_tick(&mut *bot));
        assert!(Simulation::verify_replay(&Replay::from_world(&mut game)).is_ok(), "{text}");
    }
}

#[test]
fn restart_reads_level_file_again_and_keeps_level_on_error() {
    let mut app = TestApp::new();
    let path = app.data_directory().join("level.txt");
    let config = create_config("dino", 1, "").with_level(Some("S.H"), 1).unwrap();
    let level_origin = Some(LevelOrigin::File { path: path.clone(), level_number: 1 });
    app.write_message(OpenLink(Ok(DeepLink::Play(GameRequest {
        level_origin,
        ..GameRequest::from_config(config)
    }))));
    app.update();
    for (text, expected_width, has_error) in
        [("S..H", 4, false), ("S...H", 5, false), ("S?H", 5, true)]
    {
        fs::write(&path, text).unwrap();
        app.tap_keys(&[KeyR]);
        assert_eq!(app.get_observation()["width"], expected_width);
        assert_eq!(app.read_toast_text().contains("Line 1, column 2"), has_error);
    }
}
