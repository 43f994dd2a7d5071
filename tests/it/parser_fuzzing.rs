//! Seeded fuzzing: each parser receives mutated valid input, and accepted input is simulated.
//! `FUZZ_SECONDS` sets each test's minimum duration, and `FUZZ_SEED` the RNG seed.

use std::{fs, time::Instant};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use bevy::prelude::KeyCode;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, OpenFile},
        ui::{LibraryAction, UiAction},
    },
    sim::{
        DeepLink, GameConfig, GameRng, LevelLink, LocalDate, ModeDescriptor, Replay, Simulation,
        level_file,
    },
};
use tempfile::TempDir;

use crate::{
    archive::{create_app_with_progress, export_data, import_data},
    cli::run_cli,
    support::{TestApp, create_random_config, find_mode, read_env_u64, send_random_commands},
};

const EDGE_CASE_TOKENS: [&str; 16] = [
    "0",
    "-1",
    "255",
    "256",
    "4294967295",
    "18446744073709551615",
    "1e38",
    "1e-40",
    "NaN",
    "null",
    "\n",
    "\r",
    "%",
    "한",
    "\u{feff}",
    "\"",
];

/// Applies 1 to 3 mutations: overwrites, removes or duplicates bytes, or splices in one of
/// `EDGE_CASE_TOKENS`.
fn mutate_bytes(original: &[u8], rng: &mut GameRng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=rng.random_below(3) {
        let [index, source_index] = [0; 2].map(|_| rng.random_below(bytes.len() as u32) as usize);
        let token = rng.choose_item(EDGE_CASE_TOKENS.iter()).unwrap().bytes();
        let indices_from_first_digit =
            (index..bytes.len()).skip_while(|byte_index| !bytes[*byte_index].is_ascii_digit());
        let number_indices: Vec<_> = indices_from_first_digit
            .take_while(|byte_index| {
                bytes[*byte_index].is_ascii_digit() || bytes[*byte_index] == b'.'
            })
            .collect();
        match (rng.random_below(8), &number_indices[..]) {
            (0, _) => bytes[index] = rng.random_below(256) as u8,
            (1, _) if bytes.len() > 1 => _ = bytes.remove(index),
            (2, _) => _ = bytes.splice(index..index, token),
            (3, _) => {
                _ = bytes.splice(
                    index..index,
                    bytes[source_index..].iter().copied().take(40).collect::<Vec<_>>(),
                )
            }
            (4 | 5, [first_index, ..]) => {
                _ = bytes.splice(*first_index..first_index + number_indices.len(), token)
            }
            _ => bytes[index] = bytes[source_index],
        }
    }
    bytes
}

