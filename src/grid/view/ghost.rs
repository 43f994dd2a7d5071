//! Draws the body of a ghost's game, translucent, on the player's board.

use bevy::prelude::*;

use super::z;
use crate::{
    grid::{
        Body, Layer, MoveTimer, Segment,
        coordinates::{cell_to_position, direction_to_vector},
    },
    shell::{atlas::AtlasRegion, view::GhostCanvas},
    sim::GameStatus,
};

/// Bounds the sprite count. The rest of a longer body is left out.
const MAX_SEGMENT_COUNT: usize = 400;
/// In cells.
const SEGMENT_WIDTH: f32 = 0.72;

/// `head` is the head's sprite and its width in cells. It is turned to the heading if `head_turns`.
pub fn draw_ghost_body(
    world: &mut World,
    canvas: &mut GhostCanvas,
    (head, head_width): (AtlasRegion, f32),
    head_turns: bool,
) {
    let Ok((body, move_timer)) = world.query::<(&Body, Option<&MoveTimer>)>().single(world) else {
        return;
    };
    if world.resource::<GameStatus>().is_over() {
        return;
    }
    let fraction = move_timer
        .filter(|_| !body.is_stationary)
        .map_or(1.0, |move_timer| move_timer.get_move_fraction(canvas.tick_interpolation));
    let segments = body.iter_entities().filter_map(|entity| world.get::<Segment>(entity).copied());
    let vacated_tail = body.tail_moved.then_some(body.previous_tails[0]);
    let segments: Vec<_> = segments.chain(vacated_tail).take(MAX_SEGMENT_COUNT + 1).collect();
    for (index, segment) in segments.iter().enumerate().take(body.get_length()) {
        // Each segment comes from the next one's cell, unless a portal or an edge lies between.
        let position = cell_to_position(segment.cell);
        let previous_position = (segments.get(index + 1).map(|next| cell_to_position(next.cell)))
            .filter(|previous| previous.distance(position) < 1.5);
        let position = previous_position.unwrap_or(position).lerp(position, fraction);
        let transform = Transform::from_translation(position.extend(z::FOOD - 0.3));
        let alpha = if segment.layer == Layer::Surface { 0.6 } else { 0.4 };
        if index > 0 {
            canvas.add_disc(SEGMENT_WIDTH, alpha, transform);
            continue;
        }
        canvas.add_disc(0.9 * head_width, alpha, transform);
        let transform = transform.with_translation(transform.translation + 0.1 * Vec3::Z);
        let angle = if head_turns { direction_to_vector(body.heading).to_angle() } else { 0.0 };
        canvas.add_sprite(
            head,
            head_width,
            alpha,
            transform.with_rotation(Quat::from_rotation_z(angle)),
        );
    }
}
