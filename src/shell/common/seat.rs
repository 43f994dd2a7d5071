//! A human player's place in a match: what they play with, and how they look.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::sim::PlayerId;

/// A device, or the part of one, that a player can have to themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputSource {
    Keys(KeySet),
    /// A loaded game has no entity here, until a gamepad takes the seat.
    Gamepad(#[serde(skip, default = "get_placeholder_entity")] Entity),
    /// An equal share of the touch screen.
    Touch,
    /// The other keys, the mouse and the on-screen buttons.
    Shared,
}

fn get_placeholder_entity() -> Entity {
    Entity::PLACEHOLDER
}

/// Four direction keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeySet {
    /// The first four binding slots: the arrows, by default.
    Primary,
    /// The next four: W, A, S and D, by default.
    Secondary,
    Ijkl,
    Numpad,
}

impl KeySet {
    /// In the order in which players get them.
    pub const ALL: [Self; 4] = [Self::Secondary, Self::Primary, Self::Ijkl, Self::Numpad];
}

/// A color and its pattern, so that no player is told apart by color alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerStyle {
    Purple,
    Orange,
    Blue,
    Pink,
    Yellow,
    Grey,
}

impl PlayerStyle {
    pub const ALL: [Self; 6] =
        [Self::Purple, Self::Orange, Self::Blue, Self::Pink, Self::Yellow, Self::Grey];

    pub fn to_index(self) -> usize {
        self as usize
    }

    pub fn as_str(self) -> &'static str {
        ["purple", "orange", "blue", "pink", "yellow", "grey"][self.to_index()]
    }

    /// The first players have the styles of `seats`, and the others have the remaining ones.
    pub fn get_for_player(seats: &[Seat], player: PlayerId) -> Self {
        let is_free = |style: &Self| seats.iter().all(|seat| seat.style != *style);
        let mut styles =
            seats.iter().map(|seat| seat.style).chain(Self::ALL.into_iter().filter(is_free));
        styles.nth(player.0.into()).unwrap_or(Self::Grey)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub source: InputSource,
    pub style: PlayerStyle,
}
