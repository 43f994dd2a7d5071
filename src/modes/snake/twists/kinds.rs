//! The twists that the `twists` option selects, and what they report to the view.

use bevy::prelude::*;

use crate::{grid::Cell, modes::snake::rules::TWISTS, sim::ActiveGame};

/// In the order of the flags of [`TWISTS`].
#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    Stones,
    Swap,
    Keys,
    Crates,
    Toadstools,
    Lantern,
    Puffballs,
    Shed,
    Vanes,
    Ice,
    Hedgehogs,
    Gentle,
}

impl Twist {
    pub fn is_enabled(self, game: &ActiveGame) -> bool {
        game.get_options().has_flag(&TWISTS, self as u32)
    }
}

/// A run condition.
pub fn has_twist(twist: Twist) -> impl Fn(Res<ActiveGame>) -> bool + Clone {
    move |game| twist.is_enabled(&game)
}

/// The twist has acted on the cell.
#[derive(Message)]
#[cfg_attr(not(feature = "shell"), expect(dead_code))]
pub struct TwistTriggered(pub Twist, pub Cell);
