//! The app as a desktop screen reader uses it: through AccessKit's nodes and action requests.

use std::collections::BTreeSet;

use accesskit::{Action, NodeId, Role, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    prelude::{KeyCode::*, *},
};
use orchard_arcade::shell::{
    common::{AppSystems, InputAction, Menu, Screen},
    input::FrameInput,
    localization::WORD_JOINER,
    ui::{ActionButton, AwardsTab, LibraryAction, LobbyAction, ShareTarget, ToggleId, UiAction},
};

use crate::support::{TestApp, find_mode, leave_game, make_progress};

/// The actions and key presses that have reached their handlers.
#[derive(Resource, Default)]
struct HandledActions(Vec<UiAction>);

fn record_actions(
    mut actions: MessageReader<UiAction>,
    input: Res<FrameInput>,
    mut handled: ResMut<HandledActions>,
) {
    handled.0.extend(actions.read());
    handled.0.extend(input.presses.iter().copied().map(UiAction::PressVirtualKey));
}

fn list_accessible_buttons(app: &mut TestApp) -> Vec<(Entity, UiAction)> {
    let mut nodes = app.world_mut().query::<(Entity, &AccessibilityNode, &ActionButton)>();
    let to_entry = |(entity, node, button): (Entity, &AccessibilityNode, &ActionButton)| {
        assert_eq!(node.role(), Role::Button, "{:?}", button.0);
        assert!(node.label().is_some_and(|label| !label.is_empty()), "{:?}", button.0);
        assert!(node.supports_action(Action::Click), "{:?}", button.0);
        (entity, button.0)
    };
    nodes.iter(app.world()).map(to_entry).collect()
}

fn press_button(app: &mut TestApp, action: UiAction) {
    let buttons = list_accessible_buttons(app);
    let button = buttons.iter().find(|(_, button_action)| *button_action == action);
    let (entity, _) = button.unwrap_or_else(|| panic!("{:?} has no {action:?}", app.get_screen()));
    app.write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(entity.to_bits()),
        data: None,
    }));
    app.update_until_loaded();
}

fn read_live_region(app: &mut TestApp) -> String {
    let mut nodes = app.world_mut().query::<&AccessibilityNode>();
    let region = nodes.iter(app.world()).find(|node| node.live().is_some());
    region.and_then(|node| node.value()).unwrap_or_default().into()
}

/// Asserts that each visible text is a node's value, or in the name or description of a button.
fn assert_texts_are_accessible(app: &mut TestApp) {
    let mut texts = app.world_mut().query::<(Entity, &Text, &InheritedVisibility)>();
    let (world, status_text) = (app.world(), app.get_accessibility_status().to_text());
    for (entity, text, _) in
        texts.iter(world).filter(|(_, text, visibility)| visibility.get() && !text.is_empty())
    {
        let mut ancestors =
            std::iter::successors(Some(entity), |child| Some(world.get::<ChildOf>(*child)?.0));
        let button = ancestors.find(|ancestor| world.get::<ActionButton>(*ancestor).is_some());
        let node = world.get::<AccessibilityNode>(button.unwrap_or(entity)).unwrap();
        let spoken_text: String =
            [node.label(), node.description(), node.value()].into_iter().flatten().collect();
        let text = text.replace(WORD_JOINER, "");
        let mut words = text.split(|character: char| !character.is_alphanumeric());
        assert!(
            words.all(|word| spoken_text.contains(word)),
            "{text:?} is spoken as {spoken_text:?}"
        );
        if button.is_none() && text != "Orchard Arcade" {
            assert!(
                status_text.contains(node.value().unwrap()),
                "{text:?} is not in {status_text:?}"
            );
        }
    }
}

fn finish_snake_game(app: &mut TestApp) {
    app.open_link("?mode=snake&seed=1&size=6");
    app.tap_keys(&[ArrowDown]);
    app.run_until_result_screen();
}

