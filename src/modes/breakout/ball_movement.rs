//! Ball movement and collision response for one tick.

use bevy::prelude::*;

use super::{
    BreakoutTuning, Brick, EffectTimers, FIELD_SIZE, Perk, Run, TimedEffect,
    brick::{BrickKind, BrickState},
    rules::{
        Ball, Flight, PRACTICE_OPTION, Paddle, choose_random_bounce, degrees_to_direction,
        reflect_direction,
    },
    shape_cast::{CircleCast, SKIN_WIDTH},
};
use crate::sim::{ActiveGame, GameRng, TICK_SECONDS};

/// Exceeds the bounces of a ball at ten times the maximum speed, even in a narrow gap.
const MAX_BOUNCES_PER_TICK: usize = 32;
/// The value is arbitrary, because shape casts prevent tunneling.
const WALL_THICKNESS: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Wall,
    Paddle,
    Brick(Entity),
}

#[derive(Message)]
pub(super) struct BallBounced {
    pub surface: Surface,
    pub position: Vec2,
    /// As it was before this bounce.
    pub flight: Flight,
}

pub(super) fn iter_wall_rects(with_floor: bool) -> impl Iterator<Item = Rect> {
    let outer_bounds = Rect::from_corners(Vec2::ZERO, FIELD_SIZE).inflate(WALL_THICKNESS);
    let sides = [
        Rect { max: outer_bounds.max.with_x(0.0), ..outer_bounds },
        Rect { min: outer_bounds.min.with_x(FIELD_SIZE.x), ..outer_bounds },
        Rect { min: outer_bounds.min.with_y(FIELD_SIZE.y), ..outer_bounds },
    ];
    sides
        .into_iter()
        .chain(with_floor.then_some(Rect { max: outer_bounds.max.with_y(0.0), ..outer_bounds }))
}

pub(super) fn has_floor(game: &ActiveGame, effects: &EffectTimers) -> bool {
    game.get_options().is_enabled(&PRACTICE_OPTION) || effects.is_active(TimedEffect::Floor)
}

pub(super) fn move_balls(
    mut balls: Query<&mut Ball>,
    mut bricks: Query<(Entity, &mut Brick)>,
    paddle: Single<&Paddle>,
    run: Option<Single<&Run>>,
    game: Res<ActiveGame>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
    mut rng: ResMut<GameRng>,
    mut bounce_writer: MessageWriter<BallBounced>,
) -> Result {
    let with_floor = has_floor(&game, &effects);
    let get_rank = |perk| run.as_ref().map_or(0, |run| run.get_rank(perk));
    for mut ball in balls.iter_mut().sort_by_key::<&Ball, _>(|ball| ball.serial_number) {
        let mut length = effects.get_ball_speed(ball.speed, &tuning) * TICK_SECONDS;
        for _ in 0..MAX_BOUNCES_PER_TICK {
            let Some(direction) = ball.direction else {
                break;
            };
            let cast =
                CircleCast { origin: ball.position, direction, length, radius: tuning.ball_radius };
            let solid_bricks = bricks.iter().filter(|(_, brick)| brick.is_solid());
            let obstacles = iter_wall_rects(with_floor)
                .map(|wall| (Surface::Wall, wall))
                .chain(paddle.is_solid(&effects).then(|| (Surface::Paddle, paddle.get_rect())))
                .chain(
                    solid_bricks.map(|(entity, brick)| (Surface::Brick(entity), brick.get_rect())),
                );
            let Some((surface, contact)) = cast.find_first_contact(obstacles) else {
                ball.position = cast.get_end_position();
                break;
            };

            length -= contact.distance;
            ball.position = contact.position;
            ball.direction = Some(reflect_direction(direction, contact.normal));
            let flight = ball.flight;
            ball.flight.is_off_wall = surface == Surface::Wall;
            match surface {
                Surface::Wall => {}
                Surface::Paddle => bounce_off_paddle(&mut ball, **paddle, &effects, &tuning),
                Surface::Brick(entity) => {
                    let (_, mut brick) = bricks.get_mut(entity)?;
                    ball.flight.hit_count += 1;
                    if apply_ball_hit(&mut brick, &effects, &tuning, &mut rng) {
                        ball.idle_ticks = 0;
                        for _ in 0..get_rank(Perk::Hammer) {
                            if brick.is_solid() {
                                brick.apply_hit();
                            }
                        }
                    }
                    let can_pierce = effects.is_active(TimedEffect::Energy)
                        || flight.hit_count < 2 * get_rank(Perk::Pierce);
                    if can_pierce && !brick.is_solid() {
                        ball.direction = Some(direction);
                        continue;
                    }
                    if effects.is_active(TimedEffect::Chaos) || brick.kind == BrickKind::Jelly {
                        ball.direction = Some(choose_random_bounce(contact.normal, &mut rng));
                    }
                }
            }
            bounce_writer.write(BallBounced { surface, position: contact.position, flight });
        }
    }
    Ok(())
}

