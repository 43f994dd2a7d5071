//! A bot's observation of a real-time grid game.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemState, prelude::*};

use super::{Board, Body, Cell, Direction, MoveTimer, Segment};

type BodyTrackerParams = (
    Single<'static, 'static, &'static Board>,
    Single<'static, 'static, (&'static Body, &'static MoveTimer)>,
    Query<'static, 'static, &'static Segment>,
);

/// Caches the body's cells and updates them incrementally, so each observation is O(1).
#[derive(Default)]
pub struct BodyTracker {
    system_state: Option<SystemState<BodyTrackerParams>>,
    cells: VecDeque<Cell>,
}

impl BodyTracker {
    /// Calls `decide` with the board, the body's cells (head first) and its heading. Returns
    /// `None` unless the body moves on the next tick.
    pub fn run_before_move<T>(
        &mut self,
        world: &mut World,
        decide: impl FnOnce(&Board, &VecDeque<Cell>, Direction) -> T,
    ) -> Option<T> {
        let (board, body, segments) =
            self.system_state.get_or_insert_with(|| SystemState::new(world)).get(world).ok()?;
        let (body, move_timer) = *body;
        if !move_timer.is_due_next_tick() {
            return None;
        }
        self.cells.push_front(segments.get(body.get_head_entity()).ok()?.cell);
        self.cells.truncate(body.get_length());
        let tail = segments.get(body.get_tail_entity()).ok()?.cell;
        if self.cells.len() < body.get_length()
            || body.is_stationary
            || self.cells.back() != Some(&tail)
        {
            self.cells = body.collect_cells(&segments).into();
        }
        Some(decide(&board, &self.cells, body.heading))
    }
}
