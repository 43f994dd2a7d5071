//! Sound effects shared by the UI and several modes. Mode-specific ones are in the mode's
//! view.

use super::{Note, Timbre};

impl SoundEffect {
    pub const fn new(notes: &'static [Note]) -> Self {
        Self { notes, combo_window_seconds: 0.0, vibration_milliseconds: 0 }
    }

    pub const fn with_vibration(self, vibration_milliseconds: u32) -> Self {
        Self { vibration_milliseconds, ..self }
    }

    pub const fn with_combo_window(self, combo_window_seconds: f32) -> Self {
        Self { combo_window_seconds, ..self }
    }
}

pub const TICK: SoundEffect = SoundEffect::new(&[Note::new(84, Timbre::WOOD, 0.12, 0.16)]);

pub const CLICK: SoundEffect = SoundEffect::new(&[
    Note::new(76, Timbre::WOOD, 0.14, 0.2),
    Note::new(83, Timbre::WOOD, 0.2, 0.18).with_delay(0.04),
]);

pub const EAT: SoundEffect = SoundEffect::new(&[
    Note::new(60, Timbre::PLUCK, 0.18, 0.35).with_slide(9.0),
    Note::new(72, Timbre::BELL, 0.5, 0.3).with_delay(0.06),
])
.with_combo_window(3.0)
.with_vibration(25);

pub const CRASH: SoundEffect = SoundEffect::new(&[
    Note::new(50, Timbre::THUD, 0.5, 0.6).with_slide(-14.0),
    Note::new(57, Timbre::WOOD, 0.15, 0.3),
])
.with_vibration(180);

pub const WIN: SoundEffect = SoundEffect::new(&[
    Note::new(72, Timbre::BELL, 0.7, 0.25).with_delay(0.2),
    Note::new(76, Timbre::BELL, 0.7, 0.25).with_delay(0.31),
    Note::new(79, Timbre::BELL, 0.7, 0.25).with_delay(0.42),
    Note::new(84, Timbre::BELL, 1.8, 0.28).with_delay(0.55),
    Note::new(60, Timbre::SOFT, 1.8, 0.22).with_delay(0.55),
]);

pub const LOSE: SoundEffect = SoundEffect::new(&[
    Note::new(67, Timbre::SOFT, 0.7, 0.25).with_delay(0.25),
    Note::new(64, Timbre::SOFT, 0.7, 0.25).with_delay(0.43),
    Note::new(57, Timbre::SOFT, 1.5, 0.3).with_delay(0.61),
])
.with_vibration(180);

#[derive(PartialEq)]
pub struct SoundEffect {
    pub notes: &'static [Note],
    /// A repeat within this many seconds plays at the next pitch in `COMBO_SEMITONES`.
    pub combo_window_seconds: f32,
    /// How long the phone or gamepad vibrates with it. Muting does not affect this.
    pub vibration_milliseconds: u32,
}
