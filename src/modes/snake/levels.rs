//! Snake's levels and board generation: a walled or parsed level, plus rocks and portals.

use bevy::prelude::*;

use super::{
    rules::{LEVEL_SCHEMA, PORTAL_PAIR_COUNT, ROCK_COUNT, SIZE, SnakeTuning, WRAP},
    starts::choose_starts,
};
use crate::{
    grid::{
        Board, Cell, Direction, Occupancy, fill_unreachable_cells,
        level::{GridTuning, Level, LevelSchema, Tile, create_draft, create_level_format},
        place_random_portals, place_random_walls,
    },
    sim::{GameRng, LevelDraft, LevelFormat, Options, Roster},
};

pub(super) const LEVEL_FORMAT: LevelFormat = LevelFormat {
    // About a twentieth, an eighth and a quarter of each maze's cells.
    star_scores: &[
        [10, 30, 60],
        [15, 35, 70],
        [15, 35, 70],
        [15, 40, 85],
        [10, 30, 60],
        [15, 45, 85],
        [20, 50, 100],
        [20, 50, 100],
        [20, 50, 105],
        [15, 40, 80],
        [20, 45, 95],
        [20, 50, 95],
    ],
    ..create_level_format::<SnakeTuning>(
        include_str!("../../../assets/levels/snake.txt"),
        0x310f_7f2a,
    )
};

impl GridTuning for SnakeTuning {
    const LEVEL_SCHEMA: LevelSchema = LEVEL_SCHEMA;

    fn from_level(level_text: String) -> Self {
        Self { level: Some(level_text), ..default() }
    }

    fn get_level_text(&self) -> &Option<String> {
        &self.level
    }

    fn create_blank_level() -> LevelDraft {
        let tiles = [(Tile::Start, IVec2::new(3, 7)), (Tile::Apple, IVec2::new(10, 7))];
        create_draft(IVec2::splat(15), true, &tiles)
    }
}

const START_CELL: Cell = Cell::new(5, 5);
const FIRST_FOOD_CELL: Cell = Cell::new(5, 6);
/// Limits rocks to one per this many non-wall cells, which keeps a small board playable.
const MIN_CELLS_PER_ROCK: usize = 6;
/// Each pair has its own art. The level's own pairs count toward this limit.
const MAX_PORTAL_PAIRS: u32 = 3;

pub(super) struct BoardLayout {
    /// The base level, without the generated rocks and portals.
    pub level: Level,
    pub board: Board,
    /// Start cell and heading, in player order. `None` if the board has no room for that player.
    pub starts: Vec<Option<(Cell, Direction)>>,
}

impl BoardLayout {
    pub(super) fn generate(
        parsed_level: Option<Level>,
        options: &Options,
        round_index: u32,
        rng: &mut GameRng,
    ) -> Self {
        let player_count = Roster::from_options(options).count_players();
        let is_match = player_count > 1;
        let wraps = options.is_enabled(&WRAP);
        let level = parsed_level
            .unwrap_or_else(|| create_walled_level(options.get(&SIZE) as i16, is_match));
        let level = if wraps { level.strip_border() } else { level };
        let (mut board, start) = (level.to_board(), level.get_start_cell());
        board.wraps = wraps;
        fill_unreachable_cells(&mut board, start);

        let starts = choose_starts(&board, start, player_count, round_index);
        let start = starts.iter().flatten().next().map_or(start, |(cell, _)| *cell);
        let start_corridor = |&(cell, heading): &(Cell, Direction)| {
            let board = &board;
            std::iter::successors(Some(cell), move |cell| board.get_neighbor(*cell, heading))
                .take(4)
        };
        let reserved_cells: Vec<_> = starts
            .iter()
            .flatten()
            .flat_map(start_corridor)
            .chain(level.iter_cells_with_tile(Tile::Apple))
            .collect();
        let max_rock_count = board.iter_cells_without(Occupancy::WALL).count() / MIN_CELLS_PER_ROCK;
        let max_pair_count = MAX_PORTAL_PAIRS - board.get_portals().len() as u32;
        place_random_portals(
            &mut board,
            rng,
            options.get(&PORTAL_PAIR_COUNT).min(max_pair_count) as u8,
            start,
            &reserved_cells,
        );
        place_random_walls(
            &mut board,
            rng,
            options.get(&ROCK_COUNT).min(max_rock_count as u32) as u8,
            start,
            &reserved_cells,
        );
        Self { level, board, starts }
    }
}

/// Creates a `size` × `size` floor with a wall border. With `is_match`, the snakes start far
/// apart and `FIRST_FOOD_CELL` gets no apple, which would favor one of them.
fn create_walled_level(size: i16, is_match: bool) -> Level {
    let start = if is_match { Cell::new(1 + size / 6, 1 + size / 3) } else { START_CELL };
    Level::from_board(&Board::new(size + 2, size + 2), start, |cell| match cell {
        Cell { x, y } if x.min(y) == 0 || x.max(y) > size => Tile::Wall,
        FIRST_FOOD_CELL if !is_match => Tile::Apple,
        _ => Tile::Floor,
    })
}
