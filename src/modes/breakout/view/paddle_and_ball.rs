//! Sprites and effects of the paddle and the balls, including the aim arrow and the trail.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::z;
use crate::{
    modes::breakout::{
        Ball, BreakoutTuning, EffectTimers, FIELD_SIZE, Paddle, TimedEffect,
        ball_movement::{BallBounced, Surface},
        controls::get_requested_x,
        rules::{PADDLE_SIZE, PADDLE_Y, RallyEvent, compute_aim_degrees, degrees_to_direction},
    },
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, breakout, common, cosmetics},
        audio::{
            Note, PlaySound, Timbre,
            effects::{self, SoundEffect},
        },
        awards::SelectedCosmetic,
        localization::Localization,
        theme::{APPLE, CREAM, SKY, SUN},
        view::{
            AddedEntities, Expression, Face, ScreenShake, SpawnFloatingText, SpawnParticles,
            SquashAndStretch, TickInterpolation, ViewOf, create_eye,
        },
    },
    sim::{GameStatus, InputQueue},
};

/// Dot sprites per ball. They form the aim arrow while it is attached, and otherwise the
/// trail.
const DOT_COUNT: usize = 9;
/// The distance between adjacent dots, in world units. The arrow has its own spacing.
const TRAIL_SPACING: f32 = 5.0;
const ARROW_SPACING: f32 = 9.0;

const LAUNCH_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(60, Timbre::SOFT, 0.3, 0.3).with_slide(18.0)]);
const PADDLE_HIT_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(55, Timbre::PLUCK, 0.3, 0.45).with_slide(4.0)]);
const BOUNCE_SOUND: SoundEffect = SoundEffect::new(&[Note::new(67, Timbre::WOOD, 0.14, 0.28)]);

#[derive(Component)]
pub(super) struct PaddleSprite;

#[derive(Component)]
pub(super) struct Nozzle;

/// Recent rendered positions of the ball, newest first, `TRAIL_SPACING` apart.
#[derive(Component, Default)]
pub(super) struct Trail(VecDeque<Vec2>);

#[derive(Component)]
pub(super) struct TrailDot(usize);

pub(super) fn spawn_paddle_and_ball_sprites(
    mut commands: Commands,
    (paddles, balls): (AddedEntities<Paddle>, AddedEntities<Ball>),
    cosmetic: SelectedCosmetic,
    atlases: Res<SpriteAtlases>,
    tuning: Res<BreakoutTuning>,
) {
    for (_, view_bundle) in paddles.iter() {
        let eyes = children![
            create_eye(&atlases, Vec2::new(-11.0, 1.0), 11.0),
            create_eye(&atlases, Vec2::new(11.0, 1.0), 11.0)
        ];
        let region = cosmetic
            .select_variant(&[cosmetics::CARROT_PADDLE, cosmetics::CANDY_PADDLE])
            .unwrap_or(&breakout::PADDLE);
        let paddle_bundle = (
            atlases.create_sprite(*region, PADDLE_SIZE.x),
            Face::default(),
            SquashAndStretch::default(),
            eyes,
        );
        let nozzle = (
            Nozzle,
            atlases.create_sprite(breakout::SHOOTER, 18.0),
            Transform::from_xyz(0.0, 15.0, -0.01),
        );
        commands.spawn((PaddleSprite, paddle_bundle, view_bundle)).with_child(nozzle);
    }
    for (_, view_bundle) in balls.iter() {
        commands
            .spawn((
                atlases.create_sprite(breakout::BALL, 2.0 * tuning.ball_radius),
                Trail::default(),
                view_bundle,
            ))
            .with_children(|ball| {
                ball.spawn((
                    atlases.create_tinted_sprite(
                        common::DISC,
                        3.2 * tuning.ball_radius,
                        SUN.with_alpha(0.16),
                    ),
                    Transform::from_xyz(0.0, 0.0, -0.1),
                ));
                for dot_index in 0..DOT_COUNT {
                    ball.spawn((
                        TrailDot(dot_index),
                        atlases.create_sprite(common::DISC, 2.0 * tuning.ball_radius),
                    ));
                }
            });
    }
}

pub(super) fn update_paddle_and_ball_transforms(
    paddle_sprite: Single<(&mut Transform, &mut Face), With<PaddleSprite>>,
    mut ball_sprites: Query<(&ViewOf, &mut Transform), (With<Trail>, Without<PaddleSprite>)>,
    paddle: Single<&Paddle>,
    balls: Query<&Ball>,
    effects: Res<EffectTimers>,
    input_queue: Res<InputQueue>,
    status: Res<GameStatus>,
    interpolation: Res<TickInterpolation>,
    tuning: Res<BreakoutTuning>,
) {
    // Render the paddle at its position after the next tick, to hide input latency.
    let paddle_position = Vec2::new(
        paddle.compute_next_x(get_requested_x(&paddle, &input_queue), &effects, &tuning),
        PADDLE_Y,
    );
    let (mut transform, mut face) = paddle_sprite.into_inner();
    transform.translation = paddle_position.extend(z::PADDLE);
    face.expression = match *status {
        GameStatus::Playing => Expression::Neutral,
        GameStatus::Won(_) | GameStatus::TimedOut(_) | GameStatus::MatchWon(..) => {
            Expression::Happy
        }
        GameStatus::Lost(_) | GameStatus::MatchDrawn(_) => Expression::Dead,
    };
    for (view_of, mut transform) in &mut ball_sprites {
        let Ok(ball) = balls.get(view_of.0) else {
            continue;
        };
        let position = match ball.direction {
            Some(_) => ball.previous_position.lerp(ball.position, **interpolation),
            None => ball.position.with_x(ball.position.x + paddle_position.x - paddle.x),
        };
        transform.translation = position.extend(z::BALL);
        face.gaze_direction = position - paddle_position;
    }
}

