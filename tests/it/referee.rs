//! `orchard match`, with shell scripts and Python programs as bots.
#![cfg(unix)]

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use tempfile::TempDir;

fn create_match_command(directory: &TempDir, arguments: &str, bots: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_orchard"));
    command
        .arg("match")
        .args(arguments.split(' '))
        .args(bots.iter().flat_map(|bot| ["--bot", bot]))
        .current_dir(directory);
    command
}

pub fn run_match(directory: &TempDir, arguments: &str, bots: &[&str]) -> String {
    let output = create_match_command(directory, arguments, bots).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// Returns the wins, draws, losses and forfeits of each bot.
pub fn parse_table(output: &str) -> Vec<Vec<u32>> {
    let rows = output.lines().skip_while(|line| !line.starts_with("bot  wins")).skip(1);
    rows.map(|row| {
        row.split_whitespace().skip(1).take(4).map(|count| count.parse().unwrap()).collect()
    })
    .collect()
}

fn wait_until(mut condition: impl FnMut() -> bool) {
    let start_time = Instant::now();
    while !condition() {
        assert!(start_time.elapsed() < Duration::from_secs(30));
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Whether the process whose id is in the file `pid` runs. A zombie does not.
fn is_process_running(directory: &TempDir) -> bool {
    let id = fs::read_to_string(directory.path().join("pid")).unwrap();
    fs::read_to_string(format!("/proc/{}/stat", id.trim())).is_ok_and(|stat| !stat.contains(") Z "))
}

const STALLING_BOT: &str = "sh -c 'sleep 1000 & echo $! > id; mv id pid; wait'";

#[test]
fn example_bot_wins_from_either_seat_and_game_is_recorded() {
    let directory = TempDir::new().unwrap();
    let example = format!("python3 -B '{}/docs/examples/match_bot.py'", env!("CARGO_MANIFEST_DIR"));
    let output = run_match(
        &directory,
        "snake --seed 1 --games 2 --timeout 60 --record game",
        &["yes step", &example],
    );
    assert_eq!(parse_table(&output), [[0, 0, 2, 0], [2, 0, 0, 0]], "{output}");
    assert_eq!(crate::cli::run_cli(&directory, "replay game --verify", b"").1[0]["status"], "won");
}

#[test]
fn each_bot_sees_itself_first_and_no_seed() {
    let directory = TempDir::new().unwrap();
    let create_bot = |name: &str, x: u32| {
        format!(
            "sh -c 'read s; echo drop {x}; read s; echo settle; read s; echo \"$s\" > {name}; while echo wait 9999; do read s || exit; done'"
        )
    };
    let output = run_match(
        &directory,
        "suika --set timed=true --timeout 60",
        &[&create_bot("left", 60), &create_bot("right", 390)],
    );
    assert!(output.contains("a draw, 0 : 0 (time-up)"), "{output}");
    for (name, is_left) in [("left", true), ("right", false)] {
        let state: serde_json::Value =
            serde_json::from_slice(&fs::read(directory.path().join(name)).unwrap()).unwrap();
        assert_eq!(state["fruit"][0]["x"].as_f64() < Some(224.0), is_left);
        assert_eq!((&state["jars"][0]["fruit"], state.get("seed")), (&state["fruit"], None));
    }
}

#[test]
fn bot_is_asked_before_first_move_of_each_round() {
    let directory = TempDir::new().unwrap();
    let bot = r#"sh -c 'while read -r s; do echo "$s" >> states; echo up; done'"#;
    run_match(&directory, "snake --seed 1 --timeout 60", &[bot, "builtin"]);
    let text = fs::read_to_string(directory.path().join("states")).unwrap();
    let states = Vec::from_iter(
        text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()),
    );
    let first_states =
        Vec::from_iter(states.chunk_by(|a, b| a["round"] == b["round"]).map(|round| &round[0]));
    assert!(first_states.len() >= 3 && first_states.iter().all(|state| state["heading"] != "up"));
}

#[test]
fn faulty_bot_forfeits_with_cause() {
    let directory = TempDir::new().unwrap();
    for (bot, cause) in [
        ("sh -c 'exit 3'", "ended without an answer"),
        ("sh -c 'sleep 1000 & exit 3'", "ended without an answer"),
        ("echo hello", "'hello' is not a command"),
        ("yes up2", "'up2' is not a command"),
        ("cat /dev/zero", "more than 65536 bytes"),
        ("no-such-program", "could not be started"),
        // No shell runs the second command.
        ("true ; touch created", "ended without an answer"),
    ] {
        let output = run_match(&directory, "snake --games 2 --timeout 60", &[bot, "builtin"]);
        assert!(output.contains("bot 1 forfeits") && output.contains(cause), "{output}");
        assert_eq!(parse_table(&output), [[0, 0, 0, 2], [2, 0, 0, 0]], "{output}");
    }
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
}

#[test]
fn stalled_bot_forfeits_and_leaves_no_process() {
    let directory = TempDir::new().unwrap();
    let output = run_match(&directory, "suika --timeout 2", &["builtin:easy", STALLING_BOT]);
    assert!(output.contains("bot 2 forfeits: it gave no answer within 2s"), "{output}");
    wait_until(|| !is_process_running(&directory));
}

#[test]
fn signal_leaves_no_process() {
    let directory = TempDir::new().unwrap();
    let mut referee =
        create_match_command(&directory, "snake --timeout 600", &["builtin", STALLING_BOT])
            .spawn()
            .unwrap();
    wait_until(|| directory.path().join("pid").exists());
    Command::new("sh").args(["-c", &format!("kill {}", referee.id())]).status().unwrap();
    assert_eq!(referee.wait().unwrap().code(), Some(130));
    wait_until(|| !is_process_running(&directory));
}

#[test]
fn invalid_match_is_usage_error() {
    let directory = TempDir::new().unwrap();
    for (arguments, bots, message) in [
        ("dino", &["builtin"; 2][..], "has no matches"),
        ("snake", &["builtin"], "2 to 4 times"),
        ("suika", &["builtin"; 3], "twice"),
        ("snake --set bots=2", &["builtin"; 2], "unset"),
        ("snake", &["builtin", "'open"], "unmatched quote"),
        ("snake --timeout 0", &["builtin"; 2], "above 0"),
    ] {
        let output = run_match(&directory, arguments, bots);
        assert!(output.contains(message), "{output}");
    }
}
