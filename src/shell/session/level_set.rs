//! The set of levels on the level selection screen.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    seed::generate_seed,
    shell::save::{LibrarySet, SetKind},
    sim::{GameConfig, GameConfigError, LevelDraft, ModeDescriptor, get_nth_level},
};

#[derive(Resource)]
pub struct LevelSet {
    pub mode: &'static ModeDescriptor,
    /// `None` for the mode's built-in levels.
    pub library_set: Option<LibrarySet>,
    pub levels: Arc<Vec<LevelDraft>>,
    /// The zero-based index of the visible page.
    pub page_index: usize,
    /// Whether choosing a level opens it in the editor.
    pub is_editing: bool,
}

impl LevelSet {
    pub(super) fn from_built_in_levels(mode: &'static ModeDescriptor) -> Option<Self> {
        let levels = Arc::new(mode.level_format.as_ref()?.list_built_in_levels());
        Some(Self { mode, library_set: None, levels, page_index: 0, is_editing: false })
    }

    pub(super) fn from_library_set(set: LibrarySet) -> Self {
        let (mode, levels) = (set.mode, set.levels.clone());
        Self { mode, library_set: Some(set), levels, page_index: 0, is_editing: false }
    }

    pub fn get_id(&self) -> Option<u64> {
        self.library_set.as_ref().map(|set| set.id)
    }

    pub fn get_kind(&self) -> Option<SetKind> {
        self.library_set.as_ref().map(|set| set.kind)
    }

    /// Whether one game continues through the later levels.
    pub fn is_sequential(&self) -> bool {
        self.get_kind() != Some(SetKind::Received)
            && self.mode.level_format.as_ref().is_some_and(|format| format.is_sequential)
    }

    /// Fails if the level with the 1-based `level_number` is a draft with an error.
    pub fn create_config(&self, level_number: u32) -> Result<GameConfig, GameConfigError> {
        let (config, format) =
            (GameConfig::new(self.mode, generate_seed()), self.mode.level_format()?);
        match self.library_set {
            None => config.with_level(None, level_number),
            Some(_) if self.is_sequential() => {
                config.with_level(Some(&(format.format_levels)(&self.levels)), level_number)
            }
            Some(_) => {
                let level = get_nth_level(self.levels.iter(), level_number)?;
                config.with_level(Some(&format.format_level(level)), 1)
            }
        }
    }
}
