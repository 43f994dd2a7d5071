//! Saved game slots: one document per game, overwritten only by a continuation of that game.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    SavedGame, StorageError,
    backend::StorageBackend,
    document::{format_document, parse_document},
};
use crate::sim::ModeRegistry;

pub(super) enum SlotWrite {
    /// Stores the game, unless a slot already contains a continuation of it.
    Put(SavedGame),
    /// Removes each slot whose game is a prefix of this one.
    Remove(SavedGame),
}

pub(super) struct SaveSlots {
    modes: ModeRegistry,
    /// The last read text and decoded game for each name, to avoid decoding an unchanged slot.
    cache: BTreeMap<String, (String, SavedGame)>,
    /// Oldest first.
    pending_writes: Vec<SlotWrite>,
}

/// A parsed slot file name.
#[derive(PartialEq)]
enum SlotName {
    /// `game-ID-BRANCH.json`, with the session id in hexadecimal.
    Session(u64),
    /// `game-MODE.json` or `daily-MODE.json`. The name is kept until that game ends.
    Mode(&'static str),
}

impl SaveSlots {
    pub(super) fn new(modes: ModeRegistry) -> Self {
        Self { modes, cache: BTreeMap::new(), pending_writes: Vec::new() }
    }

    pub(super) fn has_pending_writes(&self) -> bool {
        !self.pending_writes.is_empty()
    }

    pub(super) fn queue_write(&mut self, write: SlotWrite) {
        let (SlotWrite::Put(game) | SlotWrite::Remove(game)) = &write;
        self.pending_writes
            .retain(|queued_write| !matches!(queued_write, SlotWrite::Put(existing) if existing.is_prefix_of(game)));
        self.pending_writes.push(write);
    }

    fn parse_name(&self, name: &str) -> Option<SlotName> {
        let (kind, suffix) = name.strip_suffix(".json")?.split_once('-')?;
        match (kind, suffix.split_once('-')) {
            ("game", Some((id, branch))) if id.len() == 16 && branch.parse::<u32>().is_ok() => {
                u64::from_str_radix(id, 16).ok().map(SlotName::Session)
            }
            ("game" | "daily", None) => Some(SlotName::Mode(self.modes.find_mode(suffix).ok()?.id)),
            _ => None,
        }
    }

    fn read_slot(
        &mut self,
        backend: &mut StorageBackend,
        name: &str,
    ) -> Result<Option<SavedGame>, StorageError> {
        let (modes, cached) = (self.modes, self.cache.remove(name));
        let entry = backend.read(name, |text| match cached {
            Some(entry) if entry.0 == text => Ok(entry),
            _ => SavedGame::from_document(parse_document(&text)?, modes).map(|game| (text, game)),
        });
        match entry {
            Ok(entry) => {
                self.cache.extend(entry.clone().map(|entry| (name.into(), entry)));
                Ok(entry.map(|(_, game)| game))
            }
            Err(StorageError::Unavailable) => Err(StorageError::Unavailable),
            // Corrupted or from a newer version: it can be neither continued nor overwritten.
            Err(_) => Ok(None),
        }
    }

    /// Returns all saved games with the pending writes applied, newest first.
    pub(super) fn list_games(&mut self, backend: &mut StorageBackend) -> Vec<SavedGame> {
        let mut names = backend.list_names().unwrap_or_default();
        names.retain(|name| self.parse_name(name).is_some());
        self.cache.retain(|name, _| names.contains(name));
        let mut games: Vec<_> =
            names.iter().filter_map(|name| self.read_slot(backend, name).ok()?).collect();
        for write in &self.pending_writes {
            let (SlotWrite::Put(game) | SlotWrite::Remove(game)) = write;
            games.retain(|existing| !existing.is_prefix_of(game));
            if matches!(write, SlotWrite::Put(_))
                && !games.iter().any(|newer| game.is_prefix_of(newer))
            {
                games.push(game.clone());
            }
        }
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Applies the pending writes. Those that fail stay queued.
    pub(super) fn flush(&mut self, backend: &mut StorageBackend) {
        for write in std::mem::take(&mut self.pending_writes) {
            if self.apply_write(backend, &write).is_err() {
                self.pending_writes.push(write);
            }
        }
    }

    fn apply_write(
        &mut self,
        backend: &mut StorageBackend,
        write: &SlotWrite,
    ) -> Result<(), StorageError> {
        let (SlotWrite::Put(game) | SlotWrite::Remove(game)) = write;
        let (id, names) = (game.session.id, backend.list_names()?);
        let candidates = [SlotName::Session(id), SlotName::Mode(game.recording.config.mode.id)];
        let (mut superseded, mut is_stale) = (Vec::new(), false);
        for name in &names {
            if self.parse_name(name).is_some_and(|name| candidates.contains(&name)) {
                match self.read_slot(backend, name)? {
                    Some(stored) if stored.is_prefix_of(game) => superseded.push(name.clone()),
                    Some(stored) => is_stale |= game.is_prefix_of(&stored),
                    None => {}
                }
            }
        }
        if matches!(write, SlotWrite::Put(_)) && !is_stale {
            // A game that has diverged from another instance's copy gets a new branch number.
            let mut branches = (0..).map(|branch| format!("game-{id:016x}-{branch}.json"));
            let name = superseded.pop().or_else(|| branches.find(|name| !names.contains(name)));
            let (name, text) = (name.unwrap_or_default(), format_document(&game.to_document()));
            backend.write_progress(&name, &text)?;
            self.cache.insert(name, (text, game.clone()));
        }
        superseded.iter().try_for_each(|name| backend.remove(name))
    }
}
