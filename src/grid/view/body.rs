//! Renders a snake or worm as a continuous body mesh and a head sprite with a face.

use std::collections::VecDeque;

use bevy::{camera::visibility::NoFrustumCulling, math::FloatPow, prelude::*};

use super::{
    body_path::{BodyPath, PathSection},
    get_pending_direction,
    strip_mesh::{StripMeshBuilder, StripStyle},
    z,
};
use crate::{
    grid::{
        Board, Body, Food, FoodEaten, Layer, MoveState, MoveTimer, Segment, TurnQueue,
        coordinates::{cell_to_position, direction_to_vector},
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases},
        theme::SHADOW,
        view::{Expression, Face, SquashAndStretch, TickInterpolation, ViewOf, create_eye},
    },
    sim::{GameStatus, InputQueue, PlayerId, Round},
};

const BODY_WIDTH: f32 = 0.8;
/// Distance from the center of the tail's cell to the end of the rounded tip, in cells.
const TAIL_TIP_LENGTH: f32 = 0.42;
/// Lengths in cells: of the tail taper, and over which the bulge of eaten food decays.
const TAPER_CELLS: f32 = 5.0;
const BULGE_CELLS: f32 = 14.0;
/// Width of the head sprite, in cells.
const HEAD_WIDTH: f32 = 1.5;

pub struct Skin {
    pub body: AtlasRegion,
    pub head: AtlasRegion,
    pub head_open: AtlasRegion,
    pub underground: Option<UndergroundSkin>,
}

pub struct UndergroundSkin {
    pub mound: AtlasRegion,
    pub head: AtlasRegion,
    pub hole: AtlasRegion,
}

#[derive(Component)]
pub struct HeadSprite {
    skin: &'static Skin,
    /// Separate meshes for the two layers, so that food is drawn between them.
    underground_mesh: Handle<Mesh>,
    surface_mesh: Handle<Mesh>,
    /// `Body::move_count` at each recent `FoodEaten`.
    eat_move_counts: VecDeque<u32>,
    pub is_mouth_open: bool,
}

/// Spawns the meshes and head sprite of a body, and returns the head entity.
pub fn spawn_body_view(
    commands: &mut Commands,
    (atlases, meshes, materials): (&SpriteAtlases, &mut Assets<Mesh>, &mut Assets<ColorMaterial>),
    skin: &'static Skin,
    (view_of, parent): (ViewOf, ChildOf),
) -> Entity {
    let material = materials.add(atlases.get_image(skin.body));
    let [underground_mesh, surface_mesh] = [z::UNDERGROUND, z::BODY].map(|z| {
        let mesh = meshes.add(StripMeshBuilder::default().into_mesh());
        let render_components =
            (Mesh2d(mesh.clone()), MeshMaterial2d(material.clone()), NoFrustumCulling);
        commands.spawn((
            render_components,
            Transform::from_xyz(0.0, 0.0, z),
            ViewOf(view_of.0),
            parent.clone(),
        ));
        mesh
    });
    let eyes = [-0.28, 0.28]
        .map(|lateral_offset| create_eye(atlases, Vec2::new(-0.1, lateral_offset), 0.43));
    let head = HeadSprite {
        skin,
        underground_mesh,
        surface_mesh,
        eat_move_counts: VecDeque::new(),
        is_mouth_open: false,
    };
    let render_components = (
        atlases.create_sprite(skin.head, HEAD_WIDTH),
        Face::default(),
        SquashAndStretch::default(),
    );
    commands
        .spawn((
            head,
            render_components,
            view_of,
            parent,
            Children::spawn(SpawnIter(eyes.into_iter())),
        ))
        .id()
}

