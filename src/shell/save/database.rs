//! The write queue. Each write is applied to the currently stored data, so concurrent
//! instances do not overwrite each other's changes, and stays queued until it succeeds.

use std::{collections::BTreeSet, time::Duration};

use web_time::Instant;

use super::{
    SaveData, SavedGame, StorageError,
    backend::StorageBackend,
    document::{format_document, parse_document},
    library_store::LibraryStore,
    slots::SaveSlots,
};
use crate::{shell::Storage, sim::ModeRegistry};

const SAVE_FILE_NAME: &str = "save.json";
/// A write holds the lock for milliseconds. After this timeout the lock is stale and is
/// ignored.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) type SaveMutation = Box<dyn Fn(&mut SaveData) + Send + Sync>;

pub(super) struct Database {
    pub backend: StorageBackend,
    pub slots: SaveSlots,
    pub library: LibraryStore,
    /// The mutations of `save.json` that are not stored yet, oldest first.
    pub pending_mutations: Vec<SaveMutation>,
    lock_contended_since: Option<Instant>,
}

fn list_replay_names(data: &SaveData) -> BTreeSet<String> {
    data.list_high_scores().map(|high_score| high_score.get_replay_name()).collect()
}

impl Database {
    pub(super) fn new(storage: Storage, modes: ModeRegistry) -> Self {
        storage.remove_temporary_files();
        let (backend, slots) = (StorageBackend::new(storage), SaveSlots::new(modes));
        Self {
            backend,
            slots,
            library: LibraryStore::new(modes),
            pending_mutations: Vec::new(),
            lock_contended_since: None,
        }
    }

    pub(super) fn has_pending_progress(&self) -> bool {
        !self.pending_mutations.is_empty()
            || self.slots.has_pending_writes()
            || self.library.has_pending_writes()
    }

    pub(super) fn has_pending_writes(&self) -> bool {
        self.has_pending_progress() || !self.backend.pending_replays.is_empty()
    }

    /// Returns the last read data with `pending_mutations` applied.
    pub(super) fn get_data(&self) -> SaveData {
        let mut data = self.backend.stored_data.clone();
        self.pending_mutations.iter().for_each(|mutation| mutation(&mut data));
        data
    }

    pub(super) fn list_games(&mut self) -> Vec<SavedGame> {
        self.slots.list_games(&mut self.backend)
    }

    pub(super) fn read_data(&mut self) -> Result<(), StorageError> {
        match self.backend.read(SAVE_FILE_NAME, |text| parse_document(&text)) {
            Ok(data) => self.backend.stored_data = data.unwrap_or_default(),
            Err(StorageError::Corrupted) => {
                // Replace the corrupted file with the data that this instance last read.
                let last_read = std::mem::take(&mut self.backend.stored_data);
                self.pending_mutations.insert(0, Box::new(move |data| data.merge(&last_read)));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn write_data(&mut self) -> Result<(), StorageError> {
        self.read_data()?;
        let data = self.get_data();
        self.backend.write_progress(SAVE_FILE_NAME, &format_document(&data))?;
        self.pending_mutations.clear();
        // Storage keeps only the replays that a score list references.
        let referenced_names = list_replay_names(&data);
        let previous_data = std::mem::replace(&mut self.backend.stored_data, data);
        self.backend.pending_replays.retain(|name, _| referenced_names.contains(name));
        list_replay_names(&previous_data)
            .difference(&referenced_names)
            .try_for_each(|name| self.backend.remove(name))
    }

    /// Attempts all pending writes without blocking. Returns `false` if the lock is contended.
    pub(super) fn flush(&mut self) -> bool {
        if !self.has_pending_writes() {
            return true;
        }
        let lock = self.backend.storage.try_lock();
        if lock.is_some() {
            self.lock_contended_since = None;
        } else if self.lock_contended_since.get_or_insert_with(Instant::now).elapsed()
            < LOCK_TIMEOUT
        {
            return false;
        }
        // Store a score before removing its game's slot. The backend reports any failure.
        if !self.pending_mutations.is_empty() {
            let _ = self.write_data();
        }
        self.slots.flush(&mut self.backend);
        self.library.flush(&mut self.backend);
        let is_complete = !self.has_pending_progress();
        if is_complete {
            self.backend.report_recovery();
        }
        self.backend.flush_replays(is_complete);
        true
    }

    /// The final flush at exit. Waits up to [`LOCK_TIMEOUT`] for the lock.
    pub(super) fn flush_blocking(&mut self) {
        while !self.flush() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
