//! Contract tests for every mode in the registry.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};
use orchard_arcade::{
    modes::MODES,
    shell::{common::Screen, ui::UiAction},
    sim::{
        self, ExpectedResult, ModeDescriptor, ModeRegistry, Replay, Simulation, SimulationPlugin,
        SimulationTick,
    },
};

use crate::support::{TestApp, create_random_config, send_random_commands};

fn run_random_game(mode: &'static ModeDescriptor, seed: u64) -> Simulation {
    let mut game = Simulation::new(create_random_config(mode, seed));
    send_random_commands(&mut game, seed, 1200);
    game
}

#[test]
fn mode_runs_headless_and_responds_to_commands() {
    for mode in MODES.iter() {
        let mut idle_game = Simulation::new(create_random_config(mode, 3));
        let initial_state = idle_game.get_observation();
        assert_eq!([&initial_state["mode"], &initial_state["status"]], [mode.id, "playing"]);
        assert_eq!(initial_state["tick"], 0);
        idle_game.execute_line("nonsense").unwrap_err();
        assert_eq!(idle_game.get_observation(), initial_state);
        (0..1200).for_each(|_| _ = idle_game.run_tick());
        assert_ne!(
            (mode.get_checksum_values)(&mut idle_game),
            (mode.get_checksum_values)(&mut run_random_game(mode, 3)),
            "{mode:?}"
        );
    }
}

#[test]
fn replay_reproduces_final_state() {
    for (mode, seed) in MODES.iter().flat_map(|mode| (0..40).map(move |seed| (mode, seed))) {
        let mut game = run_random_game(mode, seed);
        let replay_text = Replay::from_world(&mut game).to_file_contents();
        let mut replayed_game =
            Simulation::verify_replay(&Replay::from_bytes(replay_text.as_bytes(), MODES).unwrap())
                .unwrap();
        assert_eq!(replayed_game.get_observation(), game.get_observation());
    }
}

#[test]
fn full_app_verifies_replays_from_headless_simulation() {
    let mut app = TestApp::new();
    for (mode, seed) in MODES.iter().flat_map(|mode| (0..20).map(move |seed| (mode, seed))) {
        app.open_link(&Replay::from_world(&mut run_random_game(mode, seed)).to_link(Some("")));
        assert_eq!(app.get_screen(), Screen::Replay, "{mode:?} with seed {seed}");
        app.run_frames(5);
    }
}

#[test]
fn restart_equals_new_simulation() {
    for (mode, seed) in MODES.iter().flat_map(|mode| (0..10).map(move |seed| (mode, seed))) {
        let mut reused_game = run_random_game(mode, seed + 1);
        sim::start_simulation(&mut reused_game, create_random_config(mode, seed));
        assert_eq!(
            reused_game.get_observation(),
            Simulation::new(create_random_config(mode, seed)).get_observation()
        );
        send_random_commands(&mut reused_game, seed, 1200);
        assert_eq!(reused_game.get_observation(), run_random_game(mode, seed).get_observation());
    }
}

#[test]
fn playback_is_independent_of_frame_rate() {
    let mut app = TestApp::new();
    for mode in MODES.iter() {
        let replay = Replay::from_world(&mut run_random_game(mode, 5));
        for frame_rate in [144, 60, 7] {
            app.set_frame_rate(frame_rate);
            app.open_link(&replay.to_link(Some("")));
            assert_eq!(app.get_screen(), Screen::Replay);
            let mut frame_count = 0;
            while app.get_tick_count() < replay.recording.tick_count {
                app.update();
                frame_count += 1;
            }
            assert_eq!(
                ExpectedResult::from_world(app.world_mut()),
                replay.expected_result,
                "{mode:?} at {frame_rate} Hz"
            );
            let seconds = replay.recording.tick_count as f32 / 60.0;
            assert!(
                (frame_count as f32 / frame_rate as f32 - seconds).abs() < 0.35,
                "{mode:?} has the wrong playback duration at {frame_rate} Hz"
            );
        }
    }
}

#[test]
fn exit_to_menu_leaks_no_entities() {
    let mut app = TestApp::new();
    let mut enter_and_exit_mode = |mode: &'static ModeDescriptor| {
        app.open_link(&format!("?mode={}", mode.id));
        app.tap_keys(&[KeyCode::ArrowDown, KeyCode::Space]);
        app.run_frames(30);
        app.write_message(UiAction::ExitToMenu);
        app.run_frames(2);
        let mut entities =
            app.world_mut().query_filtered::<(), Or<(With<Transform>, With<sim::InGame>)>>();
        (entities.iter(app.world()).count(), app.world().entities().count_spawned())
    };
    // The first pass spawns Bevy's persistent entities, such as cached systems.
    let baseline_counts: Vec<_> = MODES.iter().map(&mut enter_and_exit_mode).collect();
    for mode in MODES.iter() {
        assert_eq!(
            enter_and_exit_mode(mode),
            baseline_counts[baseline_counts.len() - 1],
            "{mode:?}"
        );
        assert!(baseline_counts.iter().all(|(entities, _)| *entities == baseline_counts[0].0));
    }
}

#[test]
fn tick_schedule_has_no_order_ambiguities() {
    for mode in MODES.iter() {
        let mut app = App::new();
        app.add_plugins(SimulationPlugin(ModeRegistry(std::slice::from_ref(mode))));
        app.world_mut().schedule_scope(SimulationTick, |world, schedule| {
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..default()
            });
            if let Err(error) = schedule.initialize(world) {
                panic!("{mode:?}: {}", error.to_string(schedule.graph(), world));
            }
        });
    }
}
