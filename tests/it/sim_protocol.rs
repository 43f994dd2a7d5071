//! The commands of `orchard sim` that every mode has, and the tools around them.

use orchard_arcade::{
    modes::MODES,
    sim::{GameRng, Replay, Simulation},
};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    cli::run_cli,
    support::{SimulationTestExt, create_random_config, create_simulation},
};

/// Two different lines of play for each mode.
const SCRIPTS: [(&str, &str, &str); 5] = [
    ("snake", "down\nright\n", "step\nup\n"),
    ("dino --stage 1", "right\nright\n", "down\nundo\nundo\nredo\n"),
    ("worm", "up\nsurface\n", "right dive\nstep\n"),
    ("suika", "drop 100\nsettle\n", "drop 120\nwait 70\n"),
    ("breakout", "launch 10\nwait 60\n", "paddle 100\nwait 30\n"),
];

fn run_sim(arguments: &str, input: &str) -> Vec<Value> {
    run_cli(&TempDir::new().unwrap(), &format!("sim {arguments}"), input.as_bytes()).1
}

#[test]
fn restore_returns_to_saved_state_and_record_keeps_standing_line() {
    for (game, first, second) in SCRIPTS {
        let directory = TempDir::new().unwrap();
        let input = format!(
            "{first}save A\n{first}save b\nreset 9\n{second}RESTORE a\n{second}save c\nrestore b\nrestore c\n"
        );
        let (_, lines, _) =
            run_cli(&directory, &format!("sim {game} --seed 1 --record game"), input.as_bytes());
        let expected = run_sim(&format!("{game} --seed 1"), &format!("{first}{second}")).pop();
        assert_eq!(lines.last(), expected.as_ref(), "{game}");
        assert_eq!(run_cli(&directory, "replay game --verify", b"").1.pop(), expected, "{game}");
    }
}

#[test]
fn reset_equals_new_process() {
    for (game, first, _) in SCRIPTS {
        let lines =
            run_sim(&format!("{game} --seed 1"), &format!("{first}reset\nreset 7\n{first}"));
        assert_eq!(lines[3], run_sim(&format!("{game} --seed 2"), "")[0]);
        assert_eq!(lines[4..], run_sim(&format!("{game} --seed 7"), first));
        assert_eq!(lines[4]["seed"], 7);
    }
}

#[test]
fn invalid_state_commands_are_errors() {
    let saves: String = (0..=1000).map(|index| format!("save {index}\n")).collect();
    let lines = run_sim("snake", &format!("reset -1\nsave\nrestore x\nsave a b\n{saves}save 0\n"));
    let error_indices =
        Vec::from_iter((0..lines.len()).filter(|index| lines[*index]["error"].is_string()));
    assert_eq!(error_indices, [1, 2, 3, 4, 1005]);
}

#[test]
fn state_has_reason_once_game_or_round_has_ended() {
    let mut game = create_simulation("snake", 1, "size=6");
    assert!(!game.send_lines("right").contains_key("reason"));
    assert_eq!(game.send_lines("step")["reason"], "wall");
    let mut game = create_simulation("snake", 1, "size=10&players=2");
    let state = game.send_lines("left down2,step");
    assert_eq!((state["round"].as_u64(), state["reason"].as_str()), (Some(2), Some("round-won")));
}

#[test]
fn settle_runs_until_pile_rests() {
    let (mut game, mut rng) = (create_simulation("suika", 3, ""), GameRng::new(3));
    let mut moved_count = 0;
    for _ in 0..30 {
        let settled = game.send_lines(&format!("drop {},settle", rng.random_below(448)));
        assert_eq!(settled["can_drop"], true);
        let later = game.send_lines("wait 30");
        let get_heights = |fruit: &Value| {
            Vec::from_iter(
                fruit.as_array().unwrap().iter().map(|fruit| fruit["y"].as_f64().unwrap()),
            )
        };
        let mut pairs =
            get_heights(&settled["fruit"]).into_iter().zip(get_heights(&later["fruit"]));
        moved_count += u32::from(pairs.any(|(before, after)| (before - after).abs() > 2.0));
    }
    assert!(moved_count <= 1, "{moved_count}");
}

/// A step skips the ticks before its move, where a replay runs them.
#[test]
fn steps_equal_their_replay() {
    for (mode, seed) in
        ["snake", "worm"].into_iter().flat_map(|mode| (0..60).map(move |seed| (mode, seed)))
    {
        let (mut game, mut rng) = (
            Simulation::new(create_random_config(MODES.find_mode(mode).unwrap(), seed)),
            GameRng::new(seed),
        );
        for _ in 0..60 {
            let _ = game.execute_line(
                ["up", "down left", "left", "right", "step", "surface", "dive"]
                    [rng.random_below(7) as usize],
            );
        }
        let mut replayed = Simulation::verify_replay(&Replay::from_world(&mut game)).unwrap();
        assert_eq!(replayed.get_observation(), game.get_observation(), "{mode} {seed}");
    }
}

#[test]
fn help_explains_only_chosen_game_and_completions_list_games() {
    let directory = TempDir::new().unwrap();
    let read_output =
        |arguments: &str| Value::from(run_cli(&directory, arguments, b"").1).to_string();
    for mode in MODES.iter() {
        let help = read_output(&format!("sim {} --help", mode.id));
        for spec in MODES.iter().flat_map(|mode| mode.options) {
            let is_own = mode.options.iter().any(|own| own.name == spec.name);
            assert_eq!(
                help.contains(&format!("\"  {}: ", spec.name)),
                is_own,
                "{mode:?} {}",
                spec.name
            );
        }
        assert!(!help.contains("\"      \"") && !help.contains("{$"), "{help}");
    }
    for shell in ["bash", "zsh", "fish"] {
        let script = read_output(&format!("completions {shell}"));
        assert!(script.contains("match") && script.contains("twists=ice"), "{shell}");
    }
}
