//! The geometry of a pile of fruit, with no physics.

use bevy::prelude::*;

use crate::{
    modes::suika::{Jar, Tier, protocol::collect_fruit},
    sim::PlayerId,
};

/// Horizontal offsets from a target, best first, as fractions of the sum of the two radii.
const AIM_OFFSET_FRACTIONS: [f32; 5] = [0.0, -0.45, 0.45, -0.9, 0.9];

/// The state of a fruit that is visible to a player.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Ball {
    pub tier: Tier,
    pub position: Vec2,
}

impl Ball {
    pub(super) fn get_radius(self) -> f32 {
        self.tier.get_radius()
    }

    pub(super) fn get_top_y(self) -> f32 {
        self.position.y + self.get_radius()
    }

    /// Returns the distance between the two circles' edges, or 0 if they overlap.
    pub(super) fn compute_gap(self, other: Self) -> f32 {
        (self.position.distance(other.position) - self.get_radius() - other.get_radius()).max(0.0)
    }

    /// Returns 1 if `self` is directly above `other`, decreasing to 0 where they do not
    /// overlap horizontally. Returns 0 if `self` is not higher.
    pub(super) fn compute_coverage(self, other: Self) -> f32 {
        let normalized_x_offset =
            (self.position.x - other.position.x).abs() / (self.get_radius() + other.get_radius());
        if self.position.y > other.position.y { (1.0 - normalized_x_offset).max(0.0) } else { 0.0 }
    }

    /// Returns the center y at which a fruit dropped at `x` hits `self`, or `None` on a miss.
    fn compute_contact_height(self, falling_tier: Tier, x: f32) -> Option<f32> {
        let (radius_sum, x_offset) =
            (self.get_radius() + falling_tier.get_radius(), self.position.x - x);
        (x_offset.abs() < radius_sum)
            .then(|| self.position.y + (radius_sum * radius_sum - x_offset * x_offset).sqrt())
    }
}

#[derive(Clone)]
pub(super) struct Pile {
    pub jar: Jar,
    /// Sorted by serial number.
    pub balls: Vec<Ball>,
}

impl Pile {
    pub(super) fn iter(&self) -> impl Iterator<Item = Ball> {
        self.balls.iter().copied()
    }

    /// Returns whether both piles have the same fruit, each displaced by less than
    /// `tolerance`.
    pub(super) fn is_within(&self, tolerance: f32, other: &Self) -> bool {
        let is_match =
            |(a, b): (Ball, Ball)| a.tier == b.tier && a.position.distance(b.position) < tolerance;
        self.balls.len() == other.balls.len() && self.iter().zip(other.iter()).all(is_match)
    }

    /// Returns the fruit of `tier` nearest to `origin`, excluding `origin`.
    pub(super) fn find_nearest(&self, tier: Tier, origin: Ball) -> Option<Ball> {
        let others = self.iter().filter(|&ball| ball.tier == tier && ball != origin);
        others.min_by(|a, b| a.compute_gap(origin).total_cmp(&b.compute_gap(origin)))
    }

    /// Returns the center y at which a fruit dropped at `x` first hits the pile or the floor.
    pub(super) fn compute_landing_height(&self, falling_tier: Tier, x: f32) -> f32 {
        self.iter()
            .filter_map(|ball| ball.compute_contact_height(falling_tier, x))
            .fold(falling_tier.get_radius(), f32::max)
    }

    /// Returns an x at which a dropped fruit hits `target` first, if there is one.
    pub(super) fn find_drop_x(&self, target: Ball, falling_tier: Tier) -> Option<f32> {
        let radius_sum = target.get_radius() + falling_tier.get_radius();
        let x_candidates = AIM_OFFSET_FRACTIONS.map(|offset| {
            self.jar.clamp_drop_x(falling_tier, target.position.x + offset * radius_sum)
        });
        x_candidates.into_iter().find(|&x| {
            target
                .compute_contact_height(falling_tier, x)
                .is_some_and(|height| height >= self.compute_landing_height(falling_tier, x))
        })
    }

    /// Returns the total depth by which other fruit overlap the strip that extends
    /// `half_width` on each side of the segment between the centers of `from` and `to`.
    pub(super) fn compute_obstruction(&self, from: Ball, to: Ball, half_width: f32) -> f32 {
        let segment = to.position - from.position;
        let compute_overlap = |ball: Ball| {
            let segment_fraction =
                (ball.position - from.position).dot(segment) / segment.length_squared();
            let lateral_distance =
                ball.position.distance(from.position + segment_fraction * segment);
            (0.0 < segment_fraction && segment_fraction < 1.0)
                .then(|| (ball.get_radius() + half_width - lateral_distance).max(0.0))
        };
        self.iter().filter(|&ball| ball != from && ball != to).filter_map(compute_overlap).sum()
    }
}

/// Returns the state of the jar that is visible to a player.
pub(super) fn observe_pile(world: &mut World, player: PlayerId) -> Pile {
    let balls = collect_fruit(world, player)
        .into_iter()
        .map(|(tier, position)| Ball { tier, position: position.truncate() })
        .collect();
    Pile { jar: *world.resource(), balls }
}
