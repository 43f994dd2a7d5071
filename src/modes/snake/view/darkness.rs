//! The night of the lantern twist: an image over the board, with one pixel for each cell.

use bevy::{image::ImageSampler, math::FloatPow, prelude::*};

use crate::{
    grid::{
        Board, Food,
        coordinates::{cell_to_position, get_board_bounds},
        view::{BoardSpawner, HeadSprite, z},
    },
    modes::snake::twists::{Lantern, Prop, PropKind},
    shell::{
        atlas::{BatchedSprite, create_pixel_image},
        theme::color_from_hex,
    },
    sim::{GameStatus, Round},
};

const NIGHT: Color = color_from_hex(0x141838);
/// In cells: the width of a light's soft edge, and the radius of an apple's or a key's glow.
const EDGE_WIDTH: f32 = 2.2;
const GLOW_RADIUS: f32 = 1.5;

#[derive(Component)]
pub(super) struct Darkness {
    /// Follows the lantern's radius smoothly.
    radius: f32,
}

pub(super) fn spawn_darkness(mut spawner: BoardSpawner, lantern: Single<&Lantern>) {
    let bounds = get_board_bounds(&spawner.board);
    let sprite =
        BatchedSprite::new(default(), Rect::from_corners(Vec2::ZERO, bounds.size()), bounds.size());
    spawner.spawn_at(
        (Darkness { radius: lantern.get_radius() }, sprite),
        bounds.center(),
        z::ENEMIES,
    );
}

pub(super) fn update_darkness(
    darkness: Single<(&mut Darkness, &mut BatchedSprite)>,
    lantern: Single<&Lantern>,
    board: Single<&Board>,
    heads: Query<&Transform, With<HeadSprite>>,
    apples: Query<&Food>,
    props: Query<&Prop>,
    status: Res<GameStatus>,
    round: Res<Round>,
    time: Res<Time>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let (mut darkness, mut sprite) = darkness.into_inner();
    let is_over = status.is_over() || round.is_over();
    let radius = if is_over { f32::from(board.width + board.height) } else { lantern.get_radius() };
    darkness.radius.smooth_nudge(&radius, 5.0, time.delta_secs());
    let keys = props.iter().filter(|prop| prop.kind == PropKind::Key).map(|prop| prop.cell);
    let glows = apples
        .iter()
        .map(|apple| apple.0)
        .chain(keys)
        .map(|cell| (cell_to_position(cell), GLOW_RADIUS));
    let lights = Vec::from_iter(
        heads.iter().map(|head| (head.translation.truncate(), darkness.radius)).chain(glows),
    );
    let colors = board.iter_cells().map(|cell| {
        let depths = lights.iter().map(|(center, radius)| {
            (radius - center.distance(cell_to_position(cell))) / EDGE_WIDTH
        });
        // Squared, because blending is linear and the eye is not.
        NIGHT.with_alpha(1.0 - depths.fold(0.0, f32::max).min(1.0).squared())
    });
    let image = Image {
        sampler: ImageSampler::linear(),
        ..create_pixel_image(board.width as usize, colors)
    };
    match sprite.image == Handle::default() {
        true => sprite.image = images.add(image),
        false => images.insert(&sprite.image, image)?,
    }
    Ok(())
}
