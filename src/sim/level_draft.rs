//! A level of any mode as layers of symbols. Unlike a parsed level, it need not be playable.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::InGame;

/// The symbol of a cell that holds nothing, in every layer.
pub const EMPTY_SYMBOL: u8 = b'.';

/// A level's name and author; either may be empty. As a component, describes the current
/// level.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[require(InGame)]
pub struct LevelMetadata {
    pub name: String,
    pub author: String,
}

/// Level links and stored level sets hold these fields in this order (docs/level-links.md).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelDraft {
    pub metadata: LevelMetadata,
    /// The fewest moves that solve it, as stated by its file or found by the solver.
    pub par: Option<u32>,
    /// The enemies' speed, as a percentage of the player's.
    pub enemy_speed_percent: Option<u32>,
    pub width: u16,
    /// The symbols of the mode's text format, in row-major order. The lowest layer is first.
    pub layers: Vec<Vec<u8>>,
}

impl LevelDraft {
    /// Creates an unnamed level whose cells are all empty.
    pub fn new(size: IVec2, layer_count: usize) -> Self {
        Self {
            metadata: default(),
            par: None,
            enemy_speed_percent: None,
            width: size.x as u16,
            layers: vec![vec![EMPTY_SYMBOL; size.element_product() as usize]; layer_count],
        }
    }

    /// Whether it has `layer_count` equal rectangles of printable symbols. The other methods
    /// require this of a deserialized value.
    pub fn is_well_formed(&self, layer_count: usize) -> bool {
        self.layers.len() == layer_count
            && self.layers.iter().all(|layer| {
                layer.len() == self.layers[0].len()
                    && !layer.is_empty()
                    && layer.len().is_multiple_of(self.width.into())
                    && layer.iter().all(u8::is_ascii_graphic)
            })
    }

    /// In cells.
    pub fn get_size(&self) -> IVec2 {
        IVec2::new(self.width.into(), (self.layers[0].len() / usize::from(self.width)) as i32)
    }

    pub fn contains(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.get_size()).all()
    }

    /// Iterates over the cells in row-major order. `(0, 0)` is the top left.
    pub fn iter_cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.get_size();
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    pub fn get_symbol(&self, layer: usize, cell: IVec2) -> u8 {
        self.layers[layer][self.get_index(cell)]
    }

    pub fn set_symbol(&mut self, layer: usize, cell: IVec2, symbol: u8) {
        let index = self.get_index(cell);
        self.layers[layer][index] = symbol;
    }

    fn get_index(&self, cell: IVec2) -> usize {
        (cell.y * i32::from(self.width) + cell.x) as usize
    }

    /// Formats `layer` as one line for each row.
    pub fn format_layer(&self, layer: usize) -> String {
        let rows = self.layers[layer].chunks(self.width.into());
        rows.flat_map(|row| row.iter().copied().map(char::from).chain(['\n'])).collect()
    }
}