/// Calls `run_case` with random modes. It returns whether its input was accepted, and both
/// outcomes must occur.
fn run_fuzz_cases(
    min_case_count: u32,
    mut run_case: impl FnMut(&'static ModeDescriptor, &mut GameRng) -> bool,
) {
    let mut rng = GameRng::new(read_env_u64("FUZZ_SEED", 1));
    let (start_time, min_seconds) = (Instant::now(), read_env_u64("FUZZ_SECONDS", 0));
    let (mut case_count, mut accepted_count) = (0, 0);
    while case_count < min_case_count || start_time.elapsed().as_secs() < min_seconds {
        case_count += 1;
        accepted_count += u32::from(run_case(rng.choose_item(MODES.0.iter()).unwrap(), &mut rng));
    }
    println!("{accepted_count} of {case_count} were accepted");
    assert!((1..case_count).contains(&accepted_count));
}

fn simulate_and_verify_replay(config: GameConfig, rng: &mut GameRng) {
    let mut game = Simulation::new(config);
    send_random_commands(&mut game, rng.random_below(1000).into(), 200);
    game.get_observation();
    Simulation::verify_replay(
        &Replay::from_bytes(Replay::from_world(&mut game).to_file_contents().as_bytes(), MODES)
            .unwrap(),
    )
    .unwrap();
}

#[test]
fn mutated_level_files_are_rejected_or_playable() {
    run_fuzz_cases(600, |mode, rng| {
        let Some(level_format) = &mode.level_format else { return false };
        let valid_input = format!(
            "Level:{}",
            rng.choose_item(level_format.built_in_source.split("Level:").skip(1)).unwrap()
        );
        let bytes = mutate_bytes(valid_input.as_bytes(), rng);
        let text = level_file::decode_text(&bytes).unwrap();
        let config =
            create_random_config(mode, rng.random_below(1000).into()).with_level(Some(&text), 1);
        assert_eq!(config.is_ok(), (level_format.list_levels)(&text).is_ok(), "{text}");
        assert_eq!(config.is_ok(), (level_format.check_levels)(&text).is_ok(), "{text}");
        config.map(|config| simulate_and_verify_replay(config, rng)).is_ok()
    });
}

/// Mutates the payload of `code` and recomputes its checksum, so that the payload decoder is
/// reached.
fn mutate_code(code: &str, rng: &mut GameRng) -> String {
    let encoded_payload = BASE64.decode(code.rsplit('.').next().unwrap()).unwrap();
    let payload = decompress_to_vec(&encoded_payload[..encoded_payload.len() - 4]).unwrap();
    let head_length = if rng.random_below(2) == 0 { 700 } else { usize::MAX };
    let (head, rest) = payload.split_at(payload.len().min(head_length));
    let mut mutated_payload = compress_to_vec(&[&mutate_bytes(head, rng), rest].concat(), 1);
    mutated_payload.extend(crc32fast::hash(&mutated_payload).to_le_bytes());
    let body = BASE64.encode(mutated_payload);
    format!("1.{}.{body}", body.len())
}

#[test]
fn mutated_level_links_are_rejected_or_playable() {
    run_fuzz_cases(1500, |mode, rng| {
        let Some(format) = &mode.level_format else { return false };
        let level = rng.choose_item(format.list_built_in_levels().into_iter()).unwrap();
        let url = LevelLink { mode, level }.to_link(Some(""));
        let url = match rng.random_below(4) {
            0 => String::from_utf8_lossy(&mutate_bytes(url.as_bytes(), rng)).into(),
            _ => format!("#level={}", mutate_code(&url, rng)),
        };
        let Ok(DeepLink::Play(request)) = DeepLink::from_pasted_text(&url, MODES, mode, 1) else {
            return false;
        };
        simulate_and_verify_replay(request.config, rng);
        true
    });
}

#[test]
fn mutated_replays_do_not_panic() {
    run_fuzz_cases(400, |mode, rng| {
        let file = fs::read_to_string(format!("tests/fixtures/{}.orchard", mode.id)).unwrap();
        let replay =
            Replay::from_bytes(format!("replay={}", mutate_code(&file, rng)).as_bytes(), MODES);
        replay.is_ok_and(|mut replay| {
            replay.recording.tick_count = replay.recording.tick_count.min(900);
            // Verification may succeed or fail, depending on the mutation.
            let _ = Simulation::verify_replay(&replay);
            true
        })
    });
}

/// A length change invalidates most mutated replays, so the tuning JSON is fuzzed separately.
#[test]
fn mutated_tunings_are_rejected_or_playable() {
    run_fuzz_cases(600, |mode, rng| {
        let config = create_random_config(mode, rng.random_below(1000).into());
        let json = config.tuning_json().as_bytes();
        let (head, rest) = json.split_at(json.len().min(600));
        let json = String::from_utf8_lossy(&[&mutate_bytes(head, rng), rest].concat()).into();
        config.with_tuning_json(json).map(|config| simulate_and_verify_replay(config, rng)).is_ok()
    });
}

#[test]
fn mutated_links_do_not_panic() {
    run_fuzz_cases(1000, |mode, rng| {
        let valid_input = DeepLink::format_challenge_url(
            Some("https://example.org/"),
            &create_random_config(mode, rng.random_below(1000).into()),
            23,
        )
        .unwrap();
        match DeepLink::from_url(
            &String::from_utf8_lossy(&mutate_bytes(valid_input.as_bytes(), rng)),
            MODES,
            1,
        ) {
            Ok(DeepLink::Play(game_request)) => {
                !Simulation::new(game_request.config).get_observation().is_empty()
            }
            _ => false,
        }
    });
}

#[test]
fn mutated_daily_links_do_not_panic() {
    run_fuzz_cases(200, |mode, rng| {
        let date = LocalDate(rng.random_below(3_000_000)).to_string();
        let url = format!(
            "?mode={}&daily={}",
            mode.id,
            String::from_utf8_lossy(&mutate_bytes(date.as_bytes(), rng))
        );
        DeepLink::from_url(&url, MODES, 1).is_ok()
    });
}

#[test]
fn mutated_state_commands_leave_a_replay_of_the_last_state() {
    const LINES: [&str; 12] = [
        "save a",
        "save b",
        "restore a",
        "restore b",
        "reset",
        "reset 5",
        "down",
        "right",
        "drop 99",
        "settle",
        "launch",
        "wait 40",
    ];
    run_fuzz_cases(20, |mode, rng| {
        let (directory, mut input) = (TempDir::new().unwrap(), Vec::new());
        for _ in 0..60 {
            let line = rng.choose_item(LINES.iter()).unwrap().as_bytes();
            input.extend(if rng.random_below(4) == 0 && !line.starts_with(b"wait") {
                mutate_bytes(line, rng)
            } else {
                line.into()
            });
            input.push(b'\n');
        }
        let (status, lines, _) =
            run_cli(&directory, &format!("sim {} --seed 1 --record game", mode.id), &input);
        let last_state = lines.iter().rfind(|line| line.get("error").is_none());
        assert_eq!(
            (status, run_cli(&directory, "replay game --verify", b"").1.last()),
            (0, last_state)
        );
        last_state == lines.last()
    });
}

#[test]
fn rejected_protocol_lines_do_not_change_state() {
    const VALID_LINES: [&str; 12] = [
        "redo",
        "settle",
        "perk twins",
        "up left",
        "down2",
        "step",
        "undo",
        "surface right",
        "drop 100.5",
        "wait 12",
        "paddle 33",
        "launch -45",
    ];
    run_fuzz_cases(100, |mode, rng| {
        let mut game = Simulation::new(create_random_config(mode, rng.random_below(1000).into()));
        let mut send_mutated_line = |_: &u32| {
            let (previous_result, line) = (
                game.compute_result(),
                mutate_bytes(rng.choose_item(VALID_LINES.iter()).unwrap().as_bytes(), rng),
            );
            let is_accepted = game.execute_line(&String::from_utf8_lossy(&line)).is_ok();
            assert!(
                is_accepted || game.compute_result() == previous_result,
                "{line:?} was rejected, but changed the state"
            );
            is_accepted
        };
        (0..60).filter(&mut send_mutated_line).count() > 1
    });
}

#[test]
fn mutated_save_files_load_or_are_preserved() {
    let mut app = TestApp::new();
    run_fuzz_cases(60, |mode, rng| {
        let name = *rng.choose_item(["save.json", "game-snake.json"].iter()).unwrap();
        let bytes = mutate_bytes(&fs::read(format!("tests/fixtures/saved/{name}")).unwrap(), rng);
        let file = app.data_directory().join(name);
        fs::write(&file, &bytes).unwrap();
        let screen_actions =
            [Menu::HighScores, Menu::Settings, Menu::KeyBindings].map(UiAction::OpenMenu);
        for action in [UiAction::ExitToMenu, UiAction::OpenOptions(mode)]
            .into_iter()
            .chain(screen_actions)
            .chain([UiAction::OpenLevelSelect(mode), UiAction::Play(mode)])
        {
            app.write_message(action);
            app.update_until_loaded();
        }
        app.tap_keys(&[KeyCode::Enter, KeyCode::Space]);
        app.write_message(UiAction::ExitToMenu);
        app.update();
        let is_json = serde_json::from_slice::<serde_json::Value>(
            bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes),
        )
        .is_ok();
        let list_paths =
            || fs::read_dir(app.data_directory()).unwrap().map(|entry| entry.unwrap().path());
        app.get_save_file().handle.flush_blocking();
        assert!(
            is_json || list_paths().any(|path| fs::read(path).unwrap() == bytes),
            "corrupted {name} was not preserved"
        );
        list_paths().for_each(|path| fs::remove_file(path).unwrap());
        is_json
    });
}

