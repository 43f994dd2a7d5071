//! Encodes a `PuzzleState` in 16 bytes, so that a search can store a million states.

use std::iter;

use super::PuzzleState;
use crate::{
    grid::{Board, Cell, Direction},
    modes::dino::terrain::LEVEL_SCHEMA,
};

const COORDINATE_BITS: u32 = compute_bit_width(LEVEL_SCHEMA.max_side as usize);
const DIRECTION_BITS: u32 = compute_bit_width(Direction::ALL.len());
/// The head plus one segment per apple.
const MAX_BODY_LENGTH: usize = 1 + LEVEL_SCHEMA.max_item_count;
const LINK_COUNT_BITS: u32 = compute_bit_width(MAX_BODY_LENGTH);

const _: () = {
    let head_bits = 2 * COORDINATE_BITS + DIRECTION_BITS;
    let link_bits = LINK_COUNT_BITS + LEVEL_SCHEMA.max_item_count as u32 * DIRECTION_BITS;
    assert!(head_bits + link_bits + LEVEL_SCHEMA.max_item_count as u32 <= u128::BITS);
};

const fn compute_bit_width(value_count: usize) -> u32 {
    value_count.next_power_of_two().ilog2()
}

/// A LIFO stack of bit fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct EncodedState(u128);

impl EncodedState {
    fn push(&mut self, value: usize, bit_count: u32) {
        self.0 = self.0 << bit_count | value as u128;
    }

    fn pop(&mut self, bit_count: u32) -> usize {
        let value = self.0 & ((1 << bit_count) - 1);
        self.0 >>= bit_count;
        value as usize
    }
}

/// Encodes the body as its head cell plus one direction per link, and each apple as one bit.
pub(super) struct StateCodec {
    board: Board,
    apples: Vec<Cell>,
}

impl StateCodec {
    /// Creates a codec for all states reachable from `initial_state`, or `None` if they cannot
    /// fit.
    pub fn new(board: Board, initial_state: &PuzzleState) -> Option<Self> {
        let is_encodable = board.width.max(board.height) <= LEVEL_SCHEMA.max_side
            && !initial_state.body.is_empty()
            && initial_state.body.len() + initial_state.apples.len() <= MAX_BODY_LENGTH
            && initial_state
                .body
                .iter()
                .chain(&initial_state.apples)
                .all(|cell| board.contains(*cell));
        is_encodable.then(|| Self { board, apples: initial_state.apples.clone() })
    }

    /// Returns `None` if consecutive cells of `state.body` are not adjacent.
    pub fn encode(&self, state: &PuzzleState) -> Option<EncodedState> {
        let mut encoded = EncodedState::default();
        // Eating preserves the order of the remaining apples, so one pass matches the two
        // lists.
        let mut uneaten_apples = state.apples.iter().rev().peekable();
        for apple in self.apples.iter().rev() {
            encoded.push(uneaten_apples.next_if_eq(&apple).is_some().into(), 1);
        }
        for link in state.body.windows(2).rev() {
            encoded.push(self.board.find_direction(link[0], link[1])? as usize, DIRECTION_BITS);
        }
        let (head, babies) = state.body.split_first()?;
        encoded.push(babies.len(), LINK_COUNT_BITS);
        encoded.push(head.y as usize, COORDINATE_BITS);
        encoded.push(head.x as usize, COORDINATE_BITS);
        // A body of length 1 can move in any direction, so its heading is normalized.
        let heading = if babies.is_empty() { Direction::Right } else { state.heading };
        encoded.push(heading as usize, DIRECTION_BITS);
        Some(encoded)
    }

    pub fn decode(&self, mut encoded: EncodedState) -> PuzzleState {
        let heading = Direction::ALL[encoded.pop(DIRECTION_BITS)];
        let head =
            Cell::new(encoded.pop(COORDINATE_BITS) as i16, encoded.pop(COORDINATE_BITS) as i16);
        let mut links = 0..encoded.pop(LINK_COUNT_BITS);
        let decode_next_segment = |cell: &Cell| {
            links.next()?;
            self.board.get_neighbor(*cell, Direction::ALL[encoded.pop(DIRECTION_BITS)])
        };
        let body = iter::successors(Some(head), decode_next_segment).collect();
        let apples = self.apples.iter().copied().filter(|_| encoded.pop(1) == 1).collect();
        PuzzleState { body, heading, apples }
    }
}
