//! A set of levels that the player has made, opened or received, and its serialized form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{StorageError, saved_game::get_unix_milliseconds};
use crate::{
    seed::generate_id,
    sim::{CodeFormat, LevelDraft, ModeDescriptor, ModeRegistry, ReplayError},
};

/// The limit of a [`SetKind::Own`] set, all of which is written after each edit.
pub const MAX_OWN_SET_LEVELS: usize = 100;
const LEVELS_FORMAT: CodeFormat = CodeFormat { version: 1, max_decompressed_bytes: 32 << 20 };

/// In the order in which sets are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetKind {
    /// The only kind whose levels are edited in place.
    Own,
    /// The levels that came as links.
    Received,
    File,
}

#[derive(Clone, Debug)]
pub struct LibrarySet {
    pub id: u64,
    /// Changes with every write, to detect a write by another instance.
    pub(super) revision: u64,
    pub mode: &'static ModeDescriptor,
    pub kind: SetKind,
    /// May be empty.
    pub name: String,
    /// Unix time in milliseconds.
    pub created_at: u64,
    pub levels: Arc<Vec<LevelDraft>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct LibrarySetDocument {
    id: u64,
    revision: u64,
    mode: String,
    kind: SetKind,
    name: String,
    created_at: u64,
    levels: String,
}

impl LibrarySet {
    pub fn new(mode: &'static ModeDescriptor, kind: SetKind, levels: Vec<LevelDraft>) -> Self {
        Self {
            id: generate_id(),
            revision: 0,
            mode,
            kind,
            name: String::new(),
            created_at: get_unix_milliseconds(),
            levels: Arc::new(levels),
        }
    }

    /// Returns about how many bytes it takes in storage.
    pub fn compute_stored_size(&self) -> usize {
        LEVELS_FORMAT.encode(&*self.levels).len()
    }

    pub(super) fn to_document(&self) -> LibrarySetDocument {
        let Self { id, revision, mode, kind, name, created_at, levels } = self.clone();
        let levels = LEVELS_FORMAT.encode(&*levels);
        LibrarySetDocument { id, revision, mode: mode.id.into(), kind, name, created_at, levels }
    }

    pub(super) fn from_document(
        document: LibrarySetDocument,
        modes: ModeRegistry,
    ) -> Result<Self, StorageError> {
        let LibrarySetDocument { id, revision, mode, kind, name, created_at, levels } = document;
        let mode = modes.find_mode(&mode).map_err(ReplayError::from)?;
        let layer_count = mode.level_format().map_err(ReplayError::from)?.editor.layer_count;
        let levels: Vec<LevelDraft> = LEVELS_FORMAT.decode(&levels).map_err(ReplayError::from)?;
        if !levels.iter().all(|level| level.is_well_formed(layer_count)) {
            return Err(StorageError::Corrupted);
        }
        Ok(Self { id, revision, mode, kind, name, created_at, levels: Arc::new(levels) })
    }
}
