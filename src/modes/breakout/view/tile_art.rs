//! The editor's art for bricks and bonuses.

use super::bricks::get_brick_style;
use crate::{
    modes::breakout::{Bonus, brick::BrickKind, level::draft::BRICK_LAYER},
    shell::{
        atlas::{bonuses, find_region},
        view::TileArt,
    },
};

pub(super) fn get_tile_art(layer: usize, symbol: u8) -> Option<TileArt> {
    if layer != BRICK_LAYER {
        let name = Bonus::from_char(symbol.into())?.get_name();
        let region = find_region(bonuses::BY_NAME, name);
        return Some(TileArt { region, scale: 1.0, message_id: format!("bonus-{name}") });
    }
    let kind = BrickKind::from_char(symbol.into())?;
    let name = match kind {
        BrickKind::Berries { color_index } => format!("berries-{}", color_index + 1),
        BrickKind::Crate { hit_points } => format!("crate-{hit_points}"),
        BrickKind::Moss { hit_points } => format!("moss-{hit_points}"),
        BrickKind::Ghost => "glass".into(),
        BrickKind::Bomb => "bomb".into(),
        BrickKind::Seedbed => "seedbed".into(),
        BrickKind::Iron => "iron".into(),
        BrickKind::Jelly => "jelly".into(),
        BrickKind::Stone => "stone".into(),
    };
    Some(TileArt {
        region: get_brick_style(kind).0,
        scale: 1.0,
        message_id: format!("brick-{name}"),
    })
}
