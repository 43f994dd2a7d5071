//! Converts `assets/` into files that the binary embeds, so new assets need no registration.

#![cfg_attr(not(feature = "shell"), allow(dead_code))]

#[cfg(feature = "shell")]
mod atlas;
#[cfg(feature = "shell")]
mod icon;
mod locales;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/icon.svg");
    println!("cargo::rerun-if-changed=assets/locales");
    let output_directory = PathBuf::from(env::var("OUT_DIR")?);
    #[cfg(feature = "shell")]
    atlas::build_atlases(Path::new("assets/art"), &output_directory)?;
    #[cfg(feature = "shell")]
    icon::build_icon(Path::new("assets/icon.svg"), &output_directory)?;
    locales::build_locales(Path::new("assets/locales"), &output_directory)
}

/// Returns the entries of `directory` sorted by name, excluding hidden files.
fn list_entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(directory)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !get_file_stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn get_file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
