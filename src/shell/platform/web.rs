//! Browser services: storage, downloads, the clipboard and the viewport.

use std::{io, path::Path};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::bindings::*;
use crate::shell::notification::Notification;

/// The browser provides its own fullscreen control.
pub const HAS_FULLSCREEN: bool = false;
pub const CAN_QUIT: bool = false;

/// Opens the share sheet, or else copies `text`. If both are denied, the page shows `text` in a
/// dialog.
pub fn share_text(_: &mut World, text: String) {
    start_share(&text);
}

/// Runs `task` inline: the page is single-threaded, and `localStorage` does not block on disk
/// I/O.
pub fn run_in_background(task: impl FnOnce()) {
    task();
}

/// An initial surface larger than the viewport could exceed the GPU's texture size limit.
pub fn get_initial_window_size() -> UVec2 {
    UVec2::from_slice(&get_viewport_size())
}

pub fn get_safe_area() -> BorderRect {
    let [left, top, right, bottom] = get_safe_area_insets().try_into().unwrap_or_default();
    BorderRect { min_inset: Vec2::new(left, top), max_inset: Vec2::new(right, bottom) }
}

pub fn get_site_url() -> Option<String> {
    get_share_url().split(['?', '#']).next().map(String::from)
}

/// Starts a browser download of `contents`.
pub fn save_file(world: &mut World, name: &str, contents: Vec<u8>) {
    download_file(name, &contents);
    world.write_message(Notification::new("file-saved").with_argument("path", name));
}

/// Shares or downloads the current frame.
pub fn save_picture(_: &mut World, name: String) {
    share_picture(&name);
}

/// Only the command line names a level file by its path.
pub fn read_level_file(_: &Path) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Persistent key-value storage for strings, backed by `localStorage`. Each write is atomic.
#[derive(Resource, Clone)]
pub struct Storage;

impl Storage {
    pub fn open_default() -> Self {
        Self
    }

    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
        read_item(name).map_err(to_permission_error)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let is_within_quota = write_item(name, text).map_err(to_permission_error)?;
        if is_within_quota { Ok(()) } else { Err(io::ErrorKind::QuotaExceeded.into()) }
    }

    pub fn list_names(&self) -> io::Result<Vec<String>> {
        list_items().map_err(to_permission_error)
    }

    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        rename_item(name, new_name).map_err(to_permission_error)
    }

    /// `localStorage` has no temporary files.
    pub fn remove_temporary_files(&self) {}

    pub fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(name).map_err(to_permission_error)
    }

    /// Always succeeds: a read-modify-write runs within one task, and only the active tab
    /// writes.
    pub fn try_lock(&self) -> Option<impl Sized + use<>> {
        Some(Self)
    }
}

fn to_permission_error(_: JsValue) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}
