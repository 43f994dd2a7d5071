//! The replay format, links, and the daily seed.

use std::fs;

use orchard_arcade::{
    grid::{Occupancy, Speed},
    modes::{MODES, snake::SnakeTuning},
    sim::{
        DeepLink, GameRequest, GameRng, LocalDate, MAX_REPLAY_BYTES, Replay, ReplayError,
        Simulation,
    },
};

use crate::support::{SimulationTestExt, create_config, create_simulation};

const SITE_URL: &str = "https://example.github.io/orchard-arcade/";

fn create_short_replay() -> Replay {
    let mut game = create_simulation("snake", 7, "size=10");
    game.send_lines("down,left,up,up,step");
    Replay::from_world(&mut game)
}

fn parse_replay(text: &str) -> Result<Replay, ReplayError> {
    Replay::from_bytes(text.as_bytes(), MODES)
}

#[test]
fn fixture_replay_of_each_mode_verifies() {
    for mode in MODES.iter() {
        let replay = parse_replay(
            &fs::read_to_string(format!("tests/fixtures/{}.orchard", mode.id)).unwrap(),
        )
        .unwrap();
        assert_eq!(replay.recording.config.mode, mode);
        assert!(Simulation::verify_replay(&replay).unwrap().get_score() > 0);
    }
}

#[test]
fn format_1_replays_reproduce_expected_results() {
    let expected = fs::read_to_string("tests/fixtures/format-1/expected.json").unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_str(&expected).unwrap();
    assert_eq!(expected.len(), 22);
    for (name, fields) in expected {
        let replay_text =
            fs::read_to_string(format!("tests/fixtures/format-1/{name}.orchard")).unwrap();
        let game = parse_replay(&replay_text).and_then(|replay| Simulation::verify_replay(&replay));
        let state = game.unwrap_or_else(|error| panic!("{name}: {error}")).get_observation();
        for field in ["status", "score", "tick"] {
            assert_eq!(state[field], fields[field], "{field} of {name}");
        }
    }
}

#[test]
fn replay_uses_recorded_tuning() {
    let fast_tuning = SnakeTuning {
        initial_speed: Speed(3000),
        speed_increment: Speed(0),
        max_speed: Speed(3000),
        ..Default::default()
    };
    let mut game =
        Simulation::new(create_config("snake", 1, "").with_tuning(&fast_tuning).unwrap());
    let final_state = game.send_lines("down,step,step");
    assert_eq!(final_state["tick"], 6);
    assert_eq!(
        Simulation::verify_replay(
            &parse_replay(&Replay::from_world(&mut game).to_file_contents()).unwrap()
        )
        .unwrap()
        .get_observation(),
        final_state
    );
    assert!(
        create_config("snake", 1, "")
            .with_tuning(&SnakeTuning { initial_speed: Speed(0), ..fast_tuning })
            .is_err()
    );
}

#[test]
fn every_truncation_and_character_substitution_is_rejected() {
    let replay_text = create_short_replay().to_file_contents();
    let prefix_length = "orchard-replay=".len();
    for index in prefix_length..replay_text.len() {
        assert!(
            matches!(parse_replay(&replay_text[..index]), Err(ReplayError::Truncated)),
            "cut at {index}"
        );
        let mut corrupted = replay_text.clone();
        corrupted.replace_range(
            index..=index,
            if &replay_text[index..=index] == "A" { "B" } else { "A" },
        );
        let is_rejected = matches!(
            parse_replay(&corrupted),
            Err(ReplayError::Corrupted | ReplayError::Truncated)
        );
        assert!(is_rejected, "changed at {index}");
    }
}

#[test]
fn invalid_replays_return_specific_errors() {
    let replay = create_short_replay();
    assert!(matches!(
        parse_replay(&replay.to_file_contents().replace("=1.", "=2.")),
        Err(ReplayError::UnsupportedVersion(2))
    ));
    assert!(matches!(parse_replay("Dear diary"), Err(ReplayError::NotAReplay)));
    assert!(matches!(parse_replay(&"x".repeat(MAX_REPLAY_BYTES + 1)), Err(ReplayError::TooLarge)));

    let (mut wrong_score, mut too_long, mut missing_commands) =
        (replay.clone(), replay.clone(), replay);
    wrong_score.expected_result.score += 1;
    missing_commands.recording.commands.truncate(2);
    for invalid_replay in [wrong_score, missing_commands] {
        assert!(matches!(
            Simulation::verify_replay(&parse_replay(&invalid_replay.to_file_contents()).unwrap()),
            Err(ReplayError::ChecksumMismatch)
        ));
    }
    too_long.recording.tick_count = u32::MAX;
    assert!(matches!(parse_replay(&too_long.to_file_contents()), Err(ReplayError::TooLarge)));
}

