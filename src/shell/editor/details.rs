//! Handles the buttons of the level's details: its name, size and set.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Editor,
    open::show_edited_set,
    transforms::{flip_level, resize_level},
};
use crate::{
    shell::{
        common::{AppSystems, Menu},
        navigation::ScreenStack,
        notification::Notification,
        save::{MAX_OWN_SET_LEVELS, SaveFile, SetKind},
        session::{ConfirmPrompt, show_confirm_prompt},
        text_prompt::{TextEntered, TextPurpose, open_text_prompt},
        ui::{EditorAction, StepperId, UiAction},
    },
    sim::{LevelMetadata, level_file::normalize_name},
};

const MIN_SIDE: i32 = 2;
const ENEMY_SPEED_PERCENTS: [u32; 10] = [25, 40, 50, 60, 75, 90, 100, 125, 150, 200];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_entered_name)
        .add_systems(PreUpdate, handle_detail_actions.in_set(AppSystems::HandleActions));
}

fn handle_detail_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    mut editor: If<ResMut<Editor>>,
    mut save: ResMut<SaveFile>,
) {
    for action in actions.read() {
        let LevelMetadata { name, author } = editor.level.metadata.clone();
        match *action {
            UiAction::Editor(EditorAction::Rename) => commands
                .queue(|world: &mut World| open_text_prompt(world, TextPurpose::LevelName, name)),
            UiAction::Editor(EditorAction::SetAuthor) => commands.queue(|world: &mut World| {
                open_text_prompt(world, TextPurpose::LevelAuthor, author)
            }),
            UiAction::Editor(
                flip @ (EditorAction::FlipHorizontally | EditorAction::FlipVertically),
            ) => {
                let is_horizontal = flip == EditorAction::FlipHorizontally;
                editor.apply_edit(|level| {
                    flip_level(level, BVec2::new(is_horizontal, !is_horizontal))
                });
                commands.queue(|world: &mut World| {
                    world.resource_mut::<ScreenStack>().close(Menu::LevelDetails)
                });
            }
            UiAction::Editor(EditorAction::Delete) => commands.queue(|world: &mut World| {
                show_confirm_prompt(world, ConfirmPrompt::DeleteLevel(name))
            }),
            UiAction::Editor(EditorAction::ConfirmDelete) => commands.queue(delete_level),
            UiAction::Step(stepper_id, delta) => {
                let delta = if delta < 0 { -1 } else { 1 };
                match stepper_id {
                    StepperId::LevelWidth | StepperId::LevelHeight => {
                        let axis = usize::from(stepper_id == StepperId::LevelHeight);
                        if step_size(&mut editor, axis, delta.into()) {
                            commands.write_message(Notification::new("level-cropped"));
                        }
                    }
                    StepperId::EnemySpeed => editor.apply_edit(|level| {
                        let percent = level.enemy_speed_percent.unwrap_or(100);
                        level.enemy_speed_percent =
                            Some(StepperId::step_clamped(&ENEMY_SPEED_PERCENTS, percent, delta));
                    }),
                    StepperId::LevelPosition => step_position(&mut editor, &mut save, delta),
                    StepperId::LevelSet if !move_to_adjacent_set(&mut editor, &mut save, delta) => {
                        commands.write_message(Notification::new("no-other-set"));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}

/// Returns whether tiles were removed, which the details screen hides from view.
fn step_size(editor: &mut Editor, axis: usize, delta: i32) -> bool {
    let side = editor.level.get_size()[axis] + delta;
    if editor.format.editor.max_side.is_none_or(|max_side| !(MIN_SIDE..=max_side).contains(&side)) {
        return false;
    }
    let previous_layers = editor.level.layers.clone();
    editor.apply_edit(|level| resize_level(level, axis, delta));
    let mut restored = editor.level.clone();
    resize_level(&mut restored, axis, -delta);
    delta < 0 && restored.layers != previous_layers
}

fn step_position(editor: &mut Editor, save: &mut SaveFile, delta: i8) {
    let levels = Arc::make_mut(&mut editor.set.levels);
    let new_index = StepperId::wrap_index(editor.level_index, levels.len(), delta);
    let level = levels.remove(editor.level_index);
    levels.insert(new_index, level);
    editor.level_index = new_index;
    editor.store_level(save);
}

/// Returns `false` if the player has no other set with room.
fn move_to_adjacent_set(editor: &mut Editor, save: &mut SaveFile, delta: i8) -> bool {
    editor.store_level(save);
    save.reload_library();
    let mut sets = save.list_sets(editor.set.mode);
    sets.retain(|set| {
        set.id == editor.set.id
            || (set.kind == SetKind::Own && set.levels.len() < MAX_OWN_SET_LEVELS)
    });
    let Some(index) =
        sets.iter().position(|set| set.id == editor.set.id).filter(|_| sets.len() > 1)
    else {
        return false;
    };
    let new_set = sets[StepperId::wrap_index(index, sets.len(), delta)].clone();
    let mut old_set = std::mem::replace(&mut editor.set, new_set);
    let level = Arc::make_mut(&mut old_set.levels).remove(editor.level_index);
    editor.level_index = editor.set.levels.len();
    Arc::make_mut(&mut editor.set.levels).push(level);
    editor.store_level(save);
    save.put_set(&mut old_set);
    true
}

fn delete_level(world: &mut World) {
    world.resource_mut::<ScreenStack>().close(Menu::Editor);
    let Some(mut editor) = world.remove_resource::<Editor>().filter(|editor| editor.is_stored)
    else {
        return;
    };
    Arc::make_mut(&mut editor.set.levels).remove(editor.level_index);
    world.resource_mut::<SaveFile>().put_set(&mut editor.set);
    show_edited_set(world, editor.set);
}

fn apply_entered_name(entered: On<TextEntered>, mut editor: If<ResMut<Editor>>) {
    let name = normalize_name(&entered.text);
    match entered.purpose {
        TextPurpose::LevelName => editor.apply_edit(|level| level.metadata.name = name),
        TextPurpose::LevelAuthor => editor.apply_edit(|level| level.metadata.author = name),
        _ => {}
    }
}
