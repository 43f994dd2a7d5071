//! Night, with a lantern that burns down until the next apple. Only the view is dark.

use bevy::prelude::*;

use super::props::Lawn;
use crate::sim::InGame;

const FULL_FUEL_MOVES: u32 = 45;

/// One for all snakes.
#[derive(Component, Clone)]
#[require(InGame)]
pub struct Lantern {
    fuel_moves: u32,
}

impl Lantern {
    /// Returns the radius of its light, in cells.
    #[cfg(feature = "shell")]
    pub fn get_radius(&self) -> f32 {
        2.4 + 3.6 * self.fuel_moves as f32 / FULL_FUEL_MOVES as f32
    }
}

pub(super) fn spawn_lantern(mut commands: Commands) {
    commands.spawn(Lantern { fuel_moves: FULL_FUEL_MOVES });
}

pub(super) fn burn_fuel(lawn: Lawn, mut lantern: Single<&mut Lantern>) {
    lantern.fuel_moves = match lawn.count_apples_eaten() {
        0 => lantern.fuel_moves.saturating_sub(1),
        _ => FULL_FUEL_MOVES,
    };
}
