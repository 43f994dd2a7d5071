//! Benchmarks of the full app without a window: frame time, excluding rendering.

use std::{fs, path::Path};

use bevy::{prelude::*, render::settings::Backends};
use orchard_arcade::{
    modes::{
        MODES,
        dino::{Hint, HintResult},
    },
    shell::{
        common::{OpenFile, Screen},
        session::{GhostScore, Playback, seek_playback},
        ui::{Rival, UiAction},
    },
    sim::{InputQueue, Replay},
};

use crate::{
    measure_milliseconds, print_metric,
    scenes::{SCENE_NAMES, SCENE_TICKS},
    support::TestApp,
};

/// Opens the replay in `file`, and returns its length in ticks.
fn open_replay(app: &mut TestApp, file: &Path) -> u32 {
    let bytes = fs::read(file).unwrap();
    let tick_count = Replay::from_bytes(&bytes, MODES).unwrap().recording.tick_count;
    app.write_message(OpenFile(bytes));
    app.update_until_loaded();
    tick_count
}

fn measure_frame_times(app: &mut TestApp, frame_count: u32) -> Vec<f64> {
    let mut frame_times: Vec<_> =
        (0..frame_count).map(|_| measure_milliseconds(|| app.update())).collect();
    frame_times.sort_by(f64::total_cmp);
    frame_times
}

/// Races the scene in `file` with its own commands, so that both games are at their busiest.
fn measure_race_frame_time(file: &Path) -> f64 {
    let mut app = TestApp::new();
    let end_tick = open_replay(&mut app, file);
    let recording = app.world().resource::<Playback>().recording.clone();
    app.send_actions(&[UiAction::Race(Rival::Replay)]);
    while app.get_tick_count() < end_tick - SCENE_TICKS && recording.replay_tick(app.world_mut()) {}
    let mut frame_times = Vec::new();
    while app.get_tick_count() < end_tick && app.get_screen() == Screen::Game {
        let tick = app.get_tick_count();
        for (_, command) in recording.commands.iter().filter(|command| command.0 == tick) {
            app.world_mut().resource_mut::<InputQueue>().push(*command);
        }
        let frame_time = measure_milliseconds(|| app.update());
        // The frames in which the ghost catches up are left out.
        frame_times.extend(app.world().resource::<GhostScore>().0.map(|_| frame_time));
    }
    frame_times.sort_by(f64::total_cmp);
    frame_times[frame_times.len() * 99 / 100]
}

pub fn bench_worst_case_frames(directory: &Path) {
    for name in SCENE_NAMES {
        let mut app = TestApp::new();
        let end_tick = open_replay(&mut app, &directory.join(name));
        seek_playback(app.world_mut(), end_tick - SCENE_TICKS);
        app.update_until_loaded();
        let frame_times = measure_frame_times(&mut app, SCENE_TICKS);
        print_metric(name, frame_times[frame_times.len() * 99 / 100]);
    }
    print_metric("ghost", measure_race_frame_time(&directory.join("suika")));
    // Covers the first sound and glyph (on the first food eaten), an autosave and a game over.
    let mut app = TestApp::from_query("mode=snake&seed=1&size=48");
    app.run_frames(5);
    app.tap_keys(&[KeyCode::ArrowDown]);
    print_metric("first", measure_frame_times(&mut app, 500).last());
    let measure_bot_frame_time = |mode| {
        app.write_message(UiAction::WatchBot(mode));
        app.run_frames(5);
        measure_frame_times(&mut app, 6000)[5990]
    };
    print_metric("bots", MODES.iter().map(measure_bot_frame_time).fold(0.0, f64::max));
}

pub fn bench_wait_times(directory: &Path) {
    let mut app = TestApp::new();
    let seek_times = ["short", "long", "ten-minutes"].map(|name| {
        let end_tick = open_replay(&mut app, &directory.join(name));
        measure_milliseconds(|| {
            seek_playback(app.world_mut(), end_tick);
            app.update_until_loaded();
        })
    });
    print_metric("seek", seek_times);

    let hint = |level_number| {
        app.open_link(&format!("?mode=dino&stage={level_number}"));
        measure_milliseconds(|| {
            app.tap_keys(&[KeyCode::Space]);
            let mut hints = app.world_mut().query::<&Hint>();
            while hints.iter(app.world()).any(|hint| matches!(hint.result, HintResult::Searching)) {
                app.update();
            }
        })
    };
    print_metric("hint", (1..=60).map(hint).fold(0.0, f64::max));

    let built_in_source =
        MODES.find_mode("breakout").unwrap().level_format().unwrap().built_in_source;
    let load_times = [100, 1000].map(|level_count| {
        let level_set: String = built_in_source
            .split("Level:")
            .skip(1)
            .cycle()
            .take(level_count)
            .map(|level| format!("Level:{level}"))
            .collect();
        measure_milliseconds(|| {
            app.write_message(OpenFile(level_set.into()));
            app.update();
            app.write_message(UiAction::StartSetLevel(1));
            app.update();
        })
    });
    print_metric("set", load_times);
}

fn read_resident_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    kilobytes.trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1e3
}

pub fn bench_memory() {
    let mut app = TestApp::with_graphics(Some(Backends::PRIMARY));
    let play_games = |app: &mut TestApp, game_count| {
        for mode in MODES.0.iter().cycle().take(game_count) {
            for action in [UiAction::NewGame(mode), UiAction::ConfirmRestart] {
                app.write_message(action);
                app.update();
                app.tap_keys(&[KeyCode::ArrowDown, KeyCode::Space]);
                app.run_frames(10);
            }
            // Deletes the saved game, which would otherwise count toward the limit.
            app.write_message(UiAction::ConfirmRestart);
            app.update();
        }
        read_resident_megabytes()
    };
    let (initial_megabytes, megabytes_after_games) =
        (play_games(&mut app, 5), play_games(&mut app, 500));
    // Runs 12 ticks per frame, and starts a new game when one ends or exceeds three minutes.
    app.set_frame_rate(5);
    let mut modes = MODES.0.iter().cycle();
    for _ in 0..5 * 3600 {
        if app.get_screen() != Screen::Demo || app.get_tick_count() > 3 * 3600 {
            app.write_message(UiAction::WatchBot(modes.next().unwrap()));
        }
        app.update();
    }
    print_metric("memory", [initial_megabytes, megabytes_after_games, read_resident_megabytes()]);
}
