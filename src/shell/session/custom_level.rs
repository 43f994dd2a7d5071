//! The level from a file, a link or the editor that is being played, and its true par.

use bevy::prelude::*;

use super::{SolverTask, unload};
use crate::{
    shell::common::{AppSystems, GameLoaded},
    sim::{ActiveGame, LevelDraft, LevelSource, SolverResult},
};

#[derive(Resource)]
pub struct CustomLevel {
    pub level: LevelDraft,
    pub solver: SolverTask,
    has_warnings: bool,
}

impl CustomLevel {
    /// Whether it can be shared without the editor's warning.
    pub fn is_shareable(&self) -> bool {
        !self.has_warnings
            && !self.solver.is_running()
            && matches!(self.solver.result, None | Some(SolverResult::Solved(_)))
    }
}

/// The solver of the [`CustomLevel`] has a result.
#[derive(Event)]
pub(super) struct SolverFinished;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unload::remove_on_unload::<CustomLevel>)
        .add_observer(|_: On<GameLoaded>, mut commands: Commands| {
            commands.queue(|world: &mut World| _ = insert_custom_level(world))
        })
        .add_systems(Update, advance_solver.before(AppSystems::SyncViews));
}

fn insert_custom_level(world: &mut World) -> Option<()> {
    let config = world.get_resource::<ActiveGame>()?.get_config();
    let is_custom = matches!(config.level_source, LevelSource::File(_));
    let format = config.mode.level_format.as_ref().filter(|_| is_custom)?;
    let level = (format.get_current_level)(world)?;
    // A seek or a new round loads the same level again.
    if world.get_resource::<CustomLevel>().is_none_or(|current| current.level != level) {
        let has_warnings = !(format.editor.find_problems)(&level).is_empty();
        let solver = SolverTask::new(format, &level);
        world.insert_resource(CustomLevel { level, solver, has_warnings });
    }
    Some(())
}

fn advance_solver(mut commands: Commands, mut custom_level: If<ResMut<CustomLevel>>) {
    if custom_level.solver.advance_search() {
        commands.trigger(SolverFinished);
    }
}
