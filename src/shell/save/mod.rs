//! Persistence of settings, scores, replays, levels and unfinished games (docs/saved-data.md).

mod archive;
mod backend;
mod data;
mod database;
mod document;
mod file;
mod library;
mod library_access;
mod library_store;
mod saved_game;
mod session;
mod settings;
mod slots;
mod systems;

pub use archive::{MAX_ARCHIVE_BYTES, decode_archive};
pub use backend::StorageEvent;
pub use data::{BOT_TALLY_KEY, HighScore, MAX_HIGH_SCORES, SaveData, ScoreList};
pub use document::StorageError;
pub use file::{SaveFile, SaveHandle};
pub use library::{LibrarySet, MAX_OWN_SET_LEVELS, SetKind};
pub use saved_game::{MAX_SAVED_GAMES, SavedGame, SavedGameKey};
pub use session::{GhostSource, Session, SessionOrigin, SetPosition};
pub use settings::{SPEED_PERCENTS, Settings};
pub(super) use systems::plugin;
