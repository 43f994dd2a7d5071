//! The Breakout bot (docs/bots.md). It intercepts a ball at the paddle offset with the
//! shortest path to a brick. Until then, it collects positive pickups and avoids negative
//! ones.

use bevy::prelude::*;

use super::{
    Ball, BreakoutTuning, Brick, ChoosePerk, EffectTimers, FIELD_SIZE, Launch, MovePaddle, Paddle,
    Pickup, Run, TimedEffect,
    ball_movement::iter_wall_rects,
    bonus::BonusCategory,
    pickups::PICKUP_SIZE,
    protocol::{FieldSnapshot, find_run, snapshot_field},
    rules::reflect_direction,
    shape_cast::CircleCast,
};
use crate::sim::{Bot, FixedPoint, InputQueue};

/// The number of paddle offsets tested, over `OFFSET_SPAN_FRACTION` of the paddle's width.
const OFFSET_COUNT: u8 = 27;
const OFFSET_SPAN_FRACTION: f32 = 0.87;
const OFFSETS_PER_TICK: u8 = 3;
/// A path is traced in short casts, so that each one overlaps few bricks.
const CAST_LENGTH: f32 = 40.0;
const MAX_CASTS: usize = 40;
/// Pickups are ignored if a ball arrives within this time. The paddle crosses the field in
/// less.
const INTERCEPT_PRIORITY_SECONDS: f32 = 0.4;
/// The paddle's speed while no ball is near, in units per tick. It imitates a human player.
const MAX_IDLE_STEP: f32 = 12.0;
/// Ticks that a ball stays attached, with the aim arrow moving, before the bot launches it.
const LAUNCH_DELAY_TICKS: u32 = 20;
const PERK_DELAY_TICKS: u32 = 60;

#[derive(Default)]
pub(super) struct BreakoutBot {
    /// The ball that the other fields refer to.
    ball_serial_number: u32,
    tested_offset_count: u8,
    /// The best offset fraction found for this descent, and the resulting path length to a
    /// brick.
    best_offset: Option<(f32, f32)>,
}

enum PathEnd {
    Brick { distance: f32 },
    PaddleHeight { x: f32 },
    LimitReached,
}

/// The visible geometry of the field.
struct FieldGeometry {
    paddle: Paddle,
    bricks: Vec<Brick>,
    ball_radius: f32,
}

impl FieldGeometry {
    /// Traces a ball's path through its bounces off walls and unbreakable bricks.
    fn trace_path(&self, origin: Vec2, direction: Vec2) -> PathEnd {
        let paddle_top = self.paddle.get_rect().max.y;
        let mut cast =
            CircleCast { origin, direction, length: CAST_LENGTH, radius: self.ball_radius };
        let floor_rect = Rect::new(-FIELD_SIZE.x, -FIELD_SIZE.y, 2.0 * FIELD_SIZE.x, paddle_top);
        let mut distance = 0.0;
        for _ in 0..MAX_CASTS {
            let bricks = self
                .bricks
                .iter()
                .map(|brick| (brick.get_hit_points().is_some(), brick.get_rect()));
            let bounds = iter_wall_rects(false).chain([floor_rect]).map(|rect| (false, rect));
            let Some((is_breakable, contact)) = cast.find_first_contact(bounds.chain(bricks))
            else {
                (cast.origin, distance) = (cast.get_end_position(), distance + CAST_LENGTH);
                continue;
            };
            distance += contact.distance;
            if is_breakable {
                return PathEnd::Brick { distance };
            }
            if contact.position.y < paddle_top + 2.0 * self.ball_radius && contact.normal == Vec2::Y
            {
                return PathEnd::PaddleHeight { x: contact.position.x };
            }
            (cast.origin, cast.direction) =
                (contact.position, reflect_direction(cast.direction, contact.normal));
        }
        PathEnd::LimitReached
    }
}

impl BreakoutBot {
    /// Returns the paddle x that intercepts `ball`. Each call tests `OFFSETS_PER_TICK`
    /// offsets.
    fn compute_intercept_x(
        &mut self,
        ball: Ball,
        geometry: &FieldGeometry,
        paddle_hit_count: u32,
    ) -> f32 {
        let descent_direction = ball
            .direction
            .filter(|direction| direction.y < 0.0 && self.ball_serial_number == ball.serial_number);
        let Some(PathEnd::PaddleHeight { x: landing_x }) = descent_direction
            .map(|ball_direction| geometry.trace_path(ball.position, ball_direction))
        else {
            *self = Self { ball_serial_number: ball.serial_number, ..default() };
            return ball.position.x;
        };
        let paddle = geometry.paddle;
        for _ in 0..OFFSETS_PER_TICK.min(OFFSET_COUNT - self.tested_offset_count) {
            // Vary the first offset per bounce, so that a path that hits no brick is not
            // repeated.
            let offset_index = (u32::from(self.tested_offset_count) + 7 * paddle_hit_count)
                % u32::from(OFFSET_COUNT);
            let offset_fraction =
                OFFSET_SPAN_FRACTION * (offset_index as f32 / f32::from(OFFSET_COUNT - 1) - 0.5);
            self.tested_offset_count += 1;
            let candidate_paddle =
                Paddle { x: landing_x - offset_fraction * paddle.width, ..paddle };
            let origin = Vec2::new(landing_x, paddle.get_rect().max.y + geometry.ball_radius + 0.1);
            let distance = match geometry
                .trace_path(origin, candidate_paddle.compute_bounce_direction(landing_x))
            {
                PathEnd::Brick { distance } => distance,
                _ => f32::MAX,
            };
            if paddle.clamp_x(candidate_paddle.x) == candidate_paddle.x
                && self.best_offset.is_none_or(|(_, best_distance)| distance < best_distance)
            {
                self.best_offset = Some((offset_fraction, distance));
            }
        }
        landing_x
            - self.best_offset.map_or(0.0, |(offset_fraction, _)| offset_fraction * paddle.width)
    }
}

