//! Plans the worm's next move: lures the birds away from the food, then moves to it
//! underground.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    grid::{
        Board, Cell, Direction, DistanceField, Layer, Occupancy,
        rules::{MoveInput, MoveOutcome, compute_move},
    },
    modes::worm::rules::{Bird, find_route},
};

/// Stall timeout, in moves without eating per cell of `width + height`. After it, the worm
/// ignores the risk from birds.
const STALL_MOVES_PER_SIDE_CELL: usize = 20;

/// Maximum number of cells that one `can_escape` search visits.
const ESCAPE_SEARCH_BUDGET: usize = 300;

/// Path cost of a paved cell, in moves. Paving exposes the worm to the birds.
const PAVING_COST: u32 = 8;

#[derive(Default)]
pub(super) struct Planner {
    body_length: usize,
    moves_since_eating: usize,
    /// Visits since the worm last surfaced. They add to a cell's cost, which breaks cycles.
    visit_counts: BTreeMap<Cell, usize>,
}

impl Planner {
    /// Call once before every move. `body` is ordered head first.
    pub(super) fn choose_move(
        &mut self,
        board: &Board,
        body: &VecDeque<Cell>,
        heading: Direction,
        birds: &[Bird],
    ) -> (Direction, Layer) {
        if body.len() != self.body_length {
            *self = Self { body_length: body.len(), ..Self::default() };
        }
        self.moves_since_eating += 1;
        let stall_move_count = STALL_MOVES_PER_SIDE_CELL * (board.width + board.height) as usize;
        let is_stalled = self.moves_since_eating > stall_move_count;
        // Food that it cannot reach even then would keep the game going forever.
        if self.moves_since_eating > 3 * stall_move_count {
            return (heading, Layer::Surface);
        }
        let moves = list_safe_moves(board, body, heading);
        let eating_move = moves.iter().find(|(_, outcome)| {
            let is_enemy_free = !board[outcome.destination].contains(Occupancy::ENEMY);
            outcome.eats
                && is_enemy_free
                && (is_stalled || can_surface(board, body, *outcome, birds))
        });
        if let Some(&(direction, _)) = eating_move {
            return (direction, Layer::Surface);
        }

        let food_distances =
            DistanceField::from_goals(board, board.iter_cells_with(Occupancy::FOOD));
        let head = body.front().filter(|_| !is_stalled);
        let lure_cell = head
            .and_then(|&head| choose_lure_cell(board, head, body.len(), &food_distances, birds));
        let is_paved = |cell| board[cell].contains(Occupancy::PAVED);
        let goals = lure_cell
            .into_iter()
            .chain(board.iter_cells_with(Occupancy::FOOD).filter(|_| lure_cell.is_none()));
        let goal_distances = DistanceField::from_goals_weighted(board, goals, |cell| {
            Some(if is_paved(cell) { PAVING_COST } else { 1 })
        });
        let best_move = moves.iter().min_by_key(|(_, outcome)| {
            let visit_count = self.visit_counts.get(&outcome.destination).unwrap_or(&0);
            let is_risky = is_paved(outcome.destination)
                && !is_stalled
                && !can_surface(board, body, *outcome, birds);
            // Moving under the food would block its cell until the whole body has passed.
            (is_risky, outcome.eats, goal_distances.get_distance(outcome.destination) + visit_count)
        });
        let Some(&(direction, outcome)) = best_move else {
            return (heading, Layer::Underground);
        };
        if lure_cell == Some(outcome.destination) && can_surface(board, body, outcome, birds) {
            self.visit_counts.clear();
            return (direction, Layer::Surface);
        }
        *self.visit_counts.entry(outcome.destination).or_default() += 1;
        (direction, Layer::Underground)
    }
}

/// Returns the cell at which to surface to lure the birds away, or `None` if they will stop
/// far enough from the food.
fn choose_lure_cell(
    board: &Board,
    head: Cell,
    length: usize,
    food_distances: &DistanceField,
    birds: &[Bird],
) -> Option<Cell> {
    // A cell stays exposed for `length` moves, or `length + 1` after eating.
    let get_max_bird_steps =
        |move_count| birds.iter().map(|bird| bird.get_max_steps(move_count)).max().unwrap_or(0);
    let (safe_food_distance, length) =
        (get_max_bird_steps(length + 1) + 1, get_max_bird_steps(length));
    let bird_destinations = predict_bird_destinations(birds);
    if bird_destinations
        .iter()
        .all(|destination| food_distances.get_distance(*destination) >= safe_food_distance)
    {
        return None;
    }
    let head_distances = DistanceField::from_goals(board, [head]);
    let bird_distances = DistanceField::from_goals(board, bird_destinations);
    let candidates =
        board.iter_cells_without(Occupancy::WALL | Occupancy::DEAD_END | Occupancy::FOOD);
    let farthest_cell = candidates.clone().max_by_key(|cell| food_distances.get_distance(*cell))?;
    let safe_candidates =
        candidates.filter(|cell| *cell != head && bird_distances.get_distance(*cell) > length);

    // Birds stop in line behind the first to arrive, so each extra bird adds one cell.
    let min_food_distance =
        (safe_food_distance + birds.len() - 1).min(food_distances.get_distance(farthest_cell));
    let direct_candidates = safe_candidates
        .clone()
        .filter(|cell| food_distances.get_distance(*cell) >= min_food_distance);
    direct_candidates
        .min_by_key(|cell| head_distances.get_distance(*cell) + food_distances.get_distance(*cell))
        .or_else(|| {
            // The birds can reach every such cell, so first lure them away from `farthest_cell`.
            let farthest_cell_distances = DistanceField::from_goals(board, [farthest_cell]);
            let get_distance_deficit = |cell| {
                (length + birds.len()).saturating_sub(farthest_cell_distances.get_distance(cell))
            };
            safe_candidates.min_by_key(|cell| {
                (
                    get_distance_deficit(*cell),
                    head_distances.get_distance(*cell)
                        + farthest_cell_distances.get_distance(*cell),
                )
            })
        })
}

