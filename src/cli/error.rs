//! Errors of the command line.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::sim::{GameConfigError, LevelParseError, LinkError};

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error("{0}")]
    Usage(String),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: Box<dyn std::error::Error> },
    #[error("{}", format_level_errors(path, errors))]
    LevelErrors { path: PathBuf, errors: Vec<LevelParseError> },
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the window closed with an error")]
    Window,
    #[error("this build has no window; build it with the default features to get one")]
    NoWindow,
}

/// Every line but the first has the program's name, which the caller prints for the first.
fn format_level_errors(path: &Path, errors: &[LevelParseError]) -> String {
    let lines = errors.iter().map(|error| format!("{}: {error}", path.display()));
    lines.collect::<Vec<_>>().join("\norchard: ")
}

impl CliError {
    pub(super) fn from_file_error(
        path: impl Into<PathBuf>,
        cause: impl std::error::Error + 'static,
    ) -> Self {
        Self::File { path: path.into(), cause: Box::new(cause) }
    }
}

impl From<GameConfigError> for CliError {
    fn from(error: GameConfigError) -> Self {
        Self::Usage(error.to_string())
    }
}
