//! Breakout's retunable values, and the levels that a game goes through.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    FIELD_SIZE, Level, TimedEffect,
    constants::MAX_LIVES,
    level::{EDITIONS, get_edition},
};
use crate::sim::{TICKS_PER_SECOND, Tuning, TuningError, check_range, level_file::MAX_LEVELS};

/// Only ticks in which a ball is moving count toward these timeouts.
#[derive(Serialize, Deserialize)]
pub struct StallTimeouts {
    #[serde(rename = "usual")]
    pub default_ticks: u32,
    /// The timeout when at most `endgame_brick_count` breakable bricks remain.
    #[serde(rename = "at_the_end")]
    pub endgame_ticks: u32,
    #[serde(rename = "few")]
    pub endgame_brick_count: usize,
    /// The interval between the first two removals. It then halves, down to
    /// `min_interval_ticks`.
    #[serde(rename = "gap")]
    pub initial_interval_ticks: u32,
    #[serde(rename = "quickest")]
    pub min_interval_ticks: u32,
}

impl Default for StallTimeouts {
    fn default() -> Self {
        let ticks_per_second = TICKS_PER_SECOND;
        // `endgame_ticks` exceeds `stuck_timeout_ticks`, so a stuck ball is deflected first.
        Self {
            default_ticks: 20 * ticks_per_second,
            endgame_ticks: 12 * ticks_per_second,
            endgame_brick_count: 4,
            initial_interval_ticks: 2 * ticks_per_second,
            min_interval_ticks: 6,
        }
    }
}

#[derive(Resource, Serialize, Deserialize)]
pub struct BreakoutTuning {
    pub lives: u8,
    #[serde(rename = "radius")]
    pub ball_radius: f32,
    #[serde(rename = "start_speed")]
    pub initial_speed: f32,
    /// Added by each paddle hit.
    #[serde(rename = "speed_gain")]
    pub speed_increment: f32,
    #[serde(rename = "top_speed")]
    pub max_speed: f32,
    pub paddle_speed: f32,
    /// The period of the aim arrow's oscillation.
    #[serde(rename = "sweep_ticks")]
    pub aim_period_ticks: u32,
    /// A ball whose `idle_ticks` reaches this value is deflected.
    #[serde(rename = "orbit_ticks")]
    pub stuck_timeout_ticks: u32,
    pub slow_speed: f32,
    #[serde(rename = "gift_speed")]
    pub pickup_speed: f32,
    #[serde(rename = "shot_speed")]
    pub projectile_speed: f32,
    #[serde(rename = "shot_ticks")]
    pub fire_interval_ticks: u32,
    /// The width that `Bonus::Longer` adds and `Bonus::Shorter` subtracts.
    #[serde(rename = "paddle_step")]
    pub paddle_width_increment: f32,
    /// The percentage of hits that do no damage with `TimedEffect::Weak`.
    #[serde(rename = "weak_percent")]
    pub weak_miss_percent: u32,
    pub effect_seconds: [u8; TimedEffect::COUNT],
    #[serde(rename = "heal_ticks")]
    pub heal_interval_ticks: u32,
    /// The delay between an explosion and the destruction of the adjacent bricks.
    pub fuse_ticks: u32,
    /// How long a level with no breakable bricks is displayed.
    #[serde(rename = "showing_ticks")]
    pub empty_level_ticks: u32,
    #[serde(rename = "patience")]
    pub stall_timeouts: StallTimeouts,
    /// Whether every stall timeout removes a brick. If `false`, some removals are skipped.
    #[serde(default)]
    pub never_skips_removals: bool,
    /// Whether the ball limit counts the balls that were added in the same tick.
    #[serde(default)]
    pub has_exact_ball_limit: bool,
    /// A paddle bounce closer to vertical than this does not reset the ball's `idle_ticks`.
    /// Otherwise a stationary paddle would bounce a vertical ball indefinitely.
    #[serde(default)]
    pub stuck_angle_degrees: f32,
    /// The 1-based edition of the built-in levels to play instead of `levels`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<Level>,
    /// The 0-based index in the level set of the first level played.
    #[serde(rename = "skipped")]
    pub first_level_index: u32,
}

impl Default for BreakoutTuning {
    fn default() -> Self {
        Self { edition: Some(EDITIONS.len()), ..Self::from_levels(Vec::new(), 0) }
    }
}

impl BreakoutTuning {
    pub(super) fn get_effect_ticks(&self, effect: TimedEffect) -> u32 {
        u32::from(self.effect_seconds[effect as usize]) * TICKS_PER_SECOND
    }

    pub fn from_levels(levels: Vec<Level>, first_level_index: u32) -> Self {
        Self {
            lives: 3,
            ball_radius: 6.0,
            initial_speed: 300.0,
            // Fifty paddle hits reach `max_speed`: about one well-played level.
            speed_increment: 6.0,
            max_speed: 600.0,
            paddle_speed: 3.0 * FIELD_SIZE.x,
            aim_period_ticks: 160,
            stuck_timeout_ticks: 10 * TICKS_PER_SECOND,
            slow_speed: 220.0,
            pickup_speed: 150.0,
            projectile_speed: 600.0,
            fire_interval_ticks: 15,
            paddle_width_increment: 30.0,
            weak_miss_percent: 40,
            effect_seconds: TimedEffect::DEFAULT_SECONDS,
            heal_interval_ticks: 4 * TICKS_PER_SECOND,
            fuse_ticks: 4,
            empty_level_ticks: 2 * TICKS_PER_SECOND,
            stall_timeouts: StallTimeouts::default(),
            never_skips_removals: true,
            has_exact_ball_limit: true,
            stuck_angle_degrees: 1.0,
            edition: None,
            levels,
            first_level_index,
        }
    }

    /// Returns the levels to play, in order.
    pub fn get_levels(&self) -> &[Level] {
        let Some(edition) = self.edition else {
            return &self.levels;
        };
        get_edition(edition)
            .and_then(|levels| levels.get(self.first_level_index as usize..))
            .unwrap_or_default()
    }
}

impl Tuning for BreakoutTuning {
    fn validate(&self) -> Result<(), TuningError> {
        check_range("start_speed", self.initial_speed, 10.0..=6000.0)?;
        check_range("top_speed", self.max_speed, 10.0..=6000.0)?;
        check_range("slow_speed", self.slow_speed, 10.0..=6000.0)?;
        check_range("paddle_speed", self.paddle_speed, 10.0..=6000.0)?;
        check_range("gift_speed", self.pickup_speed, 10.0..=6000.0)?;
        check_range("shot_speed", self.projectile_speed, 10.0..=6000.0)?;
        check_range("speed_gain", self.speed_increment, 0.0..=600.0)?;
        check_range("paddle_step", self.paddle_width_increment, 0.0..=600.0)?;
        check_range("radius", self.ball_radius, 5.5..=9.0)?;
        check_range("lives", self.lives, 1..=MAX_LIVES)?;
        check_range("sweep_ticks", self.aim_period_ticks, 1..=u32::MAX)?;
        check_range("shot_ticks", self.fire_interval_ticks, 5..=u32::MAX)?;
        check_range("stuck_angle_degrees", self.stuck_angle_degrees, 0.0..=15.0)?;
        check_range("edition", self.edition.unwrap_or(1), 1..=EDITIONS.len())?;
        check_range("levels.length", self.get_levels().len(), 1..=MAX_LEVELS)
    }
}
