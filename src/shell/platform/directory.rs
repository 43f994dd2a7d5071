//! Desktop storage: one file per key, in a single directory.

use std::{
    env,
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
};

use bevy::prelude::*;
use directories::ProjectDirs;

use crate::files::{TEMPORARY_FILE_PREFIX, write_atomically};

/// Persistent key-value storage for strings.
#[derive(Resource, Clone)]
pub struct Storage {
    directory: PathBuf,
    /// Whether `directory` is the platform's default data directory, and not a user override.
    is_default: bool,
}

impl Storage {
    pub fn open_default() -> Self {
        if let Some(directory) = env::var_os("ORCHARD_DATA_DIR").filter(|path| !path.is_empty()) {
            return Self::from_directory(directory);
        }
        let project_dirs = ProjectDirs::from("", "", "orchard-arcade");
        let directory = project_dirs
            .map_or_else(|| "orchard-arcade-data".into(), |dirs| dirs.data_dir().into());
        Self { directory, is_default: true }
    }

    pub fn from_directory(directory: impl Into<PathBuf>) -> Self {
        Self { directory: directory.into(), is_default: false }
    }

    pub fn list_names(&self) -> io::Result<Vec<String>> {
        let entries = ignore_not_found(fs::read_dir(&self.directory))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
    }

    /// Detects the encoding from a byte order mark: an editor may have added one, or used
    /// UTF-16.
    pub fn read(&self, name: &str) -> io::Result<Option<String>> {
        let bytes = ignore_not_found(fs::read(self.directory.join(name)))?;
        Ok(bytes.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into()))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.directory)?;
        write_atomically(&self.directory.join(name), text)
    }

    pub fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.directory.join(name), self.directory.join(new_name))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        ignore_not_found(fs::remove_file(self.directory.join(name))).map(drop)
    }

    /// Locks out writes by other instances until the guard is dropped. Returns `None` if
    /// another instance holds the lock. If the lock file cannot be created, writes proceed and
    /// report their own errors.
    pub fn try_lock(&self) -> Option<impl Sized + use<>> {
        let file = fs::create_dir_all(&self.directory)
            .and_then(|()| File::create(self.directory.join("lock")));
        let is_held = |file: &File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        (!file.as_ref().is_ok_and(is_held)).then_some(file)
    }

    /// Removes the temporary files of interrupted writes. The lock excludes writes in
    /// progress.
    pub fn remove_temporary_files(&self) {
        // In a user-specified directory, other temporary files may belong to another program.
        let is_temporary = |name: &String| {
            name.starts_with(TEMPORARY_FILE_PREFIX) || (self.is_default && name.starts_with(".tmp"))
        };
        for name in self.list_names().unwrap_or_default().into_iter().filter(is_temporary) {
            if let Some(_lock) = self.try_lock() {
                let _ = self.remove(&name);
            }
        }
    }

    pub fn is_default(&self) -> bool {
        self.is_default
    }

    /// Writes `contents` and returns the path. A numeric suffix avoids overwriting a different
    /// file with the same `name`.
    pub fn write_new_file(&self, name: &str, contents: &[u8]) -> io::Result<PathBuf> {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let mut path = self.directory.join(name);
        for suffix in 2.. {
            match ignore_not_found(fs::read(&path))? {
                Some(existing) if existing != contents => {
                    path.set_file_name(format!("{stem}-{suffix}.{extension}"))
                }
                _ => break,
            }
        }
        fs::create_dir_all(&self.directory)?;
        write_atomically(&path, contents)?;
        Ok(path)
    }
}

fn ignore_not_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
