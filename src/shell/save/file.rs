//! The resource through which the app reads and changes its saved data.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{
    HighScore, LibrarySet, SaveData, SavedGame, SavedGameKey, StorageEvent, database::Database,
    slots::SlotWrite,
};
use crate::{
    shell::{Storage, platform},
    sim::{LevelSource, ModeDescriptor, ModeRegistry, Options},
};

/// A handle for writing without `World` access: from another thread, or from a hidden page.
#[derive(Clone)]
pub struct SaveHandle(Arc<Mutex<Database>>);

impl SaveHandle {
    pub(super) fn lock(&self) -> MutexGuard<'_, Database> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn queue_game(&self, game: SavedGame) {
        self.lock().slots.queue_write(SlotWrite::Put(game));
    }

    /// Attempts all pending writes. Returns whether all progress is stored.
    pub fn flush(&self) -> bool {
        let mut database = self.lock();
        database.flush();
        !database.has_pending_progress()
    }

    pub fn flush_blocking(&self) {
        self.lock().flush_blocking();
    }

    /// Flushes off the main thread, because blocking on disk I/O would drop a frame.
    pub fn flush_in_background(&self) {
        let handle = self.clone();
        platform::run_in_background(move || _ = handle.flush());
    }

    /// Whether a write is pending and none is in progress.
    pub(super) fn needs_flush(&self) -> bool {
        self.0.try_lock().is_ok_and(|database| database.has_pending_writes())
    }

    /// Returns no events while a write is in progress.
    pub fn take_events(&self) -> Vec<StorageEvent> {
        self.0
            .try_lock()
            .map(|mut database| std::mem::take(&mut database.backend.events))
            .unwrap_or_default()
    }
}

/// A cache of the saved data, as of the last mutation or refresh.
#[derive(Resource, Deref)]
pub struct SaveFile {
    #[deref]
    data: SaveData,
    /// Newest first.
    pub games: Vec<SavedGame>,
    /// Empty until `reload_library` is called.
    pub(super) library: Vec<LibrarySet>,
    pub handle: SaveHandle,
    /// Whether `apply_mutation` leaves the write to `batch_mutations`.
    is_batching: bool,
}

impl SaveFile {
    pub fn open(storage: Storage, modes: ModeRegistry) -> Self {
        let handle = SaveHandle(Arc::new(Mutex::new(Database::new(storage, modes))));
        let mut save = Self {
            data: default(),
            games: Vec::new(),
            library: Vec::new(),
            handle,
            is_batching: false,
        };
        save.reload_from_storage();
        save
    }

    pub fn store_options(&mut self, mode: &'static ModeDescriptor, options: &Options) {
        let query = options.to_non_default_query();
        self.apply_mutation(move |data| _ = data.options.insert(mode.id.into(), query.clone()));
    }

    /// Reloads from storage, to include changes made by other instances.
    pub fn reload_from_storage(&mut self) {
        let mut database = self.handle.lock();
        // On failure, which the backend reports, the last read data is kept.
        let _ = database.read_data();
        (self.data, self.games) = (database.get_data(), database.list_games());
    }

    pub fn apply_mutation(&mut self, mutation: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        let mut database = self.handle.lock();
        database.pending_mutations.push(Box::new(mutation));
        if !self.is_batching {
            database.flush();
        }
        self.data = database.get_data();
    }

    /// Stores every mutation that `apply_mutations` makes in one write, since each write syncs the disk.
    pub fn batch_mutations(world: &mut World, apply_mutations: impl FnOnce(&mut World)) {
        world.resource_mut::<Self>().is_batching = true;
        apply_mutations(world);
        let mut save = world.resource_mut::<Self>();
        save.is_batching = false;
        save.handle.flush();
    }

    /// Queues a replay. It is stored with the next mutation, if a score list then has
    /// `high_score`.
    pub fn queue_replay(&self, high_score: HighScore, text: String) {
        self.handle.lock().backend.pending_replays.insert(high_score.get_replay_name(), text);
    }

    pub fn read_replay(&self, high_score: HighScore) -> Option<String> {
        self.handle.lock().backend.read_replay(high_score)
    }

    /// Removes the slot of `game`, unless another instance has saved further progress in it.
    pub fn remove_game(&mut self, game: SavedGame) {
        self.games.retain(|saved_game| !saved_game.is_prefix_of(&game));
        let mut database = self.handle.lock();
        database.slots.queue_write(SlotWrite::Remove(game));
        database.flush();
    }

    /// If another window has saved that game since, this finds its newest version.
    pub fn find_game(&self, key: SavedGameKey) -> Option<&SavedGame> {
        let versions = self.games.iter().filter(|game| game.session.id == key.session_id);
        versions.min_by_key(|game| game.get_key() != key)
    }

    /// Returns the saved game that the menu card of `mode` continues. While a campaign has an unsolved
    /// level, that is never a quick game.
    pub fn find_default_game(&self, mode: &'static ModeDescriptor) -> Option<&SavedGame> {
        let has_unsolved_level = self.find_unsolved_level(mode).is_some();
        self.iter_own_games(mode).find(|game| {
            !has_unsolved_level || game.recording.config.level_source != LevelSource::Default
        })
    }

    /// Returns the latest saved game of `mode` that is on no level.
    pub fn find_quick_game(&self, mode: &ModeDescriptor) -> Option<&SavedGame> {
        self.iter_own_games(mode)
            .find(|game| game.recording.config.level_source == LevelSource::Default)
    }

    fn iter_own_games(&self, mode: &ModeDescriptor) -> impl Iterator<Item = &SavedGame> + use<'_> {
        let mode_id = mode.id;
        self.games.iter().filter(move |game| {
            game.recording.config.mode.id == mode_id
                && game.session.is_default_game(&game.recording.config)
        })
    }

    /// Returns a longer recording of `game` that another instance has saved, if any.
    pub fn find_newer_progress(&self, game: &SavedGame) -> Option<&SavedGame> {
        let is_longer =
            |saved_game: &&SavedGame| saved_game.recording.tick_count > game.recording.tick_count;
        self.games.iter().filter(is_longer).find(|saved_game| game.is_prefix_of(saved_game))
    }
}
