//! Drives the level editor and the text prompt with input device events.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
};
use orchard_arcade::{
    modes::MODES,
    shell::{
        common::{Menu, Screen},
        editor::{Canvas, Editor, LevelStatus, Toolbox},
        save::LibrarySet,
        ui::{EditorAction, LibraryAction, UiAction},
    },
    sim::{LevelDraft, ModeDescriptor},
};

use super::{TestApp, find_mode};

pub fn iter_modes_with_levels() -> impl Iterator<Item = &'static ModeDescriptor> {
    MODES.iter().filter(|mode| mode.level_format.is_some())
}

impl TestApp {
    /// Sends `actions` as their buttons would, one in each frame.
    pub fn send_actions(&mut self, actions: &[UiAction]) {
        for action in actions {
            self.write_message(*action);
            self.update_until_loaded();
        }
    }

    pub fn open_blank_level(&mut self, mode: &str) {
        self.send_actions(&[UiAction::Library(LibraryAction::Open(find_mode(mode)))]);
        self.click_editor_button(EditorAction::NewLevel);
        assert_eq!(self.get_screen(), Screen::Menu(Menu::Editor));
        // Exceeds the double-click interval.
        self.run_frames(31);
    }

    pub fn click_editor_button(&mut self, action: EditorAction) {
        self.click_button(UiAction::Editor(action));
    }

    pub fn select_tile(&mut self, layer: usize, symbol: u8) {
        let tiles = &self.world().resource::<Toolbox>().tiles;
        let index = tiles.iter().position(|tile| (tile.layer, tile.symbol) == (layer, symbol));
        let action = UiAction::Editor(EditorAction::SelectTile(index.unwrap()));
        while self.list_buttons().iter().all(|(other, _)| *other != action) {
            self.click_editor_button(EditorAction::NextPalettePage);
        }
        self.click_button(action);
    }

    pub fn get_cell_center(&self, (x, y): (i32, i32)) -> Vec2 {
        self.world().resource::<Canvas>().get_cell_center(IVec2::new(x, y))
    }

    /// Drags a finger through `cells`, which are `(x, y)`.
    pub fn drag_through(&mut self, cells: &[(i32, i32)]) {
        let positions: Vec<_> = cells.iter().map(|cell| self.get_cell_center(*cell)).collect();
        self.apply_touch(TouchPhase::Started, positions[0]);
        positions[1..].iter().for_each(|position| self.apply_touch(TouchPhase::Moved, *position));
        self.apply_touch(TouchPhase::Ended, positions[positions.len() - 1]);
    }

    pub fn paint_cells(&mut self, symbol: u8, cells: &[(i32, i32)]) {
        self.select_tile(0, symbol);
        self.drag_through(cells);
    }

    pub fn get_edited_level(&self) -> LevelDraft {
        self.world().resource::<Editor>().level.clone()
    }

    /// Returns the rows of the lowest layer, joined by spaces.
    pub fn get_edited_rows(&self) -> String {
        self.get_edited_level().format_layer(0).trim_end().replace('\n', " ")
    }

    pub fn run_until_solved(&mut self) -> &LevelStatus {
        self.update();
        while self.world().resource::<LevelStatus>().is_solving {
            self.update();
        }
        self.world().resource()
    }

    /// Types `text` into the open prompt, and presses Enter in the same frame.
    pub fn submit_text(&mut self, text: &str) {
        self.run_frames(2);
        assert_eq!(self.get_screen(), Screen::Menu(Menu::TextPrompt));
        let window = self.window;
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.write_message(KeyboardInput {
                key_code: KeyCode::KeyM,
                logical_key: Key::Character(text.into()),
                state,
                text: Some(text.into()),
                repeat: false,
                window,
            });
        }
        self.tap_keys(&[KeyCode::Enter]);
        self.run_frames(3);
        self.update_until_loaded();
    }

    /// Returns the sets of `mode` as a new instance would read them.
    pub fn read_stored_sets(&self, mode: &str) -> Vec<LibrarySet> {
        let mut save = self.reopen_save_file();
        save.reload_library();
        save.list_sets(find_mode(mode)).into_iter().cloned().collect()
    }
}
