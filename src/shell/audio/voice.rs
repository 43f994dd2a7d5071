//! Synthesizes a note: two sine oscillators with a short attack and an exponential decay.

use std::f32::consts::TAU;

use bevy::math::{Vec2, ops};

/// Long enough to avoid an audible click at the start of a note.
const ATTACK_SECONDS: f32 = 0.006;
/// The inaudible envelope level that a note decays to in `duration_seconds`.
const SILENCE_THRESHOLD: f32 = 0.001;

#[derive(Clone, Copy, PartialEq)]
pub struct Timbre {
    /// The overtone's frequency, as a multiple of the fundamental.
    overtone_ratio: f32,
    /// The overtone's initial relative amplitude. It decays twice as fast as the fundamental.
    overtone_gain: f32,
}

impl Timbre {
    pub const SOFT: Self = Self { overtone_ratio: 2.0, overtone_gain: 0.15 };
    pub const WOOD: Self = Self { overtone_ratio: 3.9, overtone_gain: 0.3 };
    pub const BELL: Self = Self { overtone_ratio: 3.0, overtone_gain: 0.25 };
    pub const PLUCK: Self = Self { overtone_ratio: 2.0, overtone_gain: 0.5 };
    pub const THUD: Self = Self { overtone_ratio: 1.47, overtone_gain: 0.6 };
}

#[derive(Clone, Copy, PartialEq)]
pub struct Note {
    /// The MIDI note number: 60 is middle C.
    pub pitch: i8,
    pub timbre: Timbre,
    pub duration_seconds: f32,
    pub amplitude: f32,
    pub delay_seconds: f32,
    /// The pitch change over `duration_seconds`.
    pub slide_semitones: f32,
}

impl Note {
    pub const fn new(pitch: i8, timbre: Timbre, duration_seconds: f32, amplitude: f32) -> Self {
        Self {
            pitch,
            timbre,
            duration_seconds,
            amplitude,
            delay_seconds: 0.0,
            slide_semitones: 0.0,
        }
    }

    pub const fn with_delay(self, delay_seconds: f32) -> Self {
        Self { delay_seconds, ..self }
    }

    pub const fn with_slide(self, slide_semitones: f32) -> Self {
        Self { slide_semitones, ..self }
    }
}

pub(super) struct Voice {
    note: Note,
    /// Includes the note's delay.
    elapsed_samples: u32,
    /// One rotating unit vector per oscillator, which avoids a `sin` call per sample.
    phasors: [Vec2; 2],
    envelope: f32,
}

impl Voice {
    pub(super) fn new(note: Note) -> Self {
        Self { note, elapsed_samples: 0, phasors: [Vec2::X; 2], envelope: 1.0 }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.envelope < SILENCE_THRESHOLD
    }

    pub(super) fn mix_into(&mut self, samples: &mut [f32], sample_rate: f32) {
        let Note { pitch, timbre, duration_seconds, amplitude, slide_semitones, .. } = self.note;
        let delay_samples = (self.note.delay_seconds * sample_rate) as u32;
        let semitones = f32::from(pitch - 69)
            + slide_semitones * self.elapsed_samples.saturating_sub(delay_samples) as f32
                / (duration_seconds * sample_rate);
        let phase_increment = TAU * 440.0 * ops::exp2(semitones / 12.0) / sample_rate;
        let rotations = [phase_increment, phase_increment * timbre.overtone_ratio]
            .map(|angle| Vec2::new(ops::cos(angle), ops::sin(angle)));
        let decay = ops::powf(SILENCE_THRESHOLD, 1.0 / (duration_seconds * sample_rate));
        for sample in samples {
            self.elapsed_samples += 1;
            if self.elapsed_samples > delay_samples {
                self.phasors =
                    [rotations[0].rotate(self.phasors[0]), rotations[1].rotate(self.phasors[1])];
                self.envelope *= decay;
                let attack = ((self.elapsed_samples - delay_samples) as f32
                    / (ATTACK_SECONDS * sample_rate))
                    .min(1.0);
                let wave =
                    self.phasors[0].y + self.phasors[1].y * timbre.overtone_gain * self.envelope;
                *sample += wave * self.envelope * attack * amplitude;
            }
        }
    }
}
