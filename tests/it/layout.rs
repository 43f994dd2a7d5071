//! Every screen fits every window size, in both languages.

use std::collections::BTreeMap;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::{KeyCode::*, *},
    text::TextLayoutInfo,
};
use orchard_arcade::{
    modes::{
        MODES,
        breakout::{Perk, Run},
    },
    shell::{
        common::{Language, Menu, PlayerStyle},
        localization::Localization,
        save::BOT_TALLY_KEY,
        ui::{
            ActionButton, AwardsTab, EditorAction, LibraryAction, LobbyAction, Rival, ShareTarget,
            StepperId, ToggleId, UiAction, get_node_rect,
        },
    },
    sim::LevelLink,
};

use crate::{
    screens::create_app_after_snake_loss,
    support::{TestApp, iter_modes_with_levels, play_until_end},
};

/// Asserts that buttons are at least 44 px and inside the window, and that each text is inside
/// all of its ancestor nodes.
fn assert_nodes_fit(app: &mut TestApp, context: &str) {
    let context = format!("{:?} {context}", app.get_screen());
    let window = app.world().get::<Window>(app.window).unwrap().clone();
    let window_rect = Rect::from_corners(Vec2::ZERO, window.size());
    let is_contained =
        |inner: Rect, outer: Rect| outer.inflate(1.0).union(inner) == outer.inflate(1.0);
    for (action, rect) in app.list_buttons() {
        assert!(
            rect.size().min_element() >= 44.0 && is_contained(rect, window_rect),
            "{action:?} at {rect:?} on {context}"
        );
    }
    let mut texts = app.world_mut().query::<(Entity, &Text, &TextLayoutInfo)>();
    let world = app.world();
    let get_rect =
        |entity| get_node_rect(world.get(entity).unwrap(), world.get(entity).unwrap(), &window);
    for (entity, text, layout) in texts.iter(world).filter(|(_, text, _)| !text.is_empty()) {
        // The measured width of a wrapped line includes its trailing space.
        let rect = Rect::from_center_size(
            get_rect(entity).center(),
            (layout.size - 6.0 * Vec2::X).max(Vec2::ZERO),
        );
        let mut outer = world.get::<ChildOf>(entity);
        while let Some(ChildOf(parent)) = outer {
            assert!(
                is_contained(rect, get_rect(*parent)),
                "{:?} overflows an ancestor node on {context}",
                text.0
            );
            outer = world.get(*parent);
        }
    }
}

/// Waits for the screen's animation first.
fn assert_layout_fits(app: &mut TestApp, context: &str) {
    app.run_frames(14);
    assert_nodes_fit(app, context);
}

fn assert_fits_after(app: &mut TestApp, actions: &[UiAction]) {
    for action in actions {
        app.send_actions(&[*action]);
        let language = app.get_save_file().settings.language;
        let window_size = app.world().get::<Window>(app.window).unwrap().size();
        assert_layout_fits(app, &format!("after {action:?} in {language:?} at {window_size}"));
    }
}

