//! The screen stack, focus navigation, and in-place updates of a screen.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashSet,
    prelude::{KeyCode::*, *},
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};
use orchard_arcade::shell::{
    common::{Activity, Menu, OpenFile, Screen},
    ui::{ActionButton, ToggleId, UiAction},
};

use crate::support::{TestApp, find_mode};

fn get_states(app: &TestApp) -> (Activity, Menu) {
    (**app.world().resource::<State<Activity>>(), **app.world().resource::<State<Menu>>())
}

fn list_focusable_buttons(app: &mut TestApp) -> HashSet<Entity> {
    let mut buttons = app.world_mut().query_filtered::<Entity, With<AutoDirectionalNavigation>>();
    buttons.iter(app.world()).collect()
}

#[test]
fn back_closes_one_menu_and_activity_is_kept_beneath_menus() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    app.tap_keys(&[Escape]);
    app.click_button(UiAction::OpenMenu(Menu::Settings));
    app.click_button(UiAction::OpenMenu(Menu::KeyBindings));
    for expected_menu in [Menu::KeyBindings, Menu::Settings, Menu::Pause, Menu::None, Menu::Pause] {
        assert_eq!(get_states(&app), (Activity::Playing, expected_menu));
        app.tap_keys(&[Escape]);
    }
}

#[test]
fn back_from_dropped_level_set_skips_another_modes_campaign_map() {
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenLevelSelect(find_mode("dino")));
    let level_set = crate::lbreakout::create_level_text("A", "B", "d.............").repeat(2);
    app.write_message(OpenFile(level_set.into()));
    app.run_frames(2);
    assert_eq!(app.get_screen(), Screen::Menu(Menu::LevelSelect));
    app.tap_keys(&[Escape]);
    assert_eq!(get_states(&app), (Activity::None, Menu::Main));
}

#[test]
fn changing_setting_keeps_button_entities_and_focus() {
    let mut app = TestApp::new();
    app.click_button(UiAction::OpenMenu(Menu::Settings));
    let initial_buttons = list_focusable_buttons(&mut app);
    let toggle_action = UiAction::Toggle(ToggleId::HighContrast);
    app.click_button(toggle_action);
    assert!(app.get_save_file().settings.high_contrast);
    assert_eq!(list_focusable_buttons(&mut app), initial_buttons);
    assert_eq!(app.get_focused_action(), Some(toggle_action));
}

/// Returns the buttons that arrow keys can reach from the focused one.
fn find_reachable_buttons(app: &mut TestApp) -> HashSet<Entity> {
    let get_focus = |app: &TestApp| app.world().resource::<InputFocus>().get().unwrap();
    let mut unvisited = vec![get_focus(app)];
    let mut reached = HashSet::from([unvisited[0]]);
    while let Some(button) = unvisited.pop() {
        // On a stepper, left and right would change its value.
        let is_stepper =
            matches!(app.world().get(button), Some(ActionButton(UiAction::Step(_, 0))));
        for key in &[ArrowUp, ArrowDown, ArrowLeft, ArrowRight][..if is_stepper { 2 } else { 4 }] {
            app.world_mut().resource_mut::<InputFocus>().set(button, FocusCause::Navigated);
            app.tap_keys(&[*key]);
            if reached.insert(get_focus(app)) {
                unvisited.push(get_focus(app));
            }
        }
    }
    reached
}

#[test]
fn arrow_keys_reach_every_button_at_every_breakpoint() {
    let (snake, dino) = (find_mode("snake"), find_mode("dino"));
    let mut app = TestApp::new();
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
        app.resize_window(width, height);
        for action in [
            UiAction::ExitToMenu,
            UiAction::OpenMenu(Menu::Settings),
            UiAction::OpenMenu(Menu::KeyBindings),
            UiAction::OpenLevelSelect(dino),
            UiAction::OpenOptions(snake),
            UiAction::OpenLevelSelect(snake),
        ] {
            app.write_message(action);
            app.run_frames(20);
            let expected = list_focusable_buttons(&mut app);
            assert_eq!(
                find_reachable_buttons(&mut app),
                expected,
                "{action:?} at {width}×{height}"
            );
        }
    }
}
