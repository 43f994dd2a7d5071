//! Drafts of Breakout levels, as the editor holds them.

use bevy::prelude::*;

use crate::{
    modes::breakout::{
        Bonus, Brick,
        brick::{BRICK_SIZE, BrickKind, COLUMNS, ROWS},
    },
    sim::{EMPTY_SYMBOL, EditorSchema, LevelDraft, LevelMetadata, LevelProblem, PaletteTile},
};

pub const BRICK_LAYER: usize = 0;
const BONUS_LAYER: usize = 1;
/// In palette order.
const BRICK_SYMBOLS: &[u8] = b"defghijkabcvxyz*!#@E";

pub const EDITOR_SCHEMA: EditorSchema = EditorSchema {
    list_tiles,
    create_blank_level,
    layer_count: 2,
    max_side: None,
    cell_aspect: BRICK_SIZE.x / BRICK_SIZE.y,
    has_enemy_speed: false,
    find_problems: find_warnings,
    create_solver: None,
};

fn list_tiles() -> Vec<PaletteTile> {
    let bricks = BRICK_SYMBOLS.iter().map(|symbol| (BRICK_LAYER, *symbol));
    let bonuses = Bonus::iter_symbols().map(|symbol| (BONUS_LAYER, symbol as u8));
    bricks
        .chain(bonuses)
        .map(|(layer, symbol)| PaletteTile { layer, symbol, max_count: None })
        .collect()
}

pub(super) fn create_blank_level() -> LevelDraft {
    LevelDraft::new(IVec2::new(COLUMNS.into(), ROWS.into()), 2)
}

pub(super) fn find_warnings(draft: &LevelDraft) -> Vec<LevelProblem> {
    let get_brick_kind = |cell| BrickKind::from_char(draft.get_symbol(BRICK_LAYER, cell).into());
    let is_breakable = |kind| Brick::new(kind, 0, 0, None).get_hit_points().is_some();
    let mut warnings = Vec::new();
    if !draft.iter_cells().filter_map(get_brick_kind).any(is_breakable) {
        let cause = "there is no brick that a plain ball can break";
        warnings.push(LevelProblem::new_warning(None, "nothing-to-break", cause));
    }
    for cell in draft.iter_cells() {
        if draft.get_symbol(BONUS_LAYER, cell) != EMPTY_SYMBOL && get_brick_kind(cell).is_none() {
            let cause = "this bonus has no brick, so it never drops";
            warnings.push(LevelProblem::new_warning(Some(cell), "loose-bonus", cause));
        }
    }
    warnings
}

/// LBreakoutHD reads each part from a fixed line, so there are no blank lines or comments.
pub fn format_level_set(drafts: &[LevelDraft]) -> String {
    let format_level = |draft: &LevelDraft| {
        let LevelMetadata { name, author } = &draft.metadata;
        let [bricks, bonuses] = [BRICK_LAYER, BONUS_LAYER].map(|layer| draft.format_layer(layer));
        format!("Level:\n{author}\n{name}\nBricks:\n{bricks}Bonus:\n{bonuses}")
    };
    format!("Version: 1.00\n{}", drafts.iter().map(format_level).collect::<String>())
}
