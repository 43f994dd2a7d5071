//! Parsing of links and level files that chat clients, email or editors have modified.

use orchard_arcade::{
    modes::{MODES, breakout::BreakoutTuning},
    shell::common::OpenFile,
    sim::{DeepLink, LevelSource, Replay, Simulation},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    cli::run_cli,
    exploits::read_input_fixture,
    lbreakout,
    levels::run_cli_with_file,
    support::{SimulationTestExt, TestApp, create_config, create_simulation},
};

const SITE_URL: &str = "https://example.org/orchard/";

fn list_mangled_links(link: &str) -> Vec<String> {
    vec![
        format!("{link}."),
        format!("<{link}>"),
        format!("({link})"),
        format!("“{link}”!"),
        format!("Look: {link}, and beat that"),
        format!("[my game]({link})"),
        link.replace('=', "%3D"),
        link.replace('=', "%3d").replace('&', "%26"),
        link.replace('&', "&amp;"),
    ]
}

#[test]
fn link_parses_with_surrounding_punctuation_and_escaping() {
    let mut snake = create_simulation("snake", 7, "size=10");
    snake.send_lines("down,left");
    let replay_link = Replay::from_world(&mut snake).to_link(Some(SITE_URL));
    let challenge_link =
        DeepLink::format_challenge_url(Some(SITE_URL), &create_config("snake", 7, "size=10"), 23)
            .unwrap();
    for link in [&replay_link, &challenge_link] {
        let expected = DeepLink::from_url(link, MODES, 0).unwrap();
        for mangled_link in list_mangled_links(link) {
            assert_eq!(
                DeepLink::from_url(&mangled_link, MODES, 0).ok().as_ref(),
                Some(&expected),
                "{mangled_link}"
            );
        }
    }
    let quoted = format!("> {}\r\n> {}\r\n", &replay_link[..70], &replay_link[70..]);
    assert_eq!(
        DeepLink::from_url(&quoted, MODES, 0).unwrap(),
        DeepLink::from_url(&replay_link, MODES, 0).unwrap()
    );
    let directory = TempDir::new().unwrap();
    for mangled_link in
        list_mangled_links(&replay_link).iter().filter(|mangled_link| !mangled_link.contains(' '))
    {
        assert_eq!(
            run_cli(&directory, &format!("replay {mangled_link} --verify"), b"").0,
            0,
            "{mangled_link}"
        );
    }
}

#[test]
fn encoded_replay_ends_with_alphanumeric_character() {
    for seed in (0..600).map(|index| index * index * index * 7919) {
        let replay = Replay::from_world(&mut create_simulation("dino", seed, ""));
        let file = replay.to_file_contents();
        assert!(
            file.ends_with(|last_character: char| last_character.is_ascii_alphanumeric()),
            "{file}"
        );
        assert_eq!(Replay::from_bytes(file.as_bytes(), MODES).unwrap(), replay);
    }
}

#[test]
fn legacy_replay_parses_without_trailing_underscore() {
    let file = include_str!("../fixtures/ends-in-underscore.orchard");
    let trimmed = file.strip_suffix('_').unwrap();
    assert!(
        Simulation::verify_replay(&Replay::from_bytes(trimmed.as_bytes(), MODES).unwrap()).is_ok()
    );
}

#[test]
fn breakout_link_is_under_600_characters_for_every_level() {
    let level_configs = (1..=30).map(|level_number| {
        create_config("breakout", u64::MAX, "").with_level(None, level_number).unwrap()
    });
    for config in level_configs.chain([create_config("breakout", u64::MAX, "")]) {
        let link = Replay::from_world(&mut Simulation::new(config)).to_link(Some(SITE_URL));
        assert!(link.len() < 600, "{} characters", link.len());
    }
}

#[test]
fn breakout_level_edition_1_checksum_is_stable() {
    let tuning = BreakoutTuning { edition: Some(1), ..Default::default() };
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&serde_json::to_vec(tuning.get_levels()).unwrap());
    assert_eq!(checksum.finalize(), 3_246_647_327, "edition 1 is immutable: add a new edition");
}

/// The checksums were computed by the release that wrote format 1.
#[test]
fn file_level_score_list_key_is_stable() {
    for (mode, file, expected) in [
        ("snake", "S.A\n...", 0x1e05_de2a),
        ("dino", include_str!("../fixtures/dino-level.txt"), 0x0cd1_b4a0),
        ("worm", include_str!("../fixtures/worm-level.txt"), 0xbc22_390d),
        ("breakout", include_str!("../fixtures/breakout-level.txt"), 0xeb28_cd72),
    ] {
        let config = create_config(mode, 1, "").with_level(Some(file), 1).unwrap();
        assert_eq!(config.level_source, LevelSource::File(expected), "{mode}");
    }
}

