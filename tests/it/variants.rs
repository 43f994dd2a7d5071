//! Suika's variants, chains and album.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::Space, Text2d};
use orchard_arcade::{
    shell::{
        common::{Menu, Screen},
        ui::UiAction,
    },
    sim::Simulation,
};

use crate::support::{SimulationTestExt, TestApp, create_simulation, find_mode};

fn get_first_position(game: &mut Simulation) -> [f64; 2] {
    let state = game.get_observation();
    ["x", "y"].map(|axis| state["fruit"][0][axis].as_f64().unwrap())
}

#[test]
fn bowl_rolls_fruit_inward_and_hump_rolls_it_outward() {
    let get_resting_offset = |variants: &str, x: u32| {
        let mut game = create_simulation("suika", 1, &format!("variants={variants}"));
        game.send_lines(&format!("drop {x},wait 1200"));
        (get_first_position(&mut game)[0] - 224.0).abs()
    };
    assert!(get_resting_offset("none", 0) > 150.0 && get_resting_offset("bowl", 0) < 50.0);
    assert!(get_resting_offset("none", 230) < 20.0 && get_resting_offset("hump", 230) > 80.0);
}

#[test]
fn quake_follows_eighth_drop_and_not_seventh() {
    let states = [7, 8].map(|drop_count| {
        ["none", "quakes"].map(|variants| {
            let mut game = create_simulation("suika", 1, &format!("variants={variants}"));
            (0..drop_count)
                .for_each(|index| _ = game.send_lines(&format!("drop {},wait 200", 60 * index)));
            game.get_observation()["fruit"].clone()
        })
    });
    assert!(states[0][0] == states[0][1] && states[1][0] != states[1][1]);
}

#[test]
fn chains_and_first_fruit_are_announced_and_finished_game_fills_album() {
    let mut app = TestApp::from_query("mode=suika&seed=1");
    app.set_frame_rate(10);
    let mut texts = BTreeSet::new();
    while app.get_screen() == Screen::Game {
        app.tap_keys(&[Space]);
        texts.extend(
            app.world_mut().query::<&Text2d>().iter(app.world()).map(|text| text.0.clone()),
        );
    }
    assert!(
        ["Chain of 2!", "Chain of 3!", "First Apple!", "First Pear!"]
            .iter()
            .all(|text| texts.contains(*text)),
        "{texts:?}"
    );
    app.run_until_result_screen();
    let counts = app.reopen_save_file().album_counts["suika"].clone();
    // Each fruit above the droppable ones comes from two of the tier below.
    assert!(counts[&6] > 0 && counts[&5] >= 2 * counts[&6] && counts[&10] == 0, "{counts:?}");

    app.click_button(UiAction::WatchLastReplay);
    app.send_actions(&[
        UiAction::Back,
        UiAction::ExitToMenu,
        UiAction::OpenOptions(find_mode("suika")),
    ]);
    app.click_button(UiAction::OpenMenu(Menu::Album));
    let status = app.get_accessibility_status().to_text();
    assert!(
        status.contains(&format!("Pear: × {}.", counts[&6]))
            && status.contains("Watermelon: Not yet")
    );
}
