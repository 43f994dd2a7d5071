//! The cost function for a pile. Lower is better.
//!
//! The weights come from self-play (a policy gradient that rewards an empty jar). They offset
//! one another, so they are meaningful only as a set, and evaluating a change takes many
//! games.

use bevy::prelude::*;

use super::pile::{Ball, Pile};
use crate::modes::suika::{Jar, Tier};

/// Weights for tiers 0, 3, 6 and 10 (cherry, tangerine, pear, watermelon). The other tiers are
/// interpolated.
#[derive(Clone, Copy)]
struct TierWeights([f32; 4]);

impl TierWeights {
    fn interpolate_weight(self, tier: Tier) -> f32 {
        let [cherry, tangerine, pear, watermelon] = self.0;
        let (from, to, fraction) = match f32::from(tier.0) {
            tier @ ..3.0 => (cherry, tangerine, tier / 3.0),
            tier @ ..6.0 => (tangerine, pear, (tier - 3.0) / 3.0),
            tier => (pear, watermelon, (tier - 6.0) / 4.0),
        };
        from + (to - from) * fraction
    }
}

/// The constant cost of each fruit, which rewards merges.
const BASE_WEIGHTS: TierWeights = TierWeights([12.1, 23.6, 20.3, 3.3]);
/// Weights of the height above the floor. The largest fruit should be lowest.
const HEIGHT_WEIGHTS: TierWeights = TierWeights([4.2, -6.1, 5.7, 35.9]);
/// Weights of the distance to the nearer wall. A large fruit in the center partitions the jar.
const WALL_DISTANCE_WEIGHTS: TierWeights = TierWeights([8.8, -6.2, 1.3, 32.4]);
/// Weights of the coverage by larger fruit above, which block fruit of the same tier.
const COVERAGE_WEIGHTS: TierWeights = TierWeights([-0.1, 13.4, 32.7, -7.7]);
/// Weights of the load from larger fruit that a fruit supports and so keeps from descending.
const LOAD_WEIGHTS: TierWeights = TierWeights([0.3, 1.6, 5.5, 6.9]);
/// Weights of the number of tiers between a fruit and each larger fruit that it touches.
const TIER_GAP_WEIGHTS: TierWeights = TierWeights([0.2, 0.4, -0.1, 2.1]);
/// Weights of the distance to the smallest larger fruit, so that the pile is ordered by tier.
const CHAIN_DISTANCE_WEIGHTS: TierWeights = TierWeights([1.7, 3.8, 11.5, -6.2]);

/// Weights of a neighbor's presence, its proximity, and the obstruction of the path to it.
struct NeighborWeights {
    presence: TierWeights,
    proximity: TierWeights,
    obstruction: TierWeights,
}

/// Weights for the nearest fruit of the same tier: a potential merge.
const SAME_TIER: NeighborWeights = NeighborWeights {
    presence: TierWeights([-6.2, 2.2, 13.3, -0.3]),
    proximity: TierWeights([0.1, -9.8, -26.7, -22.2]),
    obstruction: TierWeights([10.2, -1.7, 8.6, 18.4]),
};
/// Weights for the nearest fruit of the next tier: a potential chain merge.
const NEXT_TIER: NeighborWeights = NeighborWeights {
    presence: TierWeights([0.9, 2.6, -5.0, 9.3]),
    proximity: TierWeights([-4.6, -7.6, -15.0, 1.4]),
    obstruction: TierWeights([-0.8, -1.3, 12.3, -1.9]),
};

/// Added if any fruit is above the limit line. That loses the game, so it dominates the cost.
const OVERFLOW_COST: f32 = 200.0;
/// Weight of how far each fruit's top extends into [`LIMIT_MARGIN`], normalized and squared.
const LIMIT_PROXIMITY_WEIGHT: f32 = 11.6;
/// Weight of the squared fill fraction, so that the marginal cost rises as the jar fills.
const FILL_WEIGHT: f32 = 99.9;
/// Added if the next fruit can hit a fruit of its own tier.
const NEXT_MERGE_COST: f32 = -6.0;
/// Weight of that target's proximity to a fruit of the next tier, which allows a chain merge.
const CHAIN_MERGE_WEIGHT: f32 = -10.9;

/// The distance below the limit line that any droppable fruit fits into.
const LIMIT_MARGIN: f32 = 155.0;
/// The height at which the feature for [`HEIGHT_WEIGHTS`] is 1.
const HEIGHT_SCALE: f32 = 400.0;
/// The distance at which the feature for [`WALL_DISTANCE_WEIGHTS`] is clamped to 1.
const MAX_WALL_DISTANCE: f32 = 100.0;
/// The distance at which the feature for [`CHAIN_DISTANCE_WEIGHTS`] is clamped to 1.
const MAX_CHAIN_DISTANCE: f32 = 200.0;
/// A smaller gap counts as contact, because any small movement closes it.
const CONTACT_TOLERANCE: f32 = 5.0;
/// The gap at which the proximity feature is 0.5.
const GAP_HALF_SATURATION: f32 = 20.0;
/// The overlap depth at which the obstruction feature is 0.5.
const OBSTRUCTION_HALF_SATURATION: f32 = 40.0;
/// The total coverage at which the coverage feature is 0.5.
const COVERAGE_HALF_SATURATION: f32 = 0.5;
/// The fraction of a fruit's width that must be unobstructed for it to reach a neighbor.
const CLEARANCE_FRACTION: f32 = 0.4;

