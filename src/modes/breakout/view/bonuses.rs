//! Sprites of pickups and projectiles, and indicators of active effects and their timers.

use bevy::{prelude::*, sprite::Anchor};

use super::z;
use crate::{
    modes::breakout::{
        Bonus, BreakoutTuning, EffectTimers, FIELD_SIZE, Paddle, Pickup, TimedEffect,
        ball_movement::has_floor,
        bonus::BonusCategory,
        pickups::{PICKUP_SIZE, PickupCollected},
        projectiles::Projectile,
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, bonuses, breakout, find_region},
        audio::{self, Note, PlaySound, Timbre},
        localization::Localization,
        theme::{CREAM, SUN},
        view::{AddedEntities, SpawnFloatingText, TickInterpolation, ViewOf, ViewRoot},
    },
    sim::{ActiveGame, TICK_SECONDS},
};

/// The vertical spacing of the effect badges, in the column left of the bricks.
const BADGE_SPACING: f32 = 38.0;
const TIME_BAR_SIZE: Vec2 = Vec2::new(30.0, 4.0);
/// Below 1, so that bricks remain faintly visible.
const DARKNESS_ALPHA: f32 = 0.96;

const POSITIVE_SOUND: audio::SoundEffect = audio::SoundEffect::new(&[
    Note::new(76, Timbre::BELL, 0.3, 0.25),
    Note::new(83, Timbre::BELL, 0.6, 0.25).with_delay(0.08),
]);
const NEGATIVE_SOUND: audio::SoundEffect =
    audio::SoundEffect::new(&[Note::new(58, Timbre::PLUCK, 0.4, 0.35).with_slide(-9.0)]);
const FIRE_SOUND: audio::SoundEffect =
    audio::SoundEffect::new(&[Note::new(84, Timbre::SOFT, 0.1, 0.14).with_slide(-14.0)]);

#[derive(Component)]
pub(super) enum EffectIndicator {
    Badge(TimedEffect),
    TimeBar(TimedEffect),
    Floor,
    Darkness,
}

fn get_bonus_region(bonus: Bonus) -> AtlasRegion {
    find_region(bonuses::BY_NAME, bonus.get_name())
}

pub(super) fn spawn_effect_indicators(
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
    atlases: Res<SpriteAtlases>,
) {
    let transform_at = Transform::from_xyz;
    commands.entity(*view_root).with_children(|view_root| {
        view_root.spawn((
            EffectIndicator::Floor,
            atlases.create_solid_rect(SUN, Vec2::new(FIELD_SIZE.x, 5.0)),
            transform_at(FIELD_SIZE.x / 2.0, -1.0, z::PADDLE),
        ));
        view_root.spawn((
            EffectIndicator::Darkness,
            atlases.create_solid_rect(Color::BLACK.with_alpha(0.0), FIELD_SIZE),
            transform_at(FIELD_SIZE.x / 2.0, FIELD_SIZE.y / 2.0, z::DARKNESS),
        ));
        for effect in TimedEffect::iter_all() {
            let bar = (
                EffectIndicator::TimeBar(effect),
                atlases.create_solid_rect(CREAM, TIME_BAR_SIZE),
                Anchor::CENTER_LEFT,
                transform_at(-TIME_BAR_SIZE.x / 2.0, -18.0, 0.1),
            );
            let badge = atlases.create_sprite(get_bonus_region(Bonus::Timed(effect)), 30.0);
            view_root.spawn((
                EffectIndicator::Badge(effect),
                badge,
                transform_at(20.0, 0.0, z::PICKUPS),
                children![bar],
            ));
        }
    });
}

pub(super) fn update_effect_indicators(
    mut indicators: Query<(&EffectIndicator, &mut Transform, &mut BatchedSprite, &mut Visibility)>,
    game: Res<ActiveGame>,
    effects: Res<EffectTimers>,
    tuning: Res<BreakoutTuning>,
    time: Res<Time>,
) {
    for (indicator, mut transform, mut sprite, mut visibility) in &mut indicators {
        let is_visible = match *indicator {
            EffectIndicator::Badge(effect) => {
                let index = effects.iter_active().position(|other| other == effect);
                index
                    .map(|index| {
                        transform.translation.y = FIELD_SIZE.y - 20.0 - BADGE_SPACING * index as f32
                    })
                    .is_some()
            }
            EffectIndicator::TimeBar(effect) => {
                transform.scale.x = (effects.get_remaining_ticks(effect) as f32
                    / tuning.get_effect_ticks(effect) as f32)
                    .min(1.0);
                true
            }
            EffectIndicator::Floor => has_floor(&game, &effects),
            EffectIndicator::Darkness => {
                let mut alpha = sprite.color.alpha();
                alpha.smooth_nudge(
                    &if effects.is_active(TimedEffect::Darkness) { DARKNESS_ALPHA } else { 0.0 },
                    8.0,
                    time.delta_secs(),
                );
                sprite.color.set_alpha(alpha);
                alpha > 0.01
            }
        };
        visibility.set_if_neq(if is_visible { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub(super) fn spawn_pickup_and_projectile_sprites(
    mut commands: Commands,
    (pickups, projectiles): (AddedEntities<Pickup>, AddedEntities<Projectile>),
    atlases: Res<SpriteAtlases>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (pickup, view_bundle) in pickups.iter() {
        commands.spawn((
            atlases.create_sprite(get_bonus_region(pickup.bonus), PICKUP_SIZE + 4.0),
            view_bundle,
        ));
    }
    for (_, view_bundle) in projectiles.iter() {
        commands.spawn((atlases.create_sprite(breakout::PIP, 8.0), view_bundle));
        sounds.write(PlaySound(&FIRE_SOUND));
    }
}

pub(super) fn interpolate_pickups_and_projectiles(
    mut sprites: Query<(&ViewOf, &mut Transform)>,
    pickups: Query<&Pickup>,
    projectiles: Query<&Projectile>,
    interpolation: Res<TickInterpolation>,
    tuning: Res<BreakoutTuning>,
) {
    for (view_of, mut transform) in &mut sprites {
        if let Ok(pickup) = pickups.get(view_of.0) {
            transform.translation =
                pickup.previous_position.lerp(pickup.position, **interpolation).extend(z::PICKUPS);
        } else if let Ok(Projectile(position)) = projectiles.get(view_of.0) {
            let interpolation_offset =
                Vec2::Y * tuning.projectile_speed * TICK_SECONDS * (1.0 - **interpolation);
            transform.translation = (position - interpolation_offset).extend(z::PADDLE - 0.1);
        }
    }
}

/// Plays a sound and shows the name of each collected bonus, so that players learn the icons.
pub(super) fn play_pickup_effects(
    mut collected_pickups: MessageReader<PickupCollected>,
    paddle: Single<&Paddle>,
    localization: Res<Localization>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (&PickupCollected(bonus), line_index) in collected_pickups.read().zip(0_u8..8) {
        let text = match bonus {
            Bonus::Points(points) => format!("+{points}"),
            _ => localization.get_text(&format!("bonus-{}", bonus.get_name())),
        };
        let position = Vec2::new(
            paddle.x.clamp(90.0, FIELD_SIZE.x - 90.0),
            40.0 + 22.0 * f32::from(line_index),
        );
        floating_texts.write(SpawnFloatingText { position, height: 21.0, text });
        sounds.write(PlaySound(if bonus.get_category() == BonusCategory::Negative {
            &NEGATIVE_SOUND
        } else {
            &POSITIVE_SOUND
        }));
    }
    collected_pickups.clear();
}
