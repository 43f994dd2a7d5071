//! File input and JSON output of the commands.

use std::{
    io::{self, Write},
    path::Path,
};

use super::error::CliError;

/// The longest command of the protocol.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;

pub(super) fn read_with_limit(path: &Path, max_bytes: usize) -> Result<Vec<u8>, CliError> {
    crate::files::read_with_limit(path, max_bytes)
        .map_err(|error| CliError::from_file_error(path, error))
}

/// Prints `value` as one JSON line in a single write, so that readers never get a partial
/// line.
pub(super) fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    io::stdout().write_all(&line)
}
