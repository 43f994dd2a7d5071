//! `--record` never loses an existing file or a recording.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Command,
};

use tempfile::TempDir;

use crate::cli::{run_cli, spawn_cli};

fn get_recorded_ticks(directory: &TempDir) -> u64 {
    let (exit_code, lines, stderr) = run_cli(directory, "replay game --verify", b"");
    assert_eq!(exit_code, 0, "{stderr}");
    lines[0]["tick"].as_u64().unwrap()
}

#[test]
fn record_does_not_overwrite_level_file() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("level"), "S.H").unwrap();
    let (exit_code, _, stderr) =
        run_cli(&directory, "sim dino --level level --record ./level", b"right\n");
    assert!(exit_code == 2 && stderr.contains("--level"), "{stderr}");
    assert_eq!(fs::read_to_string(directory.path().join("level")).unwrap(), "S.H");
}

#[test]
#[cfg(unix)]
fn failed_write_preserves_existing_file() {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("game"), "old").unwrap();
    let output = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" bot dino --record game"])
        .arg(env!("CARGO_BIN_EXE_orchard"))
        .current_dir(&directory)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_to_string(directory.path().join("game")).unwrap(), "old");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn signal_writes_partial_recording() {
    for (arguments, signal) in
        [("sim suika", "-INT"), ("sim suika", "-TERM"), ("bot dino --games 100000", "-INT")]
    {
        let directory = TempDir::new().unwrap();
        let mut child = spawn_cli(&directory, &format!("{arguments} --record game"));
        writeln!(child.stdin.as_ref().unwrap(), "wait 7").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.nth(1).unwrap().unwrap();
        assert!(
            Command::new("kill")
                .args([signal, &child.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        // `wait` would close stdin first, which ends the game without the signal.
        let _input = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(get_recorded_ticks(&directory) == 7 || arguments.starts_with("bot"));
    }
}

#[test]
fn broken_pipe_writes_last_bot_recording() {
    let directory = TempDir::new().unwrap();
    let mut child = spawn_cli(&directory, "bot dino --games 100000 --record game");
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(child.wait().unwrap().success());
    assert!(get_recorded_ticks(&directory) > 0);
}

#[test]
#[cfg(unix)]
fn record_writes_through_device_file_and_symlink() {
    let directory = TempDir::new().unwrap();
    let (_, lines, _) = run_cli(&directory, "sim dino --record /dev/stdout", b"");
    assert!(lines[1].as_str().unwrap().starts_with("orchard-replay="));
    fs::write(directory.path().join("game"), "old").unwrap();
    std::os::unix::fs::symlink("game", directory.path().join("link")).unwrap();
    run_cli(&directory, "sim suika --record link", b"wait 3\n");
    assert_eq!(get_recorded_ticks(&directory), 3);
}

#[test]
fn line_exceeding_tick_limit_is_rejected() {
    let mut game = crate::support::create_simulation("breakout", 1, "");
    game.execute_line_with_limit("wait 90", 100).unwrap();
    assert!(game.execute_line_with_limit("wait 11", 100).unwrap_err().contains("has 10 left"));
    game.execute_line_with_limit("wait 10", 100).unwrap();
    assert!(game.execute_line_with_limit("launch", 100).is_err());
    assert_eq!(game.get_observation()["tick"], 100);
}
