//! Worm levels: randomly generated, or parsed from a level file.

use bevy::prelude::*;

use super::{WormTuning, rules::LEVEL_SCHEMA};
use crate::{
    grid::{
        Board, Cell, Occupancy,
        level::{GridTuning, Level, LevelSchema, Tile, create_draft, create_level_format},
        place_random_walls,
    },
    sim::{GameRng, LevelDraft, LevelFormat},
};

pub(super) const LEVEL_FORMAT: LevelFormat = LevelFormat {
    has_tutorial_level: true,
    // The third star is the win.
    star_scores: &[[7, 11, 16]; 12],
    ..create_level_format::<WormTuning>(
        include_str!("../../../assets/levels/worm.txt"),
        0xad04_1d19,
    )
};

impl GridTuning for WormTuning {
    const LEVEL_SCHEMA: LevelSchema = LEVEL_SCHEMA;
    const HAS_ENEMY_SPEED: bool = true;

    fn from_level(level_text: String) -> Self {
        Self { level: Some(level_text), ..default() }
    }

    fn get_level_text(&self) -> &Option<String> {
        &self.level
    }

    fn create_blank_level() -> LevelDraft {
        let tiles = [
            (Tile::Start, IVec2::new(3, 6)),
            (Tile::Apple, IVec2::new(8, 6)),
            (Tile::Bird, IVec2::new(14, 2)),
        ];
        create_draft(IVec2::new(16, 12), false, &tiles)
    }
}

/// Generates a level with random rocks, the worm on the left and the birds on the right.
pub(super) fn generate_random_level(
    tuning: &WormTuning,
    rounds_won: u8,
    rng: &mut GameRng,
) -> Level {
    let mut board = Board::new(tuning.width, tuning.height);
    for _ in 0..tuning.bird_count + rounds_won / tuning.difficulty_ramp.rounds_per_bird {
        let far_side_cells =
            board.iter_cells_without(Occupancy::ENEMY).filter(|cell| cell.x >= tuning.width - 3);
        if let Some(cell) = rng.choose_item(far_side_cells) {
            board[cell].insert(Occupancy::ENEMY);
        }
    }
    let start = Cell::new(4, tuning.height / 2);
    let reserved_cells = [2, 3, 4, 5, 6, 7].map(|x| Cell::new(x, start.y));
    let rock_count = tuning
        .rock_count
        .saturating_add(tuning.difficulty_ramp.rock_increment.saturating_mul(rounds_won));
    place_random_walls(&mut board, rng, rock_count, start, &reserved_cells);
    Level::from_board(&board, start, |cell| match board[cell] {
        Occupancy::WALL => Tile::Wall,
        Occupancy::ENEMY => Tile::Bird,
        _ => Tile::Floor,
    })
}