fn get_check_field_values(mode: &str, file: &[u8], field: &str) -> Value {
    let (exit_code, lines, stderr) = run_cli_with_file(file, &format!("check {mode} file"));
    assert_eq!(exit_code, 0, "{stderr}");
    lines.iter().map(|line| line[field].clone()).collect()
}

#[test]
fn content_before_first_level_header_is_parsed() {
    assert_eq!(
        get_check_field_values("dino", &read_input_fixture("first-unnamed.txt"), "width"),
        json!([5, 3])
    );
    let file_with_title = b"My levels\n=========\n\nS.AH\n\nLevel: Two\nS.H";
    assert_eq!(get_check_field_values("dino", file_with_title, "width"), json!([4, 3]));
    let file_with_author =
        b"#########\nAuthor: Ann\nLevel: One\nS.H\nLevel: Two\nAuthor: Bo\nS.H\nLevel: Three\nS.H";
    assert_eq!(
        get_check_field_values("dino", file_with_author, "author"),
        json!(["Ann", "Bo", "Ann"])
    );
    let file = String::from_utf8(read_input_fixture("pace-above.txt")).unwrap();
    let config = create_config("worm", 1, "").with_level(Some(&file), 1).unwrap();
    assert!(config.tuning_json().contains("Pace: 50"));
}

#[test]
fn comments_between_levels_are_skipped() {
    assert_eq!(
        get_check_field_values("dino", &read_input_fixture("comment-between.txt"), "par"),
        json!([6, 6])
    );
    assert_eq!(get_check_field_values("dino", b"// easy\nS.H\n; the end", "width"), json!([3]));
}

#[test]
fn ambiguous_tile_rows_are_rejected_with_cause() {
    let extra_row =
        format!("{}..b...........\n", lbreakout::create_level_text("A", "B", "dddddddddddddd"));
    for (mode, file, expected_message) in [
        ("dino", read_input_fixture("spaces-as-floor.txt"), "space"),
        ("snake", read_input_fixture("spaces-in-box.txt"), "space"),
        ("snake", b"#S #\n# A#".into(), "space"),
        ("dino", b"Level: A\nS.H\nsecond one\nLevel: B\nS.H".into(), "a note starts with"),
        ("dino", b"Level: A\nS.H\n# . x".into(), "'x' is not a tile"),
        ("dino", b"S.xA\n..H.\nLevel: B\nS.H".into(), "'x' is not a tile"),
        ("worm", b"Pace: 500\nLevel: A\nS.A".into(), "a pace is"),
        ("breakout", extra_row.into(), "18 rows"),
    ] {
        let (exit_code, _, stderr) = run_cli_with_file(&file, &format!("check {mode} file"));
        assert!(
            exit_code == 1 && stderr.contains(expected_message),
            "{expected_message}: {stderr}"
        );
    }
    for spaced_rows in ["S A H", "S  .  H\n.  .  .", "S\tA\tH"] {
        assert_eq!(get_check_field_values("dino", spaced_rows.as_bytes(), "width"), json!([3]));
    }
}

#[test]
fn level_names_decode_from_cp949_and_latin_1() {
    assert_eq!(
        get_check_field_values("dino", &read_input_fixture("korean-cp949.txt"), "name"),
        json!(["개울 건너기"])
    );
    for name in ["Crème brûlée", "Zoë", "Größe", "Año", "Forêt d'été"] {
        let latin_1: Vec<_> =
            format!("Level: {name}\nS.H").chars().map(|character| character as u8).collect();
        assert_eq!(get_check_field_values("dino", &latin_1, "name"), json!([name]));
    }
}

#[test]
fn lbreakout_compatible_level_set_parses_completely() {
    assert_eq!(
        get_check_field_values("breakout", &read_input_fixture("uppercase-bricks.txt"), "bricks"),
        json!([12])
    );
    let numbered_level =
        lbreakout::create_level_text("A", "B", "dddddddddddddd").replace("Level:", "Level: 1");
    assert_eq!(
        get_check_field_values("breakout", numbered_level.as_bytes(), "bricks"),
        json!([14])
    );
}

#[test]
fn dropped_file_with_spaces_as_floor_reports_spaces() {
    let mut app = TestApp::new();
    let text = "######\n#S   #\n#   H#\n######\n";
    app.write_message(OpenFile(text.into()));
    app.run_frames(2);
    assert!(app.read_toast_text().contains("A space is not a tile"));
}
