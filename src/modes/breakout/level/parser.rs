//! Parser for LBreakout level sets.

use std::iter::Peekable;

use bevy::prelude::*;

use super::Level;
use crate::{
    modes::breakout::{
        Bonus,
        brick::{BrickKind, COLUMNS, ROWS},
    },
    sim::{
        LevelMetadata, LevelParseError, LevelProblem,
        level_file::{self, ErrorList, LevelLimitError, MAX_LEVELS},
    },
};

const HEADINGS: [&str; 3] = ["Level:", "Bricks:", "Bonus:"];

#[derive(Debug, thiserror::Error)]
enum ParseErrorKind {
    #[error("this is not an LBreakout set: no line says 'Bricks:'")]
    NotALevelSet,
    #[error("'{0}' was expected here")]
    MissingHeading(&'static str),
    #[error("'{heading}' takes {ROWS} rows, but this one has {found}")]
    TooFewRows { heading: &'static str, found: usize },
    #[error("'{0}' takes {ROWS} rows, but this is one more")]
    TooManyRows(&'static str),
    #[error("a row takes {COLUMNS} characters, but this one has {0}")]
    RowTooShort(usize),
}

impl ParseErrorKind {
    fn into_error(self, line_number: usize) -> LevelParseError {
        let (column, message_id) = match self {
            Self::NotALevelSet => (1, "flaw-no-drawing"),
            Self::MissingHeading(_) => (1, "flaw-heading"),
            Self::TooFewRows { .. } | Self::TooManyRows(_) => (1, "flaw-too-few-rows"),
            Self::RowTooShort(length) => (length + 1, "flaw-short-row"),
        };
        LevelParseError {
            line: line_number,
            column,
            cause: self.to_string(),
            message_id,
            is_mode_independent: false,
        }
    }
}

/// A level, and a warning for each unknown character in it.
type CheckedLevel = (Level, Vec<LevelProblem>);

/// Returns at least one level, or the first parse error.
pub fn parse_level_set(text: &str) -> Result<Vec<Level>, LevelParseError> {
    let levels = parse_with_either_matcher(|match_heading| {
        ErrorList::find_first(|errors| parse_levels(text, match_heading, errors))
    })?;
    Ok(levels.into_iter().map(|(level, _)| level).collect())
}

/// Returns at least one level, or every parse error.
pub fn check_level_set(text: &str) -> Result<Vec<CheckedLevel>, Vec<LevelParseError>> {
    parse_with_either_matcher(|match_heading| {
        ErrorList::find_all(|errors| parse_levels(text, match_heading, errors))
    })
}

/// Returns the heading that a line matches, if any.
type HeadingMatcher = fn(&str) -> Option<&'static str>;

/// LBreakout ignores text after a heading. A name or a comment can begin with a heading, so
/// prefix matching is only the fallback.
fn parse_with_either_matcher<T, E>(parse: impl Fn(HeadingMatcher) -> Result<T, E>) -> Result<T, E> {
    parse(match_whole_heading).or_else(|error| parse(match_heading_prefix).map_err(|_| error))
}

fn parse_levels(
    text: &str,
    match_heading: HeadingMatcher,
    errors: &mut ErrorList,
) -> Option<Vec<CheckedLevel>> {
    if !level_file::enumerate_lines(text).any(|(_, line)| match_heading(line) == Some("Bricks:")) {
        errors.push(ParseErrorKind::NotALevelSet.into_error(1));
        return None;
    }
    let mut parser = LevelParser {
        lines: level_file::enumerate_lines(text).peekable(),
        last_line_number: 0,
        match_heading,
        errors,
        warnings: Vec::new(),
    };
    let mut levels = Vec::new();
    // Text outside levels, including the version line, is ignored as a comment.
    while parser.skip_to_heading() {
        parser.expect_heading("Level:")?;
        if levels.len() == MAX_LEVELS {
            let line_number = parser.last_line_number;
            parser.errors.push(LevelLimitError::TooManyLevels.to_parse_error(line_number, 1));
            return None;
        }
        let level = Level {
            metadata: parser.parse_metadata()?,
            bricks: parser
                .parse_grid("Bricks:", |character| BrickKind::from_char(character).is_some())?,
            bonuses: parser
                .parse_grid("Bonus:", |character| Bonus::from_char(character).is_some())?,
        };
        levels.push((level, std::mem::take(&mut parser.warnings)));
    }
    Some(levels)
}

fn trim_line(line: &str) -> &str {
    line.trim_matches(|character: char| character.is_whitespace() || character.is_control())
}

fn match_heading_prefix(line: &str) -> Option<&'static str> {
    match_whole_heading(line.split_inclusive(':').next()?)
}

fn match_whole_heading(line: &str) -> Option<&'static str> {
    HEADINGS.into_iter().find(|heading| heading.eq_ignore_ascii_case(trim_line(line)))
}

/// The methods that can find an error return `None` when `errors` is full.
struct LevelParser<'e, Lines: Iterator> {
    lines: Peekable<Lines>,
    /// The line number of the last non-blank line consumed.
    last_line_number: usize,
    match_heading: HeadingMatcher,
    errors: &'e mut ErrorList,
    /// Of the current level.
    warnings: Vec<LevelProblem>,
}