#[test]
fn every_button_of_every_screen_can_be_pressed_and_every_text_is_spoken() {
    use UiAction::*;
    let open_functions: [fn(&mut TestApp); 34] = [
        |_| {},
        |app| app.send_actions(&[OpenOptions(find_mode("snake"))]),
        |app| app.send_actions(&[OpenOptions(find_mode("snake")), OpenMenu(Menu::HighScores)]),
        |app| app.send_actions(&[OpenLevelSelect(find_mode("dino"))]),
        |app| app.send_actions(&[OpenLevelSelect(find_mode("breakout"))]),
        |app| app.send_actions(&[OpenMenu(Menu::SavedGames)]),
        |app| app.send_actions(&[DeleteGame(app.get_save_file().games[0].get_key())]),
        |app| app.send_actions(&[OpenMenu(Menu::Settings)]),
        |app| app.send_actions(&[OpenMenu(Menu::KeyBindings)]),
        |app| app.open_link("?mode=dino"),
        |app| app.open_link("?mode=worm"),
        |app| app.open_link("?mode=suika&hold=true"),
        |app| app.open_link("?mode=breakout"),
        |app| app.send_actions(&[NewGame(find_mode("snake")), Back]),
        |app| app.send_actions(&[Library(LibraryAction::Open(find_mode("worm")))]),
        |app| app.open_blank_level("dino"),
        |app| {
            app.open_blank_level("worm");
            app.send_actions(&[OpenMenu(Menu::LevelDetails)]);
        },
        |app| app.send_actions(&[Paste]),
        |app| app.send_actions(&[OpenMenu(Menu::Awards), ShowAwards(AwardsTab::Statistics)]),
        |app| app.send_actions(&[OpenMenu(Menu::Awards), ShowAwards(AwardsTab::Cosmetics)]),
        |app| app.send_actions(&[NewGame(find_mode("worm")), Back, OpenMenu(Menu::Legend)]),
        |app| {
            app.open_link("?mode=breakout&run=true");
            crate::runs::clear_level(app.world_mut());
            app.run_frames(4);
        },
        |app| app.send_actions(&[OpenOptions(find_mode("suika")), OpenMenu(Menu::Album)]),
        |app| {
            app.send_actions(&[
                OpenOptions(find_mode("snake")),
                ClearFlags,
                OpenMenu(Menu::FlagPicker),
            ])
        },
        |app| app.send_actions(&[OpenOptions(find_mode("snake")), OpenMenu(Menu::Race)]),
        |app| {
            let actions = [
                LobbyAction::Open(find_mode("snake")),
                LobbyAction::ClearSeats,
                LobbyAction::Join(0),
            ];
            app.send_actions(&actions.map(Lobby));
        },
        |app| app.open_link("?mode=suika&players=2"),
        |app| {
            app.open_link("?mode=snake&seed=1&size=6&players=bot");
            app.tap_keys(&[ArrowDown]);
            app.run_until_result_screen();
        },
        |app| {
            finish_snake_game(app);
            app.send_actions(&[ShowQrCode(ShareTarget::ReplayLink)]);
        },
        finish_snake_game,
        |app| {
            finish_snake_game(app);
            app.send_actions(&[OpenMenu(Menu::Share)]);
        },
        |app| {
            finish_snake_game(app);
            app.send_actions(&[WatchLastReplay]);
        },
        |app| app.send_actions(&[WatchBot(find_mode("worm"))]),
        |app| app.send_actions(&[Play(find_mode("suika"))]),
    ];
    let (mut pressed_count, mut visited_screens) = (0, BTreeSet::new());
    for open_screen in open_functions {
        let mut app = TestApp::new();
        app.init_resource::<HandledActions>()
            .add_systems(PreUpdate, record_actions.in_set(AppSystems::HandleActions));
        app.send_actions(&[Toggle(ToggleId::VirtualDpad), Play(find_mode("suika"))]);
        make_progress(&mut app);
        leave_game(&mut app);
        finish_snake_game(&mut app);
        let reopen_screen = |app: &mut TestApp| {
            app.send_actions(&[ExitToMenu]);
            open_screen(app);
            app.update();
        };
        reopen_screen(&mut app);
        visited_screens.insert(app.get_screen().as_str());
        assert_texts_are_accessible(&mut app);
        let mut actions =
            Vec::from_iter(list_accessible_buttons(&mut app).into_iter().map(|(_, action)| action));
        // `PickFile` would open a real dialog. A deletion is last, because it removes buttons.
        actions.retain(|action| *action != PickFile);
        actions.sort_by_key(|action| matches!(action, ConfirmDelete(_)));
        for action in actions {
            app.world_mut().resource_mut::<HandledActions>().0.clear();
            press_button(&mut app, action);
            assert!(app.world().resource::<HandledActions>().0.contains(&action), "{action:?}");
            pressed_count += 1;
            if !matches!(action, ConfirmDelete(_)) {
                reopen_screen(&mut app);
            }
        }
    }
    assert_eq!(visited_screens.len(), 27, "{visited_screens:?}");
    assert!(pressed_count > 150, "{pressed_count}");
}

