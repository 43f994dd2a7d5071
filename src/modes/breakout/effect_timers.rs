//! The remaining time of each active effect.

use bevy::prelude::*;

use super::{BreakoutTuning, TimedEffect};

/// The remaining ticks of each effect, indexed by `TimedEffect`.
#[derive(Resource, Clone, Copy, Default)]
pub struct EffectTimers([u32; TimedEffect::COUNT]);

impl EffectTimers {
    pub fn get_remaining_ticks(&self, effect: TimedEffect) -> u32 {
        self.0[effect as usize]
    }

    pub fn is_active(&self, effect: TimedEffect) -> bool {
        self.get_remaining_ticks(effect) > 0
    }

    pub(super) fn iter_active(self) -> impl Iterator<Item = TimedEffect> {
        TimedEffect::iter_all().filter(move |effect| self.is_active(*effect))
    }

    pub(super) fn add_ticks(&mut self, effect: TimedEffect, ticks: u32) {
        self.0[effect as usize] = self.get_remaining_ticks(effect).saturating_add(ticks);
        for conflicting_effect in effect.get_conflicting_effects() {
            self.0[*conflicting_effect as usize] = 0;
        }
    }

    pub(super) fn get_ball_speed(&self, base_speed: f32, tuning: &BreakoutTuning) -> f32 {
        match (self.is_active(TimedEffect::Fast), self.is_active(TimedEffect::Slow)) {
            (true, _) => tuning.max_speed,
            (_, true) => tuning.slow_speed,
            _ => base_speed,
        }
    }
}

pub(super) fn tick_effect_timers(mut effects: ResMut<EffectTimers>) {
    effects.0 = effects.0.map(|ticks| ticks.saturating_sub(1));
}
