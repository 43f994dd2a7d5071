//! Level file parser. Tolerates layout variations and reports the exact position of each error.

use std::ops::RangeInclusive;

use super::{
    Level, LevelSchema,
    builder::LevelBuilder,
    line::{Position, Span},
    tile::PORTAL_SYMBOLS,
};
use crate::sim::{
    LevelParseError,
    level_file::{ErrorList, LevelLimitError, MAX_LEVELS},
};

/// Parses one or more levels from `text`, or returns the first error.
pub fn parse_levels(text: &str, schema: &LevelSchema) -> Result<Vec<Level>, LevelParseError> {
    ErrorList::find_first(|errors| collect_levels(text, schema, errors))
}

/// Returns `None` when `errors` is full.
pub(super) fn collect_levels(
    text: &str,
    schema: &LevelSchema,
    errors: &mut ErrorList,
) -> Option<Vec<Level>> {
    let is_heading = |line: &Span| line.get_value("level").is_some();
    let has_heading = Span::split_lines(text).any(|line| is_heading(&line));
    let preamble = Span::split_lines(text).take_while(|line| !is_heading(line));
    let mut builder =
        LevelBuilder::new(preamble.clone().next().map_or(Position::START, |line| line.position));
    let unnamed_rows =
        if has_heading { find_tile_row_range(preamble.clone()) } else { Some(0..=usize::MAX) };
    for line in preamble {
        let is_row = unnamed_rows.as_ref().is_some_and(|rows| rows.contains(&line.position.line));
        // Above the first heading, a line such as "Par: see below" is a comment.
        let has_value = line.get_value("author").is_some() || line.text.contains(char::is_numeric);
        let is_setting = (is_row || has_value) && builder.parse_setting(line, errors)?;
        if is_row && !is_setting {
            builder.add_row(line, schema, errors)?;
        }
    }

    let mut levels = Vec::new();
    // Preamble settings without tile rows are the defaults for the whole file.
    let mut defaults = LevelBuilder::new(Position::START);
    match unnamed_rows {
        Some(_) => levels.push(builder.build(&mut defaults, schema, errors)?),
        None => defaults = builder,
    }
    let mut lines = Span::split_lines(text).skip_while(|line| !is_heading(line)).peekable();
    while let Some(heading) = lines.next() {
        if levels.len() == MAX_LEVELS {
            let Position { line, column } = heading.position;
            errors.push(LevelLimitError::TooManyLevels.to_parse_error(line, column));
            return None;
        }
        let mut builder = LevelBuilder::new(heading.position);
        builder.metadata.name = errors.recover(heading.get_value("level")?.to_name())?;
        while let Some(line) = lines.next_if(|line| !is_heading(line)) {
            if !builder.parse_setting(line, errors)? {
                builder.add_row(line, schema, errors)?;
            }
        }
        levels.push(builder.build(&mut defaults, schema, errors)?);
    }
    Some(levels)
}

/// Returns the line numbers from the first tile row to the last among free-text `lines`. A
/// horizontal rule alone, or a word made of tile symbols, does not count as a tile grid.
fn find_tile_row_range<'a>(
    lines: impl Iterator<Item = Span<'a>> + Clone,
) -> Option<RangeInclusive<usize>> {
    let has_start = |line: &Span| line.text.contains(['S', 's']);
    let has_floor =
        |line: &Span| line.text.contains('.') && line.text.contains(|symbol| symbol != '.');
    let is_underline = |line: &Span| {
        line.text
            .chars()
            .all(|symbol| ['=', '~'].contains(&symbol) || PORTAL_SYMBOLS.contains(&symbol))
    };
    let rows = lines.filter(|line| line.is_probable_row());
    let has_tile_rows = match rows.clone().any(|row| has_start(&row)) {
        true => rows.clone().any(|row| row.text.contains(['.', '#'])),
        false => rows.clone().filter(has_floor).count() > 1,
    };
    let count_symbols = |line: &Span| line.iter_symbols().count();
    let grid_width = count_symbols(&rows.clone().find(|row| has_start(row) || has_floor(row))?);
    let mut line_numbers = rows
        .filter(|row| !is_underline(row) || count_symbols(row) == grid_width)
        .map(|row| row.position.line);
    let first = line_numbers.next().filter(|_| has_tile_rows)?;
    Some(first..=line_numbers.last().unwrap_or(first))
}
