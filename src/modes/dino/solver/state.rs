//! The puzzle state and its transition function, which uses the game's movement rules.

use crate::{
    grid::{
        Board, Cell, Direction, Layer, Occupancy, ReversePolicy,
        level::{Level, Tile},
        rules::{MoveInput, TurnOutcome, compute_move},
    },
    modes::dino::terrain,
};

/// The mutable state of a level. Gate state is derived from `body`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleState {
    /// Occupied cells, head first.
    pub body: Vec<Cell>,
    pub heading: Direction,
    /// The apples not yet eaten.
    pub apples: Vec<Cell>,
}

impl PuzzleState {
    pub fn from_level(level: &Level) -> Self {
        let apples = level.iter_cells_with_tile(Tile::Apple).collect();
        Self { body: vec![level.get_start_cell()], heading: Direction::Right, apples }
    }

    /// Whether the game has been won, with or without every apple.
    pub fn is_home(&self, level: &Level) -> bool {
        self.body.first().is_some_and(|head| level.get_tile(*head) == Tile::Home)
    }

    /// Whether a press of `direction` would run into a wall, a closed gate or the edge of `board`,
    /// which must hold this state.
    pub fn is_blocked(
        &self,
        board: &Board,
        reverse_policy: ReversePolicy,
        direction: Direction,
    ) -> bool {
        let mut state = Self { heading: direction, ..self.clone() };
        match reverse_policy.classify_turn(self.heading, direction, self.body.len()) {
            TurnOutcome::Ignored => return false,
            TurnOutcome::Flip => _ = state.reverse_body(board),
            TurnOutcome::Turn => {}
        }
        board
            .get_neighbor(state.body[0], state.heading)
            .is_none_or(|cell| board[cell].contains(Occupancy::WALL))
    }

    /// Swaps head and tail, and sets `heading` to point from the second segment to the new
    /// head.
    fn reverse_body(&mut self, board: &Board) -> Option<()> {
        self.body.reverse();
        let [head, neck] = *self.body.first_chunk()?;
        self.heading = board.find_direction(neck, head)?;
        Some(())
    }
}

/// Returns the state after moving in `direction`, or `None` if the move loses or is ignored.
/// Every move is ignored once the head is home.
pub fn apply_move(
    level: &Level,
    reverse_policy: ReversePolicy,
    state: &PuzzleState,
    direction: Direction,
) -> Option<PuzzleState> {
    let mut board = level.to_board();
    let is_on_board = state.body.iter().all(|cell| board.contains(*cell));
    is_on_board.then(|| apply_move_on_board(&mut board, level, reverse_policy, state, direction))?
}

/// [`apply_move`] using `board`, a scratch copy of the level's board that a search reuses.
pub(super) fn apply_move_on_board(
    board: &mut Board,
    level: &Level,
    reverse_policy: ReversePolicy,
    state: &PuzzleState,
    direction: Direction,
) -> Option<PuzzleState> {
    let turn_outcome = reverse_policy.classify_turn(state.heading, direction, state.body.len());
    if turn_outcome == TurnOutcome::Ignored || state.is_home(level) {
        return None;
    }
    let mut next_state = PuzzleState { heading: direction, ..state.clone() };
    if turn_outcome == TurnOutcome::Flip {
        next_state.reverse_body(board)?;
    }
    let move_input = MoveInput {
        head: *next_state.body.first()?,
        tail: *next_state.body.last()?,
        heading: next_state.heading,
        layer: Layer::Surface,
        has_pending_growth: false,
    };
    // `next_step` depends only on `target_cell`, so no other cell's occupancy needs updating.
    let target_cell = board.get_neighbor(move_input.head, move_input.heading)?;
    let is_wall = level.get_tile(target_cell) == Tile::Wall
        || terrain::is_closed_gate(level, &next_state.body, target_cell);
    board[target_cell].set(Occupancy::WALL, is_wall);
    board[target_cell].set(Occupancy::BODY, next_state.body.contains(&target_cell));
    board[target_cell].set(Occupancy::FOOD, next_state.apples.contains(&target_cell));
    let move_outcome = compute_move(board, move_input).ok()?;

    if !move_outcome.grows {
        next_state.body.pop();
    }
    next_state.body.insert(0, move_outcome.destination);
    if move_outcome.eats {
        next_state.apples.retain(|apple| *apple != move_outcome.destination);
    }
    if terrain::is_fully_in_water(level, &next_state.body) {
        return None;
    }
    if terrain::should_whirl_reverse(level, &next_state.body) {
        next_state.reverse_body(board)?;
    }
    Some(next_state)
}