pub(super) fn update_body_views(
    mut heads: Query<(
        &ViewOf,
        &mut HeadSprite,
        &mut BatchedSprite,
        &mut Transform,
        &mut Face,
        &mut SquashAndStretch,
    )>,
    board: Single<&Board>,
    round: Res<Round>,
    bodies: Query<(&Body, &MoveTimer, &TurnQueue, &MoveState, &PlayerId)>,
    segments: Query<&Segment>,
    foods: Query<&Food>,
    input_queue: Res<InputQueue>,
    status: Res<GameStatus>,
    tick_interpolation: Res<TickInterpolation>,
    atlases: Res<SpriteAtlases>,
    time: Res<Time>,
    mut food_eaten: MessageReader<FoodEaten>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let players_who_ate: Vec<_> = food_eaten.read().map(|message| message.player).collect();
    for (view_of, mut head, mut sprite, mut transform, mut face, mut squash) in &mut heads {
        let (body, move_timer, turn_queue, move_state, player) = bodies.get(view_of.0)?;
        let is_over = status.is_over() || round.is_over();
        let is_stationary = body.is_stationary || is_over;
        let fraction =
            if is_stationary { 1.0 } else { move_timer.get_move_fraction(**tick_interpolation) };
        let path = BodyPath::new(
            &board,
            body,
            segments.iter_many(body.iter_entities()).matched().copied(),
            fraction,
        );

        if players_who_ate.contains(player) && !head.is_added() {
            head.eat_move_counts.push_back(body.move_count);
            *squash = SquashAndStretch::new(-0.18);
        }
        head.eat_move_counts
            .retain(|eat_move_count| ((body.move_count - eat_move_count) as f32) < BULGE_CELLS);
        let [underground_mesh, surface_mesh] =
            build_body_meshes(&path, &head, body.move_count, &atlases);
        meshes.insert(&head.underground_mesh, underground_mesh.into_mesh())?;
        meshes.insert(&head.surface_mesh, surface_mesh.into_mesh())?;

        let PathSection { layer, view_offset } = path.get_section(path.head_distance);
        let position = path.sample_point_and_tangent(path.head_distance).0 + view_offset;
        let heading = Quat::from_rotation_z(direction_to_vector(body.heading).to_angle());
        match head.is_added() {
            true => transform.rotation = heading,
            false => transform.rotation.smooth_nudge(&heading, 30.0, time.delta_secs()),
        }
        transform.translation =
            position.extend(if layer == Layer::Surface { z::HEAD } else { z::UNDERGROUND + 0.5 });

        let nearest_food_offset = foods
            .iter()
            .map(|food| cell_to_position(food.0) - position)
            .min_by(|a, b| a.length().total_cmp(&b.length()));
        face.gaze_direction = get_pending_direction(&input_queue, *player, turn_queue)
            .map(direction_to_vector)
            .or(nearest_food_offset)
            .unwrap_or_default();
        // A single-player game can also be lost without a collision.
        let is_dead = *move_state == MoveState::Crashed
            || (bodies.count() == 1 && matches!(*status, GameStatus::Lost(_)));
        face.expression = match (is_dead, is_over) {
            (true, _) => Expression::Dead,
            (false, true) => Expression::Happy,
            (false, false) => Expression::Neutral,
        };
        head.is_mouth_open =
            !is_over && nearest_food_offset.is_some_and(|food| food.length() < 2.6);
        let region = match &head.skin.underground {
            Some(underground_skin) if layer == Layer::Underground => underground_skin.head,
            _ if head.is_mouth_open => head.skin.head_open,
            _ => head.skin.head,
        };
        atlases.set_region(&mut sprite, region);
    }
    Ok(())
}

/// Returns the body width at `path_distance`, including the taper, `bulges` and rounded tip.
fn compute_body_width(path: &BodyPath, bulges: &[f32], path_distance: f32) -> f32 {
    let taper_cells = TAPER_CELLS.min(path.tail_distance - path.head_distance + 1.0);
    let taper =
        0.62.lerp(1.0, ((path.tail_distance - path_distance) / taper_cells).clamp(0.0, 1.0));
    let compute_bulge_width = |bulge: &f32| {
        let proximity = (1.0 - (path_distance - bulge).abs() / 0.9).max(0.0);
        EaseFunction::SmoothStep.sample_clamped(proximity) * 0.3 * (1.0 - bulge / BULGE_CELLS)
    };
    let tip_fraction = ((path_distance - path.tail_distance) / TAIL_TIP_LENGTH).clamp(0.0, 1.0);
    BODY_WIDTH
        * (taper + bulges.iter().map(compute_bulge_width).fold(0.0, f32::max))
        * (1.0 - tip_fraction * tip_fraction).sqrt()
}

