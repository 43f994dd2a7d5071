//! A batched replacement for Bevy's `Sprite`, which creates a material for each rectangle,
//! size and tint; in WebGL each material is a draw call. A `BatchedSprite` uses the `Text2d`
//! batcher instead, which draws consecutive sprites from one atlas in a single call.

use bevy::{
    camera::visibility::{VisibilityClass, add_visibility_class},
    prelude::*,
    render::{
        Extract, RenderApp,
        sync_world::{RenderEntity, SyncToRenderWorld},
    },
    sprite::Anchor,
    sprite_render::{
        ExtractedSlice, ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites,
        extract_text2d_sprite,
    },
};

/// The visibility class that the batcher selects visible entities by.
#[expect(clippy::disallowed_types)]
type SpriteVisibilityClass = Sprite;

#[derive(Component, Clone)]
#[require(Transform, Visibility, VisibilityClass, Anchor, SyncToRenderWorld)]
#[component(on_add = add_visibility_class::<SpriteVisibilityClass>)]
pub struct BatchedSprite {
    pub image: Handle<Image>,
    /// In pixels of the image.
    pub rect: Rect,
    pub size: Vec2,
    pub color: Color,
    pub flip_x: bool,
    /// Enables 9-slicing: the outer quarters of `rect` are drawn this wide at any `size`, and
    /// only the center stretches.
    pub corner_size: Option<f32>,
}

impl BatchedSprite {
    pub fn new(image: Handle<Image>, rect: Rect, size: Vec2) -> Self {
        Self { image, rect, size, color: Color::WHITE, flip_x: false, corner_size: None }
    }

    /// Returns one quad, or nine if `corner_size` is set.
    pub fn compute_slices(&self, anchor: Anchor) -> impl Iterator<Item = ExtractedSlice> {
        // The slice boundaries, as fractions of `rect` and of `size`.
        let (source_fractions, target_fractions, slices_per_axis) = match self.corner_size {
            None => ([0.0, 1.0, 1.0, 1.0], [Vec2::ZERO, Vec2::ONE, Vec2::ONE, Vec2::ONE], 1),
            Some(corner_size) => {
                let corner_fraction = corner_size.min(self.size.min_element() / 2.0) / self.size;
                (
                    [0.0, 0.25, 0.75, 1.0],
                    [Vec2::ZERO, corner_fraction, 1.0 - corner_fraction, Vec2::ONE],
                    3,
                )
            }
        };
        let flip_scale = Vec2::new(if self.flip_x { -1.0 } else { 1.0 }, 1.0);
        let to_source_pixel = move |x: usize, y: usize| {
            self.rect.min + self.rect.size() * Vec2::new(source_fractions[x], source_fractions[y])
        };
        // The y axis points down in the image and up in the world.
        let to_local_position = move |x: usize, y: usize| {
            self.size
                * flip_scale
                * Vec2::new(target_fractions[x].x - 0.5, 0.5 - target_fractions[y].y)
        };
        (0..slices_per_axis * slices_per_axis).map(move |slice_index| {
            let (x, y) = (slice_index % slices_per_axis, slice_index / slices_per_axis);
            let (top_left, bottom_right) =
                (to_local_position(x, y), to_local_position(x + 1, y + 1));
            ExtractedSlice {
                offset: top_left.midpoint(bottom_right) - anchor.as_vec() * self.size,
                size: (bottom_right - top_left) * Vec2::new(1.0, -1.0),
                rect: Rect { min: to_source_pixel(x, y), max: to_source_pixel(x + 1, y + 1) },
            }
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // `extract_text2d_sprite` clears the extracted sprites, so it must run first.
        render_app
            .add_systems(ExtractSchedule, extract_batched_sprites.after(extract_text2d_sprite));
    }
}

fn extract_batched_sprites(
    batched_sprites: Extract<
        Query<(Entity, RenderEntity, &ViewVisibility, &BatchedSprite, &Anchor, &GlobalTransform)>,
    >,
    mut sprites: ResMut<ExtractedSprites>,
    mut slices: ResMut<ExtractedSlices>,
) {
    for (main_entity, render_entity, visibility, batched_sprite, anchor, transform) in
        &batched_sprites
    {
        if visibility.get() {
            let first_index = slices.slices.len();
            slices.slices.extend(batched_sprite.compute_slices(*anchor));
            sprites.sprites.push(ExtractedSprite {
                main_entity,
                render_entity,
                transform: *transform,
                color: batched_sprite.color.into(),
                image_handle_id: batched_sprite.image.id(),
                flip_y: false,
                kind: ExtractedSpriteKind::Slices { indices: first_index..slices.slices.len() },
            });
        }
    }
}
