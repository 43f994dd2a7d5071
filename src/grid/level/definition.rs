//! A parsed level, and its conversions to a board, a draft and text.

use std::fmt;

use super::{Tile, tile::PORTAL_SYMBOLS};
use crate::{
    grid::{Board, Cell, Occupancy},
    sim::{LevelDraft, LevelMetadata},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub metadata: LevelMetadata,
    /// The enemies' speed, as a percentage of the player's.
    pub enemy_speed_percent: Option<u32>,
    /// Target move count.
    pub par: Option<u32>,
    pub width: i16,
    pub height: i16,
    pub(super) start: Cell,
    pub(super) rows: Vec<Vec<Tile>>,
}

impl Level {
    /// Creates an untitled level with `tile_for_cell(cell)` on each cell of `board`.
    pub fn from_board(board: &Board, start: Cell, tile_for_cell: impl Fn(Cell) -> Tile) -> Self {
        let (width, height) = (board.width, board.height);
        let rows = (0..height)
            .map(|y| (0..width).map(|x| tile_for_cell(Cell::new(x, y))).collect())
            .collect();
        Self {
            metadata: LevelMetadata::default(),
            enemy_speed_percent: None,
            par: None,
            width,
            height,
            start,
            rows,
        }
    }

    /// Removes the outermost rows and columns if they are all wall.
    pub fn strip_border(self) -> Self {
        let (width, height) = (self.width - 2, self.height - 2);
        let is_border =
            |cell: &Cell| !((1..=width).contains(&cell.x) && (1..=height).contains(&cell.y));
        if self
            .to_board()
            .iter_cells()
            .filter(is_border)
            .any(|cell| self.get_tile(cell) != Tile::Wall)
        {
            return self;
        }
        let rows =
            self.rows[1..=height as usize].iter().map(|row| row[1..=width as usize].to_vec());
        let start = Cell::new(self.start.x - 1, self.start.y - 1);
        Self { width, height, start, rows: rows.collect(), ..self }
    }

    pub fn to_draft(&self) -> LevelDraft {
        LevelDraft {
            metadata: self.metadata.clone(),
            par: self.par,
            enemy_speed_percent: self.enemy_speed_percent,
            width: self.width as u16,
            layers: vec![self.rows.iter().flatten().map(|tile| tile.to_symbol() as u8).collect()],
        }
    }

    /// Returns `Tile::Wall` if `cell` is out of bounds.
    pub fn get_tile(&self, cell: Cell) -> Tile {
        let row = self.rows.get(cell.y as usize);
        row.and_then(|row| row.get(cell.x as usize)).copied().unwrap_or(Tile::Wall)
    }

    /// Iterates over the cells that contain `tile`, in row-major order.
    pub fn iter_cells_with_tile(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        let cells = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)));
        cells.filter(move |cell| self.get_tile(*cell) == tile)
    }

    pub fn get_start_cell(&self) -> Cell {
        self.start
    }

    /// Creates a `Board` with only the static tiles: walls, home, paving and portals.
    pub fn to_board(&self) -> Board {
        let mut board = Board::new(self.width, self.height);
        for (tile, flag) in [
            (Tile::Wall, Occupancy::WALL),
            (Tile::Home, Occupancy::GOAL),
            (Tile::Paving, Occupancy::PAVED),
        ] {
            for cell in self.iter_cells_with_tile(tile) {
                board[cell].insert(flag);
            }
        }
        for index in 0..PORTAL_SYMBOLS.len() as u8 {
            let mut cells = self.iter_cells_with_tile(Tile::Portal(index));
            if let (Some(first), Some(second)) = (cells.next(), cells.next()) {
                board.add_portal_pair([first, second]);
            }
        }
        board
    }
}

/// Formats `draft` as the text of one level.
pub(super) fn format_draft(draft: &LevelDraft) -> String {
    let LevelMetadata { name, author } = &draft.metadata;
    let lines = [
        Some(format!("Level: {name}").trim_end().into()),
        (!author.is_empty()).then(|| format!("Author: {author}")),
        draft.enemy_speed_percent.map(|pace| format!("Pace: {pace}")),
        draft.par.map(|par| format!("Par: {par}")),
        Some(draft.format_layer(0)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Writes text that [`parse_levels`](super::parse_levels) parses into an equal level.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format_draft(&self.to_draft()))
    }
}