pub(super) fn apply_effect_visuals(
    mut paddle_sprite: Single<&mut BatchedSprite, With<PaddleSprite>>,
    mut nozzle: Single<&mut Visibility, With<Nozzle>>,
    mut balls: Query<&mut BatchedSprite, (With<Trail>, Without<PaddleSprite>)>,
    paddle: Single<&Paddle>,
    effects: Res<EffectTimers>,
    atlases: Res<SpriteAtlases>,
) {
    use TimedEffect::{Energy, Explosive, Frozen, Shooter, Weak};
    let tint = if effects.is_active(Frozen) { SKY } else { Color::WHITE };
    paddle_sprite.color = tint.with_alpha(if paddle.is_solid(&effects) { 1.0 } else { 0.08 });
    paddle_sprite.size = paddle.get_rect().size();
    nozzle.set_if_neq(if effects.is_active(Shooter) {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    let effect_regions = [
        (Energy, breakout::BALL_ENERGY),
        (Explosive, breakout::BALL_EXPLOSIVE),
        (Weak, breakout::BALL_WEAK),
    ];
    let region = effect_regions
        .into_iter()
        .find(|(effect, _)| effects.is_active(*effect))
        .map_or(breakout::BALL, |(_, region)| region);
    balls.iter_mut().for_each(|mut ball| atlases.set_region(&mut ball, region));
}

pub(super) fn update_trails(
    mut ball_sprites: Query<(&ViewOf, &Transform, &mut Trail, &Children), Without<TrailDot>>,
    mut dots: Query<(&TrailDot, &mut Transform, &mut BatchedSprite)>,
    balls: Query<&Ball>,
    atlases: Res<SpriteAtlases>,
    interpolation: Res<TickInterpolation>,
    tuning: Res<BreakoutTuning>,
) {
    for (view_of, transform, mut trail, children) in &mut ball_sprites {
        let Ok(ball) = balls.get(view_of.0) else {
            continue;
        };
        let position = transform.translation.truncate();
        if ball.direction.is_none() || trail.0.is_empty() {
            trail.0 = [position; DOT_COUNT].into();
        }
        while trail.0[0].distance(position) >= TRAIL_SPACING {
            let newest = trail.0[0].move_towards(position, TRAIL_SPACING);
            trail.0.rotate_right(1);
            trail.0[0] = newest;
        }
        let aim_direction = degrees_to_direction(compute_aim_degrees(
            ball.idle_ticks as f32 + **interpolation,
            &tuning,
        ));
        let mut dots = dots.iter_many_mut(children).matched();
        while let Some((&TrailDot(dot_index), mut dot_transform, mut sprite)) = dots.fetch_next() {
            let is_tip = ball.direction.is_none() && dot_index == DOT_COUNT - 1;
            let fade_factor = 1.0 - dot_index as f32 / DOT_COUNT as f32;
            let (offset, scale, color) = match ball.direction {
                Some(_) => (
                    trail.0[dot_index] - position,
                    0.9 * fade_factor,
                    SUN.with_alpha(0.4 * fade_factor),
                ),
                None => (
                    aim_direction * ARROW_SPACING * (dot_index as f32 + 1.6),
                    if is_tip { 1.5 } else { 0.33 },
                    CREAM,
                ),
            };
            *dot_transform = Transform::from_translation(offset.extend(z::TRAIL - z::BALL))
                .with_rotation(Quat::from_rotation_z(aim_direction.to_angle()))
                .with_scale(Vec3::new(scale, scale, 1.0));
            sprite.color = color;
            atlases.set_region(&mut sprite, if is_tip { common::ARROW } else { common::DISC });
        }
    }
}

pub(super) fn play_bounce_effects(
    mut bounces: MessageReader<BallBounced>,
    mut rally_events: MessageReader<RallyEvent>,
    mut paddle: Single<&mut SquashAndStretch, With<PaddleSprite>>,
    mut shake: ResMut<ScreenShake>,
    localization: Res<Localization>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &BallBounced { surface, position, .. } in bounces.read() {
        if surface == Surface::Paddle {
            **paddle = SquashAndStretch::new(0.1);
        }
        sounds.write(PlaySound(if surface == Surface::Paddle {
            &PADDLE_HIT_SOUND
        } else {
            &BOUNCE_SOUND
        }));
        particles.write(SpawnParticles {
            position,
            size: 14.0,
            region: common::SPARKLE,
            color: CREAM,
            count: 3,
        });
    }
    for rally_event in rally_events.read() {
        sounds.write(PlaySound(match *rally_event {
            RallyEvent::BallLaunched => &LAUNCH_SOUND,
            RallyEvent::BallLost { x } => {
                shake.start(6.0);
                particles.write(SpawnParticles {
                    position: Vec2::new(x, 8.0),
                    size: 44.0,
                    region: common::DROP,
                    color: APPLE,
                    count: 12,
                });
                &effects::CRASH
            }
            RallyEvent::LevelCleared => {
                particles.write(SpawnParticles {
                    position: FIELD_SIZE / 2.0,
                    size: 120.0,
                    region: common::SPARKLE,
                    color: SUN,
                    count: 18,
                });
                floating_texts.write(SpawnFloatingText {
                    position: FIELD_SIZE * Vec2::new(0.5, 0.2),
                    height: 44.0,
                    text: localization.get_text("breakout-cleared"),
                });
                &effects::WIN
            }
        }));
    }
}