/// Returns the paddle x that collects or avoids the lowest pickup near the paddle, or `None`
/// if no pickup affects `desired_x`.
fn compute_pickup_target_x(pickups: &[Pickup], paddle: Paddle, desired_x: f32) -> Option<f32> {
    let pickup = pickups.iter().find(|pickup| {
        pickup.position.y < FIELD_SIZE.y / 5.0
            && pickup.bonus.get_category() != BonusCategory::Neutral
    })?;
    let (x, clearance) = (pickup.position.x, paddle.width / 2.0 + PICKUP_SIZE);
    if pickup.bonus.get_category() == BonusCategory::Positive {
        return Some(x);
    }
    let dodge_positions = [x - clearance, x + clearance]
        .into_iter()
        .filter(|dodge_x| paddle.clamp_x(*dodge_x) == *dodge_x);
    let is_in_path =
        (paddle.x.min(desired_x) - clearance..paddle.x.max(desired_x) + clearance).contains(&x);
    dodge_positions.min_by_key(|dodge_x| (dodge_x - paddle.x).abs() as u32).filter(|_| is_in_path)
}

/// Returns the index of the offered perk that is held most often, or `None` without an offer.
fn choose_perk(run: &Run) -> Option<u8> {
    (0..).zip(&run.offer).max_by_key(|(_, perk)| run.get_rank(**perk)).map(|(index, _)| index)
}

impl Bot for BreakoutBot {
    fn update(&mut self, world: &mut World) {
        let FieldSnapshot { game_state, paddle, balls, mut bricks, pickups } =
            snapshot_field(world);
        if let Some(index) = find_run(world).and_then(choose_perk) {
            if balls.iter().any(|ball| ball.idle_ticks > PERK_DELAY_TICKS) {
                world.resource_mut::<InputQueue>().push(ChoosePerk(index));
            }
            return;
        }
        let (effects, tuning) =
            (*world.resource::<EffectTimers>(), world.resource::<BreakoutTuning>());
        bricks.retain(|brick| brick.is_visible());
        let geometry = FieldGeometry { paddle, bricks, ball_radius: tuning.ball_radius };
        let estimate_arrival_seconds = |ball: &Ball| {
            let velocity_y = ball.direction?.y * effects.get_ball_speed(ball.speed, tuning);
            // A rising ball may bounce straight back from any brick.
            let height = ball.position.y - paddle.get_rect().max.y;
            (height > -tuning.ball_radius).then(|| {
                (height + if velocity_y > 0.0 { FIELD_SIZE.y / 3.0 } else { 0.0 })
                    / velocity_y.abs()
            })
        };
        let arrivals =
            balls.iter().filter_map(|ball| Some((*ball, estimate_arrival_seconds(ball)?)));
        let earliest_arrival = arrivals.min_by(|a, b| a.1.total_cmp(&b.1));

        let mut desired_x = earliest_arrival.map_or(paddle.x, |(ball, _)| {
            self.compute_intercept_x(ball, &geometry, game_state.paddle_hit_count)
        });
        if earliest_arrival.is_none_or(|(_, seconds)| seconds > INTERCEPT_PRIORITY_SECONDS) {
            desired_x = compute_pickup_target_x(&pickups, paddle, desired_x)
                .unwrap_or(desired_x.clamp(paddle.x - MAX_IDLE_STEP, paddle.x + MAX_IDLE_STEP));
        }
        let mut target_x = paddle.clamp_x(desired_x.round());
        if effects.is_active(TimedEffect::Ghost) && target_x == paddle.x {
            target_x += 1.0_f32.copysign(FIELD_SIZE.x / 2.0 - target_x);
        }

        let mut input_queue = world.resource_mut::<InputQueue>();
        if target_x != paddle.target_x {
            input_queue.push(MovePaddle(FixedPoint::new(target_x)));
        }
        if balls.iter().any(|ball| ball.direction.is_none() && ball.idle_ticks > LAUNCH_DELAY_TICKS)
        {
            input_queue.push(Launch(None));
        }
    }
}
