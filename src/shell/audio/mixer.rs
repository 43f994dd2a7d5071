//! Mixes all voices into one infinite stream of mono samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{MusicTrack, Note, voice::Voice};

/// The number of samples mixed at a time (3 ms).
const BLOCK_SIZE: usize = 128;
/// The limit on simultaneous effect voices: more are indistinguishable. It also bounds
/// `voices` when no audio device consumes them.
const MAX_VOICES: usize = 24;

#[derive(Resource, Clone, Default)]
pub struct Mixer(Arc<Mutex<MixerState>>);

#[derive(Default)]
struct MixerState {
    effects: Channel,
    music: Channel,
    track: Option<&'static MusicTrack>,
    step_index: usize,
    seconds_to_next_step: f32,
}

#[derive(Default)]
struct Channel {
    voices: Vec<Voice>,
    volume: f32,
    /// Ramps toward `volume`, because a step change causes an audible click.
    gain: f32,
}

impl Channel {
    fn mix_into(&mut self, block: &mut [f32; BLOCK_SIZE], sample_rate: f32) {
        let mut channel_output = [0.0; BLOCK_SIZE];
        self.voices.iter_mut().for_each(|voice| voice.mix_into(&mut channel_output, sample_rate));
        self.voices.retain(|voice| !voice.is_finished());
        for (sample, channel_output) in block.iter_mut().zip(channel_output) {
            self.gain += (self.volume - self.gain).clamp(-0.001, 0.001);
            *sample += channel_output * self.gain;
        }
    }
}

impl Mixer {
    fn lock_state(&self) -> MutexGuard<'_, MixerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_volumes_and_track(
        &self,
        effects_volume: f32,
        music_volume: f32,
        track: Option<&'static MusicTrack>,
    ) {
        let mut state = self.lock_state();
        state.effects.volume = effects_volume;
        state.music.volume = music_volume;
        if state.track != track {
            (state.track, state.step_index, state.seconds_to_next_step) = (track, 0, 0.3);
        }
    }

    pub fn play_notes(&self, notes: &[Note], semitone_offset: i8) {
        let voices = &mut self.lock_state().effects.voices;
        if voices.len() + notes.len() <= MAX_VOICES {
            voices.extend(
                notes
                    .iter()
                    .map(|note| Voice::new(Note { pitch: note.pitch + semitone_offset, ..*note })),
            );
        }
    }

    /// Returns the output, at `sample_rate` samples per second.
    pub fn stream_samples(&self, sample_rate: u32) -> impl Iterator<Item = f32> + use<> {
        let mixer = self.clone();
        std::iter::repeat_with(move || mixer.mix_block(sample_rate as f32)).flatten()
    }

    fn mix_block(&self, sample_rate: f32) -> [f32; BLOCK_SIZE] {
        let state = &mut *self.lock_state();
        if let Some(track) = state.track {
            state.seconds_to_next_step -= BLOCK_SIZE as f32 / sample_rate;
            if state.seconds_to_next_step <= 0.0 {
                state.music.voices.extend(track.get_notes(state.step_index).map(Voice::new));
                state.seconds_to_next_step += track.get_step_seconds();
                state.step_index += 1;
            }
        }
        let mut block = [0.0; BLOCK_SIZE];
        state.effects.mix_into(&mut block, sample_rate);
        state.music.mix_into(&mut block, sample_rate);
        // Soft clipping: nearly linear at low amplitude, and asymptotic to 0.9.
        block.map(|sample| 0.9 * sample / (1.0 + sample * sample).sqrt())
    }
}
