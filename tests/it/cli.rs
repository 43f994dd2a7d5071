//! The command-line interface of the `orchard` binary, run as a subprocess.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Spawns `orchard` without a display, with `directory` as its working and data directory.
pub fn spawn_cli(directory: &TempDir, arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_orchard"))
        .args(arguments.split(' '))
        .current_dir(directory)
        .env_clear()
        .env("ORCHARD_DATA_DIR", directory.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Returns the exit code, the stdout lines (parsed as JSON where valid), and stderr.
pub fn run_cli(directory: &TempDir, arguments: &str, input: &[u8]) -> (i32, Vec<Value>, String) {
    let mut child = spawn_cli(directory, arguments);
    // Ignore write errors: on invalid arguments the process may already have exited.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let lines = output.stdout.lines().map(Result::unwrap);
    let lines =
        lines.map(|line| serde_json::from_str(&line).unwrap_or(Value::String(line))).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn sim_writes_one_response_per_line_and_no_save_data() {
    let directory = TempDir::new().unwrap();
    let oversized_line = "up ".repeat(30_000);
    let input = [
        "\u{feff}  DOWN \r\n".as_bytes(),
        b"left fly\n\n\xff\n",
        oversized_line.as_bytes(),
        b"\nstep",
    ]
    .concat();
    let (exit_code, lines, stderr) =
        run_cli(&directory, "sim snake --seed 1 --set size=10", &input);
    assert_eq!((exit_code, lines.len(), stderr.as_str()), (0, 7, ""));
    assert_eq!(lines[1]["body"], json!([[5, 6], [5, 5]]));
    assert!(lines[2..6].iter().all(|line| line["error"].is_string()));
    assert_eq!(lines[6]["body"][0], json!([5, 7]));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
}

#[test]
fn sim_rejects_invalid_numbers() {
    let input = b"drop nan\ndrop inf\ndrop\nwait -1\nwait 1.5\nwait 99999999999\nwait 0\n";
    let (_, lines, _) = run_cli(&TempDir::new().unwrap(), "sim suika", input);
    assert!(lines[1..7].iter().all(|line| line["error"].is_string()));
    assert_eq!(lines[7], lines[0]);
}

#[test]
fn sim_flushes_each_response_and_exits_cleanly_on_broken_pipe() {
    let directory = TempDir::new().unwrap();
    let mut child = spawn_cli(&directory, "sim suika");
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    assert!(output.next().unwrap().unwrap().contains("\"tick\":0"));
    writeln!(input, "wait 5").unwrap();
    assert!(output.next().unwrap().unwrap().contains("\"tick\":5"));
    drop(output);
    // Another test's child process may briefly inherit the pipe, so write until it fails.
    while writeln!(input, "wait 5").is_ok() {}
    let process_output = child.wait_with_output().unwrap();
    assert_eq!((process_output.status.code(), process_output.stderr), (Some(0), Vec::new()));
}

#[test]
fn invalid_name_or_value_error_lists_valid_ones() {
    let directory = TempDir::new().unwrap();
    for (arguments, expected_message) in [
        ("dance", "play, sim"),
        ("play chess", "snake, dino, worm, suika, breakout"),
        ("sim snake --set colour=red", "size, speed"),
        ("sim snake --set size=129", "6 to 128"),
        ("sim dino --set reverse=maybe", "ignore, allow, tail, flip"),
        ("sim snake --set size", "KEY=VALUE"),
        ("sim snake --seed x", "--seed"),
    ] {
        let (exit_code, lines, stderr) = run_cli(&directory, arguments, b"");
        assert_eq!((exit_code, lines.len()), (2, 0), "{arguments}");
        assert!(stderr.contains(expected_message), "{arguments}: {stderr}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn missing_display_reports_error_without_panic() {
    let (exit_code, _, stderr) = run_cli(&TempDir::new().unwrap(), "play snake", b"");
    assert!(
        exit_code == 1 && stderr.contains("no display") && !stderr.contains("panicked"),
        "{stderr}"
    );
}

#[test]
fn help_lists_modes_and_version_prints_package_version() {
    let directory = TempDir::new().unwrap();
    assert!(
        run_cli(&directory, "--help", b"")
            .1
            .iter()
            .any(|line| line.as_str().unwrap().contains("snake, dino, worm"))
    );
    assert_eq!(
        run_cli(&directory, "--version", b"").1,
        [concat!("orchard ", env!("CARGO_PKG_VERSION"))]
    );
}

#[test]
fn recorded_game_verifies_from_file_and_link() {
    let directory = TempDir::new().unwrap();
    let (_, observations, _) = run_cli(
        &directory,
        "sim suika --record game",
        b"drop 100.5\nwait 90\ndrop 110\nwait 200\n",
    );
    let replay_text = fs::read_to_string(directory.path().join("game")).unwrap();
    for source in
        ["game".into(), replay_text.replace("orchard-replay", "https://example.org/#replay")]
    {
        assert_eq!(
            run_cli(&directory, &format!("replay {source} --verify"), b""),
            (0, observations[4..].to_vec(), String::new())
        );
    }

    fs::write(directory.path().join("cut"), &replay_text[..replay_text.len() - 9]).unwrap();
    for (arguments, expected_message) in [
        ("replay cut --verify", "cut off"),
        ("replay gone", "gone"),
        ("sim dino --record no/where", "no/where"),
    ] {
        let (exit_code, lines, stderr) = run_cli(&directory, arguments, b"");
        assert_eq!((exit_code, lines.len(), stderr.lines().count()), (1, 0, 1), "{arguments}");
        assert!(stderr.contains(expected_message), "{stderr}");
    }
}
