//! The methods of `SaveFile` that read and change the level sets.

use std::sync::Arc;

use super::{LibrarySet, SaveFile, SetKind, database::Database, library_store::SetWrite};
use crate::{
    seed::generate_id,
    sim::{LevelDraft, ModeDescriptor},
};

impl SaveFile {
    /// Separate from `reload_from_storage`, because sets can be large and few screens need them.
    pub fn reload_library(&mut self) {
        let mut database = self.handle.lock();
        let Database { library, backend, .. } = &mut *database;
        self.library = library.list_sets(backend);
    }

    /// Returns the sets of `mode` by kind, and newest first.
    pub fn list_sets(&self, mode: &ModeDescriptor) -> Vec<&LibrarySet> {
        let mut sets: Vec<_> = self.library.iter().filter(|set| set.mode == mode).collect();
        sets.sort_by_key(|set| (set.kind, std::cmp::Reverse(set.created_at), set.id));
        sets
    }

    pub fn find_set(&self, id: u64) -> Option<&LibrarySet> {
        self.library.iter().find(|set| set.id == id)
    }

    /// Stores `set`, and gives it a new revision.
    pub fn put_set(&mut self, set: &mut LibrarySet) {
        let base_revision = std::mem::replace(&mut set.revision, generate_id());
        self.write_set(SetWrite { id: set.id, base_revision, set: Some(set.clone()) });
    }

    /// Adds `level` to the received levels of `mode`, unless it is among them.
    pub fn add_received_level(&mut self, mode: &'static ModeDescriptor, level: LevelDraft) {
        self.reload_library();
        let mut sets = self.list_sets(mode);
        sets.retain(|set| set.kind == SetKind::Received);
        if sets.iter().all(|set| !set.levels.contains(&level)) {
            let mut set = sets.first().map_or_else(
                || LibrarySet::new(mode, SetKind::Received, Vec::new()),
                |set| LibrarySet::clone(set),
            );
            Arc::make_mut(&mut set.levels).insert(0, level);
            self.put_set(&mut set);
        }
    }

    pub fn remove_set(&mut self, set: &LibrarySet) {
        self.write_set(SetWrite { id: set.id, base_revision: set.revision, set: None });
    }

    /// Adds `set` from an archive, beside any other version of it.
    pub(super) fn import_set(&mut self, mut set: LibrarySet) {
        let is_equal = |other: &LibrarySet| {
            (other.mode, &other.name, &other.levels) == (set.mode, &set.name, &set.levels)
        };
        if !self.library.iter().any(is_equal) {
            set.id = self.find_set(set.id).map_or(set.id, |_| generate_id());
            self.put_set(&mut set);
        }
    }

    fn write_set(&mut self, write: SetWrite) {
        self.library.retain(|set| set.id != write.id);
        self.library.extend(write.set.clone());
        self.handle.lock().library.queue_write(write);
        self.handle.flush_in_background();
    }
}
