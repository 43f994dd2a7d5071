//! Shape casts of a circle against rectangles.

use bevy::prelude::*;
use bevy_rapier2d::parry::{
    math::{Pose, Vector},
    query::{ShapeCastOptions, cast_shapes},
    shape::{Ball, Cuboid},
};

/// A ball stops this far from a surface, so that rounding never leaves it inside.
pub(super) const SKIN_WIDTH: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct CircleCast {
    pub origin: Vec2,
    pub direction: Vec2,
    pub length: f32,
    pub radius: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Contact {
    pub distance: f32,
    /// The ball's center.
    pub position: Vec2,
    pub normal: Vec2,
}

impl CircleCast {
    pub(super) fn get_end_position(self) -> Vec2 {
        self.origin + self.direction * self.length
    }

    /// Returns the nearest contact. Ties are broken by position, not by the order of
    /// `obstacles`.
    pub(super) fn find_first_contact<T>(
        self,
        obstacles: impl Iterator<Item = (T, Rect)>,
    ) -> Option<(T, Contact)> {
        let contacts = obstacles.filter_map(|(obstacle, rect)| {
            Some((obstacle, rect.min, self.cast_against_rect(rect)?))
        });
        let nearest = contacts.min_by(|(_, a_corner, a), (_, b_corner, b)| {
            let corner_order =
                a_corner.x.total_cmp(&b_corner.x).then(a_corner.y.total_cmp(&b_corner.y));
            a.distance.total_cmp(&b.distance).then(corner_order)
        });
        nearest.map(|(obstacle, _, contact)| (obstacle, contact))
    }

    fn cast_against_rect(self, rect: Rect) -> Option<Contact> {
        // Clip `rect` to the swept bounds: an empty result is a cheap early exit, and a cast
        // is most precise on a small shape near the origin.
        let swept_bounds =
            Rect::from_corners(self.origin, self.get_end_position()).inflate(self.radius + 1.0);
        let clipped_rect = rect.intersect(swept_bounds);
        if clipped_rect.is_empty() {
            return None;
        }
        let to_parry_vector = |v: Vec2| Vector::new(v.x, v.y);
        let hit = cast_shapes(
            &Pose::IDENTITY,
            to_parry_vector(self.direction),
            &Ball::new(self.radius),
            &Pose::from_translation(to_parry_vector(clipped_rect.center() - self.origin)),
            Vector::ZERO,
            &Cuboid::new(to_parry_vector(clipped_rect.half_size())),
            ShapeCastOptions::with_max_time_of_impact(self.length),
        );
        let distance = hit.ok()??.time_of_impact;

        // The cast's own normal is approximate. This one is exact on a face and at a corner.
        let center = self.origin + self.direction * distance;
        let contact_point = center.clamp(rect.min, rect.max);
        let normal = (center - contact_point).try_normalize()?;
        let position = contact_point + normal * (self.radius + SKIN_WIDTH);
        (self.direction.dot(normal) < 0.0).then_some(Contact { distance, position, normal })
    }
}