#[test]
fn every_screen_fits_every_window_size_in_both_languages() {
    let mut app = create_app_after_snake_loss();
    app.write_message(UiAction::Toggle(ToggleId::VirtualDpad));
    let snake = MODES.find_mode("snake").unwrap();
    for _ in 0..10 {
        app.open_link("?mode=snake&seed=1");
        app.tap_keys(&[ArrowDown]);
        app.run_until_result_screen();
    }
    for language in Language::ALL {
        app.set_language(language);
        for (width, height) in [(1280.0, 720.0), (1920.0, 1080.0), (390.0, 844.0), (844.0, 390.0)] {
            let context = format!("in {language:?} at {width}×{height}");
            app.resize_window(width, height);
            for mode in MODES.iter() {
                assert_fits_after(&mut app, &[UiAction::NewGame(mode)]);
                app.tap_keys(&[Space]);
                assert_fits_after(
                    &mut app,
                    &[UiAction::Back, UiAction::ExitToMenu, UiAction::OpenOptions(mode)],
                );
                for spec in mode.options {
                    assert_fits_after(&mut app, &[UiAction::CycleOption(spec); 2]);
                }
                assert_fits_after(
                    &mut app,
                    &[UiAction::NewGame(mode), UiAction::ExitToMenu, UiAction::ResetOptions],
                );
                if mode.level_format.is_some() {
                    assert_fits_after(
                        &mut app,
                        &[
                            UiAction::OpenLevelSelect(mode),
                            UiAction::ChangePage(1),
                            UiAction::ChangePage(1),
                            UiAction::StartLevel(mode, 12),
                            UiAction::Back,
                        ],
                    );
                }
            }
            let dino = MODES.find_mode("dino").unwrap();
            assert_fits_after(
                &mut app,
                &[
                    UiAction::WatchBot(snake),
                    UiAction::OpenLevelSelect(dino),
                    UiAction::StartLevel(dino, 1),
                ],
            );
            app.tap_keys(&[ArrowLeft]);
            app.run_until_result_screen();
            assert_layout_fits(&mut app, &context);
            app.write_message(UiAction::ExitToMenu);
            let dialogs =
                [Menu::HighScores, Menu::Settings, Menu::KeyBindings].map(UiAction::OpenMenu);
            assert_fits_after(&mut app, &[UiAction::OpenOptions(snake)]);
            assert_fits_after(&mut app, &dialogs);
            app.open_link(
                "?mode=snake&stage=11&players=bot&wrap=true&portals=3&foods=5&reverse=tail",
            );
            assert_layout_fits(&mut app, &context);
            assert_fits_after(&mut app, &[UiAction::ConfirmNewGame]);
            app.tap_keys(&[ArrowRight]);
            assert_fits_after(
                &mut app,
                &[
                    UiAction::Back,
                    UiAction::Restart,
                    UiAction::ExitToMenu,
                    UiAction::OpenMenu(Menu::SavedGames),
                ],
            );
            let key = app.get_save_file().games[0].get_key();
            assert_fits_after(
                &mut app,
                &[UiAction::ChangePage(-1), UiAction::DeleteGame(key), UiAction::Back],
            );
            for mode in ["dino", "snake"] {
                assert_fits_after(
                    &mut app,
                    &[UiAction::StartDaily(MODES.find_mode(mode).unwrap())],
                );
                play_until_end(&mut app);
                app.run_until_result_screen();
                assert_fits_after(
                    &mut app,
                    &[UiAction::OpenMenu(Menu::Share), UiAction::Back, UiAction::WatchLastReplay],
                );
            }
        }
    }
}

#[test]
fn twist_match_and_race_screens_fit_every_window_size_in_both_languages() {
    use LobbyAction::*;
    use UiAction::*;
    let mut app = TestApp::new();
    let [snake, suika] = ["snake", "suika"].map(|id| MODES.find_mode(id).unwrap());
    let keys = PlayerStyle::ALL.map(PlayerStyle::as_str).into_iter().chain([BOT_TALLY_KEY]);
    let win_counts = BTreeMap::from_iter(keys.map(|key| (key.to_owned(), 12)));
    app.modify_save_data(move |data| {
        _ = data.match_wins.insert("snake".into(), win_counts.clone())
    });
    for language in Language::ALL {
        app.set_language(language);
        for (width, height) in [(1280.0, 720.0), (376.0, 660.0), (750.0, 346.0)] {
            app.resize_window(width, height);
            assert_fits_after(
                &mut app,
                &[
                    OpenOptions(snake),
                    OpenMenu(Menu::FlagPicker),
                    ToggleFlag(8),
                    ToggleFlag(256),
                    NewGame(snake),
                    Back,
                ],
            );
            assert_fits_after(
                &mut app,
                &[
                    ExitToMenu,
                    OpenOptions(snake),
                    ClearFlags,
                    StartLevel(snake, 12),
                    ConfirmNewGame,
                ],
            );
            app.tap_keys(&[ArrowUp]);
            app.run_until_result_screen();
            assert_layout_fits(&mut app, "after a maze");
            assert_fits_after(
                &mut app,
                &[
                    ExitToMenu,
                    OpenOptions(suika),
                    OpenMenu(Menu::Album),
                    Back,
                    OpenMenu(Menu::FlagPicker),
                ],
            );
            for mode in [suika, snake] {
                assert_fits_after(
                    &mut app,
                    &[
                        Open(mode),
                        ClearSeats,
                        Join(0),
                        Join(1),
                        Join(2),
                        Join(3),
                        StepLevel(-1),
                        StepLevel(1),
                        Start,
                    ]
                    .map(Lobby),
                );
                assert_fits_after(&mut app, &[Back]);
            }
            for link in [
                "?mode=snake&size=8&players=1&bots=5",
                "?mode=suika&players=bot&timed=true&skill=hard",
            ] {
                app.open_link(link);
                app.tap_keys(&[ArrowUp]);
                assert_layout_fits(&mut app, link);
                app.set_frame_rate(5);
                app.run_until_result_screen();
                app.set_frame_rate(60);
                assert_fits_after(&mut app, &[ChangePage(1), WatchLastReplay]);
            }
            assert_fits_after(
                &mut app,
                &[ExitToMenu, OpenOptions(snake), OpenMenu(Menu::Race), Race(Rival::Bot)],
            );
            app.tap_keys(&[ArrowUp]);
            app.run_until_result_screen();
            assert_fits_after(&mut app, &[ChangePage(1), WatchLastReplay, Race(Rival::Replay)]);
        }
    }
}

