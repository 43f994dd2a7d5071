//! Sideways movement from a key or a stick, which starts slowly for a fine aim and gathers speed.

use bevy::prelude::*;

use super::FrameInput;

/// A longer frame moves no further than one of this length.
const MAX_FRAME_SECONDS: f32 = 0.1;

pub struct SpeedRamp {
    /// In units a second.
    pub initial_speed: f32,
    pub max_speed: f32,
    pub seconds_to_max_speed: f32,
}

impl SpeedRamp {
    /// This frame's displacement. `held_seconds` keeps how long the direction has been held.
    pub fn compute_displacement(
        &self,
        input: &FrameInput,
        time: &Time<Real>,
        held_seconds: &mut f32,
    ) -> f32 {
        let seconds = time.delta_secs().min(MAX_FRAME_SECONDS);
        *held_seconds = if input.horizontal_axis == 0.0 { 0.0 } else { *held_seconds + seconds };
        let fraction = (*held_seconds / self.seconds_to_max_speed).min(1.0);
        input.get_effective_axis() * self.initial_speed.lerp(self.max_speed, fraction) * seconds
    }
}
