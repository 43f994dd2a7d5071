//! The level that is being edited, its undo history, and its autosave.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use crate::{
    shell::{
        common::AppSystems,
        save::{LibrarySet, SaveFile},
    },
    sim::{LevelDraft, LevelFormat, LevelLink},
};

/// Bounds the history of the largest level to about 8 MB.
const MAX_UNDO_COUNT: usize = 500;

#[derive(Resource)]
pub struct Editor {
    /// The set as it was last stored. A new level is part of it before it is stored.
    pub set: LibrarySet,
    pub level_index: usize,
    pub level: LevelDraft,
    pub format: &'static LevelFormat,
    /// A blank level or a copy is stored only once it is changed.
    pub(super) is_stored: bool,
    /// The level before the stroke in progress, if any.
    pub(super) stroke_start: Option<LevelDraft>,
    undo_stack: VecDeque<LevelDraft>,
    redo_stack: Vec<LevelDraft>,
}

impl Editor {
    /// Returns `None` if `set` has no such level.
    pub(super) fn new(set: LibrarySet, level_index: usize, is_stored: bool) -> Option<Self> {
        Some(Self {
            level: set.levels.get(level_index)?.clone(),
            format: set.mode.level_format.as_ref()?,
            set,
            level_index,
            is_stored,
            stroke_start: None,
            undo_stack: default(),
            redo_stack: default(),
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn to_link(&self) -> LevelLink {
        LevelLink { mode: self.set.mode, level: self.level.clone() }
    }

    /// The changes to `level` until `end_stroke` are undone together.
    pub(super) fn begin_stroke(&mut self) {
        self.end_stroke();
        self.stroke_start = Some(self.level.clone());
    }

    pub(super) fn end_stroke(&mut self) {
        // The solver sets the par, which is no edit.
        let previous =
            self.stroke_start.take().map(|start| LevelDraft { par: self.level.par, ..start });
        if let Some(previous) = previous.filter(|previous| *previous != self.level) {
            if self.undo_stack.len() == MAX_UNDO_COUNT {
                self.undo_stack.pop_front();
            }
            self.undo_stack.push_back(previous);
            self.redo_stack.clear();
        }
    }

    /// Applies `edit` as one step of the history.
    pub(super) fn apply_edit(&mut self, edit: impl FnOnce(&mut LevelDraft)) {
        self.begin_stroke();
        edit(&mut self.level);
        self.end_stroke();
    }

    pub(super) fn undo_edit(&mut self) {
        self.end_stroke();
        if let Some(level) = self.undo_stack.pop_back() {
            self.redo_stack.push(std::mem::replace(&mut self.level, level));
        }
    }

    pub(super) fn redo_edit(&mut self) {
        self.end_stroke();
        if let Some(level) = self.redo_stack.pop() {
            self.undo_stack.push_back(std::mem::replace(&mut self.level, level));
        }
    }

    fn has_unsaved_changes(&self) -> bool {
        (self.is_stored || self.can_undo()) && self.level != self.set.levels[self.level_index]
    }

    pub(super) fn store_level(&mut self, save: &mut SaveFile) {
        Arc::make_mut(&mut self.set.levels)[self.level_index] = self.level.clone();
        save.put_set(&mut self.set);
        self.is_stored = true;
    }

    /// Ends any stroke, and stores the level if it has changed.
    pub(super) fn store_changes(&mut self, save: &mut SaveFile) {
        self.end_stroke();
        if self.has_unsaved_changes() {
            self.store_level(save);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        store_edits.run_if(resource_exists_and_changed::<Editor>).in_set(AppSystems::Effects),
    );
}

fn store_edits(mut editor: ResMut<Editor>, mut save: ResMut<SaveFile>) {
    if editor.stroke_start.is_none() && editor.has_unsaved_changes() {
        editor.store_level(&mut save);
    }
}
