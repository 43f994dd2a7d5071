//! Opens dropped files, and handles the results of the file dialogs.

use std::path::Path;

use bevy::prelude::*;

use crate::{
    files::read_with_limit,
    shell::{
        common::OpenFile,
        notification::Notification,
        platform::{DialogResult, take_dialog_results},
        save::MAX_ARCHIVE_BYTES,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files, handle_dialog_results));
}

fn open_file(commands: &mut Commands, path: &Path) {
    match read_with_limit(path, MAX_ARCHIVE_BYTES) {
        Ok(bytes) => commands.write_message(OpenFile(bytes)),
        Err(_) => commands.write_message(Notification::new("file-unreadable")),
    };
}

fn open_dropped_files(mut commands: Commands, mut drop_events: MessageReader<FileDragAndDrop>) {
    for event in drop_events.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            open_file(&mut commands, path_buf);
        }
    }
}

fn handle_dialog_results(mut commands: Commands) {
    for result in take_dialog_results() {
        match result {
            DialogResult::Picked(path) => open_file(&mut commands, &path),
            DialogResult::Notify(notification) => _ = commands.write_message(notification),
        }
    }
}
