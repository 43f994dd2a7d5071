//! Breakout's tuning, components, player actions and ball direction functions.

use bevy::{math::ops, prelude::*};

use super::{BreakoutTuning, EffectTimers, FIELD_SIZE, TimedEffect, shape_cast::SKIN_WIDTH};
use crate::sim::{FixedPoint, GameRng, InGame, OptionSpec, PlayerAction, TICK_SECONDS};

/// The minimum and maximum paddle width that bonuses can produce.
pub(super) const PADDLE_WIDTH_RANGE: (f32, f32) = (60.0, 210.0);
/// With `TimedEffect::Ghost`, the paddle stays solid for this many ticks after it stops.
const GHOST_SOLID_TICKS: u32 = 15;
pub(super) const PADDLE_SIZE: Vec2 = Vec2::new(120.0, 18.0);
/// Low enough that no ball fits below the paddle, where it would be trapped by a solid floor.
pub(super) const PADDLE_Y: f32 = 19.0;
/// The angle from vertical of a bounce at the paddle's ends, and the aim arrow's amplitude.
pub(super) const MAX_AIM_DEGREES: f32 = 60.0;
/// The maximum angle from vertical. Slightly below 75, so that rounding never exceeds 75.
const MAX_BOUNCE_DEGREES: f32 = 74.99;

/// The floor reflects like a wall.
pub(super) const PRACTICE_OPTION: OptionSpec = OptionSpec::new_toggle("practice");

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct BreakoutState {
    pub lives: u8,
    /// An index into `BreakoutTuning::get_levels`.
    pub level_index: usize,
    pub(super) cleared_level_count: u32,
    /// The number of paddle bounces in this game.
    pub(super) paddle_hit_count: u32,
    pub(super) ball_spawn_count: u32,
    /// The level cannot be cleared until this is 0, even with no breakable bricks.
    pub(super) empty_level_ticks_left: u32,
}

impl BreakoutState {
    /// Returns the 1-based number of the current level in its set.
    pub(super) fn get_level_number(self, tuning: &BreakoutTuning) -> u32 {
        tuning.first_level_index.saturating_add(self.level_index as u32 + 1)
    }

    /// Returns a new ball attached to the center of `paddle`.
    pub(super) fn create_attached_ball(&mut self, paddle: Paddle, tuning: &BreakoutTuning) -> Ball {
        self.ball_spawn_count += 1;
        let position = paddle.attached_ball_position(0.0, tuning);
        Ball {
            serial_number: self.ball_spawn_count,
            position,
            previous_position: position,
            direction: None,
            attach_offset: 0.0,
            speed: tuning.initial_speed,
            idle_ticks: 0,
            flight: default(),
        }
    }
}

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Paddle {
    pub x: f32,
    pub width: f32,
    /// The width without bonuses.
    pub(super) base_width: f32,
    pub(super) target_x: f32,
    pub(super) stationary_ticks: u32,
}

impl Paddle {
    /// Clamps `x` so that the paddle fits between the walls.
    pub(super) fn clamp_x(self, x: f32) -> f32 {
        x.clamp(self.width / 2.0, FIELD_SIZE.x - self.width / 2.0)
    }

    pub(super) fn reset_width(&mut self) {
        self.set_width(self.base_width);
    }

    pub(super) fn set_width(&mut self, width: f32) {
        self.width = width;
        self.x = self.clamp_x(self.x);
    }

    /// Returns the paddle's x after one tick of movement toward `target_x`.
    pub(super) fn compute_next_x(
        self,
        target_x: f32,
        effects: &EffectTimers,
        tuning: &BreakoutTuning,
    ) -> f32 {
        let max_step = if effects.is_active(TimedEffect::Frozen) {
            0.0
        } else {
            tuning.paddle_speed * TICK_SECONDS
        };
        self.clamp_x(target_x).clamp(self.x - max_step, self.x + max_step)
    }

    pub fn get_rect(self) -> Rect {
        Rect::from_center_size(Vec2::new(self.x, PADDLE_Y), PADDLE_SIZE.with_x(self.width))
    }

    pub fn is_solid(self, effects: &EffectTimers) -> bool {
        !effects.is_active(TimedEffect::Ghost) || self.stationary_ticks < GHOST_SOLID_TICKS
    }

    /// Returns the position of a ball attached at `offset` from the paddle's center.
    pub(super) fn attached_ball_position(self, offset: f32, tuning: &BreakoutTuning) -> Vec2 {
        let max_offset = self.width / 2.0 - tuning.ball_radius - SKIN_WIDTH;
        Vec2::new(
            self.x + offset.clamp(-max_offset, max_offset),
            self.get_rect().max.y + tuning.ball_radius + SKIN_WIDTH,
        )
    }

