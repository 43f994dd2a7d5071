//! Music tracks as text patterns, one character per step, in C major to match the sound
//! effects.

use super::{Note, Timbre};

#[derive(PartialEq)]
pub struct MusicTrack {
    pub steps_per_minute: u16,
    pub timbre: Timbre,
    /// `1` to `9` and `a` to `c` are scale degrees from C, `.` is a rest, and spaces separate
    /// bars.
    pub melody: &'static str,
    /// In the notation of `melody`, two octaves lower. It loops independently if it is
    /// shorter.
    pub bass: &'static str,
}

pub const MENU: MusicTrack = MusicTrack {
    steps_per_minute: 170,
    timbre: Timbre::BELL,
    melody: "3.5.8... 6.8.a... 9.8.6.4. 5....... 3.5.8... a.9.8.6. 5.2.3.2. 1.......",
    bass: "1...5... 6...3... 4...8... 5...2...",
};

fn parse_steps(pattern: &str) -> impl Iterator<Item = char> + Clone {
    pattern.chars().filter(|character| *character != ' ')
}

fn get_pitch(pattern: &str, step_index: usize) -> Option<i8> {
    const MAJOR_SCALE_SEMITONES: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];
    let character = parse_steps(pattern).nth(step_index % parse_steps(pattern).count())?;
    let degree = character.to_digit(16)?.checked_sub(1)? as usize;
    Some(72 + 12 * (degree / 7) as i8 + MAJOR_SCALE_SEMITONES[degree % 7])
}

impl MusicTrack {
    pub fn get_step_seconds(&self) -> f32 {
        60.0 / f32::from(self.steps_per_minute)
    }

    pub fn get_duration_seconds(&self) -> f32 {
        parse_steps(self.melody).count() as f32 * self.get_step_seconds()
    }

    /// Returns the notes that start at `step_index`. The last notes sustain past the loop
    /// point, so the loop is seamless.
    pub(super) fn get_notes(&self, step_index: usize) -> impl Iterator<Item = Note> {
        let melody = get_pitch(self.melody, step_index)
            .map(|pitch| Note::new(pitch, self.timbre, 1.6, 0.13));
        let bass = get_pitch(self.bass, step_index)
            .map(|pitch| Note::new(pitch - 24, Timbre::PLUCK, 2.4, 0.15));
        melody.into_iter().chain(bass)
    }
}
