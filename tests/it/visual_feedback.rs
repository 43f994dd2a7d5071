//! Visual feedback: start prompts, target scores, fireworks, the background and the cursor.

use std::collections::BTreeSet;

use bevy::{
    prelude::{KeyCode::*, *},
    window::{CursorIcon, CursorOptions, SystemCursorIcon},
};
use orchard_arcade::{
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, common, dino, scenery, suika},
        common::{Menu, OpenFile, Screen},
        ui::{ToggleId, UiAction},
        view::{SpawnFloatingText, ViewOf},
    },
    sim::Replay,
};

use crate::support::TestApp;

/// Counts the sprites of `region` whose alpha multiplied by scale exceeds 0.05.
fn count_visible_sprites(app: &mut TestApp, region: AtlasRegion) -> usize {
    let (image, rect) = (app.world().resource::<SpriteAtlases>().get_image(region), region.rect);
    let mut sprites = app.world_mut().query::<(&BatchedSprite, &Transform)>();
    let visible_sprites = sprites
        .iter(app.world())
        .filter(|(sprite, transform)| sprite.color.alpha() * transform.scale.x > 0.05);
    visible_sprites.filter(|(sprite, _)| sprite.image == image && sprite.rect == rect).count()
}

fn get_world_texts(app: &mut TestApp) -> BTreeSet<String> {
    let mut texts = app.world_mut().query::<&Text2d>();
    texts.iter(app.world()).map(|text| text.0.clone()).collect()
}

/// Returns whether a visible `Text` or any `Text2d` contains `substring`.
fn has_ui_or_world_text(app: &mut TestApp, substring: &str) -> bool {
    app.has_text(substring) || get_world_texts(app).iter().any(|text| text.contains(substring))
}

#[test]
fn start_prompt_shows_valid_directions_until_first_move() {
    for (mode, expected_arrow_count) in [("snake", 4), ("worm", 3)] {
        let mut app = TestApp::from_query(&format!("mode={mode}&seed=1"));
        app.run_frames(30);
        assert_eq!(count_visible_sprites(&mut app, common::ARROW), expected_arrow_count, "{mode}");
        assert!(has_ui_or_world_text(&mut app, "Press a direction to start"));
        app.apply_touch(bevy::input::touch::TouchPhase::Started, Vec2::splat(400.0));
        app.update();
        assert!(
            has_ui_or_world_text(&mut app, "Swipe to start")
                && !has_ui_or_world_text(&mut app, "Press a direction")
        );
        app.tap_keys(&[ArrowRight]);
        app.update();
        assert_eq!(
            (
                count_visible_sprites(&mut app, common::ARROW),
                has_ui_or_world_text(&mut app, "to start")
            ),
            (0, false)
        );
    }
}

#[test]
fn resume_shows_countdown() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=128");
    app.tap_keys(&[ArrowRight, KeyP, KeyP]);
    for expected_text in [Some("3"), Some("2"), Some("1"), None] {
        app.run_frames(12);
        assert_eq!(get_world_texts(&mut app), BTreeSet::from_iter(expected_text.map(String::from)));
        app.run_frames(12);
    }
}

#[test]
fn floating_text_replaces_only_overlapping_text() {
    let mut app = TestApp::from_query("mode=snake&seed=1&size=128");
    app.tap_keys(&[ArrowRight]);
    for (text, x) in [("+1", 0.0), ("+2", 5.0), ("+3", 0.5)] {
        app.write_message(SpawnFloatingText {
            position: Vec2::X * x,
            height: 1.0,
            text: text.into(),
        });
        app.update();
    }
    assert_eq!(Vec::from_iter(get_world_texts(&mut app)), ["+2", "+3"]);
}

#[test]
fn scoreboard_shows_target_score_only_if_mode_has_one() {
    assert!(has_ui_or_world_text(&mut TestApp::from_query("mode=worm"), "/ 16"));
    assert!(!has_ui_or_world_text(&mut TestApp::from_query("mode=suika"), "/ "));
}

#[test]
fn pause_screen_shows_instructions_after_tutorial_is_completed() {
    let mut app = TestApp::new();
    app.modify_save_data(|data| _ = data.completed_tutorials.insert("worm".into()));
    app.open_link("?mode=worm&seed=1");
    assert!(!has_ui_or_world_text(&mut app, "Lure it away"));
    app.tap_keys(&[Escape]);
    assert!(has_ui_or_world_text(&mut app, "Lure it away"));
}

#[test]
fn high_score_spawns_fireworks_unless_motion_is_reduced() {
    for (key, is_motion_reduced, expects_fireworks) in
        [(ArrowDown, false, true), (ArrowUp, false, false), (ArrowDown, true, false)]
    {
        let mut app = TestApp::from_query("mode=snake&seed=1&size=6");
        if is_motion_reduced {
            app.write_message(UiAction::Toggle(ToggleId::ReducedMotion));
        }
        app.tap_keys(&[key]);
        app.run_until_result_screen();
        assert_eq!(
            count_visible_sprites(&mut app, common::STAR) > 0,
            expects_fireworks,
            "{key:?}, {is_motion_reduced}"
        );
        app.run_frames(120);
        assert_eq!(count_visible_sprites(&mut app, common::STAR), 0);
    }
}

#[test]
fn time_attack_win_shows_win_expression() {
    let mut app = TestApp::from_query("mode=suika&seed=1&timed=true");
    app.tap_keys(&[Space]);
    app.set_frame_rate(5);
    app.run_until_result_screen();
    // The faces of the HUD's fruit are not children of a `ViewOf`.
    let world = app.world_mut();
    let mut faces = world.query::<(&BatchedSprite, &ChildOf)>();
    let is_in_jar = |parent: &ChildOf| world.get::<ViewOf>(parent.0).is_some();
    let mut faces_in_jar = faces.iter(world).filter(|(_, parent)| is_in_jar(parent));
    assert!(faces_in_jar.any(|(sprite, _)| sprite.rect == suika::FACE_GRIN.rect));
}