#[test]
fn live_region_speaks_only_what_changed() {
    let mut app = TestApp::new();
    app.send_actions(&[UiAction::OpenLevelSelect(find_mode("breakout"))]);
    press_button(&mut app, UiAction::ChangePage(1));
    assert!(
        read_live_region(&mut app).starts_with("Page 2 of 3."),
        "{}",
        read_live_region(&mut app)
    );
    app.send_actions(&[UiAction::OpenMenu(Menu::Settings)]);
    app.tap_keys(&[ArrowDown, ArrowLeft]);
    assert_eq!(read_live_region(&mut app), "Effects: 70%.");
    finish_snake_game(&mut app);
    assert!(read_live_region(&mut app).contains("New best!"));
}

#[test]
fn dino_level_can_be_won_from_spoken_text() {
    let mut app = TestApp::from_query("mode=dino&stage=1");
    assert!(read_live_region(&mut app).contains(
        "Row 1, column 2: you. Up: edge. Right: grass. Down: wall. Left: home. Press B, or pause"
    ));
    let board =
        "Rows: 2. Columns: 4. Row 1: home, you, grass, apple. Row 2: wall, wall, grass, grass.";
    for expected in [format!("{board} "), board.into()] {
        app.tap_keys(&[KeyB]);
        assert_eq!(read_live_region(&mut app), expected);
    }
    app.tap_keys(&[ArrowRight, ArrowRight, ArrowDown]);
    assert!(
        read_live_region(&mut app).contains("Row 2, column 4: you. Up: last baby. Right: edge.")
    );
    app.tap_keys(&[ArrowUp]);
    assert_eq!(read_live_region(&mut app), "You cannot turn back. ");
    app.tap_keys(&[ArrowRight]);
    assert!(read_live_region(&mut app).contains("Something is in the way."));
    for _ in 0..4 {
        press_button(&mut app, UiAction::PressVirtualKey(InputAction::Confirm));
        app.run_frames(10);
        let is_up = read_live_region(&mut app).contains("Hint: go up");
        app.tap_keys(&[if is_up { ArrowUp } else { ArrowLeft }]);
    }
    assert!(read_live_region(&mut app).contains("3 of 3 stars"), "{}", read_live_region(&mut app));
}

#[test]
fn idle_demo_does_not_start_with_screen_reader() {
    for (has_screen_reader, expected) in [(false, Screen::Demo), (true, Menu::Main.into())] {
        let mut app = TestApp::new();
        app.world().resource::<AccessibilityRequested>().set(has_screen_reader);
        app.set_frame_rate(5);
        app.run_frames(160);
        assert_eq!(app.get_screen(), expected);
    }
}
