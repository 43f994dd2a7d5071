//! The state of a run: its levels, its perks and its combo.

use bevy::prelude::*;

use super::{
    brick::BrickKind,
    perk::{MAX_PERK_RANK, Perk},
};
use crate::sim::{GameRng, InGame, OptionSpec, PlayerAction};

pub const RUN_OPTION: OptionSpec = OptionSpec::new_toggle("run");
pub const RUN_LEVEL_COUNT: usize = 8;
const OFFER_SIZE: usize = 3;

/// Exists only with the option `run`.
#[derive(Component, Clone)]
#[require(InGame)]
pub struct Run {
    /// Indices into `BreakoutTuning::get_levels`, in the order of play.
    pub level_indices: Vec<usize>,
    /// The perks to choose from. No ball is launched until it is empty.
    pub offer: Vec<Perk>,
    pub combo: u32,
    /// Draws the levels and the offers, so that play does not change them.
    draw_rng: GameRng,
    perk_ranks: [u8; Perk::COUNT],
    /// Whether the perks have changed this level's bricks.
    pub(super) is_level_prepared: bool,
    pub(super) broken_brick_count: u32,
    /// The bricks broken since a ball last met the paddle.
    pub(super) rally_brick_count: u32,
    pub(super) last_brick_kind: Option<BrickKind>,
}

impl Run {
    /// Draws one level from each of `RUN_LEVEL_COUNT` equal parts of the `available_count` levels, so
    /// that they get harder. With `starts_at_first`, the first is the level that the player chose.
    pub fn new(seed: u64, available_count: usize, starts_at_first: bool) -> Self {
        let (mut draw_rng, level_count) =
            (GameRng::new(!seed), RUN_LEVEL_COUNT.min(available_count));
        let draw_level = |part: usize| {
            let [start, end] = [part, part + 1].map(|part| part * available_count / level_count);
            let offset = draw_rng.random_below((end - start) as u32) as usize;
            if starts_at_first && part == 0 { 0 } else { start + offset }
        };
        Self {
            level_indices: (0..level_count).map(draw_level).collect(),
            offer: Vec::new(),
            combo: 0,
            draw_rng,
            perk_ranks: [0; Perk::COUNT],
            is_level_prepared: false,
            broken_brick_count: 0,
            rally_brick_count: 0,
            last_brick_kind: None,
        }
    }

    /// Returns how often `perk` has been taken.
    pub fn get_rank(&self, perk: Perk) -> u32 {
        self.perk_ranks[perk as usize].into()
    }

    pub fn iter_held_perks(&self) -> impl Iterator<Item = Perk> + Clone {
        Perk::iter_all().filter(|perk| self.get_rank(*perk) > 0)
    }

    pub(super) fn take_perk(&mut self, perk: Perk) {
        self.perk_ranks[perk as usize] += 1;
        self.offer.clear();
    }

    /// Every other offer, on average, has a perk that is held, so that stacking one is a real choice.
    pub(super) fn draw_offer(&mut self) {
        let mut rng = GameRng::new(self.draw_rng.random_below(u32::MAX).into());
        for index in 0..OFFER_SIZE {
            let is_available =
                |perk: &Perk| self.get_rank(*perk) < MAX_PERK_RANK && !self.offer.contains(perk);
            let new_perk = rng.choose_item(Perk::iter_all().filter(is_available));
            let prefers_held = index == OFFER_SIZE - 1 && rng.random_below(2) == 0;
            let held_perk = rng.choose_item(
                self.iter_held_perks().filter(|perk| prefers_held && is_available(perk)),
            );
            self.offer.extend(held_perk.or(new_perk));
        }
    }

    /// Returns the factor on a brick's points, in percent. Each step of the combo adds a tenth.
    pub fn compute_multiplier_percent(&self, lives: u8) -> u32 {
        let perk_percents = [
            (Perk::Gamble, 75),
            (Perk::Cushion, 15),
            (Perk::Slim, 45),
            (Perk::Haste, 35),
            (Perk::NestEgg, 7 * u32::from(lives)),
            (Perk::LongRally, 10 * self.rally_brick_count.min(20)),
        ];
        let perk_percent: u32 =
            perk_percents.iter().map(|(perk, percent)| self.get_rank(*perk) * percent).sum();
        self.combo.saturating_add(10).saturating_mul(100 + perk_percent) / 10
    }

    pub fn multiply_points(&self, points: u32, lives: u8) -> u32 {
        (points / 100).saturating_mul(self.compute_multiplier_percent(lives))
    }
}

/// Takes the offered perk with this index.
#[derive(Clone, Copy)]
pub struct ChoosePerk(pub u8);

impl PlayerAction for ChoosePerk {
    const OPCODE: u8 = 2;

    fn to_value(self) -> i32 {
        self.0.into()
    }

    fn from_value(value: i32) -> Option<Self> {
        value.try_into().ok().map(Self)
    }
}
