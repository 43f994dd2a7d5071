//! The actions of the level library and of the editor.

use crate::sim::ModeDescriptor;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LibraryAction {
    Open(&'static ModeDescriptor),
    /// Lists the levels of the set with this id.
    OpenSet(u64),
    NewSet,
    RenameSet,
    ExportSet,
    /// Opens the confirmation dialog.
    DeleteSet,
    ConfirmDeleteSet,
    /// Lists the built-in levels, to edit a copy of one.
    ChooseBuiltInLevel,
    /// Switches the listed levels between playing and editing.
    ToggleEditing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    /// Edits a blank level, in the listed set if that is the player's own.
    NewLevel,
    /// Edits the listed level with this 1-based number, or a copy if it is not the player's own.
    EditLevel(u32),
    /// Returns from a playtest, or edits a copy of the level that is being played.
    EditCurrentLevel,
    /// Applies the tool at the cursor. It is the board's action.
    ApplyTool,
    /// Holds an index into the mode's palette.
    SelectTile(usize),
    NextPalettePage,
    /// Selects the tool, or returns to the brush if it is selected.
    ToggleTool(Tool),
    CycleSymmetry,
    ToggleZoom,
    Undo,
    Redo,
    Playtest,
    ShowSolution,
    /// Opens the confirmation dialog first if the level has a problem.
    Share,
    ConfirmShare,
    Rename,
    SetAuthor,
    FlipHorizontally,
    FlipVertically,
    /// Opens the confirmation dialog.
    Delete,
    ConfirmDelete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Brush,
    Eraser,
    Fill,
    /// Drags a zoomed board.
    Pan,
}
