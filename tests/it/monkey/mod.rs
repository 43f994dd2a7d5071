//! Monkey test: sends seeded random input to two app instances that share a data directory.
//! `MONKEY_EVENTS` sets the event count, and `MONKEY_SEED` the RNG seed.

mod ledger;

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex},
};

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::{GamepadButton::*, KeyCode::*, *},
    window::{WindowFocused, WindowOccluded},
};
use ledger::{PersistenceOracle, observe_app};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{InputAction, Menu, OpenFile, Screen},
        toast::Toast,
        ui::{EditorAction, LibraryAction, LobbyAction, Rival, UiAction},
    },
    sim::{DeepLink, GameRng, InGame},
};

use crate::{
    lbreakout,
    support::{TestApp, create_random_config, iter_modes_with_levels, read_env_u64},
};

const KEYS: [KeyCode; 23] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyW, KeyA, KeyS, KeyD, Space, Enter, Enter, Escape,
    KeyP, KeyR, KeyZ, KeyM, KeyF, Tab, KeyE, KeyY, KeyI, KeyJ, Numpad6,
];
const GAMEPAD_BUTTONS: [GamepadButton; 10] =
    [DPadUp, DPadDown, DPadLeft, DPadRight, South, East, West, North, Start, GamepadButton::Select];
