//! Errors in a game configuration or a replay.

use bevy::prelude::*;

use super::{CodeError, LevelParseError, MAX_TICKS, OptionSpec, TuningError};

#[derive(Debug, thiserror::Error)]
pub enum GameConfigError {
    #[error("there is no game called '{name}'; the games are {choices}")]
    UnknownMode { name: String, choices: String },
    #[error("this game has no option '{name}'; its options are {choices}")]
    UnknownOption { name: String, choices: String },
    #[error("{} cannot be '{value}'; it takes {}", spec.name, spec.values)]
    InvalidOptionValue { spec: &'static OptionSpec, value: String },
    #[error("invalid tuning for mode `{mode}`: {cause}")]
    InvalidTuning { mode: &'static str, cause: TuningError },
    #[error("this game has no stages, and reads no level files")]
    LevelsUnsupported,
    #[error("there is no stage {stage}; the stages are 1 to {count}")]
    LevelOutOfRange { stage: u32, count: usize },
    #[error(transparent)]
    LevelFile(#[from] LevelParseError),
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not an Orchard Arcade replay")]
    NotAReplay,
    #[error("this replay is from a newer version of Orchard Arcade (format {0})")]
    UnsupportedVersion(u32),
    #[error("this replay is cut off")]
    Truncated,
    #[error("this replay has been altered or damaged")]
    Corrupted,
    #[error(
        "this replay is too large: the limits are 8 MiB, 32 MiB unpacked and {MAX_TICKS} ticks"
    )]
    TooLarge,
    #[error("this replay does not end with the score and checksum that it carries")]
    ChecksumMismatch,
    #[error("this replay cannot be played: {0}")]
    InvalidConfig(#[from] GameConfigError),
}

impl From<CodeError> for ReplayError {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::UnsupportedVersion(version) => Self::UnsupportedVersion(version),
            CodeError::Truncated => Self::Truncated,
            CodeError::Corrupted => Self::Corrupted,
            CodeError::TooLarge => Self::TooLarge,
        }
    }
}
