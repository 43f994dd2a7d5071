//! Opens a dropped or selected file: a data archive, a replay, a level file or a level link.

use bevy::prelude::*;

use super::library;
use crate::{
    seed::generate_seed,
    shell::{
        common::{AppSystems, Menu, OpenFile, OpenLink, Screen, SelectedMode},
        notification::Notification,
        platform,
        save::{MAX_ARCHIVE_BYTES, SaveFile, StorageError, decode_archive},
        ui::UiAction,
    },
    sim::{
        ActiveGame, DeepLink, LevelDraft, LevelLink, LevelParseError, LinkError, ModeDescriptor,
        ModeRegistry, Replay, ReplayError, level_file,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenFile>().add_systems(
        PreUpdate,
        (
            open_files.after(AppSystems::FilterActions).before(AppSystems::HandleActions),
            pick_file.in_set(AppSystems::HandleActions),
        ),
    );
}

fn pick_file(mut actions: MessageReader<UiAction>) {
    if actions.read().filter(|action| **action == UiAction::PickFile).count() > 0 {
        platform::pick_file();
    }
}

fn open_files(
    mut commands: Commands,
    mut files: ResMut<Messages<OpenFile>>,
    game: Option<Res<ActiveGame>>,
    selected_mode: Option<Res<SelectedMode>>,
    screen: Res<State<Screen>>,
    modes: Res<ModeRegistry>,
    mut save: ResMut<SaveFile>,
    mut open_link_writer: MessageWriter<OpenLink>,
    mut notifications: MessageWriter<Notification>,
) {
    let current_mode = game.map(|game| game.get_mode()).or(selected_mode
        .filter(|_| *screen != Screen::Menu(Menu::Main))
        .map(|selected_mode| selected_mode.0));
    for OpenFile(bytes) in files.drain() {
        if let Some(json) = decode_archive(&bytes).filter(|_| bytes.len() <= MAX_ARCHIVE_BYTES) {
            notifications.write(match save.import_archive(&json, *modes) {
                Ok((score_count, game_count)) => Notification::new("imported")
                    .with_argument("scores", score_count)
                    .with_argument("games", game_count),
                Err(StorageError::UnsupportedVersion) => Notification::new("import-newer"),
                Err(_) => Notification::new("import-damaged"),
            });
            continue;
        }
        match Replay::from_bytes(&bytes, *modes) {
            Err(ReplayError::NotAReplay) => {
                match parse_level_file(&bytes, current_mode.into_iter().chain(modes.iter())) {
                    Ok((mode, levels)) => commands.queue(move |world: &mut World| {
                        library::open_file_levels(world, mode, levels)
                    }),
                    Err(_) if let Some(link) = LevelLink::find_in_bytes(&bytes, *modes) => {
                        let link = link.map_err(LinkError::from);
                        open_link_writer.write(OpenLink(
                            link.and_then(|link| DeepLink::from_level_link(link, generate_seed())),
                        ));
                    }
                    Err(error) => {
                        _ = notifications.write(
                            error.map_or(Notification::new("replay-not-one"), Notification::from),
                        )
                    }
                }
            }
            replay => {
                _ = open_link_writer
                    .write(OpenLink(replay.map(DeepLink::Replay).map_err(Into::into)))
            }
        }
    }
}

/// Parses `bytes` with the first of `modes` that accepts it. If none does, returns the error
/// that is independent of the mode, or else the one with the greatest line and column.
fn parse_level_file(
    bytes: &[u8],
    modes: impl Iterator<Item = &'static ModeDescriptor>,
) -> Result<(&'static ModeDescriptor, Vec<LevelDraft>), Option<LevelParseError>> {
    let text = level_file::decode_text(bytes)?;
    let mut errors = Vec::new();
    for (mode, levels) in modes.filter_map(|mode| Some((mode, mode.level_format.as_ref()?))) {
        match (levels.list_levels)(&text) {
            Ok(levels) => return Ok((mode, levels)),
            Err(error) => errors.push(error),
        }
    }
    Err(errors
        .into_iter()
        .rev()
        .max_by_key(|error| (error.is_mode_independent, error.line, error.column)))
}
