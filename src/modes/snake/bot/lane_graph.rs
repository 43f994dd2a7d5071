//! A directed graph of one-way lanes over a rectangular board, on which a snake cannot be
//! trapped.
//!
//! Rows alternate between left and right, and columns between down and up:
//!
//! ```text
//! · ← · ← · ← ·
//! ↓   ↑   ↓   ↑
//! · → · → · → ·
//! ↓   ↑   ↓   ↑
//! · ← · ← · ← ·
//! ↓   ↑   ↓   ↑
//! · → · → · → ·
//! ```
//!
//! A cell shares its two exits with one diagonal neighbor, and no other edge leads to them.
//! The body can have moved from that neighbor into only one of the two, so the other is empty
//! or holds the tail. The head therefore always has a legal move, and planning only optimizes
//! speed.

use std::collections::VecDeque;

use crate::grid::{Board, Cell, CellMap, Direction, Occupancy};

/// Identifies a directed cycle around a 2×2 square, or the cycle along the board's border.
/// Every cell belongs to two cycles. Every id is less than `LaneGraph::cell_count`.
pub(super) type CycleId = usize;

const BORDER_CYCLE: CycleId = 0;

pub(super) struct LaneGraph {
    /// Successors of each cell. A cell with a single exit lists it twice.
    pub exits: CellMap<[Cell; 2]>,
    pub entries: CellMap<Vec<Cell>>,
    pub cycle_ids: CellMap<[CycleId; 2]>,
    pub cell_count: usize,
}

impl LaneGraph {
    /// Builds the graph. Returns `None` unless the non-wall cells form a rectangle of at least
    /// 2×2.
    pub fn new(board: &Board) -> Option<Self> {
        let open_rect = OpenRect::from_board(board)?;
        let mut exits = CellMap::from_fn(board, |cell| [cell; 2]);
        let mut entries = exits.create_filled(Vec::new());
        let mut cycle_ids = exits.create_filled([BORDER_CYCLE; 2]);
        for cell in board.iter_cells_without(Occupancy::WALL) {
            let directions = open_rect.get_exit_directions(cell).into_iter().flatten();
            let successors: Vec<_> =
                directions.filter_map(|direction| board.get_neighbor(cell, direction)).collect();
            exits[cell] = [*successors.first()?, *successors.last()?];
            for next in successors {
                entries[next].push(cell);
            }
            cycle_ids[cell] = open_rect.get_cycle_ids(cell);
        }
        Some(Self { exits, entries, cycle_ids, cell_count: open_rect.get_area() })
    }

    /// Whether every consecutive pair of cells in `body` (head first) is an edge of the graph.
    pub fn contains_path(&self, body: &VecDeque<Cell>) -> bool {
        body.iter().zip(body.iter().skip(1)).all(|(to, from)| self.exits[*from].contains(to))
    }

    /// Returns the exit of `from` other than `taken_exit`, if there is one.
    pub fn get_other_exit(&self, from: Cell, taken_exit: Cell) -> Option<Cell> {
        self.exits[from].into_iter().find(|exit| *exit != taken_exit)
    }

    /// Returns the cycle that contains `to` but not `from`, if any.
    pub fn get_entered_cycle(&self, from: Cell, to: Cell) -> Option<CycleId> {
        self.cycle_ids[to].into_iter().find(|cycle_id| !self.cycle_ids[from].contains(cycle_id))
    }
}

/// The rectangle of non-wall cells.
struct OpenRect {
    top_left: Cell,
    width: i16,
    height: i16,
}

impl OpenRect {
    fn from_board(board: &Board) -> Option<Self> {
        let mut open_cells = board.iter_cells_without(Occupancy::WALL);
        let (top_left, bottom_right) = (open_cells.clone().next()?, open_cells.clone().last()?);
        let open_rect = Self {
            top_left,
            width: bottom_right.x - top_left.x + 1,
            height: bottom_right.y - top_left.y + 1,
        };
        let is_rectangle = open_rect.width >= 2
            && open_rect.height >= 2
            && open_cells.clone().count() == open_rect.get_area()
            && open_cells.all(|cell| (top_left.x..=bottom_right.x).contains(&cell.x));
        is_rectangle.then_some(open_rect)
    }

    fn get_area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Returns the indices of the last column and row covered by complete 2×2 squares.
    fn get_last_paired_indices(&self) -> (i16, i16) {
        (self.width / 2 * 2 - 1, self.height / 2 * 2 - 1)
    }

    /// An odd side length leaves an extra column or row, which the adjacent lane detours
    /// through. Two odd sides also leave an extra corner cell, which is an alternative path at
    /// that turn.
    fn get_exit_directions(&self, cell: Cell) -> [Option<Direction>; 2] {
        use Direction::*;
        let (x, y) = (cell.x - self.top_left.x, cell.y - self.top_left.y);
        let (last_x, last_y) = self.get_last_paired_indices();
        let (has_extra_column, has_extra_row) = (self.width % 2 == 1, self.height % 2 == 1);
        let (is_even_x, is_even_y) = (x % 2 == 0, y % 2 == 0);
        match (x > last_x, y > last_y) {
            (true, true) => [Some(Up), None],
            (true, false) => [Some(if is_even_y { Left } else { Up }), None],
            (false, true) if is_even_x => [Some(Right), None],
            (false, true) => [Some(Up), (has_extra_column && x == last_x).then_some(Right)],
            (false, false) => {
                let row_direction = match is_even_y {
                    true => (x > 0).then_some(Left),
                    false if has_extra_row && y == last_y && is_even_x => None,
                    false => (x < last_x || has_extra_column).then_some(Right),
                };
                let column_direction = match is_even_x {
                    true => (y < last_y || has_extra_row).then_some(Down),
                    false if has_extra_column && x == last_x && !is_even_y => None,
                    false => (y > 0).then_some(Up),
                };
                [row_direction, column_direction]
            }
        }
    }

    /// A cycle's id is its bottom-right cell's index. An extra cell maps to the adjacent cell.
    fn get_cycle_ids(&self, cell: Cell) -> [CycleId; 2] {
        let (last_x, last_y) = self.get_last_paired_indices();
        let x = (cell.x - self.top_left.x).min(last_x);
        let y = (cell.y - self.top_left.y).min(last_y);
        let to_cell_index = |x: i16, y: i16| y as usize * self.width as usize + x as usize;
        let is_on_border = x == 0 || y == 0 || x == last_x || y == last_y;
        let clockwise_cycle =
            if is_on_border { BORDER_CYCLE } else { to_cell_index(x + x % 2, y + y % 2) };
        [to_cell_index(x / 2 * 2 + 1, y / 2 * 2 + 1), clockwise_cycle]
    }
}
