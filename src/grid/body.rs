//! A sequence of segments that follows its head: a snake, a worm, or a dinosaur and its
//! babies.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Board, Cell, Direction, Layer, MoveState, Occupancy, ReversePolicy, Steering, TurnQueue,
    rules::MoveInput,
};
use crate::sim::{InGame, PlayerId};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(InGame)]
pub struct Segment {
    pub cell: Cell,
    pub layer: Layer,
}

impl Segment {
    pub(super) fn occupy_cell(self, board: &mut Board) {
        board[self.cell].insert(Occupancy::BODY);
        board[self.cell].set(Occupancy::EXPOSED, self.layer == Layer::Surface);
    }

    pub fn vacate_cell(self, board: &mut Board) {
        board[self.cell].remove(Occupancy::BODY | Occupancy::EXPOSED);
    }
}

#[derive(Component, Clone)]
#[require(InGame, PlayerId, MoveState, TurnQueue, ReversePolicy, Steering)]
pub struct Body {
    /// Head first, and never empty.
    #[entities]
    pub(super) segments: VecDeque<Entity>,
    pub heading: Direction,
    /// The layer of the head's next moves.
    pub layer: Layer,
    /// Whether growth was deferred by one move because the tail had to vacate the food's cell.
    pub(super) has_pending_growth: bool,
    /// The last two segments vacated by the tail, newest first, for render interpolation.
    pub(super) previous_tails: [Segment; 2],
    pub(super) tail_moved: bool,
    /// Whether it has stopped since its last move, so that views do not animate that move again.
    pub is_stationary: bool,
    pub move_count: u32,
}

impl Body {
    pub fn get_length(&self) -> usize {
        self.segments.len()
    }

    pub fn get_head_entity(&self) -> Entity {
        self.segments[0]
    }

    pub fn get_tail_entity(&self) -> Entity {
        self.segments[self.get_length() - 1]
    }

    /// Returns the cell that the tail left in the last move, if it moved.
    pub fn get_vacated_cell(&self) -> Option<Cell> {
        self.tail_moved.then_some(self.previous_tails[0].cell)
    }

    /// Returns the direction from the second segment to the head, which a turn does not change.
    pub fn find_travel_direction(
        &self,
        board: &Board,
        segments: &Query<&Segment>,
    ) -> Option<Direction> {
        let [head, neck] = segments.get_many([self.segments[0], *self.segments.get(1)?]).ok()?;
        board.find_direction(neck.cell, head.cell)
    }

    /// Reverses the segment order and sets `heading` to point from the second segment to the
    /// new head. Requires at least two segments.
    pub fn reverse_segments(&mut self, board: &Board, segments: &Query<&Segment>) -> Result {
        self.segments.make_contiguous().reverse();
        self.heading = self
            .find_travel_direction(board, segments)
            .ok_or("the first two segments of the body are not adjacent")?;
        Ok(())
    }

    pub fn to_move_input(&self, segments: &Query<&Segment>) -> Result<MoveInput> {
        let [head, tail] = segments
            .get_many([self.get_head_entity(), self.get_tail_entity()])?
            .map(|segment| segment.cell);
        let Self { heading, layer, has_pending_growth, .. } = *self;
        Ok(MoveInput { head, tail, heading, layer, has_pending_growth })
    }

    /// Returns the segments' cells, head first.
    pub fn collect_cells(&self, segments: &Query<&Segment>) -> Vec<Cell> {
        segments.iter_many(self.iter_entities()).matched().map(|segment| segment.cell).collect()
    }

    /// Iterates over the segments' entities, head first.
    pub fn iter_entities(&self) -> impl Iterator<Item = Entity> {
        self.segments.iter().copied()
    }
}

/// Spawns a `Segment` on each of `cells`, head first, and returns the `Body` that lists them.
pub fn spawn_body(
    commands: &mut Commands,
    board: &mut Board,
    cells: &[Cell],
    heading: Direction,
    layer: Layer,
) -> Body {
    let spawn_segment = |&cell| {
        let segment = Segment { cell, layer };
        segment.occupy_cell(board);
        commands.spawn(segment).id()
    };
    Body {
        segments: cells.iter().map(spawn_segment).collect(),
        heading,
        layer,
        has_pending_growth: false,
        previous_tails: [Segment { cell: cells[cells.len() - 1], layer }; 2],
        tail_moved: false,
        is_stationary: true,
        move_count: 0,
    }
}
