//! Projectiles of `TimedEffect::Shooter`. The paddle fires automatically, without input.

use bevy::prelude::*;

use super::{BreakoutTuning, Brick, EffectTimers, FIELD_SIZE, Paddle, TimedEffect};
use crate::sim::{InGame, TICK_SECONDS};

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub(super) struct Projectile(pub Vec2);

#[derive(Message)]
pub(super) struct ProjectileHit;

pub(super) fn fire_projectiles(
    mut commands: Commands,
    paddle: Single<&Paddle>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
) {
    if effects.is_active(TimedEffect::Shooter)
        && effects
            .get_remaining_ticks(TimedEffect::Shooter)
            .is_multiple_of(tuning.fire_interval_ticks)
    {
        commands.spawn(Projectile(Vec2::new(paddle.x, paddle.get_rect().max.y)));
    }
}

pub(super) fn move_projectiles(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    mut bricks: Query<&mut Brick>,
    mut hits: MessageWriter<ProjectileHit>,
    tuning: Res<BreakoutTuning>,
) {
    for (entity, mut projectile) in
        projectiles.iter_mut().sort_by_key::<&Projectile, _>(|projectile| projectile.0.y as i32)
    {
        let previous_position = projectile.0;
        projectile.0.y += tuning.projectile_speed * TICK_SECONDS;
        let swept_rect = Rect::from_corners(previous_position, projectile.0).inflate(1.0);
        let overlapping_bricks = bricks
            .iter_mut()
            .filter(|brick| brick.is_solid() && !brick.get_rect().intersect(swept_rect).is_empty());
        let hit_result = overlapping_bricks
            .max_by_key(|brick| brick.get_cell())
            .map(|mut brick| brick.apply_hit());
        hits.write_batch(hit_result.filter(|has_damaged| *has_damaged).map(|_| ProjectileHit));
        if hit_result.is_some() || projectile.0.y > FIELD_SIZE.y {
            commands.entity(entity).despawn();
        }
    }
}
