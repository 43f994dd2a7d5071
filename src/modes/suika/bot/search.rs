//! Beam search over two drops: the current fruit across the jar, then the next fruit after the
//! best of those.

use super::{
    evaluation::evaluate_pile,
    pile::Pile,
    rollout::{JarState, Rollout},
};
use crate::{modes::suika::Tier, sim::FixedPoint};

#[derive(Clone, Copy)]
pub(super) struct SearchSettings {
    /// The number of first drops that are expanded with a second drop.
    beam_width: usize,
    /// The minimum interval between real drops, within which the search must finish.
    drop_interval_ticks: u32,
    rollout_timeout_ticks: u32,
}

impl SearchSettings {
    /// For a timed game, where thinking costs drops.
    pub(super) const TIMED: Self =
        Self { beam_width: 0, drop_interval_ticks: 45, rollout_timeout_ticks: 90 };
    /// Rollouts end before the interval does, so that each can be continued to the next drop.
    pub(super) const NORMAL: Self =
        Self { beam_width: 3, drop_interval_ticks: 150, rollout_timeout_ticks: 140 };
}

/// Drop positions tested for each fruit.
const DROP_POSITION_COUNT: usize = 16;
/// The limit on rollouts that target a fruit of the same tier. The rest are evenly spaced.
const MAX_TARGETED_ROLLOUTS: usize = 2;
/// Two first drops count as one if no fruit ends up this far apart.
const DUPLICATE_TOLERANCE: f32 = 15.0;
/// The weight of the cost after the first drop, relative to the cost after the second.
const FIRST_DROP_WEIGHT: f32 = 0.1;
/// Greater than the cost of any pile.
const LOST_GAME_COST: f32 = 10_000.0;

/// A jar, and the results of the drops into it.
struct Node {
    jar: JarState,
    /// Until this tick, `jar` has to wait before a drop. `None` once it has.
    pending_drop_tick: Option<u32>,
    /// The positions that have no child yet. The last is the running rollout.
    pending_positions: Vec<f32>,
    /// Each drop's x and result.
    children: Vec<(f32, JarState)>,
}

impl Node {
    fn new(jar: JarState, drop_tick: u32) -> Self {
        Self {
            jar,
            pending_drop_tick: Some(drop_tick),
            pending_positions: Vec::new(),
            children: Vec::new(),
        }
    }

    fn peek_rollout(&self, tier: Tier, timeout_ticks: u32) -> Option<(&JarState, Rollout)> {
        let rollout = match self.pending_drop_tick {
            Some(tick) => {
                Rollout::Wait { min_ticks: tick.saturating_sub(self.jar.get_tick_count()) }
            }
            None => Rollout::Drop { tier, x: *self.pending_positions.last()?, timeout_ticks },
        };
        Some((&self.jar, rollout))
    }

    fn record_result(&mut self, jar: JarState, tier: Tier) {
        if let Some(x) = self.pending_positions.pop() {
            self.children.push((x, jar));
        } else {
            self.pending_positions.extend(sample_drop_positions(
                &jar.pile,
                tier,
                DROP_POSITION_COUNT,
            ));
            (self.jar, self.pending_drop_tick) = (jar, None);
        }
    }

    fn is_complete(&self) -> bool {
        self.pending_drop_tick.is_none() && self.pending_positions.is_empty()
    }
}

/// A first drop in the beam.
struct Candidate {
    x: f32,
    cost: f32,
    node: Node,
}

pub(super) struct Search {
    settings: SearchSettings,
    current: Tier,
    next: Tier,
    root: Node,
    /// The previous search's prediction of `root`, with its rollouts.
    predicted_root: Option<Node>,
    /// Empty until `root` is complete. Sorted, best first, once the search is.
    beam: Vec<Candidate>,
}

