//! What a mode draws a ghost's game with.

use bevy::prelude::*;

use crate::shell::{
    atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, common},
    theme::color_from_hex,
};

const RIM_COLOR: Color = color_from_hex(0x3F6FD8);

/// Collects one frame's sprites, in the view units of the player's game.
pub struct GhostCanvas<'a> {
    pub atlases: &'a SpriteAtlases,
    pub sprites: Vec<(BatchedSprite, Transform)>,
    pub tick_interpolation: f32,
    pub is_portrait: bool,
}

impl GhostCanvas<'_> {
    /// Adds a translucent disc with a rim, which shows on both light and dark ground.
    pub fn add_disc(&mut self, diameter: f32, alpha: f32, transform: Transform) {
        self.add_sprite(common::DISC, diameter, alpha, transform).color =
            RIM_COLOR.with_alpha(alpha);
        let center = transform.with_translation(transform.translation + 0.001 * Vec3::Z);
        self.add_sprite(common::DISC, 0.74 * diameter, alpha, center);
    }

    pub fn add_sprite(
        &mut self,
        region: AtlasRegion,
        width: f32,
        alpha: f32,
        transform: Transform,
    ) -> &mut BatchedSprite {
        let sprite =
            self.atlases.create_tinted_sprite(region, width, Color::WHITE.with_alpha(alpha));
        &mut self.sprites.push_mut((sprite, transform)).0
    }
}