#[test]
fn replay_interpolates_dropper_between_drops() {
    let mut app = TestApp::from_query("mode=suika&seed=1");
    for x in [780.0, 500.0] {
        app.click_at(Vec2::new(x, 300.0));
        app.run_frames(70);
    }
    let get_dropper_x = |app: &mut TestApp| {
        let mut sprites = app.world_mut().query::<(&BatchedSprite, &GlobalTransform)>();
        let dropper =
            sprites.iter(app.world()).find(|(sprite, _)| sprite.rect == suika::DROPPER.rect);
        dropper.unwrap().1.translation().x
    };
    let link = Replay::from_world(app.world_mut()).to_link(Some(""));
    app.open_link(&link);
    app.run_frames(40);
    let x_positions: Vec<_> = (0..80)
        .map(|_| {
            app.update();
            get_dropper_x(&mut app)
        })
        .collect();
    let total_distance = x_positions[0] - x_positions[79];
    assert!(
        total_distance > 100.0
            && x_positions
                .array_windows()
                .all(|[previous_x, next_x]| previous_x - next_x < total_distance / 2.0),
        "{x_positions:?}"
    );
}

#[test]
fn reaching_goal_hides_all_segments_and_undo_shows_them() {
    let count_visible_characters = |app: &mut TestApp| {
        app.run_frames(90);
        [dino::DINO, dino::DINO_OPEN, dino::DINO_HAPPY, dino::BABY]
            .map(|region| count_visible_sprites(app, region))
            .iter()
            .sum::<usize>()
    };
    let mut app = TestApp::new();
    app.write_message(OpenFile(b"SAAH".into()));
    app.run_frames(2);
    app.tap_keys(&[ArrowRight; 2]);
    assert_eq!(count_visible_characters(&mut app), 3);
    app.tap_keys(&[ArrowRight]);
    assert_eq!(
        (count_visible_characters(&mut app), app.get_screen()),
        (0, Screen::Menu(Menu::Result))
    );
    app.tap_keys(&[KeyZ]);
    assert_eq!(count_visible_characters(&mut app), 3);
}

#[test]
fn dino_keeps_facing_forward_while_move_is_undone() {
    let mut app = TestApp::new();
    app.write_message(OpenFile(b"S...H".into()));
    app.run_frames(2);
    for key in [ArrowRight, KeyZ] {
        app.tap_keys(&[key]);
        app.run_frames(30);
    }
    let mut sprites = app.world_mut().query::<&BatchedSprite>();
    let dino_sprites = sprites.iter(app.world()).filter(|sprite| sprite.rect == dino::DINO.rect);
    assert_eq!(Vec::from_iter(dino_sprites.map(|sprite| sprite.flip_x)), [false]);
}

#[test]
fn sun_is_visible_only_in_daytime_and_outside_board() {
    let mut app = TestApp::new();
    for (mode, expected_sun_count, is_day) in
        [("breakout", 0, false), ("worm", 0, true), ("snake", 1, true)]
    {
        app.open_link(&format!("?mode={mode}"));
        app.run_frames(40);
        assert_eq!(count_visible_sprites(&mut app, scenery::SUN), expected_sun_count, "{mode}");
        assert_eq!(app.world().resource::<ClearColor>().luminance() > 0.6, is_day, "{mode}");
    }
}

#[test]
fn world_text_scale_stays_between_half_and_one() {
    for mode in ["dino", "suika", "breakout"] {
        let mut app = TestApp::from_query(&format!("mode={mode}"));
        for (width, height) in [(390.0, 844.0), (1280.0, 720.0), (2560.0, 1440.0)] {
            app.resize_window(width, height);
            app.run_frames(2);
            let mut texts = app.world_mut().query_filtered::<&GlobalTransform, With<Text2d>>();
            let scales: Vec<_> =
                texts.iter(app.world()).map(|transform| transform.scale().x).collect();
            let is_sharp = scales.iter().all(|scale| (0.5..1.07).contains(scale));
            assert!(is_sharp && !scales.is_empty(), "{mode} at {width}: {scales:?}");
        }
    }
}

#[test]
fn cursor_is_pointer_over_button_and_hidden_on_keyboard_input() {
    let mut app = TestApp::new();
    let get_cursor_state = |app: &TestApp| {
        let window = app.world().entity(app.window);
        let is_pointer_icon = window.get() == Some(&CursorIcon::from(SystemCursorIcon::Pointer));
        (window.get::<CursorOptions>().unwrap().visible, is_pointer_icon)
    };
    let button_center = app.list_buttons()[0].1.center();
    app.send_mouse_events(button_center, &[]);
    app.update();
    assert_eq!(get_cursor_state(&app), (true, true));
    app.tap_keys(&[ArrowRight]);
    app.run_frames(5);
    assert!(!get_cursor_state(&app).0);
    app.send_mouse_events(Vec2::ONE, &[]);
    app.update();
    assert_eq!(get_cursor_state(&app), (true, false));
}

#[test]
fn only_quit_button_exits_app() {
    let mut app = TestApp::new();
    app.tap_keys(&[Escape]);
    assert_eq!((app.get_screen(), app.should_exit()), (Screen::Menu(Menu::Main), None));
    app.tap_keys(&[ArrowUp]);
    assert_eq!(app.get_focused_action(), Some(UiAction::OpenMenu(Menu::Awards)));
    app.tap_keys(&[ArrowLeft, Enter]);
    assert_eq!(app.should_exit(), Some(AppExit::Success));
}
