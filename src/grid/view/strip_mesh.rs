//! Builds one mesh of textured strips along a [`BodyPath`].

use std::ops::Range;

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::body_path::BodyPath;

/// Cross-sections per cell: enough for a smooth corner.
const SUBDIVISIONS_PER_CELL: f32 = 8.0;

/// Texture, color and offset of one strip.
#[derive(Clone, Copy)]
pub(super) struct StripStyle {
    /// Texture coordinates of the tile that repeats once per cell.
    pub uv: Rect,
    /// Path distance at which the texture tile is centered.
    pub anchor: f32,
    pub color: Color,
    pub view_offset: Vec2,
}

#[derive(Default)]
pub(super) struct StripMeshBuilder {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colors: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl StripMeshBuilder {
    /// Adds two vertices, and connects them to the previous two unless `is_first_edge`.
    fn add_edge(
        &mut self,
        midpoint: Vec2,
        half_extent: Vec2,
        u: f32,
        uv: Rect,
        color: [f32; 4],
        is_first_edge: bool,
    ) {
        let next_index = self.positions.len() as u32;
        self.positions.extend(
            [midpoint + half_extent, midpoint - half_extent].map(|point| [point.x, point.y, 0.0]),
        );
        self.uvs.extend([[u, uv.min.y], [u, uv.max.y]]);
        self.colors.extend([color; 2]);
        if !is_first_edge {
            self.indices.extend([
                next_index - 2,
                next_index - 1,
                next_index,
                next_index - 1,
                next_index + 1,
                next_index,
            ]);
        }
    }

    pub(super) fn add_strip(
        &mut self,
        path: &BodyPath,
        span: Range<f32>,
        style: StripStyle,
        width: impl Fn(f32) -> f32,
    ) {
        let StripStyle { uv, anchor, view_offset, .. } = style;
        let color = style.color.to_linear().to_f32_array();
        // Inset the U range, so that the atlas padding does not appear as a seam.
        let (max_u, u_range) = (uv.max.x - uv.width() / 24.0, uv.width() * 11.0 / 12.0);
        let mut tile_start = (span.start - anchor + 0.5).floor() + anchor - 0.5;
        while tile_start < span.end {
            let (from, to) = (tile_start.max(span.start), (tile_start + 1.0).min(span.end));
            // The rounded tip needs more subdivisions.
            let subdivisions = if span.end - tile_start < 1.5 {
                3.0 * SUBDIVISIONS_PER_CELL
            } else {
                SUBDIVISIONS_PER_CELL
            };
            let is_uniform = !path.is_corner_at(from)
                && !path.is_corner_at(to)
                && [from.midpoint(to), to].map(&width) == [width(from); 2];
            let step_count =
                if is_uniform { 1.0 } else { ((to - from) * subdivisions).ceil().max(1.0) };
            for step in 0..=step_count as u32 {
                let path_distance = from.lerp(to, step as f32 / step_count);
                let (point, tangent) = path.sample_point_and_tangent(path_distance);
                let half_extent = tangent.perp() * width(path_distance) / 2.0;
                self.add_edge(
                    point + view_offset,
                    half_extent,
                    max_u - (path_distance - tile_start) * u_range,
                    uv,
                    color,
                    step == 0,
                );
            }
            tile_start += 1.0;
        }
    }

    pub(super) fn add_square(&mut self, center: Vec2, side_length: f32, uv: Rect) {
        let half_extent = Vec2::splat(side_length / 2.0);
        self.add_edge(
            center - half_extent.with_y(0.0),
            half_extent.with_x(0.0),
            uv.min.x,
            uv,
            [1.0; 4],
            true,
        );
        self.add_edge(
            center + half_extent.with_y(0.0),
            half_extent.with_x(0.0),
            uv.max.x,
            uv,
            [1.0; 4],
            false,
        );
    }

    pub(super) fn into_mesh(mut self) -> Mesh {
        if self.indices.is_empty() {
            // A mesh cannot be empty, so add a zero-area quad.
            self.add_square(Vec2::ZERO, 0.0, Rect::default());
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}
