//! A restored game continues exactly like the original, in every mode.

use bevy::prelude::*;
use orchard_arcade::{
    modes::MODES,
    shell::{session::seek_playback, ui::UiAction},
    sim::{
        ActiveGame, Checkpoints, ExpectedResult, GameRng, InGame, MAX_CHECKPOINTS, Observation,
        Recording, Replay, Simulation, Snapshot,
    },
};

use crate::support::{
    TestApp, create_random_config, create_simulation, find_mode, send_random_commands,
};

/// Replays the rest of `recording`, and returns the state after each tick.
fn trace_to_end(
    game: &mut Simulation,
    recording: &Recording,
) -> (Vec<ExpectedResult>, Observation) {
    let results =
        std::iter::from_fn(|| recording.replay_tick(game).then(|| game.compute_result())).collect();
    (results, game.get_observation())
}

/// Returns how many components each `InGame` entity has, in ascending order.
fn count_components(world: &mut World) -> Vec<usize> {
    let mut entities = world.query_filtered::<EntityRef, With<InGame>>();
    let mut counts: Vec<_> =
        entities.iter(world).map(|entity| entity.archetype().component_count()).collect();
    counts.sort_unstable();
    counts
}

#[test]
fn restored_game_continues_identically_in_same_and_other_world() {
    for (mode, seed) in MODES.iter().flat_map(|mode| (0..24).map(move |seed| (mode, seed))) {
        let mut game = Simulation::new(create_random_config(mode, seed));
        // Bots reach the long games that random commands do not. Suika's is too slow.
        let mut bot = (mode.create_bot)(&mut game);
        let bot_tick_count = if seed % 2 == 0 && mode.id != "suika" { 1500 } else { 0 };
        (0..bot_tick_count).for_each(|_| _ = game.run_bot_tick(&mut *bot));
        send_random_commands(&mut game, seed, 1500);
        let recording = Replay::from_world(&mut game).recording;

        let tick = GameRng::new(seed).random_below(recording.tick_count.max(1));
        let mut original = Simulation::new(recording.config.clone());
        (0..tick).for_each(|_| _ = recording.replay_tick(&mut original));
        let (snapshot, expected_counts) =
            (Snapshot::capture(&original), count_components(&mut original));
        let expected_trace = trace_to_end(&mut original, &recording);

        let mut other = Simulation::new(create_random_config(mode, seed + 100));
        send_random_commands(&mut other, seed + 100, 200);
        for game in [&mut original, &mut other] {
            snapshot.restore(game, &recording);
            let context = format!("{mode:?} with seed {seed} at tick {tick}");
            assert_eq!(
                count_components(game),
                expected_counts,
                "a component is not registered: {context}"
            );
            assert!(trace_to_end(game, &recording) == expected_trace, "{context}");
            assert!(game.resource::<ActiveGame>().recording == recording, "{context}");
        }
    }
}

#[test]
fn seek_in_any_order_reaches_state_of_uninterrupted_replay() {
    let mut app = TestApp::new();
    for mode in MODES.iter() {
        let mut game = Simulation::new(create_random_config(mode, 2));
        let mut bot = (mode.create_bot)(&mut game);
        let mut results = vec![game.compute_result()];
        while results.len() < 1000 && game.run_bot_tick(&mut *bot) {
            results.push(game.compute_result());
        }
        app.open_link(&Replay::from_world(&mut game).to_link(Some("")));
        let mut rng = GameRng::new(1);
        for _ in 0..10 {
            seek_playback(app.world_mut(), rng.random_below(results.len() as u32));
            app.update_until_loaded();
            let tick = app.get_tick_count() as usize;
            assert_eq!(
                ExpectedResult::from_world(app.world_mut()),
                results[tick],
                "{mode:?} at tick {tick}"
            );
        }
    }
}

#[test]
fn checkpoints_are_bounded_and_evenly_spaced() {
    let mut game = create_simulation("snake", 1, "wrap=true");
    game.init_resource::<Checkpoints>();
    (0..100_000).for_each(|_| assert!(game.run_tick()));
    let checkpoints = game.resource::<Checkpoints>();
    assert!(checkpoints.count_snapshots() < MAX_CHECKPOINTS);
    for tick in (2000..100_000).step_by(997) {
        assert!(tick - checkpoints.find_latest(tick).unwrap().get_tick_count() < 1024, "{tick}");
    }
}

#[test]
fn saved_game_continues_identically_after_any_time_on_menu() {
    let mut app = TestApp::new();
    let suika = find_mode("suika");
    app.click_button(UiAction::Play(suika));
    for _ in 0..20 {
        app.tap_keys(&[KeyCode::Space]);
        app.run_frames(100);
    }
    let expected_result = ExpectedResult::from_world(app.world_mut());
    for menu_frame_count in [1, 3, 200] {
        app.write_message(UiAction::ExitToMenu);
        app.run_frames(menu_frame_count);
        app.write_message(UiAction::Play(suika));
        app.update_until_loaded();
        assert_eq!(ExpectedResult::from_world(app.world_mut()), expected_result);
        assert!(app.world().resource::<Checkpoints>().find_latest(200).is_some());
    }
}