/// Returns the cost of `pile`. If `next` is `None`, averages over all droppable tiers.
pub(super) fn evaluate_pile(pile: &Pile, next: Option<Tier>) -> f32 {
    let ball_cost = |ball| compute_placement_cost(ball, pile) + compute_neighbor_cost(ball, pile);
    let mean_next_merge_cost = || {
        (0..Tier::DROPPABLE_COUNT)
            .map(|tier| compute_next_merge_cost(pile, Tier(tier)))
            .sum::<f32>()
            / f32::from(Tier::DROPPABLE_COUNT)
    };
    pile.iter().map(ball_cost).sum::<f32>()
        + compute_overflow_cost(pile)
        + next.map_or_else(mean_next_merge_cost, |next| compute_next_merge_cost(pile, next))
}

/// Returns the cost of the position of `ball` relative to the jar and to larger fruit.
fn compute_placement_cost(ball: Ball, pile: &Pile) -> f32 {
    let (mut coverage, mut load, mut tier_gap) = (0.0, 0.0, 0.0);
    for larger_ball in pile.iter().filter(|other| other.tier > ball.tier) {
        coverage += larger_ball.compute_coverage(ball);
        if ball.compute_gap(larger_ball) < CONTACT_TOLERANCE {
            load += (larger_ball.position - ball.position).normalize_or_zero().y.max(0.0);
            tier_gap += f32::from(larger_ball.tier.0 - ball.tier.0 - 1);
        }
    }
    let wall_distance = ball.position.x.min(pile.jar.width - ball.position.x) - ball.get_radius();
    let terms = [
        (BASE_WEIGHTS, 1.0),
        (HEIGHT_WEIGHTS, (ball.position.y - ball.get_radius()) / HEIGHT_SCALE),
        (WALL_DISTANCE_WEIGHTS, (wall_distance / MAX_WALL_DISTANCE).min(1.0)),
        (COVERAGE_WEIGHTS, apply_saturation(coverage, COVERAGE_HALF_SATURATION)),
        (LOAD_WEIGHTS, load),
        (TIER_GAP_WEIGHTS, tier_gap),
    ];
    compute_weighted_sum(ball.tier, &terms)
}

/// Returns the cost of the position of `ball` relative to fruit that it could later merge
/// with.
fn compute_neighbor_cost(ball: Ball, pile: &Pile) -> f32 {
    let neighbor_cost = |weights: NeighborWeights, other: Option<Ball>| {
        other.map_or(0.0, |other| {
            let obstruction = apply_saturation(
                pile.compute_obstruction(ball, other, CLEARANCE_FRACTION * ball.get_radius()),
                OBSTRUCTION_HALF_SATURATION,
            );
            let terms = [
                (weights.presence, 1.0),
                (weights.proximity, compute_proximity(ball, other)),
                (weights.obstruction, obstruction),
            ];
            compute_weighted_sum(ball.tier, &terms)
        })
    };
    let larger_tier = pile.iter().map(|other| other.tier).filter(|&tier| tier > ball.tier).min();
    let larger_neighbor = larger_tier.and_then(|tier| pile.find_nearest(tier, ball));
    let chain_distance = larger_neighbor.map_or(0.0, |larger_neighbor| {
        (ball.compute_gap(larger_neighbor) / MAX_CHAIN_DISTANCE).min(1.0)
    });
    neighbor_cost(SAME_TIER, pile.find_nearest(ball.tier, ball))
        + neighbor_cost(NEXT_TIER, find_next_tier_neighbor(ball, pile))
        + CHAIN_DISTANCE_WEIGHTS.interpolate_weight(ball.tier) * chain_distance
}

/// Returns the cost of the pile's height and fill fraction.
fn compute_overflow_cost(pile: &Pile) -> f32 {
    let Jar { width, limit_height } = pile.jar;
    let square = |value: f32| value * value;
    let overflow_cost =
        if pile.iter().any(|ball| ball.get_top_y() > limit_height) { OVERFLOW_COST } else { 0.0 };
    let limit_proximity = |ball: Ball| {
        square((ball.get_top_y() - limit_height + LIMIT_MARGIN).max(0.0) / LIMIT_MARGIN)
    };
    let filled_area: f32 = pile.iter().map(|ball| Circle::new(ball.get_radius()).area()).sum();
    overflow_cost
        + LIMIT_PROXIMITY_WEIGHT * pile.iter().map(limit_proximity).sum::<f32>()
        + FILL_WEIGHT * square(filled_area / (width * limit_height))
}

/// Returns the cost (at most 0) of the best merge available to a fruit of tier `next`.
fn compute_next_merge_cost(pile: &Pile, next: Tier) -> f32 {
    let targets =
        pile.iter().filter(|&ball| ball.tier == next && pile.find_drop_x(ball, next).is_some());
    let chain_proximity = |ball| {
        find_next_tier_neighbor(ball, pile)
            .map_or(0.0, |neighbor| compute_proximity(ball, neighbor))
    };
    targets
        .map(|ball| NEXT_MERGE_COST + CHAIN_MERGE_WEIGHT * chain_proximity(ball))
        .fold(0.0, f32::min)
}

fn find_next_tier_neighbor(ball: Ball, pile: &Pile) -> Option<Ball> {
    pile.find_nearest(ball.tier.get_next_tier()?, ball)
}

/// Returns 1 if `a` and `b` touch, decreasing toward 0 as the gap grows.
fn compute_proximity(a: Ball, b: Ball) -> f32 {
    1.0 - apply_saturation(a.compute_gap(b), GAP_HALF_SATURATION)
}

/// Maps a nonnegative `value` to `0..1`. Returns 0.5 at `half_saturation`.
fn apply_saturation(value: f32, half_saturation: f32) -> f32 {
    value / (value + half_saturation)
}

fn compute_weighted_sum(tier: Tier, terms: &[(TierWeights, f32)]) -> f32 {
    terms.iter().map(|(weight, feature)| weight.interpolate_weight(tier) * feature).sum()
}
