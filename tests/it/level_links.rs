//! Level links: their size, their damaged forms, and pasting them.

use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, OpenFile, Screen},
        ui::UiAction,
    },
    sim::{DeepLink, LevelDraft, LevelLink, LevelOrigin, LevelSource, Replay},
};

use crate::support::{TestApp, create_simulation, find_mode, iter_modes_with_levels};

const SITE_URL: &str = "https://example.org/play/";

fn create_link(mode: &str, level_index: usize) -> LevelLink {
    let mode = find_mode(mode);
    LevelLink {
        mode,
        level: mode.level_format().unwrap().list_built_in_levels().remove(level_index),
    }
}

fn parse_pasted_level(text: &str) -> Result<LevelDraft, String> {
    match DeepLink::from_pasted_text(text, MODES, find_mode("snake"), 1) {
        Ok(DeepLink::Play(request))
            if let Some(LevelOrigin::Link(level)) = request.level_origin.clone() =>
        {
            Ok(level)
        }
        Ok(link) => panic!("{text} opened {link:?}"),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn every_built_in_level_fits_its_limit_and_is_unchanged() {
    for mode in iter_modes_with_levels() {
        for level in mode.level_format().unwrap().list_built_in_levels() {
            let text = LevelLink { mode, level: level.clone() }.to_link(None);
            let code = text.strip_prefix("orchard-level=").unwrap();
            assert!(code.len() < if mode.id == "dino" { 150 } else { 600 }, "{text}");
            assert_eq!(parse_pasted_level(&text), Ok(level));
        }
    }
}

#[test]
fn released_link_keeps_opening() {
    let level = parse_pasted_level(include_str!("../fixtures/brook.level")).unwrap();
    let format = find_mode("dino").level_format().unwrap();
    assert_eq!(format.format_level(&level), "Level: Over the Brook\nPar: 6\nSA~.A\n..~..\n..~#H\n");
}

#[test]
fn link_survives_chat_and_email() {
    let link = create_link("dino", 20);
    let (url, bare_code) = (link.to_link(Some(SITE_URL)), link.to_link(None));
    let wrapped_url = format!("{}\r\n> {}", &url[..60], &url[60..]);
    for text in [
        format!("Try my level: {url}. Or level=2!"),
        format!("\u{feff}<{url}>\r\n"),
        url.replace('#', "?utm_source=chat#"),
        url.replace('#', "%23").replace('=', "%3D"),
        wrapped_url,
        bare_code.replace("orchard-level=", " "),
        bare_code,
    ] {
        assert_eq!(parse_pasted_level(&text), Ok(link.level.clone()), "{text}");
    }
}

#[test]
fn damaged_or_forged_link_names_cause() {
    let link = create_link("dino", 20);
    let url = link.to_link(Some(SITE_URL));
    let forge_link = |edit: fn(&mut LevelDraft)| {
        let mut link = link.clone();
        edit(&mut link.level);
        link.to_link(Some(SITE_URL))
    };
    for (text, expected) in [
        (url[..url.len() - 9].into(), "cut off"),
        (format!("{SITE_URL}#level="), "cut off"),
        (url.to_lowercase(), "altered"),
        (url.replace("level=1.", "level=2."), "newer version"),
        (forge_link(|level| level.width = 0), "altered"),
        (forge_link(|level| level.layers.clear()), "altered"),
        (forge_link(|level| level.metadata.name = "A\nAuthor: B".into()), "altered"),
        (forge_link(|level| level.metadata.name = "A".repeat(81)), "too long"),
        (forge_link(|level| level.layers[0] = vec![b'.'; 1 << 20]), "too large"),
    ] {
        let error = parse_pasted_level(&text).unwrap_err();
        assert!(error.contains(expected), "{error} for {expected}");
    }
}

#[test]
fn paste_opens_level_replay_challenge_and_seed() {
    let mut app = TestApp::new();
    let mut paste_text = |text: &str| {
        app.send_actions(&[UiAction::ExitToMenu, UiAction::OpenOptions(find_mode("suika"))]);
        app.click_button(UiAction::Paste);
        app.submit_text(text);
        let game = app.world().get_resource::<orchard_arcade::sim::ActiveGame>();
        let config = game.map(|game| game.get_config().clone());
        (app.get_screen(), config, app.read_toast_text())
    };
    let (screen, config, _) = paste_text(&create_link("worm", 3).to_link(None));
    assert!(screen == Screen::Game && matches!(config.unwrap().level_source, LevelSource::File(_)));

    let replay = Replay::from_world(&mut create_simulation("snake", 7, "size=10"));
    let challenge = DeepLink::format_challenge_url(None, &replay.recording.config, 3).unwrap();
    assert_eq!(paste_text(&replay.to_link(None)).0, Screen::Replay);
    assert_eq!(paste_text(&challenge).1, Some(replay.recording.config));

    let config = paste_text(" 123 ").1.unwrap();
    assert_eq!((config.mode.id, config.seed), ("suika", 123));
    let (screen, _, toast) = paste_text("hello");
    assert_eq!((screen, &*toast), (Menu::Options.into(), "That is not a code, a link or a seed."));
}

#[test]
fn file_is_read_as_link_only_if_it_is_no_level_file() {
    let url = create_link("worm", 3).to_link(Some(SITE_URL));
    for (text, expected_mode) in [(url.clone(), "worm"), (format!("// {url}\nSAH"), "dino")] {
        let mut app = TestApp::new();
        app.write_message(OpenFile(text.into()));
        app.run_frames(3);
        assert_eq!(app.get_active_game().get_mode().id, expected_mode);
    }
}
