//! An unfinished game, and its serialized form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::{Session, StorageError};
use crate::sim::{ModeRegistry, Recording};

/// At this limit, the player must delete a saved game before starting another.
pub const MAX_SAVED_GAMES: usize = 300;

#[derive(Clone)]
pub struct SavedGame {
    pub session: Session,
    pub recording: Arc<Recording>,
    pub score: u32,
    /// Unix time in milliseconds. `None` if the file has no timestamp.
    pub saved_at: Option<u64>,
}

/// Identifies a saved game. `session_id` is not enough: a session can diverge in two
/// instances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedGameKey {
    pub session_id: u64,
    ticks: u32,
    saved_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGameDocument {
    score: u32,
    #[serde(default)]
    saved_at: Option<u64>,
    session: Session,
    recording: String,
}

pub(super) fn get_unix_milliseconds() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

impl SavedGame {
    /// Sets `saved_at` to the current time.
    pub fn new(session: Session, recording: Recording, score: u32) -> Self {
        Self {
            session,
            recording: Arc::new(recording),
            score,
            saved_at: Some(get_unix_milliseconds()),
        }
    }

    pub fn get_key(&self) -> SavedGameKey {
        SavedGameKey {
            session_id: self.session.id,
            ticks: self.recording.tick_count,
            saved_at: self.saved_at,
        }
    }

    /// Whether `other` contains all of this game's progress.
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        self.session.id == other.session.id && self.recording.is_prefix_of(&other.recording)
    }

    pub(super) fn to_document(&self) -> SavedGameDocument {
        let Self { session, recording, score, saved_at } = self.clone();
        SavedGameDocument { score, saved_at, session, recording: recording.to_code() }
    }

    pub(super) fn from_document(
        document: SavedGameDocument,
        modes: ModeRegistry,
    ) -> Result<Self, StorageError> {
        let SavedGameDocument { score, saved_at, session, recording } = document;
        Ok(Self {
            session,
            recording: Arc::new(Recording::from_code(&recording, modes)?),
            score,
            saved_at,
        })
    }
}
