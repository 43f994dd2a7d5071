//! Adapts the background to a game: fades sky objects behind the board, and applies dusk
//! lighting.

use bevy::prelude::*;

use super::ViewRoot;
use crate::shell::{
    atlas::BatchedSprite,
    theme::{SKY, color_from_hex},
};

const DUSK_SKY: Color = color_from_hex(0x7463AE);
const DUSK_LIGHT: Color = color_from_hex(0x928EDC);
/// Fast enough for a fade to finish before a paused game enters low-power mode.
const FADE_DECAY_RATE: f32 = 8.0;

/// Insert on the `ViewRoot` to use dusk lighting for that game.
#[derive(Component)]
pub struct DuskLighting;

/// A background sprite's color before lighting is applied.
#[derive(Component)]
pub(super) struct BaseColor(pub Color);

#[derive(Component, PartialEq)]
pub(super) enum SkyObject {
    Sun,
    Cloud,
}

pub(super) fn update_lighting(
    mut sprites: Query<(&BaseColor, &mut BatchedSprite)>,
    mut clear_color: ResMut<ClearColor>,
    dusk_markers: Query<(), With<DuskLighting>>,
    time: Res<Time<Real>>,
    mut dusk_factor: Local<f32>,
) {
    dusk_factor.smooth_nudge(
        &f32::from(!dusk_markers.is_empty()),
        FADE_DECAY_RATE,
        time.delta_secs(),
    );
    clear_color.0 = SKY.mix(&DUSK_SKY, *dusk_factor);
    let light = Color::WHITE.mix(&DUSK_LIGHT, *dusk_factor).to_linear().to_vec3();
    for (BaseColor(base_color), mut sprite) in &mut sprites {
        let lit_color = LinearRgba::from_vec3(base_color.to_linear().to_vec3() * light);
        sprite.color = lit_color.with_alpha(sprite.color.alpha()).into();
    }
}

/// Fades out the sun and clouds behind the board, where they could be mistaken for game
/// objects.
pub(super) fn fade_sky_objects(
    mut sky_objects: Query<(&SkyObject, &mut BatchedSprite, &Transform)>,
    view_root: Option<Single<(&ViewRoot, &Transform, Has<DuskLighting>)>>,
    time: Res<Time<Real>>,
) {
    let (board_rect, is_dusk) = view_root.as_deref().map_or(
        (Rect::EMPTY, false),
        |(view_root, root_transform, has_dusk)| {
            let corner =
                |corner: Vec2| root_transform.transform_point(corner.extend(0.0)).truncate();
            (
                Rect::from_corners(corner(view_root.bounds.min), corner(view_root.bounds.max)),
                *has_dusk,
            )
        },
    );
    for (sky_object, mut sprite, transform) in &mut sky_objects {
        let center = transform.translation.truncate() + Vec2::Y * sprite.size.y / 2.0;
        let is_behind =
            !Rect::from_center_size(center, 0.8 * sprite.size).intersect(board_rect).is_empty();
        let target_alpha = f32::from(!(is_behind || is_dusk && *sky_object == SkyObject::Sun));
        let mut alpha = if sprite.is_added() { target_alpha } else { sprite.color.alpha() };
        alpha.smooth_nudge(&target_alpha, FADE_DECAY_RATE, time.delta_secs());
        sprite.color.set_alpha(alpha);
    }
}
