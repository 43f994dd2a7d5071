//! Brick kinds, states and damage rules.

use bevy::prelude::*;

use super::{Bonus, FIELD_SIZE};
use crate::sim::InGame;

pub(super) const BRICK_SIZE: Vec2 = Vec2::new(40.0, 20.0);
pub(super) const COLUMNS: u8 = 14;
pub(super) const ROWS: u8 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrickKind {
    Berries {
        color_index: u8,
    },
    Crate {
        hit_points: u8,
    },
    /// Invisible until it is hit.
    Ghost,
    /// Recovers from damage over time.
    Moss {
        hit_points: u8,
    },
    /// Explodes, destroying the adjacent bricks.
    Bomb,
    /// Spawns bricks in the adjacent cells when destroyed.
    Seedbed,
    /// Only an energy ball breaks it.
    Iron,
    /// Like `Iron`, but balls bounce off it in a random direction.
    Jelly,
    Stone,
}

impl BrickKind {
    pub(super) fn from_char(character: char) -> Option<Self> {
        let offset_from = |first: char| character as u8 - first as u8;
        Some(match character {
            'a'..='c' => Self::Crate { hit_points: offset_from('a') + 1 },
            'd'..='k' => Self::Berries { color_index: offset_from('d') },
            // LBreakout uses uppercase letters for the bricks spawned by a seedbed.
            'F'..='K' => Self::Berries { color_index: offset_from('D') },
            'v' => Self::Ghost,
            'x'..='z' => Self::Moss { hit_points: offset_from('x') + 1 },
            '*' => Self::Bomb,
            '!' => Self::Seedbed,
            '#' => Self::Iron,
            '@' => Self::Jelly,
            'E' => Self::Stone,
            _ => return None,
        })
    }

    pub(super) fn to_char(self) -> Option<char> {
        ('!'..='z').rfind(|character| Self::from_char(*character) == Some(self))
    }

    pub(super) fn get_points(self) -> u32 {
        match self {
            Self::Berries { .. } => 100,
            Self::Crate { hit_points } => 100 * u32::from(hit_points),
            Self::Ghost => 400,
            Self::Moss { hit_points } => 200 * u32::from(hit_points),
            Self::Bomb | Self::Seedbed => 200,
            Self::Iron | Self::Jelly => 1000,
            Self::Stone => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BrickState {
    Intact,
    /// Hit by an explosion. Holds the ticks until it is destroyed.
    FuseLit(u32),
    Destroyed,
    /// Destroyed by exploding, which lights the fuses of the adjacent bricks.
    Exploded,
    /// Removed by the stall timeout. Scores no points.
    TimedOut,
    /// Its removal was skipped (see `BreakoutTuning::never_skips_removals`). It is not solid,
    /// and remains until the next stall timeout.
    RemovalSkipped,
}

#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Brick {
    pub kind: BrickKind,
    pub column: u8,
    pub row: u8,
    pub damage: u8,
    pub(super) bonus: Option<Bonus>,
    pub(super) state: BrickState,
    /// Ticks since the last hit or heal.
    pub(super) heal_timer_ticks: u32,
}

impl Brick {
    pub(super) fn new(kind: BrickKind, column: u8, row: u8, bonus: Option<Bonus>) -> Self {
        Self { kind, column, row, damage: 0, bonus, state: BrickState::Intact, heal_timer_ticks: 0 }
    }

    /// The grid starts one brick in from the left and from the top.
    pub fn get_center(self) -> Vec2 {
        let cell = Vec2::new(f32::from(self.column) + 1.5, -f32::from(self.row) - 1.5);
        Vec2::new(0.0, FIELD_SIZE.y) + cell * BRICK_SIZE
    }

    pub fn get_rect(self) -> Rect {
        Rect::from_center_size(self.get_center(), BRICK_SIZE)
    }

    /// Returns `(row, column)`, which sorts in row-major order.
    pub(super) fn get_cell(&self) -> (u8, u8) {
        (self.row, self.column)
    }

    /// Returns the `(row, column)` of the brick's cell and of each adjacent cell.
    pub(super) fn iter_neighborhood(self) -> impl Iterator<Item = (u8, u8)> {
        let neighbor_range =
            |center: u8, count: u8| center.saturating_sub(1)..count.min(center + 2);
        neighbor_range(self.row, ROWS).flat_map(move |row| {
            neighbor_range(self.column, COLUMNS).map(move |column| (row, column))
        })
    }

    /// Returns the number of normal hits that destroy the brick, or `None` if they cannot.
    pub fn get_hit_points(self) -> Option<u8> {
        use BrickKind::*;
        match self.kind {
            Berries { .. } | Bomb | Seedbed => Some(1),
            Crate { hit_points } | Moss { hit_points } => Some(hit_points),
            Ghost => Some(4),
            Iron | Jelly | Stone => None,
        }
    }

    pub(super) fn is_visible(self) -> bool {
        self.kind != BrickKind::Ghost || self.damage > 0
    }

    pub(super) fn is_solid(self) -> bool {
        matches!(self.state, BrickState::Intact | BrickState::FuseLit(_))
    }

    /// Returns whether the hit damaged the brick.
    pub(super) fn apply_hit(&mut self) -> bool {
        let Some(hit_points) = self.get_hit_points() else {
            return false;
        };
        (self.damage, self.heal_timer_ticks) = (self.damage + 1, 0);
        if self.damage >= hit_points {
            self.mark_destroyed();
        }
        true
    }

    pub(super) fn mark_destroyed(&mut self) {
        self.state =
            if self.kind == BrickKind::Bomb { BrickState::Exploded } else { BrickState::Destroyed };
    }
}
