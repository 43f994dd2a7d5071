//! Runs a level's solver for part of each frame.

use std::time::Duration;

use web_time::Instant;

use crate::sim::{LevelDraft, LevelFormat, LevelSolver, SolverResult};

/// Leaves most of a frame at 144 Hz to the rest of the app.
const FRAME_BUDGET: Duration = Duration::from_millis(2);

/// Has neither a solver nor a result if the mode has no solver, or the level has an error.
#[derive(Default)]
pub struct SolverTask {
    solver: Option<Box<dyn LevelSolver>>,
    pub result: Option<SolverResult>,
}

impl SolverTask {
    pub fn new(format: &LevelFormat, level: &LevelDraft) -> Self {
        Self { solver: format.editor.create_solver.and_then(|create| create(level)), result: None }
    }

    pub fn is_running(&self) -> bool {
        self.solver.is_some()
    }

    pub fn get_par(&self) -> Option<u32> {
        self.result.as_ref()?.get_par()
    }

    /// Returns whether the search has ended in this call.
    pub fn advance_search(&mut self) -> bool {
        let start_time = Instant::now();
        while let Some(solver) = &mut self.solver
            && start_time.elapsed() < FRAME_BUDGET
        {
            self.result = solver.advance_search();
            if self.result.is_some() {
                self.solver = None;
                return true;
            }
        }
        false
    }
}
