//! One line of a level file: its position, and its classification as row, setting or comment.

use super::{Tile, error::ParseErrorKind};
use crate::sim::{LevelParseError, level_file};

/// Position in a level file. `line` and `column` are 1-based.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn add_columns(self, count: usize) -> Self {
        Self { column: self.column + count, ..self }
    }

    pub fn to_error(self, error_kind: ParseErrorKind) -> LevelParseError {
        error_kind.into_error_at(self.line, self.column)
    }
}

/// A substring of a line, without leading or trailing whitespace.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub position: Position,
}

fn is_tile(symbol: char) -> bool {
    Tile::from_symbol(symbol).is_some()
}

impl<'a> Span<'a> {
    fn from_trimmed(text: &'a str, position: Position) -> Self {
        let indent = text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        Self { text: text.trim(), position: position.add_columns(indent) }
    }

    /// Iterates over the lines of `text` that are neither blank nor comments.
    pub fn split_lines(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        level_file::enumerate_lines(text)
            .map(|(line, text)| Self::from_trimmed(text, Position { line, column: 1 }))
            .filter(|span| !span.text.is_empty() && !span.is_comment())
    }

    /// `#` is also the wall tile, so it starts a comment only if a space and a word follow.
    fn is_comment(self) -> bool {
        let rest = self.text.trim_start_matches('#');
        self.text.starts_with(';')
            || self.text.starts_with("//")
            || (self.text.starts_with('#')
                && rest.starts_with(' ')
                && self.find_non_tile_word_symbol().is_some())
    }

    /// Returns the first non-tile symbol in a token that is a word rather than a row with a
    /// typo.
    pub fn find_non_tile_word_symbol(self) -> Option<char> {
        let mut tokens =
            self.text.split_whitespace().map(|token| token.trim_end_matches(['.', ':']));
        tokens.find_map(|token| {
            let unknown_count = token.chars().filter(|symbol| !is_tile(*symbol)).count();
            let is_word = token.chars().all(char::is_alphanumeric)
                && (unknown_count > 1
                    || token.chars().filter(|symbol| !symbol.is_uppercase()).count() > 1
                    || token.starts_with(char::is_numeric));
            token.chars().find(|symbol| is_word && !is_tile(*symbol))
        })
    }

    /// Whether the line has no words and at least 75% of its symbols are tiles, which allows
    /// typos.
    pub fn is_probable_row(self) -> bool {
        let tile_count = self.iter_symbols().filter(|(_, symbol)| is_tile(*symbol)).count();
        self.find_non_tile_word_symbol().is_none()
            && 4 * tile_count >= 3 * self.iter_symbols().count()
    }

    /// Returns the position of the first space, unless exactly one separates each pair of
    /// tiles.
    pub fn find_irregular_space(self) -> Option<Position> {
        let is_separated = self
            .text
            .chars()
            .enumerate()
            .all(|(index, symbol)| symbol.is_whitespace() == (index % 2 == 1));
        let index = self.text.chars().position(char::is_whitespace).filter(|_| !is_separated)?;
        Some(self.position.add_columns(index))
    }

    /// Returns the value if this is a `key: value` line. `key` is case-insensitive.
    pub fn get_value(self, key: &str) -> Option<Self> {
        let (label, value) = self.text.split_once(':')?;
        let is_key = label.trim_end().eq_ignore_ascii_case(key);
        is_key.then(|| {
            Self::from_trimmed(value, self.position.add_columns(label.chars().count() + 1))
        })
    }

    pub fn to_name(self) -> Result<String, LevelParseError> {
        level_file::parse_name(self.text, self.position.line, self.position.column)
    }

    pub fn iter_symbols(self) -> impl Iterator<Item = (Position, char)> {
        let symbols = self.text.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
        symbols.map(move |(offset, symbol)| (self.position.add_columns(offset), symbol))
    }
}
