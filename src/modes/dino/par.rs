//! A level's true par, for the editor and for `orchard check`.

use super::solver::{PuzzleState, SEARCH_LIMIT, Search, SearchResult};
use crate::{
    grid::{
        ReversePolicy, Turn,
        level::{Level, build_level_report, find_warnings},
    },
    sim::{LevelProblem, LevelSolver, Observation, SolverResult},
};

const NODES_PER_STEP: usize = 25;

pub(super) fn create_par_search(level: &Level) -> Search {
    Search::new(level, ReversePolicy::Ignore, &PuzzleState::from_level(level), SEARCH_LIMIT)
}

impl LevelSolver for Search {
    fn advance_search(&mut self) -> Option<SolverResult> {
        Some(match self.expand_nodes(NODES_PER_STEP)? {
            SearchResult::Solved(directions) => {
                SolverResult::Solved(directions.into_iter().map(|step| Turn(step).into()).collect())
            }
            SearchResult::Unsolvable => SolverResult::Unsolvable,
            SearchResult::LimitReached => SolverResult::LimitReached,
        })
    }
}

pub(super) fn build_solver_report(level: &Level) -> Observation {
    let (solvable, solution) = match create_par_search(level).expand_nodes(usize::MAX) {
        Some(SearchResult::Solved(directions)) => {
            (Some(true), Some(Vec::from_iter(directions.iter().map(|step| step.as_str()))))
        }
        Some(SearchResult::Unsolvable) => (Some(false), None),
        Some(SearchResult::LimitReached) | None => (None, None),
    };
    let par = solution.as_ref().map(|solution| solution.len() as u32);
    let mut warnings = find_warnings(level);
    let cause = match (solvable, level.par, par) {
        (Some(false), ..) => Some("no solution eats every apple and gets home".into()),
        (_, Some(stated_par), Some(par)) if stated_par != par => {
            Some(format!("the par is given as {stated_par}, but the true par is {par}"))
        }
        _ => None,
    };
    warnings.extend(cause.map(|cause| LevelProblem::new_warning(None, "unsolvable", cause)));
    build_level_report(level, warnings)
        .with_field("solvable", solvable)
        .with_field("par", par)
        .with_field("solution", solution)
        .with_field("search_limit_reached", solvable.is_none())
}
