//! Adds, renames, exports and deletes the sets of the level library.

use bevy::prelude::*;

use super::{ConfirmPrompt, LevelSet, listing, prompt::show_confirm_prompt, unload};
use crate::{
    shell::{
        common::{AppSystems, Menu, SelectedMode},
        navigation::ScreenStack,
        notification::Notification,
        platform,
        save::{LibrarySet, SaveFile, SetKind},
        text_prompt::{TextEntered, TextPurpose, open_text_prompt},
        ui::{LibraryAction, UiAction},
    },
    sim::{LevelDraft, ModeDescriptor, level_file::normalize_name},
};

/// A tenth of a browser's usual quota, which saved games and scores need too.
const MAX_LISTED_FILE_BYTES: usize = 500_000;
const MAX_FILE_STEM_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_set_name)
        .add_systems(PreUpdate, handle_library_actions.in_set(AppSystems::HandleActions));
}

fn handle_library_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        if let UiAction::Library(action) = action {
            commands.queue(move |world: &mut World| apply_library_action(world, action));
        }
    }
}

fn get_listed_set(world: &World) -> Option<LibrarySet> {
    world.get_resource::<LevelSet>()?.library_set.clone()
}

fn apply_library_action(world: &mut World, action: LibraryAction) {
    match (action, get_listed_set(world)) {
        (LibraryAction::Open(mode), _) => {
            world.insert_resource(SelectedMode(mode));
            unload::unload_game(world);
            let mut stack = world.resource_mut::<ScreenStack>();
            stack.truncate_at(|screen| screen != Menu::Options.into());
            stack.push(Menu::Library);
        }
        (LibraryAction::NewSet, _) => open_text_prompt(world, TextPurpose::NewSetName, default()),
        (LibraryAction::RenameSet, Some(set)) => {
            open_text_prompt(world, TextPurpose::SetName, set.name)
        }
        (LibraryAction::ExportSet, Some(set)) => export_set(world, &set),
        (LibraryAction::DeleteSet, Some(set)) => {
            show_confirm_prompt(world, ConfirmPrompt::DeleteSet(set))
        }
        (LibraryAction::ConfirmDeleteSet, Some(set)) => {
            world.resource_mut::<SaveFile>().remove_set(&set);
            apply_library_action(world, LibraryAction::Open(set.mode));
        }
        _ => {}
    }
}

fn apply_set_name(entered: On<TextEntered>, mut commands: Commands) {
    let (purpose, name) = (entered.purpose, normalize_name(&entered.text));
    commands.queue(move |world: &mut World| {
        let set = match purpose {
            TextPurpose::NewSetName => {
                Some(LibrarySet::new(**world.resource::<SelectedMode>(), SetKind::Own, Vec::new()))
            }
            TextPurpose::SetName => get_listed_set(world),
            _ => None,
        };
        if let Some(mut set) = set {
            set.name = name;
            world.resource_mut::<SaveFile>().put_set(&mut set);
            listing::show_set(world, set);
        }
    });
}

/// Omits the drafts that have an error, since no game could read a file with one.
fn export_set(world: &mut World, set: &LibrarySet) {
    let Some(format) = &set.mode.level_format else {
        return;
    };
    let mut levels = set.levels.to_vec();
    levels.retain(|level| format.is_playable(level));
    if levels.is_empty() {
        world.write_message(Notification::new("export-empty"));
        return;
    }
    let omitted_count = set.levels.len() - levels.len();
    if omitted_count > 0 {
        let notification = Notification::new("export-omitted").with_persistence();
        world.write_message(notification.with_argument("count", omitted_count));
    }
    let words = set.name.split(|character: char| !character.is_alphanumeric());
    let words = [set.mode.id].into_iter().chain(words).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").chars().take(MAX_FILE_STEM_CHARS).collect();
    platform::save_file(world, &format!("{stem}.txt"), (format.format_levels)(&levels).into());
}

/// Adds the `levels` of an opened file to the library and lists them. A single level is started.
pub(super) fn open_file_levels(
    world: &mut World,
    mode: &'static ModeDescriptor,
    levels: Vec<LevelDraft>,
) {
    let mut save = world.resource_mut::<SaveFile>();
    save.reload_library();
    let existing_set = save.list_sets(mode).into_iter().find(|set| *set.levels == levels).cloned();
    let set = existing_set.unwrap_or_else(|| {
        let mut set = LibrarySet::new(mode, SetKind::File, levels);
        match set.compute_stored_size() <= MAX_LISTED_FILE_BYTES {
            true => world.resource_mut::<SaveFile>().put_set(&mut set),
            false => {
                _ = world.write_message(Notification::new("file-not-listed").with_persistence())
            }
        }
        set
    });
    let has_single_level = set.levels.len() == 1;
    listing::show_set(world, set);
    if has_single_level {
        listing::start_set_level(world, 1);
    }
}
