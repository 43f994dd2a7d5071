//! Generates the daily puzzle by hill climbing. Only solved candidates are kept, so the par is
//! proven. Work is counted in search states, so every platform gets the same puzzle.

use super::solver::{PuzzleState, apply_move, rate_level};
use crate::{
    grid::{
        Board, Cell, Direction, ReversePolicy,
        level::{Level, Tile},
    },
    sim::GameRng,
};

/// The expanded states of all candidates.
const STATE_BUDGET: u32 = 100_000;
/// The cost of preparing a search, in expanded states.
const STATES_PER_CANDIDATE: u32 = 20;
/// A candidate's search gives up at this multiple of the target difficulty.
const STATE_LIMIT_FACTOR: u32 = 4;
/// A candidate within this many percent of the target difficulty is final.
const TOLERANCE_PERCENT: u32 = 12;
/// The cost of a tile that is not placed yet, and of a kind of terrain that the solution avoids, in
/// percent of the target difficulty.
const MISSING_TILE_COST: u32 = 1000;
const UNUSED_TERRAIN_COST: u32 = 60;

struct PuzzleRecipe {
    size: (i16, i16),
    /// The level-file symbols to place, in order.
    symbols: &'static str,
    /// The target of `compute_difficulty`.
    difficulty: u32,
}

/// From Monday to Sunday.
const RECIPES: [PuzzleRecipe; 7] = [
    PuzzleRecipe { size: (5, 4), symbols: "###AAA", difficulty: 25 },
    PuzzleRecipe { size: (5, 5), symbols: "#####AAAA", difficulty: 60 },
    PuzzleRecipe { size: (6, 5), symbols: "#####~~~~AAAA", difficulty: 120 },
    PuzzleRecipe { size: (6, 5), symbols: "#######PGAAAAA", difficulty: 220 },
    PuzzleRecipe { size: (6, 6), symbols: "#########OAAAAA", difficulty: 400 },
    PuzzleRecipe { size: (6, 6), symbols: "########~~~PGAAAAAA", difficulty: 700 },
    PuzzleRecipe { size: (7, 6), symbols: "##########~~~PGOAAAAAA", difficulty: 1100 },
];

#[derive(Clone)]
struct Candidate {
    tiles: Vec<Tile>,
    placed_count: usize,
}

impl Candidate {
    /// Places the recipe's next tile, or else swaps two different tiles.
    fn apply_mutation(&mut self, recipe: &PuzzleRecipe, rng: &mut GameRng) {
        let indices = 0..self.tiles.len();
        let next_tile = recipe.symbols.chars().nth(self.placed_count).and_then(Tile::from_symbol);
        // Without swaps between placements, a board could have no cell left for the next tile.
        if let Some(tile) = next_tile.filter(|_| rng.random_below(4) > 0) {
            if let Some(index) =
                rng.choose_item(indices.filter(|index| self.tiles[*index] == Tile::Floor))
            {
                self.tiles[index] = tile;
                self.placed_count += 1;
            }
        } else if let Some(first) =
            rng.choose_item(indices.clone().filter(|index| self.tiles[*index] != Tile::Floor))
            && let Some(second) =
                rng.choose_item(indices.filter(|index| self.tiles[*index] != self.tiles[first]))
        {
            self.tiles.swap(first, second);
        }
    }

    fn to_level(&self, board: &Board) -> Level {
        let get_tile = |cell: Cell| self.tiles[cell.to_index(board.width as usize)];
        let start = board.iter_cells().find(|cell| get_tile(*cell) == Tile::Start);
        Level::from_board(board, start.expect("`tiles` should have a start"), get_tile)
    }
}

/// Returns the text of a puzzle, with its par.
pub(super) fn generate_puzzle(rng: &mut GameRng, weekday_index: usize) -> String {
    let recipe = &RECIPES[weekday_index];
    let board = Board::new(recipe.size.0, recipe.size.1);
    let mut tiles = vec![Tile::Floor; board.iter_cells().count() - 2];
    tiles.insert(0, Tile::Start);
    tiles.push(Tile::Home);
    let mut best = Candidate { tiles, placed_count: 0 };
    let (mut best_cost, mut par, mut spent_states) = (u32::MAX, None, 0);
    let (mut current, mut current_cost) = (best.clone(), best_cost);
    while spent_states < STATE_BUDGET && best_cost > TOLERANCE_PERCENT {
        let mut candidate = current.clone();
        candidate.apply_mutation(recipe, rng);
        let level = candidate.to_level(&board);
        let rating = rate_level(&level, (STATE_LIMIT_FACTOR * recipe.difficulty) as usize);
        spent_states += STATES_PER_CANDIDATE + rating.expanded_count;
        let Some(solution) = rating.solution else { continue };
        let cost = MISSING_TILE_COST * (recipe.symbols.len() - candidate.placed_count) as u32
            + UNUSED_TERRAIN_COST * count_unused_terrain(&level, &solution)
            + 100 * rating.expanded_count.abs_diff(recipe.difficulty) / recipe.difficulty;
        // Accepting a slightly worse candidate leaves a local minimum.
        if cost <= current_cost.saturating_add(TOLERANCE_PERCENT) {
            (current, current_cost) = (candidate.clone(), cost);
        }
        if cost < best_cost {
            (best, best_cost, par) = (candidate, cost, Some(solution.len() as u32));
        }
    }
    let mut level = best.to_level(&board);
    level.par = par;
    level.to_string()
}

/// Counts the kinds of terrain in `level` that `solution` never enters.
fn count_unused_terrain(level: &Level, solution: &[Direction]) -> u32 {
    let mut unused_tiles = vec![Tile::Water, Tile::Gate, Tile::Whirl];
    unused_tiles.retain(|tile| level.iter_cells_with_tile(*tile).next().is_some());
    solution.iter().try_fold(PuzzleState::from_level(level), |state, direction| {
        let state = apply_move(level, ReversePolicy::Ignore, &state, *direction)?;
        unused_tiles.retain(|tile| state.body.iter().all(|cell| level.get_tile(*cell) != *tile));
        Some(state)
    });
    unused_tiles.len() as u32
}