#[test]
fn editor_screens_fit_every_window_size_in_both_languages() {
    use EditorAction::*;
    use UiAction::*;
    let mut app = TestApp::new();
    for language in Language::ALL {
        app.set_language(language);
        for (width, height) in [(1280.0, 720.0), (376.0, 660.0), (390.0, 844.0), (750.0, 346.0)] {
            app.resize_window(width, height);
            for mode in iter_modes_with_levels() {
                let mut level = mode.level_format().unwrap().list_built_in_levels().remove(0);
                level.metadata.name = "A level with quite a long name, as names go".into();
                app.open_link(&LevelLink { mode, level }.to_link(Some("")));
                assert_fits_after(
                    &mut app,
                    &[ConfirmNewGame, Back, Resume, Editor(EditCurrentLevel)],
                );
                for tile_index in
                    0..app.world().resource::<orchard_arcade::shell::editor::Toolbox>().tiles.len()
                {
                    assert_fits_after(&mut app, &[Editor(SelectTile(tile_index))]);
                }
                assert_fits_after(&mut app, &[Editor(Playtest), Back, Editor(ConfirmShare)]);
                assert_fits_after(&mut app, &[ShowQrCode(ShareTarget::LevelLink), Back, Back]);
                assert_fits_after(&mut app, &[OpenMenu(Menu::LevelDetails), Editor(Rename), Back]);
                assert_fits_after(
                    &mut app,
                    &[Editor(Delete), Back, Step(StepperId::LevelPosition, 1)],
                );
                assert_fits_after(
                    &mut app,
                    &[Back, Back, Library(LibraryAction::DeleteSet), Back, Back],
                );
                assert_fits_after(
                    &mut app,
                    &[Library(LibraryAction::ChooseBuiltInLevel), OpenOptions(mode)],
                );
            }
            app.write_message(orchard_arcade::shell::common::OpenFile(
                b"Level:\nSAH\nLevel:\nS.H".into(),
            ));
            app.run_frames(2);
            assert_fits_after(&mut app, &[StartSetLevel(1)]);
            app.tap_keys(&[ArrowRight, ArrowRight]);
            app.run_until_result_screen();
            assert_fits_after(
                &mut app,
                &[OpenMenu(Menu::Share), OpenMenu(Menu::Picture), Back, Back],
            );
        }
    }
}

#[test]
fn award_legend_and_perk_screens_fit_every_window_size_in_both_languages() {
    use UiAction::*;
    let mut app = TestApp::new();
    for language in Language::ALL {
        app.set_language(language);
        for (width, height) in [(1280.0, 720.0), (376.0, 660.0), (750.0, 346.0)] {
            app.resize_window(width, height);
            assert_fits_after(&mut app, &[ExitToMenu, OpenMenu(Menu::Awards)]);
            for (tab, page_count) in [
                (AwardsTab::Achievements, 6),
                (AwardsTab::Statistics, 5),
                (AwardsTab::Cosmetics, 1),
            ] {
                app.send_actions(&[ShowAwards(tab)]);
                for _ in 0..page_count {
                    assert_fits_after(&mut app, &[ChangePage(1)]);
                    assert_descriptions_fit(&mut app);
                }
            }
            app.open_link("?mode=breakout&run=true");
            for offer in Vec::from_iter(Perk::iter_all()).chunks(3) {
                app.world_mut().query::<&mut Run>().single_mut(app.world_mut()).unwrap().offer =
                    offer.into();
                app.run_frames(3);
                assert_layout_fits(&mut app, &format!("{offer:?} in {language:?} at {width}"));
                app.send_actions(&[Choose(0)]);
            }
            assert_fits_after(&mut app, &[Back, OpenMenu(Menu::Legend)]);
            let crate_name = app.world().resource::<Localization>().get_text("brick-crate-1");
            let mut has_crate = false;
            for _ in 0..4 {
                has_crate |= app.has_text(&crate_name);
                assert_descriptions_fit(&mut app);
                assert_fits_after(&mut app, &[ChangePage(1)]);
            }
            assert!(has_crate, "{language:?}");
        }
    }
}

/// Focuses each button in turn, which shows its description.
fn assert_descriptions_fit(app: &mut TestApp) {
    let buttons = Vec::from_iter(
        app.world_mut().query_filtered::<Entity, With<ActionButton>>().iter(app.world()),
    );
    for button in buttons {
        app.world_mut().resource_mut::<InputFocus>().set(button, FocusCause::Navigated);
        app.update();
        assert_nodes_fit(app, "with a description");
    }
}