impl<'a, Lines: Iterator<Item = (usize, &'a str)> + Clone> LevelParser<'_, Lines> {
    /// Consumes and returns the next line, unless it is a heading.
    fn read_content_line(&mut self) -> Option<(usize, &'a str)> {
        let (line_number, line) =
            self.lines.next_if(|(_, line)| (self.match_heading)(line).is_none())?;
        if !trim_line(line).is_empty() {
            self.last_line_number = line_number;
        }
        Some((line_number, line))
    }

    /// Returns whether a heading was found.
    fn skip_to_heading(&mut self) -> bool {
        while self.read_content_line().is_some() {}
        self.lines.peek().is_some()
    }

    /// Consumes the heading, and returns whether it was there. If not, skips to the next one.
    fn expect_heading(&mut self, expected: &'static str) -> Option<bool> {
        while self.lines.next_if(|(_, line)| trim_line(line).is_empty()).is_some() {}
        self.last_line_number =
            self.lines.peek().map_or(self.last_line_number + 1, |(line_number, _)| *line_number);
        let is_expected = |(_, line): &(usize, &str)| (self.match_heading)(line) == Some(expected);
        if self.lines.next_if(is_expected).is_some() {
            return Some(true);
        }
        self.errors
            .push(ParseErrorKind::MissingHeading(expected).into_error(self.last_line_number))?;
        self.skip_to_heading();
        Some(self.lines.next_if(|(_, line)| (self.match_heading)(line) == Some(expected)).is_some())
    }

    /// Parses the author line, then the name line. Either may be blank.
    fn parse_metadata(&mut self) -> Option<LevelMetadata> {
        let (mut entries, mut line_count) = (Vec::new(), 0);
        // In the exact layout, a name is known by its position, even if it reads as a heading.
        let has_exact_layout = self.lines.clone().nth(2).is_some_and(|(_, line)| line == "Bricks:");
        while let Some((line_number, line)) = match has_exact_layout && line_count < 2 {
            true => self.lines.next(),
            false => self.read_content_line(),
        } {
            line_count += 1;
            match trim_line(line) {
                "" => {}
                _ if entries.len() == 2 => {
                    self.errors
                        .push(ParseErrorKind::MissingHeading("Bricks:").into_error(line_number))?;
                    self.skip_to_heading();
                }
                text => {
                    let name = self.errors.recover(level_file::parse_name(text, line_number, 1))?;
                    entries.push((line_count, name));
                }
            }
        }
        let mut pop_entry = || entries.pop().unwrap_or_default();
        let ((last_entry_line, last), (_, first)) = (pop_entry(), pop_entry());
        let (author, name) =
            if (last_entry_line, line_count) == (1, 2) { (last, first) } else { (first, last) };
        Some(LevelMetadata { name, author })
    }

    /// Returns the row's cells, with `.` for each unknown character.
    fn parse_row(
        &mut self,
        line: &str,
        row_index: usize,
        is_valid_cell: fn(char) -> bool,
    ) -> String {
        let parse_cell = |(column, character): (u8, char)| {
            if is_valid_cell(character) {
                return character;
            }
            if character != '.' && !character.is_whitespace() {
                let cell = IVec2::new(column.into(), row_index as i32);
                let cause = format!("{character:?} is an unknown character, so it is left out");
                self.warnings.push(LevelProblem::new_warning(Some(cell), "flaw-tile", cause));
            }
            '.'
        };
        (0..COLUMNS).zip(line.chars()).map(parse_cell).collect()
    }

    fn parse_grid(
        &mut self,
        heading: &'static str,
        is_valid_cell: fn(char) -> bool,
    ) -> Option<String> {
        if !self.expect_heading(heading)? {
            return Some(String::new());
        }
        let mut rows = Vec::new();
        while rows.len() < usize::from(ROWS) {
            let Some((line_number, line)) = self.read_content_line() else {
                let error_kind = ParseErrorKind::TooFewRows { heading, found: rows.len() };
                self.errors.push(error_kind.into_error(self.last_line_number + 1))?;
                break;
            };
            let row = self.parse_row(line, rows.len(), is_valid_cell);
            if row.len() < usize::from(COLUMNS) {
                if trim_line(line).is_empty() {
                    continue;
                }
                self.errors.push(ParseErrorKind::RowTooShort(row.len()).into_error(line_number))?;
            }
            rows.push(row.trim_end_matches('.').to_owned());
        }
        // Reject an extra row, which would otherwise be silently ignored as a comment.
        let is_row = |line: &str| {
            let cells: Vec<_> = line.chars().take(COLUMNS.into()).collect();
            cells.len() == usize::from(COLUMNS)
                && cells.iter().all(|character| *character == '.' || is_valid_cell(*character))
                && cells.contains(&'.')
                && cells.iter().any(|character| *character != '.')
        };
        if let Some((line_number, _)) = self.lines.next_if(|(_, line)| is_row(line)) {
            self.errors.push(ParseErrorKind::TooManyRows(heading).into_error(line_number))?;
            self.skip_to_heading();
        }
        Some(rows.join("/").trim_end_matches('/').into())
    }
}