const WINDOW_SIZES: [(f32, f32); 7] = [
    (1280.0, 720.0),
    (1920.0, 1080.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (240.0, 240.0),
    (1.0, 1.0),
    (0.0, 0.0),
];
const EVENTS_BETWEEN_CHECKS: u64 = 500;
const EVENTS_BETWEEN_STORAGE_CHECKS: u64 = 20;

fn choose_random<T: Clone>(rng: &mut GameRng, choices: &[T]) -> T {
    rng.choose_item(choices.iter().cloned()).unwrap()
}

/// Returns a button's center with probability 2/3: uniform positions rarely leave a menu.
fn choose_pointer_position(app: &mut TestApp, rng: &mut GameRng) -> Vec2 {
    let random_position =
        Vec2::new(rng.random_range(-50.0, 1400.0), rng.random_range(-50.0, 900.0));
    rng.choose_item(app.list_buttons().iter())
        .filter(|_| rng.random_below(3) > 0)
        .map_or(random_position, |(_, rect)| rect.center())
}

/// Sends one random event. Updates with probability 1/2, so a frame may receive several.
fn send_random_event(app: &mut TestApp, rng: &mut GameRng) {
    let window = app.window;
    match rng.random_below(200) {
        0..90 => {
            let key = choose_random(rng, &KEYS);
            app.send_key_event(key, Key::Dead(None), ButtonState::Pressed);
            if rng.random_below(8) > 0 {
                app.send_key_event(key, Key::Dead(None), ButtonState::Released);
            }
        }
        90..96 => {
            let position = choose_pointer_position(app, rng);
            app.click_at(position);
            app.run_frames(rng.random_below(10));
            app.click_at(position);
        }
        96..120 => {
            let position = choose_pointer_position(app, rng);
            app.send_mouse_events(
                position,
                &[ButtonState::Pressed, ButtonState::Released][rng.random_below(8) as usize / 7..],
            );
        }
        120..160 => {
            let phases =
                [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
            let position = choose_pointer_position(app, rng);
            app.send_touch_event(rng.random_below(3).into(), choose_random(rng, &phases), position);
        }
        160..180 => app.send_gamepad_button_event(
            choose_random(rng, &GAMEPAD_BUTTONS),
            rng.random_below(2) as f32,
        ),
        180..186 => {
            app.set_left_stick(Vec2::new(rng.random_range(-1.0, 1.0), rng.random_range(-1.0, 1.0)))
        }
        186..188 => app.set_gamepad_connected(rng.random_below(3) > 0),
        188..190 => {
            let (width, height) = choose_random(rng, &WINDOW_SIZES);
            app.resize_window(width, height);
        }
        190 => app.write_message(WindowFocused { window, focused: rng.random_below(2) == 0 }),
        191 => app.write_message(WindowOccluded { window, occluded: rng.random_below(2) == 0 }),
        192..196 => app.set_frame_rate(choose_random(rng, &[5, 5, 5, 60, 144])),
        196 if rng.random_below(2) == 0 => {
            let level_set = lbreakout::create_level_text("A", "B", "d*!v..........")
                .repeat(rng.random_below(15) as usize);
            let files = [
                level_set.as_bytes(),
                b"S.AH",
                b"S..",
                b"\xff",
                include_bytes!("../../fixtures/dino.orchard"),
            ];
            app.write_message(OpenFile(choose_random(rng, &files).into()));
        }
        197 if rng.random_below(2) == 0 => {
            let config = create_random_config(
                rng.choose_item(MODES.0.iter()).unwrap(),
                rng.random_below(8).into(),
            );
            app.open_link(&DeepLink::format_challenge_url(Some(""), &config, 3).unwrap());
        }
        198 if rng.random_below(4) == 0 => {
            let mode = choose_random(rng, &Vec::from_iter(iter_modes_with_levels()));
            app.send_actions(&[
                UiAction::Library(LibraryAction::Open(mode)),
                UiAction::Editor(EditorAction::NewLevel),
            ]);
        }
        199 if rng.random_below(3) == 0 => {
            let mode = rng.choose_item(MODES.0.iter()).unwrap();
            let actions = [UiAction::Lobby(LobbyAction::Open(mode)), UiAction::Race(Rival::Bot)];
            app.send_actions(&[
                UiAction::ExitToMenu,
                UiAction::OpenOptions(mode),
                choose_random(rng, &actions),
            ]);
        }
        _ => app.run_frames(rng.random_below(12)),
    }
    if rng.random_below(2) == 0 {
        app.update();
    }
}

/// Navigates to `Menu::Main` using only taps on UI buttons.
fn return_to_menu_by_touch(app: &mut TestApp) {
    app.resize_window(390.0, 844.0);
    app.set_frame_rate(60);
    // A held direction repeats, which prolongs the input cooldown.
    app.set_gamepad_connected(false);
    let exit_predicates: [fn(&UiAction) -> bool; 3] = [
        |action| *action == UiAction::ExitToMenu,
        |action| matches!(action, UiAction::Back | UiAction::PressVirtualKey(InputAction::Pause)),
        |action| {
            matches!(
                action,
                UiAction::Editor(EditorAction::EditCurrentLevel)
                    | UiAction::OpenLevelSelect(_)
                    | UiAction::Library(LibraryAction::OpenSet(_))
            )
        },
    ];
    for _ in 0..12 {
        app.update_until_loaded();
        // Exceeds the double-tap interval and the input cooldown.
        app.run_frames(35);
        if app.get_screen() == Screen::Menu(Menu::Main) {
            return;
        }
        let buttons = app.list_buttons();
        let exit_button = exit_predicates
            .iter()
            .find_map(|is_exit| buttons.iter().find(|(action, _)| is_exit(action)));
        let (_, rect) =
            exit_button.unwrap_or_else(|| panic!("{:?} has no exit button", app.get_screen()));
        app.apply_touch(TouchPhase::Started, rect.center());
        app.apply_touch(TouchPhase::Ended, rect.center());
    }
    panic!("`Menu::Main` was not reached within 12 taps, stopped on {:?}", app.get_screen());
}

/// Returns the counts of non-UI entities with `Transform` or `InGame`, and of UI roots. Child
/// nodes are excluded, because their count depends on the save data.
fn count_entities(app: &mut TestApp) -> (usize, usize) {
    let world = app.world_mut();
    let mut world_entities =
        world.query_filtered::<(), (Or<(With<Transform>, With<InGame>)>, Without<Node>)>();
    let mut ui_roots = world.query_filtered::<(), (With<Node>, Without<ChildOf>, Without<Toast>)>();
    (world_entities.iter(world).count(), ui_roots.iter(world).count())
}

#[test]
fn monkey_input_causes_no_data_loss_panic_navigation_trap_or_leak() {
    let mut rng = GameRng::new(read_env_u64("MONKEY_SEED", 1));
    let oracle = Arc::new(Mutex::new(PersistenceOracle::default()));
    let attach_oracle = |mut app: TestApp| {
        observe_app(&mut app, &oracle);
        app
    };
    let mut active_app = attach_oracle(TestApp::new());
    let mut background_app = attach_oracle(active_app.create_second_instance());
    active_app.resize_window(390.0, 844.0);
    let initial_counts = count_entities(&mut active_app);
    let mut visited_screens = BTreeSet::new();
    for event_number in 1..=read_env_u64("MONKEY_EVENTS", 15_000) {
        match rng.random_below(600) {
            0 => {
                active_app.write_message(AppExit::Success);
                active_app.update();
                active_app = attach_oracle(active_app.create_second_instance());
            }
            1..7 => {
                let window = active_app.window;
                active_app.write_message(WindowFocused { window, focused: false });
                active_app.run_frames(2);
                std::mem::swap(&mut active_app, &mut background_app);
                let window = active_app.window;
                active_app.write_message(WindowFocused { window, focused: true });
            }
            _ => send_random_event(&mut active_app, &mut rng),
        }
        visited_screens.insert(active_app.get_screen().as_str());
        if event_number.is_multiple_of(EVENTS_BETWEEN_STORAGE_CHECKS) {
            oracle.lock().unwrap().check_storage(active_app.data_directory());
        }
        if event_number.is_multiple_of(EVENTS_BETWEEN_CHECKS) {
            for app in [&mut active_app, &mut background_app] {
                return_to_menu_by_touch(app);
                assert_eq!(count_entities(app), initial_counts, "after {event_number} events");
            }
            let mut oracle = oracle.lock().unwrap();
            oracle.check_storage(active_app.data_directory());
            oracle.check_played_games();
        }
    }
    let PersistenceOracle { finished_count, max_stored_count, .. } = *oracle.lock().unwrap();
    println!(
        "{finished_count} games finished, {max_stored_count} saved at once, on {visited_screens:?}"
    );
    assert!(visited_screens.len() >= 12 && finished_count > 10 && max_stored_count > 5);
}
