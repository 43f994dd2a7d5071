//! Per-cell occupancy flags, so that rules need no entity queries.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;

use super::{Cell, Direction};
use crate::sim::InGame;

bitflags::bitflags! {
    /// Contents of a cell. Flags combine: for example, a bird on food over an underground
    /// segment.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Occupancy: u16 {
        const WALL = 1;
        /// A segment on either layer.
        const BODY = 1 << 1;
        /// The `BODY` segment is on the surface.
        const EXPOSED = 1 << 2;
        const FOOD = 1 << 3;
        const ENEMY = 1 << 4;
        /// The goal cell, at which a path terminates.
        const GOAL = 1 << 5;
        /// Part of a dead-end corridor formed by walls.
        const DEAD_END = 1 << 6;
        /// A move onto this cell exits past the paired portal. Never occupied, so `WALL` is
        /// also set.
        const PORTAL = 1 << 7;
        /// Forces a segment that enters the cell onto the surface layer.
        const PAVED = 1 << 8;
        /// Something of the mode's own, which food avoids. It is solid only with `WALL`.
        const ITEM = 1 << 9;
    }
}

#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct Board {
    pub width: i16,
    pub height: i16,
    /// Whether each edge wraps around to the opposite edge.
    pub wraps: bool,
    portals: Vec<[Cell; 2]>,
    occupancy: Vec<Occupancy>,
}

impl Board {
    pub fn new(width: i16, height: i16) -> Self {
        let occupancy = vec![Occupancy::empty(); width as usize * height as usize];
        Self { width, height, wraps: false, portals: Vec::new(), occupancy }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// Returns the cell reached by one move from `cell` in `direction`, including wrapping and
    /// portals. All rules use this, so the board topology is defined only here.
    pub fn get_neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = self.get_adjacent_cell(cell, direction)?;
        match self.portals.iter().find(|pair| pair.contains(&next)) {
            Some(&[first_portal, second_portal]) => self.get_adjacent_cell(
                if next == first_portal { second_portal } else { first_portal },
                direction,
            ),
            None => Some(next),
        }
    }

    pub(super) fn get_adjacent_cell(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.get_offset_cell(cell, direction.to_offset())
    }

    /// Returns the cell at an offset from `cell`, around the edges if they wrap but not through portals.
    pub fn get_offset_cell(&self, cell: Cell, (x, y): (i16, i16)) -> Option<Cell> {
        let next = Cell::new(cell.x + x, cell.y + y);
        if self.contains(next) {
            return Some(next);
        }
        self.wraps.then(|| Cell::new(next.x.rem_euclid(self.width), next.y.rem_euclid(self.height)))
    }

    pub fn add_portal_pair(&mut self, pair: [Cell; 2]) {
        self.portals.push(pair);
        for cell in pair {
            self[cell] = Occupancy::WALL | Occupancy::PORTAL;
        }
    }

    pub fn get_portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// Iterates over the collidable walls: `WALL` cells that are not portals.
    pub fn iter_walls(&self) -> impl Iterator<Item = Cell> {
        self.iter_cells_with(Occupancy::WALL)
            .filter(|cell| !self[*cell].contains(Occupancy::PORTAL))
    }

    /// Iterates over the non-wall neighbors of `cell`, in `Direction::ALL` order.
    pub fn iter_open_neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'_> {
        let neighbors = Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.get_neighbor(cell, direction));
        neighbors.filter(|next| !self[*next].contains(Occupancy::WALL))
    }

    pub fn find_direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| self.get_neighbor(from, *direction) == Some(to))
    }

    /// Iterates over all cells in row-major order.
    pub fn iter_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn iter_cells_with(&self, flag: Occupancy) -> impl Iterator<Item = Cell> + Clone {
        let (indexed_cells, width) = (self.occupancy.iter().zip(0_u16..), self.width as u16);
        indexed_cells
            .filter(move |(occupancy, _)| occupancy.intersects(flag))
            .map(move |(_, index)| Cell::new((index % width) as i16, (index / width) as i16))
    }

    pub fn iter_cells_without(&self, flags: Occupancy) -> impl Iterator<Item = Cell> + Clone {
        self.iter_cells().filter(move |cell| !self[*cell].intersects(flags))
    }

    fn get_cell_index(&self, cell: Cell) -> usize {
        cell.to_index(self.width as usize)
    }
}

impl Index<Cell> for Board {
    type Output = Occupancy;

    fn index(&self, cell: Cell) -> &Occupancy {
        &self.occupancy[self.get_cell_index(cell)]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Occupancy {
        let index = self.get_cell_index(cell);
        &mut self.occupancy[index]
    }
}
