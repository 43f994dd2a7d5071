//! Opens a level in the editor, and returns to its set when the editor closes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Canvas, Editor, Toolbox, analysis::Analysis};
use crate::{
    shell::{
        common::{AppSystems, Menu, SelectedMode},
        localization::Localization,
        navigation::{ScreenClosed, ScreenStack},
        notification::Notification,
        save::{LibrarySet, MAX_OWN_SET_LEVELS, SaveFile, SetKind},
        session::{LevelSet, show_set, unload_game},
        ui::{EditorAction, UiAction},
    },
    sim::{ActiveGame, LevelDraft, LevelSource, ModeDescriptor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_closed_editor)
        .add_systems(PreUpdate, handle_open_actions.in_set(AppSystems::HandleActions));
}

fn handle_open_actions(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        commands.queue(move |world: &mut World| {
            match action {
                UiAction::Editor(EditorAction::NewLevel) => edit_blank_level(world),
                UiAction::Editor(EditorAction::EditLevel(level_number)) => {
                    edit_listed_level(world, level_number)
                }
                UiAction::Editor(EditorAction::EditCurrentLevel) => edit_current_level(world),
                _ => None,
            };
        });
    }
}

/// Returns the listed set, as it is stored now, if it is the player's own.
fn find_listed_own_set(world: &mut World) -> Option<LibrarySet> {
    let is_listed = world.resource::<ScreenStack>().contains(Menu::LevelSelect);
    let id = world.get_resource::<LevelSet>().filter(|_| is_listed)?.get_id()?;
    let mut save = world.resource_mut::<SaveFile>();
    save.reload_library();
    save.find_set(id).filter(|set| set.kind == SetKind::Own).cloned()
}

fn edit_blank_level(world: &mut World) -> Option<()> {
    let mode = **world.get_resource::<SelectedMode>()?;
    let mut level = (mode.level_format.as_ref()?.editor.create_blank_level)();
    let set = find_listed_own_set(world).unwrap_or_else(|| find_default_set(world, mode));
    if let Some(previous_level) = set.levels.last() {
        level.metadata.author.clone_from(&previous_level.metadata.author);
    }
    edit_new_level(world, set, level)
}

fn edit_listed_level(world: &mut World, level_number: u32) -> Option<()> {
    let level_index = level_number as usize - 1;
    if let Some(set) = find_listed_own_set(world) {
        return open_editor(world, Editor::new(set, level_index, true)?);
    }
    let level_set = world.get_resource::<LevelSet>()?;
    let (mode, level) = (level_set.mode, level_set.levels.get(level_index)?.clone());
    edit_copy(world, mode, level, level_set.library_set.is_none().then_some(level_number))
}

fn edit_current_level(world: &mut World) -> Option<()> {
    if world.resource::<ScreenStack>().contains(Menu::Editor) {
        unload_game(world);
        return Some(());
    }
    let config = world.get_resource::<ActiveGame>()?.get_config();
    let (mode, level_source) = (config.mode, config.level_source);
    let format = mode.level_format.as_ref()?;
    let level = (format.get_current_level)(world)?;
    if let LevelSource::File(_) = level_source {
        let mut save = world.resource_mut::<SaveFile>();
        save.reload_library();
        let own_sets = save.list_sets(mode).into_iter().filter(|set| set.kind == SetKind::Own);
        let mut editors = own_sets.filter_map(|set| {
            Editor::new(set.clone(), set.levels.iter().position(|other| *other == level)?, true)
        });
        return match editors.next() {
            Some(editor) => open_editor(world, editor),
            None => edit_copy(world, mode, level, None),
        };
    }
    let index = format.list_built_in_levels().iter().position(|built_in| *built_in == level);
    edit_copy(world, mode, level, index.map(|index| index as u32 + 1))
}

/// The copy of a built-in level gets its name in the player's language.
fn edit_copy(
    world: &mut World,
    mode: &'static ModeDescriptor,
    mut level: LevelDraft,
    built_in_level_number: Option<u32>,
) -> Option<()> {
    let localization = world.resource::<Localization>();
    level.metadata.name = localization.get_level_name(mode, built_in_level_number, &level.metadata);
    let set = find_default_set(world, mode);
    edit_new_level(world, set, level)
}

/// Returns the player's unnamed set, or a new one if there is none with room.
fn find_default_set(world: &mut World, mode: &'static ModeDescriptor) -> LibrarySet {
    let mut save = world.resource_mut::<SaveFile>();
    save.reload_library();
    let existing_set = save.list_sets(mode).into_iter().find(|set| {
        set.kind == SetKind::Own && set.name.is_empty() && set.levels.len() < MAX_OWN_SET_LEVELS
    });
    existing_set.cloned().unwrap_or_else(|| LibrarySet::new(mode, SetKind::Own, Vec::new()))
}

fn edit_new_level(world: &mut World, mut set: LibrarySet, level: LevelDraft) -> Option<()> {
    let level_index = set.levels.len();
    if level_index >= MAX_OWN_SET_LEVELS {
        world.write_message(
            Notification::new("set-full").with_argument("limit", MAX_OWN_SET_LEVELS),
        );
        return None;
    }
    Arc::make_mut(&mut set.levels).push(level);
    open_editor(world, Editor::new(set, level_index, false)?)
}

fn open_editor(world: &mut World, editor: Editor) -> Option<()> {
    unload_game(world);
    world.insert_resource(Toolbox::new(&editor.format.editor));
    world.insert_resource(Canvas { cursor: editor.level.get_size() / 2, ..default() });
    world.insert_resource(Analysis::default());
    world.insert_resource(editor);
    world.resource_mut::<ScreenStack>().push(Menu::Editor);
    Some(())
}

/// Lists `set`, with the library behind it.
pub(super) fn show_edited_set(world: &mut World, set: LibrarySet) {
    let mut stack = world.resource_mut::<ScreenStack>();
    stack.truncate_at(|screen| screen != Menu::Options.into());
    stack.push(Menu::Library);
    show_set(world, set);
}

fn handle_closed_editor(
    closed: On<ScreenClosed>,
    mut commands: Commands,
    mut editor: If<ResMut<Editor>>,
    mut save: ResMut<SaveFile>,
) {
    if closed.0 == Menu::Editor.into() {
        editor.store_changes(&mut save);
        if editor.is_stored {
            let set = editor.set.clone();
            commands.queue(|world: &mut World| show_edited_set(world, set));
        }
    }
}
