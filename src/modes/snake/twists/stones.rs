//! Each eaten apple drops a rock beside an uneaten one or, failing that, anywhere.

use bevy::prelude::*;

use super::{kinds::Twist, props::Lawn};
use crate::grid::{Food, Occupancy, Wall};

pub(super) fn drop_stones(mut lawn: Lawn, apples: Query<&Food>) {
    for _ in 0..lawn.count_apples_eaten() {
        let sorted_apples = Vec::from_iter(apples.iter().sort_by_key::<&Food, _>(|food| food.0));
        let apple_cell = lawn.rng.choose_item(sorted_apples.into_iter().map(|food| food.0));
        let nearby_cell = apple_cell.and_then(|cell| lawn.choose_obstacle_cell_near(cell));
        if let Some(cell) = nearby_cell.or_else(|| lawn.choose_obstacle_cell()) {
            lawn.board[cell].insert(Occupancy::WALL);
            lawn.commands.spawn(Wall(cell));
            lawn.report_trigger(Twist::Stones, cell);
        }
    }
}
