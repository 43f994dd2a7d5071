//! Draws the paddle and the balls of a ghost's game, translucent, on the player's field.

use bevy::prelude::*;

use super::z;
use crate::{
    modes::breakout::{Ball, BreakoutTuning, Paddle},
    shell::{atlas::breakout, view::GhostCanvas},
};

const ALPHA: f32 = 0.5;

pub(super) fn draw_ghost_paddle(world: &mut World, canvas: &mut GhostCanvas) {
    let create_transform =
        |position: Vec2| Transform::from_translation(position.extend(z::PICKUPS + 0.1));
    for paddle in world.query::<&Paddle>().iter(world) {
        let rect = paddle.get_rect();
        canvas
            .add_sprite(breakout::PADDLE, rect.width(), ALPHA, create_transform(rect.center()))
            .size = rect.size();
    }
    // Plain discs, so that the player does not chase one.
    let diameter = 2.0 * world.resource::<BreakoutTuning>().ball_radius;
    for ball in world.query::<&Ball>().iter(world) {
        canvas.add_disc(1.3 * diameter, 0.7, create_transform(ball.position));
    }
}
