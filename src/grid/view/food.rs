//! Food sprites, and the effects played when food is eaten.

use bevy::{math::ops, prelude::*};

use super::z;
use crate::{
    grid::{Body, Food, FoodEaten, Layer, MoveTimer, Segment, coordinates::cell_to_position},
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, common},
        audio::{PlaySound, effects},
        save::SaveFile,
        theme::APPLE,
        view::{
            AddedEntities, KeepUpright, SpawnFloatingText, SpawnParticles, SquashAndStretch,
            ViewOf, ViewRoot,
        },
    },
};

#[derive(Component)]
pub(super) struct FoodSprite {
    /// Rendered position, interpolated towards the food's current cell.
    position: Vec2,
}

pub(super) fn spawn_food_sprites(
    mut commands: Commands,
    foods: AddedEntities<Food>,
    move_timers: Query<(), With<MoveTimer>>,
    atlases: Res<SpriteAtlases>,
) {
    // Turn-based boards have large cells, which allow a margin. Real-time boards have small
    // ones.
    let width = if move_timers.is_empty() { 0.72 } else { 1.2 };
    for (food, view_components) in foods.iter() {
        let transform = Transform::from_translation(cell_to_position(food.0).extend(z::FOOD));
        commands.spawn((
            FoodSprite { position: cell_to_position(food.0) },
            atlases.create_sprite(common::APPLE, width),
            transform,
            SquashAndStretch::new(-0.35),
            KeepUpright,
            view_components,
        ));
    }
}

pub(super) fn animate_food_sprites(
    mut food_sprites: Query<(&ViewOf, &mut FoodSprite, &mut BatchedSprite, &mut Transform)>,
    foods: Query<&Food>,
    bodies: Query<&Body>,
    segments: Query<&Segment>,
    view_root: Single<&ViewRoot>,
    atlases: Res<SpriteAtlases>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    let bounce_height =
        0.07 * save.settings.get_motion_scale() * ops::sin(time.elapsed_secs_wrapped() * 3.0).abs();
    for (view_of, mut food_sprite, mut sprite, mut transform) in &mut food_sprites {
        let Ok(Food(cell)) = foods.get(view_of.0) else {
            continue;
        };
        let mut heads = segments.iter_many(bodies.iter().map(Body::get_head_entity)).matched();
        let is_head_nearby = heads.any(|head| {
            head.layer == Layer::Surface && cell.get_manhattan_distance(head.cell) <= 2
        });
        // Skip interpolation when the food wraps around an edge or passes through a portal.
        match food_sprite.position.distance(cell_to_position(*cell)) > 1.5 {
            true => food_sprite.position = cell_to_position(*cell),
            false => {
                food_sprite.position.smooth_nudge(&cell_to_position(*cell), 16.0, time.delta_secs())
            }
        }
        atlases.set_region(
            &mut sprite,
            if is_head_nearby { common::APPLE_SCARED } else { common::APPLE },
        );
        transform.translation =
            (food_sprite.position + view_root.get_screen_up() * bounce_height).extend(z::FOOD);
    }
}

pub(super) fn play_eat_effects(
    mut food_eaten: MessageReader<FoodEaten>,
    move_timers: Query<(), With<MoveTimer>>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let size = if move_timers.is_empty() { 0.6 } else { 1.3 };
    for message in food_eaten.read() {
        let position = cell_to_position(message.cell);
        particles.write(SpawnParticles {
            position,
            size,
            region: common::DROP,
            color: APPLE,
            count: 7,
        });
        particles.write(SpawnParticles {
            position,
            size,
            region: common::LEAF,
            color: Color::WHITE,
            count: 2,
        });
        floating_texts.write(SpawnFloatingText { position, height: 0.7 * size, text: "+1".into() });
        sounds.write(PlaySound(&effects::EAT));
    }
}
