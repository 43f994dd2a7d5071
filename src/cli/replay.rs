//! `orchard replay`.

use std::path::Path;

use indicatif::ProgressBar;

use super::{
    error::CliError,
    streams::{print_json, read_with_limit},
};
use crate::{
    seed::generate_seed,
    sim::{DeepLink, LinkError, MAX_REPLAY_BYTES, ModeRegistry, Replay, Simulation},
};

/// Loads `source`, which is a replay file's path or a URL.
pub(super) fn load_link(source: &Path, modes: ModeRegistry) -> Result<DeepLink, CliError> {
    if !source.exists() {
        // Without `=` it is a missing file, or a seed that names no mode.
        let text = source.to_string_lossy();
        match DeepLink::from_pasted_text(&text, modes, &modes.0[0], generate_seed()) {
            Err(LinkError::Unrecognized) => {}
            _ if !text.contains(['=', '%']) => {}
            link => return Ok(link?),
        }
    }
    let bytes = read_with_limit(source, MAX_REPLAY_BYTES)?;
    Replay::from_bytes(&bytes, modes)
        .map(DeepLink::Replay)
        .map_err(|error| CliError::from_file_error(source, error))
}

pub(super) fn verify_replay(source: &Path, modes: ModeRegistry) -> Result<(), CliError> {
    let DeepLink::Replay(replay) = load_link(source, modes)? else {
        return Err(CliError::Usage(
            "that link is a challenge or a level, and holds no replay to verify".into(),
        ));
    };
    // Renders to stderr, and only if stderr is a terminal.
    let progress_bar = ProgressBar::new(replay.recording.tick_count.into());
    let result = Simulation::verify_replay_with_progress(&replay, || progress_bar.inc(1));
    progress_bar.finish_and_clear();
    let mut simulation = result.map_err(LinkError::from)?;
    Ok(print_json(&*simulation.get_observation())?)
}