#[test]
fn mutated_archives_are_imported_or_store_nothing() {
    let mut source = create_app_with_progress(1, [3, 1]);
    let open_library = UiAction::Library(LibraryAction::Open(find_mode("dino")));
    source.send_actions(&[open_library]);
    source.write_message(OpenFile("Level: One\nSAH\nLevel: Two\nS.H\n.A.".into()));
    source.run_frames(35);
    source.send_actions(&[UiAction::ExitToMenu]);
    let (archive, mut app) = (export_data(&mut source), TestApp::new());
    run_fuzz_cases(40, |mode, rng| {
        let is_imported =
            import_data(&mut app, &mutate_bytes(&archive, rng)).contains("Scores in the file");
        let save = app.reopen_save_file();
        assert!(is_imported || save.games.is_empty() && save.get_high_scores("snake").is_empty());
        let mut actions = Vec::from([Menu::Awards, Menu::SavedGames].map(UiAction::OpenMenu));
        actions.extend([
            open_library,
            UiAction::OpenOptions(mode),
            UiAction::OpenMenu(Menu::HighScores),
            UiAction::ExitToMenu,
        ]);
        app.send_actions(&actions);
        app.get_save_file().handle.flush_blocking();
        for entry in fs::read_dir(app.data_directory()).unwrap() {
            fs::remove_file(entry.unwrap().path()).unwrap();
        }
        is_imported
    });
}

#[cfg(unix)]
#[test]
fn mutated_bot_answers_are_played_or_forfeit() {
    use crate::referee::{parse_table, run_match};

    let directory = TempDir::new().unwrap();
    run_fuzz_cases(20, |_, rng| {
        let games = [("snake --set size=8", "up left"), ("suika --set attack=true", "wait 600")];
        let (game, line) = *rng.choose_item(games.iter()).unwrap();
        let first_answer = match rng.random_below(4) {
            0 => line.into(),
            _ => mutate_bytes(line.as_bytes(), rng),
        };
        fs::write(directory.path().join("answer"), first_answer).unwrap();
        let bot = format!("sh -c 'cat answer; echo; exec yes {line}'");
        let output =
            run_match(&directory, &format!("{game} --timeout 60"), &[&bot, "builtin:easy"]);
        let row = &parse_table(&output)[0];
        assert_eq!(row[..4].iter().sum::<u32>(), 1, "{output}");
        row[3] == 0
    });
}