/// Builds the underground and surface meshes, in that order.
fn build_body_meshes(
    path: &BodyPath,
    head: &HeadSprite,
    move_count: u32,
    atlases: &SpriteAtlases,
) -> [StripMeshBuilder; 2] {
    let bulges: Vec<_> = head
        .eat_move_counts
        .iter()
        .map(|eat_move_count| (move_count - eat_move_count) as f32)
        .collect();
    let width = |path_distance| {
        compute_body_width(
            path,
            if path_distance < BULGE_CELLS + 1.0 { &bulges } else { &[] },
            path_distance,
        )
    };
    let (mut underground_mesh, mut surface_mesh) =
        (StripMeshBuilder::default(), StripMeshBuilder::default());

    let end = path.tail_distance + TAIL_TIP_LENGTH;
    let mut section_start = path.head_distance;
    let mut hole_distances = Vec::new();
    while section_start < end {
        let section @ PathSection { layer, view_offset } = path.get_section(section_start);
        let body_style = StripStyle {
            uv: atlases.get_uv_rect(head.skin.body),
            anchor: path.head_distance,
            color: Color::WHITE,
            view_offset,
        };
        let shadow_style = StripStyle {
            color: Color::BLACK.with_alpha(SHADOW.alpha()),
            view_offset: view_offset + Vec2::new(0.03, -0.09),
            ..body_style
        };
        let mut section_end = (section_start + 0.5).floor() + 0.5;
        while section_end < end && path.get_section(section_end) == section {
            section_end += 1.0;
        }
        hole_distances.extend((section_end < end).then_some(section_end));
        let span = section_start..section_end.min(end);
        match &head.skin.underground {
            // Anchor the mound texture at 0.0, so that it does not scroll with the body.
            Some(underground_skin) if layer == Layer::Underground => {
                underground_mesh.add_strip(
                    path,
                    span,
                    StripStyle {
                        uv: atlases.get_uv_rect(underground_skin.mound),
                        anchor: 0.0,
                        ..body_style
                    },
                    width,
                );
            }
            _ => {
                // Round the ends at a hole or portal, so that the body appears to bend
                // downwards.
                let compute_end_cap_scale = |edge: f32, path_distance: f32| {
                    (1.0 - (1.0 - (path_distance - edge).abs() / 0.3).max(0.0).squared()).sqrt()
                };
                let (starts_in_hole, ends_in_hole) =
                    (section_start > path.head_distance, section_end < end);
                let width = |path_distance| {
                    let front_scale = if starts_in_hole {
                        compute_end_cap_scale(section_start - 0.22, path_distance)
                    } else {
                        1.0
                    };
                    width(path_distance)
                        * front_scale
                        * if ends_in_hole {
                            compute_end_cap_scale(section_end + 0.22, path_distance)
                        } else {
                            1.0
                        }
                };
                let span = span.start - if starts_in_hole { 0.22 } else { 0.0 }
                    ..span.end + if ends_in_hole { 0.22 } else { 0.0 };
                surface_mesh.add_strip(path, span.clone(), shadow_style, width);
                surface_mesh.add_strip(path, span, body_style, width);
            }
        }
        section_start = section_end;
    }
    if let Some(underground_skin) = &head.skin.underground {
        for path_distance in hole_distances {
            underground_mesh.add_square(
                path.sample_point_and_tangent(path_distance).0,
                1.2,
                atlases.get_uv_rect(underground_skin.hole),
            );
        }
    }
    [underground_mesh, surface_mesh]
}
