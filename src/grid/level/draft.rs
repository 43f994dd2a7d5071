//! Drafts of grid levels, as the editor holds them.

use bevy::prelude::*;

use super::{Level, LevelSchema, Tile, definition::format_draft, parser::collect_levels};
use crate::sim::{LevelDraft, LevelParseError, LevelProblem, level_file::ErrorList};

/// Creates a floor of `size` cells that holds `tiles`, with a wall around it if `has_border`.
pub fn create_draft(size: IVec2, has_border: bool, tiles: &[(Tile, IVec2)]) -> LevelDraft {
    let mut draft = LevelDraft::new(size, 1);
    let is_border = |cell: &IVec2| cell.min_element() == 0 || (size - *cell).min_element() == 1;
    let walls = draft.iter_cells().filter(|cell| has_border && is_border(cell));
    for (tile, cell) in walls.map(|cell| (Tile::Wall, cell)).chain(tiles.iter().copied()) {
        draft.set_symbol(0, cell, tile.to_symbol() as u8);
    }
    draft
}

/// Parses the text of `draft`, and maps the position of each error back to a cell.
pub fn parse_draft(draft: &LevelDraft, schema: &LevelSchema) -> Result<Level, Vec<LevelProblem>> {
    let text = format_draft(draft);
    let first_row_line = text.lines().count() as i32 - draft.get_size().y + 1;
    let to_problem = |error: LevelParseError| {
        let cell = IVec2::new(error.column as i32 - 1, error.line as i32 - first_row_line);
        LevelProblem::from_parse_error(error, Some(cell).filter(|cell| draft.contains(*cell)))
    };
    match ErrorList::find_all(|errors| collect_levels(&text, schema, errors)) {
        Ok(mut levels) => Ok(levels.remove(0)),
        Err(errors) => Err(errors.into_iter().map(to_problem).collect()),
    }
}