#[test]
fn replay_parsing_is_independent_of_encoding_and_line_wrapping() {
    let replay = create_short_replay();
    let replay_text = replay.to_file_contents();
    let utf16: Vec<_> =
        format!("\u{feff}{replay_text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Replay::from_bytes(&utf16, MODES).unwrap(), replay);
    for text in [
        format!("\u{feff}My best game\r\n\r\n{}\r\n{}\r\n", &replay_text[..40], &replay_text[40..]),
        replay.to_link(Some(SITE_URL)),
    ] {
        assert_eq!(parse_replay(&text).unwrap(), replay);
    }
}

#[test]
fn typical_replay_fits_link_length_limit() {
    let mut snake = create_simulation("snake", 123_456_789, "");
    while snake.get_score() < 35 {
        let (board, (x, y), food) = (
            snake.get_board(),
            snake.get_body_cells()[0],
            snake.get_cells_with(Occupancy::FOOD)[0],
        );
        let heading = snake.get_observation()["heading"].clone();
        let candidates = orchard_arcade::grid::Direction::ALL.into_iter().filter_map(|direction| {
            let cell = board.get_neighbor(orchard_arcade::grid::Cell::new(x, y), direction)?;
            let distance = cell.x.abs_diff(food.0) + cell.y.abs_diff(food.1);
            (!board[cell].intersects(Occupancy::WALL | Occupancy::BODY)).then_some((
                distance,
                heading != direction.as_str(),
                direction.as_str(),
            ))
        });
        let Some((_, is_turn, direction)) = candidates.min() else { break };
        snake.send_lines(if is_turn { direction } else { "step" });
    }
    assert!(snake.get_score() >= 25);
    let link = Replay::from_world(&mut snake).to_link(Some(SITE_URL));
    assert!(link.len() <= 500, "{} characters", link.len());

    let (mut suika, mut rng) =
        (create_simulation("suika", 123_456_789, "jar=large"), GameRng::new(1));
    while !suika.get_status().is_over() {
        suika.send_lines(&format!(
            "drop {},wait {}",
            rng.random_below(449),
            60 + rng.random_below(120)
        ));
    }
    let replay = Replay::from_world(&mut suika);
    assert!(replay.recording.commands.len() >= 150);
    assert!(replay.to_link(Some(SITE_URL)).len() <= 2000);
}

#[test]
fn challenge_link_round_trips_seed_options_and_score() {
    let config = create_config("snake", 7, "size=10&reverse=flip");
    let link = DeepLink::format_challenge_url(Some(SITE_URL), &config, 23).unwrap();
    let game_request = GameRequest {
        daily_date: None,
        config,
        is_seed_fixed: true,
        score_to_beat: Some(23),
        is_from_link: true,
        level_origin: None,
    };
    assert_eq!(
        DeepLink::from_url(&format!("{link}&utm_source=chat"), MODES, 0).unwrap(),
        DeepLink::Play(game_request)
    );
    assert_eq!(DeepLink::from_url(SITE_URL, MODES, 0).unwrap(), DeepLink::Menu);
    for (query, expected_message) in [
        ("mode=chess", "snake, dino"),
        ("mode=snake&size=5", "6 to 128"),
        ("mode=snake&seed=x", "seed"),
    ] {
        assert!(
            DeepLink::from_url(&format!("?{query}"), MODES, 0)
                .unwrap_err()
                .to_string()
                .contains(expected_message)
        );
    }
}

#[test]
fn daily_seed_depends_only_on_date_and_mode() {
    let date = LocalDate(20_822);
    assert_eq!(date.to_string(), "2027-01-04");
    let get_seed =
        |date: LocalDate, mode| date.create_daily_config(MODES.find_mode(mode).unwrap()).seed;
    assert_eq!(get_seed(date, "snake"), 254_145_809);
    assert_ne!(get_seed(date, "snake"), get_seed(date, "suika"));
    assert_ne!(get_seed(date, "snake"), get_seed(LocalDate(20_823), "snake"));
}
