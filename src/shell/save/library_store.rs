//! Stores one document per level set. If two instances change one set, both versions are kept.

use std::collections::BTreeMap;

use super::{
    LibrarySet, StorageError,
    backend::StorageBackend,
    document::{format_document, parse_document},
};
use crate::sim::ModeRegistry;

pub(super) struct SetWrite {
    pub id: u64,
    /// The revision that the change was made to.
    pub base_revision: u64,
    /// `None` removes the set.
    pub set: Option<LibrarySet>,
}

pub(super) struct LibraryStore {
    modes: ModeRegistry,
    /// The last read text and decoded set for each id, to avoid decoding an unchanged document.
    cache: BTreeMap<u64, (String, LibrarySet)>,
    /// Oldest first, and at most one for each id.
    pending_writes: Vec<SetWrite>,
}

fn format_name(id: u64) -> String {
    format!("levels-{id:016x}.json")
}

fn parse_name(name: &str) -> Option<u64> {
    let id = u64::from_str_radix(name.strip_prefix("levels-")?.strip_suffix(".json")?, 16).ok()?;
    (format_name(id) == name).then_some(id)
}

impl LibraryStore {
    pub fn new(modes: ModeRegistry) -> Self {
        Self { modes, cache: BTreeMap::new(), pending_writes: Vec::new() }
    }

    pub fn has_pending_writes(&self) -> bool {
        !self.pending_writes.is_empty()
    }

    pub fn queue_write(&mut self, write: SetWrite) {
        match self.pending_writes.iter_mut().find(|pending| pending.id == write.id) {
            Some(pending) => pending.set = write.set,
            None => self.pending_writes.push(write),
        }
    }

    fn read_set(
        &mut self,
        backend: &mut StorageBackend,
        id: u64,
    ) -> Result<Option<LibrarySet>, StorageError> {
        let (modes, cached) = (self.modes, self.cache.remove(&id));
        let entry = backend.read(&format_name(id), |text| match cached {
            Some(entry) if entry.0 == text => Ok(entry),
            _ => LibrarySet::from_document(parse_document(&text)?, modes)
                .map(|set| (text, LibrarySet { id, ..set })),
        });
        match entry {
            Ok(Some((text, set))) => {
                self.cache.insert(id, (text, set.clone()));
                Ok(Some(set))
            }
            Ok(None) | Err(StorageError::Corrupted) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Returns all sets, with the pending writes applied.
    pub fn list_sets(&mut self, backend: &mut StorageBackend) -> Vec<LibrarySet> {
        let names = backend.list_names().unwrap_or_default();
        let ids = names.iter().filter_map(|name| parse_name(name));
        let mut sets: Vec<_> = ids.filter_map(|id| self.read_set(backend, id).ok()?).collect();
        for write in &self.pending_writes {
            sets.retain(|set| set.id != write.id);
            sets.extend(write.set.clone());
        }
        sets
    }

    /// Applies the pending writes in order, up to the first that fails: a level that moves must
    /// be stored in its new set before it leaves the old one.
    pub fn flush(&mut self, backend: &mut StorageBackend) {
        let mut writes = std::mem::take(&mut self.pending_writes);
        let mut has_failed = false;
        writes.retain(|write| {
            // A removal frees the space that the failed write may need.
            let is_blocked = has_failed && write.set.is_some();
            let is_pending = is_blocked || self.apply_write(backend, write).is_err();
            has_failed |= is_pending;
            is_pending
        });
        self.pending_writes = writes;
    }

    fn apply_write(
        &mut self,
        backend: &mut StorageBackend,
        write: &SetWrite,
    ) -> Result<(), StorageError> {
        let stored = self.read_set(backend, write.id)?;
        if let Some(other) = stored.filter(|stored| stored.revision != write.base_revision) {
            self.write_set(backend, LibrarySet { id: other.revision, ..other })?;
        }
        match write.set.clone() {
            Some(set) => self.write_set(backend, set),
            None => backend.remove(&format_name(write.id)),
        }
    }

    fn write_set(
        &mut self,
        backend: &mut StorageBackend,
        set: LibrarySet,
    ) -> Result<(), StorageError> {
        let text = format_document(&set.to_document());
        backend.write_progress(&format_name(set.id), &text)?;
        self.cache.insert(set.id, (text, set));
        Ok(())
    }
}
