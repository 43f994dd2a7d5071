//! Code shared by the level formats: size limits, text decoding, line splitting and errors.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub const MAX_FILE_BYTES: usize = 8 << 20;
pub const MAX_LEVELS: usize = 10_000;
/// Maximum length of a level name or an author name, in characters.
pub const MAX_NAME_CHARS: usize = 80;
/// `orchard check` stops at this many errors.
pub const MAX_ERROR_COUNT: usize = 1000;

/// A parse error. `line` and `column` are 1-based, and count characters of the original file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct LevelParseError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
    /// Fluent id of the localized description of `cause`.
    pub message_id: &'static str,
    /// Whether this error is the cause whichever mode the file was written for.
    pub is_mode_independent: bool,
}

/// The errors that a parser has found. The parser stops when a method returns `None`.
pub struct ErrorList {
    errors: Vec<LevelParseError>,
    max_count: usize,
}

impl ErrorList {
    /// Runs `parse` until its first error.
    pub fn find_first<T>(parse: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, LevelParseError> {
        Self::run_parser(1, parse).map_err(|mut errors| errors.remove(0))
    }

    /// Runs `parse` until it ends or has found [`MAX_ERROR_COUNT`] errors.
    pub fn find_all<T>(
        parse: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, Vec<LevelParseError>> {
        Self::run_parser(MAX_ERROR_COUNT, parse)
    }

    fn run_parser<T>(
        max_count: usize,
        parse: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Result<T, Vec<LevelParseError>> {
        let mut list = Self { errors: Vec::new(), max_count };
        parse(&mut list).filter(|_| list.errors.is_empty()).ok_or(list.errors)
    }

    pub fn push(&mut self, error: LevelParseError) -> Option<()> {
        self.errors.push(error);
        (self.errors.len() < self.max_count).then_some(())
    }

    /// Returns the value of `result`, or else pushes its error and returns a default.
    pub fn recover<T: Default>(&mut self, result: Result<T, LevelParseError>) -> Option<T> {
        result.map_or_else(|error| self.push(error).map(|()| T::default()), Some)
    }
}

/// An exceeded size limit. The limits apply to every level format.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum LevelLimitError {
    #[error("a level file may be 8 MiB at most")]
    FileTooLarge,
    #[error("there are too many levels; the most is {MAX_LEVELS}")]
    TooManyLevels,
    #[error("this name is too long; the most is {MAX_NAME_CHARS} characters")]
    NameTooLong,
}

impl LevelLimitError {
    pub fn to_parse_error(self, line: usize, column: usize) -> LevelParseError {
        let message_id = match self {
            Self::FileTooLarge => "flaw-file-too-large",
            Self::TooManyLevels => "flaw-too-many-levels",
            Self::NameTooLong => "flaw-name-too-long",
        };
        LevelParseError {
            line,
            column,
            cause: self.to_string(),
            message_id,
            is_mode_independent: false,
        }
    }
}

/// Decodes `bytes` with the encoding of the byte order mark, or else the detected encoding.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, LevelParseError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(LevelLimitError::FileTooLarge.to_parse_error(1, 1));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Ok(detector.guess(None, Utf8Detection::Allow).decode(bytes).0)
}

/// Yields each line of `text` with its 1-based number. Accepts CRLF, CR and LF line endings.
pub fn enumerate_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    // Concatenated files can contain a byte order mark at the start of any line.
    (1..).zip(lines.map(|line| line.trim_start_matches('\u{feff}')))
}

/// Removes the characters that a line of a level file cannot hold.
fn sanitize_name(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "").trim().to_owned()
}

/// Sanitizes a level or author name for display. `line` and `column` locate the start of
/// `text`.
pub fn parse_name(text: &str, line: usize, column: usize) -> Result<String, LevelParseError> {
    let name = sanitize_name(text);
    match name.chars().nth(MAX_NAME_CHARS) {
        Some(_) => Err(LevelLimitError::NameTooLong.to_parse_error(line, column + MAX_NAME_CHARS)),
        None => Ok(name),
    }
}

/// Converts typed `text` to a name that every level format holds unchanged.
pub fn normalize_name(text: &str) -> String {
    let name = sanitize_name(&text.replace('\u{feff}', ""));
    name.chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().into()
}
