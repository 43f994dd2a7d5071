//! Exports all saved data as one archive file, and imports one by merging.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    LibrarySet, SaveData, SaveFile, SavedGame, StorageError,
    document::{format_document, parse_document},
    library::LibrarySetDocument,
    saved_game::SavedGameDocument,
};
use crate::sim::ModeRegistry;

/// The read limit for any file that the player opens. Other formats have lower limits.
pub const MAX_ARCHIVE_BYTES: usize = 128 << 20;
const ARCHIVE_KIND: &str = "orchard-arcade-data";

#[derive(Serialize, Deserialize)]
struct Archive {
    /// [`ARCHIVE_KIND`]. Serialized first, so that a truncated archive is still recognized.
    kind: String,
    save: SaveData,
    games: Vec<SavedGameDocument>,
    /// Keyed by storage name.
    replays: BTreeMap<String, String>,
    #[serde(default)]
    level_sets: Vec<LibrarySetDocument>,
}

/// Returns `bytes` as text if it is an archive, even a truncated one.
pub fn decode_archive(bytes: &[u8]) -> Option<String> {
    let decode = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    let header = decode(&bytes[..bytes.len().min(256)]);
    (header.trim_start().starts_with('{')
        && (header.contains(ARCHIVE_KIND) || decode(bytes).contains(ARCHIVE_KIND)))
    .then(|| decode(bytes).into())
}

impl SaveFile {
    pub fn export_archive(&mut self) -> String {
        self.reload_from_storage();
        self.reload_library();
        let replays = self.list_high_scores().filter_map(|high_score| {
            Some((high_score.get_replay_name(), self.read_replay(*high_score)?))
        });
        format_document(&Archive {
            kind: ARCHIVE_KIND.into(),
            save: SaveData::clone(self),
            games: self.games.iter().map(SavedGame::to_document).collect(),
            replays: replays.collect(),
            level_sets: self.library.iter().map(LibrarySet::to_document).collect(),
        })
    }

    /// Merges the archive atomically: an error changes nothing. Returns its score and game
    /// counts.
    pub fn import_archive(
        &mut self,
        json: &str,
        modes: ModeRegistry,
    ) -> Result<(usize, usize), StorageError> {
        let Archive { save: data, games, mut replays, level_sets, .. } = parse_document(json)?;
        let games = games.into_iter().map(|document| SavedGame::from_document(document, modes));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let sets = level_sets.into_iter().map(|set| LibrarySet::from_document(set, modes));
        let sets = sets.collect::<Result<Vec<_>, _>>()?;
        let counts = (data.list_high_scores().count(), games.len());

        self.reload_from_storage();
        let local_scores: BTreeMap<_, _> = self
            .list_high_scores()
            .map(|high_score| (high_score.session_id, high_score.score))
            .collect();
        for high_score in data.list_high_scores() {
            let local_score = local_scores.get(&high_score.session_id);
            let is_needed = local_score < Some(&high_score.score)
                || (local_score == Some(&high_score.score)
                    && self.read_replay(*high_score).is_none());
            if let Some(text) = replays.remove(&high_score.get_replay_name()).filter(|_| is_needed)
            {
                self.queue_replay(*high_score, text);
            }
        }
        self.reload_library();
        sets.into_iter().for_each(|set| self.import_set(set));
        games.into_iter().for_each(|game| self.handle.queue_game(game));
        self.apply_mutation(move |stored| stored.merge(&data));
        self.reload_from_storage();
        Ok(counts)
    }
}
