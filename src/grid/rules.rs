//! Movement rules, as pure functions.

use bevy::prelude::*;

use super::{Board, Cell, Direction, Layer, Occupancy};
use crate::sim::{OptionSpec, Options};

pub const REVERSE: OptionSpec =
    OptionSpec::new_choice("reverse", &["ignore", "allow", "tail", "flip"], 0);

/// How a 180-degree turn is handled.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReversePolicy {
    #[default]
    Ignore,
    Allow,
    Tail,
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnOutcome {
    Ignored,
    Turn,
    /// The segment order is reversed.
    Flip,
}

impl ReversePolicy {
    pub fn from_options(options: &Options) -> Self {
        [Self::Ignore, Self::Allow, Self::Tail, Self::Flip][options.get(&REVERSE) as usize]
    }

    pub fn classify_turn(
        self,
        heading: Direction,
        requested_direction: Direction,
        length: usize,
    ) -> TurnOutcome {
        if length == 1 || requested_direction != heading.get_opposite() {
            return TurnOutcome::Turn;
        }
        match self {
            Self::Allow => TurnOutcome::Turn,
            // A reversal enters the second segment's cell, which is the tail only at length 2.
            Self::Tail if length == 2 => TurnOutcome::Turn,
            Self::Ignore | Self::Tail => TurnOutcome::Ignored,
            Self::Flip => TurnOutcome::Flip,
        }
    }
}

/// The body state that determines its next move.
#[derive(Clone, Copy)]
pub struct MoveInput {
    pub head: Cell,
    pub tail: Cell,
    pub heading: Direction,
    pub layer: Layer,
    pub has_pending_growth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOutcome {
    pub destination: Cell,
    pub layer: Layer,
    pub eats: bool,
    /// Whether the tail stays in its cell.
    pub grows: bool,
    pub has_pending_growth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CollisionKind {
    Edge,
    Wall,
    Body,
}

pub fn compute_move(board: &Board, move_input: MoveInput) -> Result<MoveOutcome, CollisionKind> {
    let outcome = compute_move_ignoring_bodies(board, move_input)?;
    let hits_body = board[outcome.destination].contains(Occupancy::BODY)
        && !outcome.vacates_cell(move_input, outcome.destination);
    if hits_body { Err(CollisionKind::Body) } else { Ok(outcome) }
}

/// Computes the outcomes of simultaneous moves. Two heads that enter the same cell or swap
/// cells both collide.
pub fn compute_simultaneous_moves(
    board: &Board,
    move_inputs: &[MoveInput],
) -> Vec<Result<MoveOutcome, CollisionKind>> {
    let resolve_move = |move_input: &MoveInput| {
        let others = move_inputs.iter().filter(|other| other.head != move_input.head);
        let mut others = others
            .filter_map(|other| Some((*other, compute_move_ignoring_bodies(board, *other).ok()?)));
        let outcome = compute_move_ignoring_bodies(board, *move_input)?;
        let is_head_on = |(other, other_outcome): (MoveInput, MoveOutcome)| {
            other_outcome.destination == outcome.destination
                || (other_outcome.destination, other.head) == (move_input.head, outcome.destination)
        };
        if others.clone().any(is_head_on) {
            Err(CollisionKind::Body)
        } else if others
            .any(|(other, other_outcome)| other_outcome.vacates_cell(other, outcome.destination))
        {
            Ok(outcome)
        } else {
            compute_move(board, *move_input)
        }
    };
    move_inputs.iter().map(resolve_move).collect()
}

impl MoveOutcome {
    fn vacates_cell(self, move_input: MoveInput, cell: Cell) -> bool {
        !self.grows && move_input.tail == cell
    }
}

/// Computes a move, checking for edge and wall collisions but not body collisions.
fn compute_move_ignoring_bodies(
    board: &Board,
    move_input: MoveInput,
) -> Result<MoveOutcome, CollisionKind> {
    let destination =
        board.get_neighbor(move_input.head, move_input.heading).ok_or(CollisionKind::Edge)?;
    if board[destination].contains(Occupancy::WALL) {
        return Err(CollisionKind::Wall);
    }
    let layer = if board[destination].contains(Occupancy::PAVED) {
        Layer::Surface
    } else {
        move_input.layer
    };
    let eats = layer == Layer::Surface && board[destination].contains(Occupancy::FOOD);
    // If the food is above the body's underground tail, the tail moves and growth is deferred
    // by one move.
    let grows = move_input.has_pending_growth || (eats && destination != move_input.tail);
    Ok(MoveOutcome {
        destination,
        layer,
        eats,
        grows,
        has_pending_growth: eats && (move_input.has_pending_growth || !grows),
    })
}
