//! Storage access with recovery: quarantines corrupted documents, and evicts replays when the
//! quota is exceeded.

use std::{collections::BTreeMap, io};

use super::{HighScore, SaveData, StorageError, document::quarantine_document};
use crate::shell::Storage;

/// A storage condition that is reported to the player.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageEvent {
    Unavailable,
    /// Every write that had failed has now succeeded.
    Recovered,
    ReplayWriteFailed,
    UnsupportedVersion,
    Quarantined {
        name: String,
        new_name: String,
    },
}

pub(super) struct StorageBackend {
    pub storage: Storage,
    /// `save.json` as it was last read or written.
    pub stored_data: SaveData,
    /// Replays not yet written to storage, keyed by name.
    pub pending_replays: BTreeMap<String, String>,
    /// Reported conditions that still apply, kept to suppress duplicate events.
    active_conditions: Vec<StorageEvent>,
    pub events: Vec<StorageEvent>,
}

impl StorageBackend {
    pub(super) fn new(storage: Storage) -> Self {
        let (stored_data, pending_replays, active_conditions, events) = Default::default();
        Self { storage, stored_data, pending_replays, active_conditions, events }
    }

    fn report_condition(&mut self, condition: StorageEvent) {
        if !self.active_conditions.contains(&condition) {
            self.active_conditions.push(condition.clone());
            self.events.push(condition);
        }
    }

    /// Called when no progress is pending any more.
    pub(super) fn report_recovery(&mut self) {
        if self
            .active_conditions
            .extract_if(.., |event| *event == StorageEvent::Unavailable)
            .count()
            > 0
        {
            self.events.push(StorageEvent::Recovered);
        }
    }

    fn check_io_result<T>(&mut self, result: io::Result<T>) -> Result<T, StorageError> {
        Ok(result.inspect_err(|_| self.report_condition(StorageEvent::Unavailable))?)
    }

    pub(super) fn list_names(&mut self) -> Result<Vec<String>, StorageError> {
        self.check_io_result(self.storage.list_names())
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.check_io_result(self.storage.remove(name))
    }

    /// On [`StorageError::Corrupted`], the document has been renamed and `name` is free.
    pub(super) fn read<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(String) -> Result<T, StorageError>,
    ) -> Result<Option<T>, StorageError> {
        let result = self.check_io_result(self.storage.read(name))?.map(parse).transpose();
        match result {
            Err(StorageError::Corrupted) => {
                let new_name = self.check_io_result(quarantine_document(&self.storage, name))?;
                self.events.push(StorageEvent::Quarantined { name: name.into(), new_name });
            }
            Err(StorageError::UnsupportedVersion) => {
                self.report_condition(StorageEvent::UnsupportedVersion)
            }
            _ => {}
        }
        result
    }

    /// If the quota is exceeded, evicts replays to `pending_replays` until `text` fits.
    pub(super) fn write_progress(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        loop {
            match self.storage.write(name, text) {
                Err(error)
                    if error.kind() == io::ErrorKind::QuotaExceeded
                        && self.evict_replay().is_some() => {}
                result => return self.check_io_result(result),
            }
        }
    }

    /// Evicts the replay of the lowest-ranked score. Returns `None` if there is none.
    fn evict_replay(&mut self) -> Option<()> {
        let ranked_scores = self
            .stored_data
            .high_scores
            .values()
            .flat_map(|high_scores| high_scores.iter().zip(0..));
        let ranks: BTreeMap<_, _> =
            ranked_scores.map(|(high_score, rank)| (high_score.get_replay_name(), rank)).collect();
        let names = self
            .storage
            .list_names()
            .ok()?
            .into_iter()
            .filter(|name| HighScore::is_replay_name(name));
        let name = names.max_by_key(|name| ranks.get(name).copied().unwrap_or(usize::MAX))?;
        let text = self.storage.read(&name).ok()??;
        self.storage.remove(&name).ok()?;
        self.pending_replays.entry(name).or_insert(text);
        Some(())
    }

    pub(super) fn read_replay(&self, high_score: HighScore) -> Option<String> {
        let name = high_score.get_replay_name();
        self.pending_replays.get(&name).cloned().or_else(|| self.storage.read(&name).ok()?)
    }

    /// Writes the pending replays. A failure is reported only if `is_progress_stored` is true.
    pub(super) fn flush_replays(&mut self, is_progress_stored: bool) {
        self.pending_replays.retain(|name, text| self.storage.write(name, text).is_err());
        if is_progress_stored && !self.pending_replays.is_empty() {
            self.report_condition(StorageEvent::ReplayWriteFailed);
        }
    }
}
