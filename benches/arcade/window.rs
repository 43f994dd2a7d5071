//! Benchmarks that need a real window.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::WindowEvent,
    winit::WinitSettings,
};
use orchard_arcade::{
    modes::{MODES, presentation_plugin},
    shell::{common::OpenLink, create_window_app},
    sim::DeepLink,
};

use crate::print_metric;

/// Runs the game with the default `WinitSettings` instead of its own frame pacing.
pub fn run_with_default_event_loop() {
    let mut app =
        create_window_app(MODES, presentation_plugin, DeepLink::from_url("?mode=suika", MODES, 1));
    app.add_systems(Last, |mut settings: ResMut<WinitSettings>| *settings = default()).run();
}

#[derive(Clone, Copy, Debug)]
enum InputKind {
    KeyPress,
    Swipe,
    CursorMove,
}

const TRIALS: [(&str, InputKind); 8] = [
    ("snake", InputKind::KeyPress),
    ("snake", InputKind::Swipe),
    ("dino", InputKind::KeyPress),
    ("dino", InputKind::Swipe),
    ("worm", InputKind::KeyPress),
    ("worm", InputKind::Swipe),
    ("suika", InputKind::CursorMove),
    ("breakout", InputKind::CursorMove),
];
/// Time is frozen from `FREEZE_FRAME`, so that only the input can change the rendered frame.
const FRAMES_PER_TRIAL: usize = 50;
const FREEZE_FRAME: usize = 36;
const INPUT_FRAME: usize = 42;

/// CRC-32 of the pixels of the two frames before each input, and of the frame that reads it.
#[derive(Resource, Default)]
struct FrameHashes(Vec<u32>);

pub fn bench_input_latency() {
    create_window_app(MODES, presentation_plugin, Ok(DeepLink::Menu))
        .init_resource::<FrameHashes>()
        .add_systems(First, run_trials)
        .run();
}

fn run_trials(world: &mut World, mut frame: Local<usize>) {
    let (trial_index, trial_frame) = (*frame / FRAMES_PER_TRIAL, *frame % FRAMES_PER_TRIAL);
    *frame += 1;
    let Some(&(mode, input_kind)) = TRIALS.get(trial_index) else {
        let frame_hashes = world.resource::<FrameHashes>().0.as_chunks().0.iter();
        print_metric(
            "shown",
            [
                frame_hashes
                    .filter(|[first, second, third]| first == second && second != third)
                    .count(),
                TRIALS.len(),
            ],
        );
        world.write_message(AppExit::Success);
        return;
    };
    let frame_duration = Duration::from_millis(if trial_frame < FREEZE_FRAME { 20 } else { 0 });
    world.insert_resource(TimeUpdateStrategy::ManualDuration(frame_duration));
    if trial_frame == 0 {
        world.write_message(OpenLink(DeepLink::from_url(&format!("?mode={mode}"), MODES, 1)));
    }
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let create_touch_event = |phase, y| {
        WindowEvent::TouchInput(TouchInput {
            phase,
            position: Vec2::new(500.0, y),
            window,
            force: None,
            id: 1,
        })
    };
    let create_key_event = |key_code, state| KeyboardInput {
        key_code,
        state,
        logical_key: Key::Dead(None),
        text: None,
        repeat: false,
        window,
    };
    match (trial_frame, input_kind) {
        // Switch the control hints to this input device before the frames are compared.
        (10, InputKind::Swipe) => {
            _ = world.write_message(create_touch_event(TouchPhase::Started, 300.0))
        }
        (10, InputKind::KeyPress) => {
            _ = world.write_message(create_key_event(KeyCode::KeyZ, ButtonState::Pressed))
        }
        (INPUT_FRAME, InputKind::Swipe) => {
            _ = world.write_message(create_touch_event(TouchPhase::Moved, 270.0))
        }
        (INPUT_FRAME, InputKind::KeyPress) => {
            _ = world.write_message(create_key_event(KeyCode::ArrowUp, ButtonState::Pressed))
        }
        (INPUT_FRAME, InputKind::CursorMove) => {
            _ = world.write_message(WindowEvent::CursorMoved(CursorMoved {
                window,
                position: Vec2::splat(500.0),
                delta: None,
            }))
        }
        _ => {}
    }
    if (INPUT_FRAME - 2..=INPUT_FRAME).contains(&trial_frame) {
        world.spawn(Screenshot::primary_window()).observe(
            |screenshot: On<ScreenshotCaptured>, mut frame_hashes: ResMut<FrameHashes>| {
                frame_hashes
                    .0
                    .push(crc32fast::hash(screenshot.image.data.as_deref().unwrap_or_default()));
            },
        );
    }
}