/// Returns each bird's final cell: the last on its route before one taken by an earlier bird.
fn predict_bird_destinations(birds: &[Bird]) -> Vec<Cell> {
    let mut sorted_birds: Vec<_> = birds.iter().collect();
    sorted_birds.sort_by_key(|bird| bird.remaining_route.len());
    let mut bird_destinations = Vec::new();
    for Bird { cell, remaining_route: route, .. } in sorted_birds {
        let unblocked_cells =
            route.iter().rev().take_while(|next| !bird_destinations.contains(*next));
        bird_destinations.push(unblocked_cells.last().copied().unwrap_or(*cell));
    }
    bird_destinations
}

/// Whether every exposed cell is vacated before a bird that targets `outcome` reaches it.
fn can_surface(board: &Board, body: &VecDeque<Cell>, outcome: MoveOutcome, birds: &[Bird]) -> bool {
    let length = body.len() + usize::from(outcome.eats);
    let is_exposed = |cell: Cell, move_offset: usize| {
        let mut remaining_segments = body.iter().take(length.saturating_sub(move_offset + 1));
        board[cell].contains(Occupancy::EXPOSED)
            && remaining_segments.any(|segment| *segment == cell)
    };
    birds.iter().all(|bird| {
        let route = find_route(board, bird.cell, outcome.destination);
        // Ignoring blocking between birds is conservative: a blocked bird arrives later.
        route.len() > bird.get_max_steps(length)
            && !route.iter().rev().enumerate().any(|(step_index, cell)| {
                is_exposed(*cell, step_index * 100 / bird.speed_percent as usize)
            })
    })
}

/// Returns the collision-free moves that pass `can_escape`, or all collision-free moves if
/// none do.
fn list_safe_moves(
    board: &Board,
    body: &VecDeque<Cell>,
    heading: Direction,
) -> Vec<(Direction, MoveOutcome)> {
    let (Some(&head), Some(&tail)) = (body.front(), body.back()) else {
        return Vec::new();
    };
    let move_input =
        MoveInput { head, tail, heading, layer: Layer::Surface, has_pending_growth: false };
    // The current heading is first, so it wins ties and the worm avoids needless turns.
    let (safe_moves, trapped_moves): (Vec<_>, Vec<_>) =
        [heading, heading.rotate_clockwise(), heading.get_opposite().rotate_clockwise()]
            .into_iter()
            .filter_map(|heading| {
                Some((heading, compute_move(board, MoveInput { heading, ..move_input }).ok()?))
            })
            // Pending growth is not stored in `Board`, so do not eat food above the tail yet.
            .map(|(direction, outcome)| {
                (
                    direction,
                    MoveOutcome { eats: outcome.eats && !outcome.has_pending_growth, ..outcome },
                )
            })
            .partition(|(_, outcome)| {
                let mut path: Vec<_> =
                    body.iter().rev().copied().chain([outcome.destination]).collect();
                let length = body.len() + usize::from(outcome.eats);
                can_escape(board, &mut path, length, &mut { ESCAPE_SEARCH_BUDGET })
            });
    if safe_moves.is_empty() { trapped_moves } else { safe_moves }
}

/// Whether a worm on the last `length` cells of `path` can continue until every segment has
/// moved. Depth-first search, limited to `remaining_budget` cells.
fn can_escape(
    board: &Board,
    path: &mut Vec<Cell>,
    length: usize,
    remaining_budget: &mut usize,
) -> bool {
    if path.len() > 2 * length {
        return true;
    }
    for next in board.iter_open_neighbors(path[path.len() - 1]) {
        let is_body = path.iter().rev().take(length.max(3) - 1).any(|cell| *cell == next);
        if *remaining_budget == 0 || is_body || board[next].contains(Occupancy::DEAD_END) {
            continue;
        }
        *remaining_budget -= 1;
        path.push(next);
        if can_escape(board, path, length, remaining_budget) {
            return true;
        }
        path.pop();
    }
    false
}