impl Search {
    /// `jar` is the real jar, one tick after the drop that `previous_search` chose.
    pub(super) fn new(
        jar: JarState,
        [current, next]: [Tier; 2],
        settings: SearchSettings,
        previous_search: Option<Self>,
    ) -> Self {
        let drop_tick = jar.get_tick_count() + settings.drop_interval_ticks - 1;
        let predicted_root = previous_search
            .filter(|search| search.next == current)
            .and_then(|search| Some(search.beam.into_iter().next()?.node))
            .filter(Node::is_complete);
        Self {
            settings,
            current,
            next,
            root: Node::new(jar, drop_tick),
            predicted_root,
            beam: Vec::new(),
        }
    }

    /// Returns the rollout to run and its start, or `None` if the search is complete.
    pub(super) fn peek_rollout(&self) -> Option<(&JarState, Rollout)> {
        let timeout_ticks = self.settings.rollout_timeout_ticks;
        self.root.peek_rollout(self.current, timeout_ticks).or_else(|| {
            let mut candidates = self.beam.iter().take(self.settings.beam_width);
            candidates.find_map(|candidate| candidate.node.peek_rollout(self.next, timeout_ticks))
        })
    }

    /// Records `jar` as the result of the rollout from `peek_rollout`.
    pub(super) fn record_result(&mut self, jar: JarState) {
        if let Some(candidate) =
            self.beam.iter_mut().find(|candidate| !candidate.node.is_complete())
        {
            candidate.node.record_result(jar, self.next);
            if self.peek_rollout().is_none() {
                self.rank_beam();
            }
            return;
        }
        match self.predicted_root.take().filter(|node| node.jar.pile.balls == jar.pile.balls) {
            Some(node) => self.root = node,
            None => self.root.record_result(jar, self.current),
        }
        if self.root.is_complete() {
            self.select_beam();
        }
    }

    fn select_beam(&mut self) {
        let drop_tick = self.root.jar.get_tick_count() + self.settings.drop_interval_ticks;
        let mut candidates =
            Vec::from_iter(self.root.children.drain(..).map(|(x, jar)| Candidate {
                x,
                cost: evaluate_jar(&jar, Some(self.next)),
                node: Node::new(jar, drop_tick),
            }));
        candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        for candidate in candidates {
            let is_duplicate = |other: &Candidate| {
                other.node.jar.pile.is_within(DUPLICATE_TOLERANCE, &candidate.node.jar.pile)
            };
            if !self.beam.iter().any(is_duplicate) {
                self.beam.push(candidate);
            }
        }
        self.beam.truncate(self.settings.beam_width.max(1));
    }

    fn rank_beam(&mut self) {
        for Candidate { cost, node, .. } in &mut self.beam {
            let second_drop_costs = node.children.iter().map(|(_, jar)| evaluate_jar(jar, None));
            *cost = FIRST_DROP_WEIGHT * *cost + second_drop_costs.fold(f32::INFINITY, f32::min);
        }
        self.beam.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    }

    /// Returns the tick and the x of the best drop. The search must be complete.
    pub(super) fn get_best_drop(&self) -> (u32, f32) {
        (self.root.jar.get_tick_count(), self.beam[0].x)
    }
}

fn evaluate_jar(jar: &JarState, next: Option<Tier>) -> f32 {
    evaluate_pile(&jar.pile, next) + if jar.is_lost { LOST_GAME_COST } else { 0.0 }
}

pub(super) fn sample_drop_positions(
    pile: &Pile,
    tier: Tier,
    count: usize,
) -> impl Iterator<Item = f32> + use<> {
    let same_tier_balls = pile.iter().filter(|ball| ball.tier == tier);
    let targeted_positions: Vec<_> = same_tier_balls
        .filter_map(|ball| pile.find_drop_x(ball, tier))
        .take(MAX_TARGETED_ROLLOUTS)
        .collect();
    let interval_count = count - targeted_positions.len() - 1;
    let spacing = (pile.jar.width - 2.0 * tier.get_radius()) / interval_count as f32;
    let uniform_positions =
        (0..=interval_count).map(move |index| tier.get_radius() + spacing * index as f32);
    // Quantize as a command does, so that the real drop equals the simulated one.
    targeted_positions.into_iter().chain(uniform_positions).map(|x| FixedPoint::new(x).to_f32())
}
