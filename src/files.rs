//! File I/O shared by the CLI and the desktop app.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    time::Duration,
};

use tempfile::NamedTempFile;

/// Prefix of temporary file names, used to find the files left by a killed process.
pub const TEMPORARY_FILE_PREFIX: &str = ".orchard-tmp-";

/// On Windows a rename fails while a virus scanner or an indexer has either file open.
const RENAME_RETRY_COUNT: usize = if cfg!(windows) { 10 } else { 0 };
const RENAME_RETRY_DELAY: Duration = Duration::from_millis(50);

/// Reads at most `max_bytes + 1` bytes, enough for the caller to reject an oversized file.
pub fn read_with_limit(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Creates a file in the directory of `path`, with default permissions. It is deleted on drop.
pub fn create_temporary_file(path: &Path) -> io::Result<NamedTempFile> {
    let directory = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    tempfile::Builder::new()
        .prefix(TEMPORARY_FILE_PREFIX)
        .make_in(directory, |path| File::create_new(path))
}

/// Replaces `path` with `contents` atomically, even on power loss. Preserves the file's
/// permissions.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = create_temporary_file(path)?;
    if let Ok(metadata) = fs::metadata(path) {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file_mut().write_all(contents.as_ref())?;
    file.as_file().sync_all()?;
    for delay in std::iter::repeat_n(RENAME_RETRY_DELAY, RENAME_RETRY_COUNT) {
        match file.persist(path) {
            Ok(_) => return Ok(()),
            Err(failure) => file = failure.file,
        }
        std::thread::sleep(delay);
    }
    file.persist(path)?;
    Ok(())
}