    /// Returns the outgoing direction of a ball that hits the paddle at `x`.
    pub(super) fn compute_bounce_direction(self, x: f32) -> Vec2 {
        degrees_to_direction(MAX_AIM_DEGREES * (x - self.x) / (self.width / 2.0))
    }
}

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Ball {
    /// Spawn order, which is also the update order.
    pub(super) serial_number: u32,
    pub position: Vec2,
    /// A unit vector, or `None` while the ball is attached to the paddle.
    pub direction: Option<Vec2>,
    /// The x offset from the paddle's center while attached.
    pub(super) attach_offset: f32,
    /// The base speed, in units per second. The `Fast` and `Slow` effects override it.
    pub speed: f32,
    /// Ticks since the last paddle bounce or brick damage, or ticks spent attached.
    pub idle_ticks: u32,
    pub(super) flight: Flight,
    /// The position at the previous tick, for render interpolation.
    pub(super) previous_position: Vec2,
}

/// What a ball has done since it left the paddle.
#[derive(Clone, Copy, Default)]
pub(super) struct Flight {
    /// Its hits on bricks.
    pub hit_count: u32,
    /// Whether its last bounce was off a wall or the ceiling.
    pub is_off_wall: bool,
}

#[derive(Message, Clone, Copy)]
pub(super) enum RallyEvent {
    BallLaunched,
    BallLost { x: f32 },
    LevelCleared,
}

/// Sets the target x of the paddle's center.
#[derive(Clone, Copy)]
pub struct MovePaddle(pub FixedPoint);

impl PlayerAction for MovePaddle {
    const OPCODE: u8 = 0;
    fn to_value(self) -> i32 {
        self.0.0
    }
    fn from_value(value: i32) -> Option<Self> {
        Some(Self(FixedPoint(value)))
    }
}

/// Launches attached balls at this angle in degrees, or along the aim arrow if `None`.
#[derive(Clone, Copy)]
pub struct Launch(pub Option<FixedPoint>);

impl PlayerAction for Launch {
    const OPCODE: u8 = 1;
    fn to_value(self) -> i32 {
        self.0.map_or(i32::MIN, |degrees| degrees.0.max(i32::MIN + 1))
    }
    fn from_value(value: i32) -> Option<Self> {
        Some(Self((value != i32::MIN).then_some(FixedPoint(value))))
    }
}

/// Returns the unit vector `degrees` clockwise from up, clamped to `MAX_AIM_DEGREES`.
pub(super) fn degrees_to_direction(degrees: f32) -> Vec2 {
    ops::sin_cos(degrees.clamp(-MAX_AIM_DEGREES, MAX_AIM_DEGREES).to_radians()).into()
}

/// Returns the aim arrow's angle after `ticks` ticks attached: a triangle wave starting at 0.
pub(super) fn compute_aim_degrees(ticks: f32, tuning: &BreakoutTuning) -> f32 {
    let phase = (ticks / tuning.aim_period_ticks as f32 + 0.75).fract();
    MAX_AIM_DEGREES * (4.0 * (phase - 0.5).abs() - 1.0)
}

/// Reflects a direction about a normal.
pub(super) fn reflect_direction(incoming: Vec2, normal: Vec2) -> Vec2 {
    clamp_bounce_angle(incoming.reflect(normal).normalize(), normal)
}

/// Returns a random direction within `MAX_AIM_DEGREES` of `normal`.
pub(super) fn choose_random_bounce(normal: Vec2, rng: &mut GameRng) -> Vec2 {
    clamp_bounce_angle(
        (Rot2::degrees(rng.random_range(-MAX_AIM_DEGREES, MAX_AIM_DEGREES)) * normal).normalize(),
        normal,
    )
}

/// Clamps `direction` to `MAX_BOUNCE_DEGREES` from vertical, pointing away from the surface.
fn clamp_bounce_angle(direction: Vec2, normal: Vec2) -> Vec2 {
    let (max_x, min_y) = ops::sin_cos(MAX_BOUNCE_DEGREES.to_radians());
    if direction.y.abs() >= min_y {
        return direction;
    }
    let clamped = Vec2::new(max_x.copysign(direction.x), min_y.copysign(direction.y));
    if clamped.dot(normal) >= 0.0 { clamped } else { clamped.with_y(-clamped.y) }
}
