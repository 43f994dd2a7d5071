//! The desktop's file dialogs. Each waits on its own thread, so frames continue meanwhile.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, PoisonError},
    thread,
};

use bevy::{prelude::*, tasks::block_on};
use directories::UserDirs;
use rfd::AsyncFileDialog;

use super::{Storage, wake_app};
use crate::{files::write_atomically, shell::notification::Notification};

pub enum DialogResult {
    Picked(PathBuf),
    Notify(Notification),
}

/// Written by a dialog's thread, and drained on the next frame.
static RESULTS: Mutex<Vec<DialogResult>> = Mutex::new(Vec::new());

pub fn take_dialog_results() -> Vec<DialogResult> {
    std::mem::take(&mut RESULTS.lock().unwrap_or_else(PoisonError::into_inner))
}

fn spawn_dialog_thread(wait_for_result: impl FnOnce() -> DialogResult + Send + 'static) {
    thread::spawn(|| {
        let result = wait_for_result();
        RESULTS.lock().unwrap_or_else(PoisonError::into_inner).push(result);
        wake_app();
    });
}

/// Creates a dialog that starts in the download directory.
fn create_dialog() -> AsyncFileDialog {
    match UserDirs::new().as_ref().and_then(UserDirs::download_dir) {
        Some(directory) => AsyncFileDialog::new().set_directory(directory),
        None => AsyncFileDialog::new(),
    }
}

pub fn pick_file() {
    let dialog = create_dialog().pick_file();
    spawn_dialog_thread(|| match block_on(dialog) {
        Some(file) => DialogResult::Picked(file.path().into()),
        None => DialogResult::Notify(Notification::new("drop-file")),
    });
}

/// Saves `contents` where the player chooses, or as `name` in a data directory that they have set.
pub fn save_file(world: &mut World, name: &str, contents: Vec<u8>) {
    let storage = world.resource::<Storage>();
    if !storage.is_default() {
        world.write_message(create_notification(storage.write_new_file(name, &contents)));
        return;
    }
    let dialog = create_dialog().set_file_name(name).save_file();
    spawn_dialog_thread(move || {
        DialogResult::Notify(match block_on(dialog) {
            Some(file) => create_notification(
                write_atomically(file.path(), &contents).map(|()| file.path().into()),
            ),
            None => Notification::new("file-dialog-closed"),
        })
    });
}

fn create_notification(saved_path: io::Result<PathBuf>) -> Notification {
    match saved_path {
        Ok(path) => Notification::new("file-saved").with_argument("path", path.display()),
        Err(_) => Notification::new("file-not-saved"),
    }
}
