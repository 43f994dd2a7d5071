//! Level files, through `orchard check` and `--level`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cli::run_cli;

const TWO_LEVELS: &str = "Level: Easy\nS.A\n#..\n..H\n\nLevel: Sealed\nS#A\n.#.\n.H#\n";

pub fn run_cli_with_file(contents: &[u8], arguments: &str) -> (i32, Vec<Value>, String) {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join("file"), contents).unwrap();
    run_cli(&directory, arguments, b"")
}

#[test]
fn check_reports_solvability_and_par_per_level() {
    let (exit_code, lines, _) = run_cli_with_file(TWO_LEVELS.as_bytes(), "check dino file");
    let actual = lines.iter().map(|line| json!([line["name"], line["solvable"], line["par"]]));
    assert_eq!(
        (exit_code, Value::from_iter(actual)),
        (0, json!([["Easy", true, 4], ["Sealed", false, null]]))
    );
}

#[test]
fn check_reports_search_limit_reached() {
    let (_, lines, _) =
        run_cli_with_file(include_bytes!("../fixtures/hopeless.txt"), "check dino file");
    assert_eq!(
        [&lines[0]["search_limit_reached"], &lines[0]["solvable"]],
        [&json!(true), &Value::Null]
    );
}

#[test]
fn level_parsing_is_independent_of_encoding_and_whitespace() {
    let expected = run_cli_with_file(TWO_LEVELS.as_bytes(), "check dino file");
    let reformatted = format!("\u{feff}My levels\n\n{}\n\n", TWO_LEVELS.replace("S.A", "  s . a "))
        .replace('\n', "\r\n");
    let utf16: Vec<_> = reformatted.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for contents in [reformatted.as_bytes(), &utf16] {
        assert_eq!(run_cli_with_file(contents, "check dino file"), expected);
    }
}

#[test]
fn parse_error_reports_line_and_column() {
    for (text, expected_message) in [
        ("Level: A\nS..\n.x.\n..H", "line 3, column 2"),
        ("S..\n.S.\n..H", "line 2, column 2"),
        ("S..\n..\n..H", "line 2"),
        ("S.B\n..H", "line 1, column 3"),
        ("S..", "home"),
        ("", "line 1"),
    ] {
        let (exit_code, lines, stderr) = run_cli_with_file(text.as_bytes(), "check dino file");
        assert_eq!((exit_code, lines.len()), (1, 0));
        assert!(stderr.contains(expected_message), "{stderr}");
    }
}

#[test]
fn level_and_stage_flags_select_level_in_every_grid_mode() {
    let get_initial_state =
        |text: &str, arguments| run_cli_with_file(text.as_bytes(), arguments).1.remove(0);
    assert_eq!(
        get_initial_state(TWO_LEVELS, "sim dino --level file --stage 2")["home"],
        json!([1, 2])
    );
    assert_eq!(get_initial_state("", "sim dino --stage 1")["par"], 7);
    assert_eq!(get_initial_state("", "sim breakout --stage 3")["stage"], 3);
    // The corner cell is unreachable, so it is converted to a wall.
    let snake = get_initial_state("S.A.\n...#\n..#.", "sim snake --level file");
    assert_eq!(
        [&snake["food"], &snake["walls"]],
        [&json!([[2, 0]]), &json!([[3, 1], [2, 2], [3, 2]])]
    );
    let worm = get_initial_state("...S...\n.A....B", "sim worm --level file");
    assert_eq!(
        [&worm["body"], &worm["enemies"]],
        [&json!([[3, 0], [2, 0], [1, 0]]), &json!([[6, 1]])]
    );

    for (arguments, expected_message) in [
        ("sim dino --stage 61", "1 to 60"),
        ("sim dino --level file --stage 0", "1 to 2"),
        ("sim suika --level file", "level files"),
    ] {
        let (exit_code, _, stderr) = run_cli_with_file(TWO_LEVELS.as_bytes(), arguments);
        assert!(exit_code == 2 && stderr.contains(expected_message), "{stderr}");
    }
}
