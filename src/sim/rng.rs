//! The simulation's only source of randomness.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A fixed algorithm, sampled as `u32`, so that a seed gives the same values on every
/// platform.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct GameRng(Xoshiro256PlusPlus);

impl GameRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns a uniformly distributed value in `0..upper_bound`.
    pub fn random_below(&mut self, upper_bound: u32) -> u32 {
        self.0.random_range(0..upper_bound)
    }

    /// Returns a uniformly chosen element of `candidates`, or `None` if it is empty.
    pub fn choose_item<T>(&mut self, mut candidates: impl Iterator<Item = T> + Clone) -> Option<T> {
        match candidates.clone().count() {
            0 => None,
            count => candidates.nth(self.random_below(count as u32) as usize),
        }
    }

    pub fn random_range(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * self.0.random::<f32>()
    }
}
