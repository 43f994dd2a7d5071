//! Finds the problems of the level in the editor, and runs its solver.

use bevy::prelude::*;

use super::Editor;
use crate::{
    shell::{
        common::{AppSystems, Menu},
        navigation::ScreenStack,
        session::SolverTask,
    },
    sim::{LevelDraft, LevelProblem, SolverResult},
};

/// A larger level is analyzed only between strokes, because that takes most of a frame.
const MAX_LIVE_CELL_COUNT: i32 = 64 * 64;

#[derive(Resource, Default, PartialEq)]
pub struct LevelStatus {
    pub problems: Vec<LevelProblem>,
    pub is_solving: bool,
    pub solver_result: Option<SolverResult>,
}

impl LevelStatus {
    /// Returns the Fluent id of the first reason why the level may be impossible to win.
    pub fn find_problem_id(&self) -> Option<String> {
        let id = match (self.problems.first(), &self.solver_result) {
            (Some(problem), _) => problem.message_id,
            (None, Some(SolverResult::Unsolvable)) => "unsolvable",
            (None, Some(SolverResult::LimitReached)) => "solver-limit",
            (None, None) if self.is_solving => "solving",
            _ => return None,
        };
        Some(format!("editor-{id}"))
    }
}

/// The last analyzed level, and its search.
#[derive(Resource, Default)]
pub(super) struct Analysis {
    level: Option<LevelDraft>,
    problems: Vec<LevelProblem>,
    solver: SolverTask,
}

pub(super) fn plugin(app: &mut App) {
    // The solver continues under the editor's dialogs, but not under a playtest.
    let is_editing = |stack: Res<ScreenStack>| {
        stack.contains(Menu::Editor) && stack.get_top().to_activity().is_none()
    };
    app.init_resource::<LevelStatus>()
        .init_resource::<Analysis>()
        .add_systems(Update, analyze_level.run_if(is_editing).before(AppSystems::Effects));
}

fn analyze_level(
    mut editor: ResMut<Editor>,
    mut analysis: ResMut<Analysis>,
    mut status: ResMut<LevelStatus>,
) {
    let Editor { level, format, stroke_start, .. } = &*editor;
    let is_outdated = (analysis.level.as_ref())
        .is_none_or(|analyzed| (analyzed.width, &analyzed.layers) != (level.width, &level.layers));
    let is_deferred =
        stroke_start.is_some() && level.get_size().element_product() > MAX_LIVE_CELL_COUNT;
    if is_outdated && !is_deferred {
        *analysis = Analysis {
            level: Some(level.clone()),
            problems: (format.editor.find_problems)(level),
            solver: SolverTask::new(format, level),
        };
    }
    analysis.solver.advance_search();
    status.set_if_neq(LevelStatus {
        problems: analysis.problems.clone(),
        is_solving: analysis.solver.is_running(),
        solver_result: analysis.solver.result.clone(),
    });
    // An unchanged level keeps its par during the search, because its scores depend on its text.
    if !status.is_solving || editor.level.layers != editor.set.levels[editor.level_index].layers {
        let par = analysis.solver.get_par();
        editor.reborrow().map_unchanged(|editor| &mut editor.level.par).set_if_neq(par);
    }
}
