//! The built-in bots. Their statistics over 100 seeds are in docs/bots.md.

use std::process::Command;

use bevy::prelude::*;
use orchard_arcade::{
    modes::{MODES, dino},
    shell::{
        common::{Menu, Screen},
        ui::UiAction,
    },
    sim::{ActiveGame, GameConfig, GameStatus, Replay, Scores, Simulation, run_bot},
};
use tempfile::TempDir;

use crate::{
    cli::run_cli,
    support::{TestApp, create_config, create_random_config},
};

fn run_bot_game(config: GameConfig) -> Simulation {
    let mut game = Simulation::new(config);
    game.run_bot_to_completion();
    game
}

fn is_won_by_bot(config: GameConfig) -> bool {
    matches!(run_bot_game(config).get_status(), GameStatus::Won(_))
}

#[test]
fn snake_bot_fills_even_and_odd_boards_and_scores_in_maze() {
    for size in [6, 7, 10] {
        assert!(
            (0..4).all(|seed| is_won_by_bot(create_config("snake", seed, &format!("size={size}")))),
            "size {size}"
        );
    }
    let maze = "S.........\n..##..##..\n..........\n....##....\n..........\n..##..##..\n..........";
    assert!(
        run_bot_game(create_config("snake", 1, "").with_level(Some(maze), 1).unwrap()).get_score()
            > 45
    );
}

#[test]
fn dino_bot_always_wins_and_matches_par_on_every_level() {
    for reverse in ["ignore", "allow", "tail", "flip"] {
        assert!(
            (0..40).all(|seed| is_won_by_bot(create_config(
                "dino",
                seed,
                &format!("reverse={reverse}")
            ))),
            "{reverse}"
        );
    }
    for (level, level_number) in dino::load_built_in_levels().iter().zip(1..) {
        let state =
            run_bot_game(create_config("dino", 1, "").with_level(None, level_number).unwrap())
                .get_observation();
        assert_eq!(
            (state["status"].as_str(), state["moves"].as_u64()),
            (Some("won"), level.par.map(u64::from)),
            "level {level_number}"
        );
        assert!(state["food"].as_array().unwrap().is_empty());
    }
}

#[test]
fn worm_and_breakout_bots_win_every_level() {
    assert!((0..10).all(|seed| is_won_by_bot(create_config("worm", seed, ""))));
    for level_number in 1..=12 {
        assert!(
            is_won_by_bot(create_config("worm", 1, "").with_level(None, level_number).unwrap()),
            "level {level_number}"
        );
    }
    assert!(is_won_by_bot(create_config("breakout", 1, "")));
}

#[test]
fn every_bot_scores_with_random_options() {
    for (mode, seed) in MODES.iter().flat_map(|mode| (0..8).map(move |seed| (mode, seed))) {
        let mut game = Simulation::new(create_random_config(mode, seed));
        let (initial_score, mut bot) = (game.get_score(), (mode.create_bot)(&mut game));
        for _ in 0..60_000 {
            run_bot(&mut *bot, &mut game);
            if !game.run_tick() || game.get_score() > initial_score + 2 {
                break;
            }
        }
        let has_scored = game.get_score() > initial_score
            || game.resource::<Scores>().is_versus() && game.get_status().is_over();
        assert!(
            has_scored,
            "{:?}",
            game.resource::<ActiveGame>().get_config().options.to_non_default_query()
        );
    }
}

#[test]
fn suika_bot_doubles_random_play_score_with_verifiable_replay() {
    let mut game = Simulation::new(create_config("suika", 1, ""));
    let mut bot = (MODES.find_mode("suika").unwrap().create_bot)(&mut game);
    while game.get_score() <= 1300 && game.run_bot_tick(&mut *bot) {}
    assert!(game.get_score() > 1300, "{}", game.get_score());
    // A later drop would land on another pile than the one that the search predicted.
    let drops = &game.resource::<ActiveGame>().recording.commands;
    assert!(drops.array_windows().all(|[(earlier, _), (later, _)]| later - earlier == 150));
    assert!(Simulation::verify_replay(&Replay::from_world(&mut game)).is_ok());
}

#[test]
fn bot_command_prints_one_line_per_seed_and_records_last_game() {
    let directory = TempDir::new().unwrap();
    let (status, lines, stderr) =
        run_cli(&directory, "bot snake --set size=6 --seed 7 --games 3 --record last", b"");
    assert!(status == 0 && stderr.starts_with("3 games, 3 won; mean score 36.0"), "{stderr}");
    assert_eq!(Vec::from_iter(lines.iter().map(|line| &line["seed"])), [7, 8, 9]);
    assert!(lines.iter().all(|line| line["status"] == "won"
        && line["score"] == 36
        && line["moves"].as_u64() > Some(35)));
    assert_eq!(run_cli(&directory, "replay last --verify", b"").1[0]["tick"], lines[2]["ticks"]);
}

#[test]
fn bot_demo_writes_no_score_or_saved_game() {
    let mut app = TestApp::new();
    let dino = MODES.find_mode("dino").unwrap();
    app.click_button(UiAction::OpenOptions(dino));
    app.click_button(UiAction::WatchBot(dino));
    app.set_frame_rate(5);
    let mut has_won = false;
    while app.get_screen() == Screen::Demo {
        has_won |= app.get_accessibility_status().status == "won";
        app.update();
    }
    assert!(has_won);
    assert_eq!(std::fs::read_dir(app.data_directory()).unwrap().count(), 0);
}

#[test]
fn idle_menu_runs_demo_until_input() {
    let mut app = TestApp::new();
    app.set_frame_rate(5);
    app.run_frames(5 * 33);
    assert_eq!(app.get_screen(), Screen::Demo);
    assert!(app.get_accessibility_status().score > Some(1));
    app.tap_keys(&[KeyCode::Enter]);
    app.run_frames(2);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::Main));
}

#[test]
fn python_example_bot_scores_above_ten() {
    let output = Command::new("python3")
        .args(["docs/examples/snake_bot.py", env!("CARGO_BIN_EXE_orchard")])
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(stdout.strip_prefix("lost ").unwrap().trim().parse::<u32>().unwrap() > 10, "{stdout}");
}

#[test]
fn bot_command_records_best_game_and_ends_endless_game() {
    let directory = TempDir::new().unwrap();
    let (_, lines, _) =
        run_cli(&directory, "bot dino --seed 1 --games 9 --record best --best", b"");
    let best_score = lines.iter().map(|line| line["score"].as_u64()).max().unwrap();
    assert!(lines[8]["score"].as_u64() < best_score);
    assert_eq!(run_cli(&directory, "replay best --verify", b"").1[0]["score"].as_u64(), best_score);
    assert_eq!(
        run_cli(&directory, "bot worm --set endless=true --seed 2", b"").1[0]["status"],
        "lost"
    );
}
