//! `--level`, `--stage`, and the commands `check`, `link` and `levels`.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{
    error::CliError,
    streams::{print_json, read_with_limit},
};
use crate::{
    sim::{
        GameConfig, GameConfigError, LevelLink, LevelOrigin, LinkError, ModeDescriptor,
        ModeRegistry, Observation, get_nth_level, level_file,
    },
    site::get_site_url,
};

/// The text of a level file, from a path or from a link.
struct LevelArgument<'a> {
    text: String,
    /// `None` for a link.
    path: Option<&'a Path>,
    link: Option<LevelLink>,
}

impl<'a> LevelArgument<'a> {
    /// `source` is a level link, or the path of a level file or of a file that holds a link.
    fn from_source(
        source: &'a Path,
        mode: &ModeDescriptor,
        modes: ModeRegistry,
    ) -> Result<Self, CliError> {
        let format = mode.level_format()?;
        let link = match LevelLink::find_in_bytes(source.as_os_str().as_encoded_bytes(), modes) {
            Some(link) if !source.exists() => link,
            _ => {
                let bytes = read_with_limit(source, level_file::MAX_FILE_BYTES)?;
                let text = level_file::decode_text(&bytes)
                    .map_err(|error| CliError::from_file_error(source, error))?;
                // A level file may have a link in a comment.
                match LevelLink::find_in_bytes(&bytes, modes) {
                    Some(link) if (format.list_levels)(&text).is_err() => link,
                    _ => return Ok(Self { text: text.into(), path: Some(source), link: None }),
                }
            }
        };
        match link.map_err(LinkError::from)? {
            link if link.mode == mode => {
                Ok(Self { text: format.format_level(&link.level), path: None, link: Some(link) })
            }
            link => Err(CliError::Usage(format!(
                "that link holds a level of {}, not of {}",
                link.mode.id, mode.id
            ))),
        }
    }

    /// A parse error is reported as a file error; any other is a usage error.
    fn convert_error(&self, error: GameConfigError) -> CliError {
        match (error, self.path) {
            (GameConfigError::LevelFile(error), Some(path)) => {
                CliError::from_file_error(path, error)
            }
            (error, _) => error.into(),
        }
    }
}

pub(super) fn apply_level_arguments(
    config: GameConfig,
    source: Option<&Path>,
    level_number: Option<u32>,
    modes: ModeRegistry,
) -> Result<(GameConfig, Option<LevelOrigin>), CliError> {
    match (source, level_number) {
        (Some(source), level_number) => {
            let level_number = level_number.unwrap_or(1);
            let argument = LevelArgument::from_source(source, config.mode, modes)?;
            let config = config
                .with_level(Some(&argument.text), level_number)
                .map_err(|error| argument.convert_error(error))?;
            let origin = match argument.link {
                Some(link) => LevelOrigin::Link(link.level),
                None => LevelOrigin::File { path: source.into(), level_number },
            };
            Ok((config, Some(origin)))
        }
        (None, Some(level_number)) => Ok((config.with_level(None, level_number)?, None)),
        (None, None) => Ok((config, None)),
    }
}

pub(super) fn check_levels(
    mode: &ModeDescriptor,
    source: &Path,
    modes: ModeRegistry,
) -> Result<(), CliError> {
    let argument = LevelArgument::from_source(source, mode, modes)?;
    let mut reports = (mode.level_format()?.check_levels)(&argument.text)
        .map_err(|errors| CliError::LevelErrors { path: source.into(), errors })?;
    Ok(reports.try_for_each(|report| print_json(&*report))?)
}

/// Prints the link to standard output, and the level's warnings to standard error.
pub(super) fn print_level_link(
    mode: &'static ModeDescriptor,
    source: &Path,
    level_number: u32,
    modes: ModeRegistry,
) -> Result<(), CliError> {
    let (format, argument) =
        (mode.level_format()?, LevelArgument::from_source(source, mode, modes)?);
    let levels = (format.list_levels)(&argument.text)
        .map_err(|error| argument.convert_error(error.into()))?;
    let level = get_nth_level(levels.into_iter(), level_number)?;
    for report in (format.check_levels)(&format.format_level(&level)).into_iter().flatten() {
        let warnings = report["warnings"].as_array().into_iter().flatten();
        for warning in warnings.filter_map(|warning| warning.as_str()) {
            writeln!(io::stderr(), "orchard: warning: {warning}")?;
        }
    }
    Ok(writeln!(io::stdout(), "{}", LevelLink { mode, level }.to_link(get_site_url().as_deref()))?)
}

pub(super) fn list_built_in_levels(mode: &ModeDescriptor) -> Result<(), CliError> {
    for (level, level_number) in mode.level_format()?.list_built_in_levels().iter().zip(1..) {
        let entry = Observation::default()
            .with_field("stage", level_number)
            .with_field("name", level.metadata.name.as_str())
            .with_field("author", level.metadata.author.as_str())
            .with_field("width", level.get_size().x)
            .with_field("height", level.get_size().y)
            .with_field("par", level.par);
        print_json(&*entry)?;
    }
    Ok(())
}
