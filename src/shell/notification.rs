//! Notifications, displayed for a few seconds as a toast over any screen.

use bevy::prelude::*;

use crate::sim::{
    CodeError, GameConfigError, InvalidDate, LevelLinkError, LevelParseError, LinkError,
    ReplayError,
};

/// Longer arguments, as from a malformed link, are truncated so they do not fill the screen.
const MAX_VALUE_CHARS: usize = 160;
#[derive(Message, Clone)]
pub struct Notification {
    pub(super) message_id: &'static str,
    pub(super) arguments: Vec<(&'static str, String)>,
    /// The Fluent id of the message that is passed as the `cause` argument.
    pub(super) cause_id: Option<&'static str>,
    pub(super) is_persistent: bool,
}

impl Notification {
    pub fn new(id: &'static str) -> Self {
        Self { message_id: id, arguments: Vec::new(), cause_id: None, is_persistent: false }
    }

    /// Keeps it for its full duration, across screen changes and later notifications. Used for
    /// messages about saved data.
    pub fn with_persistence(self) -> Self {
        Self { is_persistent: true, ..self }
    }

    pub fn with_argument(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, value.to_string().chars().take(MAX_VALUE_CHARS).collect()));
        self
    }
}

impl From<LevelParseError> for Notification {
    fn from(LevelParseError { line, column, message_id, .. }: LevelParseError) -> Self {
        Self {
            cause_id: Some(message_id),
            ..Self::new("level-flaw").with_argument("line", line).with_argument("column", column)
        }
    }
}

impl From<&LinkError> for Notification {
    fn from(error: &LinkError) -> Self {
        match error {
            LinkError::InvalidNumber { name, value } => {
                Self::new("link-number").with_argument("name", name).with_argument("value", value)
            }
            LinkError::InvalidConfig(GameConfigError::UnknownMode { name, choices }) => {
                Self::new("link-mode").with_argument("name", name).with_argument("choices", choices)
            }
            LinkError::InvalidConfig(GameConfigError::InvalidOptionValue { spec, value }) => {
                Self::new("link-value")
                    .with_argument("name", spec.name)
                    .with_argument("value", value)
                    .with_argument("choices", &spec.values)
            }
            LinkError::InvalidConfig(GameConfigError::LevelOutOfRange {
                stage: level_number,
                count,
            }) => Self::new("link-value")
                .with_argument("name", "stage")
                .with_argument("value", level_number)
                .with_argument("choices", format!("1–{count}")),
            LinkError::InvalidConfig(_) => Self::new("link-unplayable"),
            LinkError::InvalidDate(InvalidDate(text)) => Self::new("link-value")
                .with_argument("name", "daily")
                .with_argument("value", text)
                .with_argument("choices", "YYYY-MM-DD"),
            LinkError::Unrecognized => Self::new("paste-unrecognized"),
            LinkError::Level(error) => Self::new(match error {
                LevelLinkError::InvalidCode(CodeError::UnsupportedVersion(_)) => "level-link-newer",
                LevelLinkError::InvalidCode(CodeError::Truncated) => "level-link-cut-off",
                LevelLinkError::InvalidCode(CodeError::Corrupted) => "level-link-altered",
                LevelLinkError::InvalidCode(CodeError::TooLarge) => "replay-too-large",
                LevelLinkError::InvalidLevel(_) => "link-unplayable",
            }),
            LinkError::Replay(error) => Self::new(match error {
                ReplayError::NotAReplay => "replay-not-one",
                ReplayError::UnsupportedVersion(_) => "replay-newer",
                ReplayError::InvalidConfig(_) => "replay-unplayable",
                ReplayError::Truncated => "replay-cut-off",
                ReplayError::Corrupted => "replay-altered",
                ReplayError::TooLarge => "replay-too-large",
                ReplayError::ChecksumMismatch => "replay-wrong-ending",
            }),
        }
    }
}
