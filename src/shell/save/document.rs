//! Versioned JSON documents in storage, and their error type.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{shell::Storage, sim::ReplayError};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Storage is full, or access is denied.
    Unavailable,
    Corrupted,
    /// A newer version wrote the document, so it must not be modified.
    UnsupportedVersion,
}

impl From<io::Error> for StorageError {
    fn from(_: io::Error) -> Self {
        Self::Unavailable
    }
}

impl From<ReplayError> for StorageError {
    fn from(error: ReplayError) -> Self {
        match error {
            // The checksum matched, so an unknown mode or tuning indicates a newer version.
            ReplayError::UnsupportedVersion(_) | ReplayError::InvalidConfig(_) => {
                Self::UnsupportedVersion
            }
            _ => Self::Corrupted,
        }
    }
}

pub(super) fn parse_document<T: DeserializeOwned>(json: &str) -> Result<T, StorageError> {
    match serde_json::from_str(json) {
        Ok(Header { version: VERSION }) => {
            serde_json::from_str(json).map_err(|_| StorageError::Corrupted)
        }
        Ok(Header { version }) if version > VERSION => Err(StorageError::UnsupportedVersion),
        _ => Err(StorageError::Corrupted),
    }
}

pub(super) fn format_document(body: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Document { version: VERSION, body })
        .expect("saved data should serialize to JSON")
}

/// Renames a corrupted document to a name that is not in use, and returns that name.
pub(super) fn quarantine_document(storage: &Storage, name: &str) -> io::Result<String> {
    let (names, stem) = (storage.list_names()?, name.trim_end_matches(".json"));
    let mut candidates = (1..).map(|suffix| format!("{stem}.damaged-{suffix}.json"));
    let new_name = candidates.find(|candidate| !names.contains(candidate)).unwrap_or_default();
    storage.rename(name, &new_name)?;
    Ok(new_name)
}
