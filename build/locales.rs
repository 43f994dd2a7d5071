//! Concatenates each language's Fluent files into one file.

use std::{fs, path::Path};

use crate::{Result, get_file_stem, list_entries};

pub fn build_locales(locales_directory: &Path, output_directory: &Path) -> Result<()> {
    for language_directory in list_entries(locales_directory)? {
        let mut text = String::new();
        for file in list_entries(&language_directory)? {
            text += &fs::read_to_string(file)?;
            text += "\n";
        }
        fs::write(
            output_directory.join(format!("{}.ftl", get_file_stem(&language_directory))),
            text,
        )?;
    }
    Ok(())
}
