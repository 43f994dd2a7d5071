//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Board, Cell};

#[derive(Clone)]
pub struct CellMap<T> {
    width: usize,
    values: Vec<T>,
}

impl<T> CellMap<T> {
    pub fn from_fn(board: &Board, create_value: impl FnMut(Cell) -> T) -> Self {
        Self { width: board.width as usize, values: board.iter_cells().map(create_value).collect() }
    }

    /// Returns a map of the same dimensions with `value` in every cell.
    pub fn create_filled<U: Clone>(&self, value: U) -> CellMap<U> {
        CellMap { width: self.width, values: vec![value; self.values.len()] }
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.to_index(self.width)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.to_index(self.width)]
    }
}
