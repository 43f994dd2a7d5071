//! Desktop services: the clipboard, background threads and the defaults of the platform.

use std::{io, path::Path, thread};

use bevy::{clipboard::Clipboard, prelude::*};

use super::Storage;
pub use crate::site::get_site_url;
use crate::{files, shell::notification::Notification, sim::level_file::MAX_FILE_BYTES};

pub const HAS_FULLSCREEN: bool = true;
pub const CAN_QUIT: bool = true;

/// Copies `text` to the clipboard, or writes it to a file if the clipboard is unavailable.
pub fn share_text(world: &mut World, text: String) {
    let notification = match world.resource_mut::<Clipboard>().set_text(text.clone()) {
        Ok(()) => Notification::new("copied"),
        Err(_) => world
            .resource::<Storage>()
            .write_new_file("orchard-share.txt", text.as_bytes())
            .map_or(Notification::new("not-copied"), |path| {
                Notification::new("copied-to-file").with_argument("path", path.display())
            }),
    };
    world.write_message(notification);
}

pub fn run_in_background(task: impl FnOnce() + Send + 'static) {
    thread::spawn(task);
}

pub fn get_initial_window_size() -> UVec2 {
    UVec2::new(1280, 720)
}

pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn has_share_sheet() -> bool {
    false
}

/// A desktop touch screen has no motor.
pub fn vibrate_phone(_milliseconds: u32) {}

pub fn starts_with_touch() -> bool {
    false
}

pub fn get_safe_area() -> BorderRect {
    BorderRect::ZERO
}

pub fn read_level_file(path: &Path) -> io::Result<Vec<u8>> {
    files::read_with_limit(path, MAX_FILE_BYTES)
}
