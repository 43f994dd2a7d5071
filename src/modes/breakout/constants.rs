//! Breakout's id and fixed limits.

use bevy::prelude::*;

pub(super) const ID: &str = "breakout";

pub const FIELD_SIZE: Vec2 = Vec2::new(640.0, 480.0);

pub(super) const MAX_LIVES: u8 = 9;
pub(super) const MAX_BALLS: usize = 40;
