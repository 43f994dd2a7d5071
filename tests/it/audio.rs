//! Measurements of the mixer's output samples.

use bevy::prelude::*;
use orchard_arcade::{
    modes::MODES,
    shell::{
        audio::{Mixer, effects},
        view::PresentationRegistry,
    },
};

use crate::support::TestApp;

const SAMPLE_RATE: u32 = 48_000;

fn render_samples(mixer: &Mixer, seconds: f32) -> Vec<f32> {
    mixer.stream_samples(SAMPLE_RATE).take((seconds * SAMPLE_RATE as f32) as usize).collect()
}

fn get_peak_amplitude(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

/// Measures audible clicks, which are discontinuities in the slope between samples.
fn get_max_second_difference(samples: &[f32]) -> f32 {
    samples
        .windows(3)
        .map(|window| (window[0] - 2.0 * window[1] + window[2]).abs())
        .fold(0.0, f32::max)
}

#[test]
fn longest_combo_at_full_volume_does_not_clip() {
    let mixer = Mixer::default();
    mixer.set_volumes_and_track(1.0, 1.0, None);
    let mut max_amplitude = 0.0_f32;
    for combo_index in 0..100 {
        for effect in [&effects::EAT, &effects::CRASH, &effects::CRASH, &effects::WIN].repeat(3) {
            mixer.play_notes(effect.notes, combo_index % 17);
        }
        max_amplitude = max_amplitude.max(get_peak_amplitude(&render_samples(&mixer, 0.1)));
    }
    assert!((0.5..0.9).contains(&max_amplitude), "{max_amplitude}");
}

#[test]
fn music_tracks_have_bounded_amplitude_and_loop_without_clicks() {
    let app = TestApp::new();
    for mode in MODES.iter() {
        let track = &app.world().resource::<PresentationRegistry>().get_presentation(mode).music;
        let mixer = Mixer::default();
        mixer.set_volumes_and_track(1.0, 1.0, Some(track));
        let samples = render_samples(&mixer, track.get_duration_seconds() + 2.0);
        let loop_boundary_samples = &samples[samples.len() - 3 * SAMPLE_RATE as usize..];
        assert!(
            (0.1..0.4).contains(&get_peak_amplitude(&samples))
                && get_peak_amplitude(loop_boundary_samples) > 0.1,
            "{mode:?}: {}",
            get_peak_amplitude(&samples)
        );
        assert!(
            get_max_second_difference(loop_boundary_samples) < 0.02,
            "{mode:?}: {}",
            get_max_second_difference(loop_boundary_samples)
        );
    }
}

#[test]
fn eating_plays_sound_and_m_key_mutes_all_audio() {
    let mut app = TestApp::from_query("mode=snake&seed=1");
    let mixer = app.world().resource::<Mixer>().clone();
    let music_peak = get_peak_amplitude(&render_samples(&mixer, 3.0));
    app.tap_keys(&[KeyCode::ArrowDown]);
    app.run_frames(10);
    assert!(
        music_peak > 0.0 && get_peak_amplitude(&render_samples(&mixer, 0.2)) > 1.5 * music_peak
    );
    app.tap_keys(&[KeyCode::KeyM]);
    render_samples(&mixer, 0.1);
    assert_eq!(get_peak_amplitude(&render_samples(&mixer, 2.0)), 0.0);
}
