//! The editor's art for a grid tile.

use crate::{
    grid::level::Tile,
    shell::{
        atlas::{AtlasRegion, common},
        view::TileArt,
    },
};

/// `get_style` returns the mode's region and scale for any tile but the floor and an apple.
pub fn create_tile_art(
    symbol: u8,
    get_style: fn(Tile) -> Option<(AtlasRegion, f32)>,
) -> Option<TileArt> {
    let tile = Tile::from_symbol(symbol.into())?;
    let (region, scale) = if tile == Tile::Apple { (common::APPLE, 1.0) } else { get_style(tile)? };
    let message_id = match tile {
        Tile::Portal(index) => format!("tile-portal-{}", index + 1),
        _ => format!("tile-{}", tile.as_str()),
    };
    Some(TileArt { region, scale, message_id })
}