/// Applies a ball's hit to `brick` under the active `effects`. Returns whether it did damage.
fn apply_ball_hit(
    brick: &mut Brick,
    effects: &EffectTimers,
    tuning: &BreakoutTuning,
    rng: &mut GameRng,
) -> bool {
    if effects.is_active(TimedEffect::Explosive) && brick.get_hit_points().is_some() {
        brick.state = BrickState::Exploded;
    } else if effects.is_active(TimedEffect::Energy) && brick.kind != BrickKind::Stone {
        brick.mark_destroyed();
    } else {
        return !(effects.is_active(TimedEffect::Weak)
            && rng.random_below(100) < tuning.weak_miss_percent)
            && brick.apply_hit();
    }
    true
}

fn bounce_off_paddle(
    ball: &mut Ball,
    paddle: Paddle,
    effects: &EffectTimers,
    tuning: &BreakoutTuning,
) {
    let direction = paddle.compute_bounce_direction(ball.position.x);
    ball.flight = default();
    ball.direction = Some(direction);
    ball.speed = (ball.speed + tuning.speed_increment).min(tuning.max_speed);
    if direction.x.abs() >= degrees_to_direction(tuning.stuck_angle_degrees).x
        || effects.is_active(TimedEffect::Sticky)
    {
        ball.idle_ticks = 0;
    }
    if effects.is_active(TimedEffect::Sticky) {
        (ball.direction, ball.attach_offset) = (None, ball.position.x - paddle.x);
        ball.position = paddle.attached_ball_position(ball.attach_offset, tuning);
    }
}

/// Moves overlapping balls out of the paddle, which is faster than a ball and can move into
/// one.
pub(super) fn resolve_paddle_overlap(
    mut balls: Query<&mut Ball>,
    paddle: Single<&Paddle>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
    mut bounce_writer: MessageWriter<BallBounced>,
) {
    if !paddle.is_solid(&effects) {
        return;
    }
    let rect = paddle.get_rect();
    let clearance_rect = rect.inflate(tuning.ball_radius + SKIN_WIDTH);
    for mut ball in balls.iter_mut().sort_by_key::<&Ball, _>(|ball| ball.serial_number) {
        let (Some(direction), position) = (ball.direction, ball.position) else {
            continue;
        };
        if position.distance(position.clamp(rect.min, rect.max)) >= tuning.ball_radius {
            continue;
        }
        if position.y < tuning.ball_radius {
            // The ball has already crossed the floor, so move it below the paddle.
            ball.position.y = clearance_rect.min.y;
            continue;
        }
        let side_x =
            if position.x < paddle.x { clearance_rect.min.x } else { clearance_rect.max.x };
        let fits_beside_paddle =
            (tuning.ball_radius..=FIELD_SIZE.x - tuning.ball_radius).contains(&side_x);
        ball.position = if position.y < rect.max.y && fits_beside_paddle {
            position.with_x(side_x)
        } else {
            position.with_y(clearance_rect.max.y)
        };
        // A ball that is moving up has already bounced.
        if direction.y < 0.0 {
            let flight = ball.flight;
            bounce_off_paddle(&mut ball, **paddle, &effects, &tuning);
            bounce_writer.write(BallBounced {
                surface: Surface::Paddle,
                position: ball.position,
                flight,
            });
        }
    }
}

/// Rotates the direction of each ball whose `idle_ticks` has reached `stuck_timeout_ticks`.
pub(super) fn deflect_stuck_balls(
    mut balls: Query<&mut Ball>,
    tuning: Res<BreakoutTuning>,
    mut rng: ResMut<GameRng>,
) {
    for mut ball in balls.iter_mut().sort_by_key::<&Ball, _>(|ball| ball.serial_number) {
        ball.idle_ticks += 1;
        if let Some(direction) = ball.direction
            && ball.idle_ticks >= tuning.stuck_timeout_ticks
        {
            // Rotate a shallow direction toward vertical, or `clamp_bounce_angle` could undo
            // it.
            let is_shallow = direction.y.abs() < 0.5;
            let rotation_sign = if is_shallow {
                (direction.x * direction.y).signum()
            } else {
                [-1.0, 1.0][rng.random_below(2) as usize]
            };
            let rotation = Rot2::degrees(rotation_sign * rng.random_range(6.0, 14.0));
            ball.direction = Some((rotation * direction).normalize());
            ball.idle_ticks = 0;
        }
    }
}
