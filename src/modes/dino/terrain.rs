//! Terrain rules applied after each move, in this order: water, whirls, gates.
//!
//! Each `body` parameter holds the cells of the dinosaur and its babies, head first.

use crate::grid::{
    Board, Cell, Occupancy,
    level::{Level, LevelSchema, Tile},
};

pub const LEVEL_SCHEMA: LevelSchema = LevelSchema {
    allowed: &[
        Tile::Floor,
        Tile::Wall,
        Tile::Start,
        Tile::Apple,
        Tile::Home,
        Tile::Plate,
        Tile::Gate,
        Tile::Water,
        Tile::Whirl,
    ],
    requires_home: true,
    max_side: 16,
    max_item_count: 24,
};

/// Whether every cell of `body` is water, which loses the game.
pub fn is_fully_in_water(level: &Level, body: &[Cell]) -> bool {
    body.iter().all(|cell| level.get_tile(*cell) == Tile::Water)
}

/// Whether the head is on a whirl, which swaps head and tail. Call once per move: a tail that
/// becomes the head while on a whirl must not trigger it again.
pub fn should_whirl_reverse(level: &Level, body: &[Cell]) -> bool {
    matches!(body, [head, _, ..] if level.get_tile(*head) == Tile::Whirl)
}

/// Whether `cell` is a closed gate. A gate is open while `body` occupies it or any plate.
pub fn is_closed_gate(level: &Level, body: &[Cell], cell: Cell) -> bool {
    let opens_gate = |segment: &Cell| *segment == cell || level.get_tile(*segment) == Tile::Plate;
    level.get_tile(cell) == Tile::Gate && !body.iter().any(opens_gate)
}

/// Sets `Occupancy::WALL` on closed gates only. Also required after spawning and after an
/// undo.
pub fn update_gate_occupancy(level: &Level, body: &[Cell], board: &mut Board) {
    for cell in board.iter_cells().filter(|cell| level.get_tile(*cell) == Tile::Gate) {
        board[cell].set(Occupancy::WALL, is_closed_gate(level, body, cell));
    }
}
