//! The curve that a body follows, interpolated between moves.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::ops, prelude::*};

use crate::grid::{
    Board, Body, Cell, Layer, Segment,
    coordinates::{cell_to_position, direction_to_vector},
};

/// Properties shared by consecutive cells. Each section is rendered as a separate strip.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PathSection {
    pub layer: Layer,
    /// Offset from path to view coordinates. The path is continuous across edges and portals.
    pub view_offset: Vec2,
}

/// Distances along the path are in cells: 0 is the head's cell, 1 the next segment's, and so
/// on.
pub(super) struct BodyPath {
    /// The body's cells, followed by the two in `Body::previous_tails`.
    cells: Vec<(Vec2, PathSection)>,
    pub head_distance: f32,
    pub tail_distance: f32,
}

impl BodyPath {
    /// Builds the path of `body` at `fraction` (`0.0..=1.0`) of its last move.
    pub(super) fn new(
        board: &Board,
        body: &Body,
        segments: impl Iterator<Item = Segment>,
        fraction: f32,
    ) -> Self {
        let mut cells: Vec<(Vec2, PathSection)> = Vec::with_capacity(body.get_length() + 2);
        let mut end_cell: Option<Cell> = None;
        let mut tailward_direction = -direction_to_vector(body.heading);
        for Segment { cell, layer } in segments.chain(body.previous_tails) {
            let Some(&(end_point, section)) = cells.last() else {
                cells
                    .push((cell_to_position(cell), PathSection { layer, view_offset: Vec2::ZERO }));
                end_cell = Some(cell);
                continue;
            };
            let step =
                end_cell.and_then(|from| board.find_direction(from, cell)).map(direction_to_vector);
            // `previous_tails` is invalid at spawn and after a flip, so extrapolate linearly.
            let step =
                step.filter(|step| cells.len() < body.get_length() || *step != -tailward_direction);
            tailward_direction = step.unwrap_or(tailward_direction);
            end_cell = step.map(|_| cell);
            let point = end_point + tailward_direction;
            cells.push((
                point,
                step.map_or(section, |_| PathSection {
                    layer,
                    view_offset: cell_to_position(cell) - point,
                }),
            ));
        }
        let (remaining_fraction, last_index) = (1.0 - fraction, body.get_length() - 1);
        Self {
            cells,
            head_distance: remaining_fraction,
            tail_distance: last_index as f32
                + if body.tail_moved { remaining_fraction } else { 0.0 },
        }
    }

    pub(super) fn get_section(&self, path_distance: f32) -> PathSection {
        self.cells[self.get_cell_index(path_distance)].1
    }

    fn get_cell_index(&self, path_distance: f32) -> usize {
        ((path_distance + 0.5) as usize).min(self.cells.len() - 2)
    }

    /// Returns the center, entry direction and exit direction of the cell at `index`.
    fn get_cell_geometry(&self, index: usize) -> [Vec2; 3] {
        let center = self.cells[index].0;
        let exit_direction = self.cells[index + 1].0 - center;
        let entry_direction = index
            .checked_sub(1)
            .map_or(exit_direction, |previous_index| center - self.cells[previous_index].0);
        [center, entry_direction, exit_direction]
    }

    pub(super) fn is_corner_at(&self, path_distance: f32) -> bool {
        let [_, entry_direction, exit_direction] =
            self.get_cell_geometry(self.get_cell_index(path_distance));
        entry_direction != exit_direction
    }

    /// Returns the point at `path_distance` and the tangent there, directed towards the tail.
    pub(super) fn sample_point_and_tangent(&self, path_distance: f32) -> (Vec2, Vec2) {
        let index = self.get_cell_index(path_distance);
        let ([center, entry_direction, exit_direction], offset) =
            (self.get_cell_geometry(index), path_distance - index as f32);
        let sharp_point =
            center + offset * if offset < 0.0 { entry_direction } else { exit_direction };
        if entry_direction.dot(exit_direction) != 0.0 {
            return (sharp_point, exit_direction);
        }
        let (sin, cos) = ops::sin_cos((offset + 0.5) * FRAC_PI_2);
        let arc_point =
            center + 0.5 * (exit_direction * (1.0 - cos) - entry_direction * (1.0 - sin));
        // The head starts at its cell's center, so the newest corner rounds as the move
        // progresses.
        let roundness = if index == 1 { 1.0 - self.head_distance } else { 1.0 };
        (sharp_point.lerp(arc_point, roundness), entry_direction * cos + exit_direction * sin)
    }
}
