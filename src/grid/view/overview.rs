//! On a board too large to display legibly, the view follows the head and shows a minimap.

use bevy::prelude::*;

use super::{HeadSprite, z};
use crate::{
    grid::{
        Board, Body, Food, Occupancy,
        coordinates::{cell_to_position, get_board_bounds},
    },
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, common, create_pixel_image},
        theme::{APPLE, CREAM, DARK_BROWN, LEAF, ORANGE, PLUM},
        view::{Minimap, ViewOf, ViewRoot},
    },
    sim::{BotControlled, GameStatus},
};

/// Marker diameter, as a fraction of the board's longer side.
const MARKER_SIZE_FRACTION: f32 = 0.07;

/// `Body::move_count` when the minimap was last rendered.
#[derive(Component)]
pub(super) struct RenderedMoveCount(u32);

/// Focuses the view on the head. With two human players or after game over, shows the whole
/// board.
pub(super) fn follow_head(
    mut view_root: Single<&mut ViewRoot>,
    heads: Query<(&ViewOf, &Transform), With<HeadSprite>>,
    players: Query<Entity, (With<Body>, Without<BotControlled>)>,
    status: Res<GameStatus>,
) {
    let player = players.single().ok().filter(|_| !status.is_over());
    let head = heads.iter().find(|(view_of, _)| Some(view_of.0) == player);
    view_root.focus = head.map(|(_, transform)| transform.translation.truncate());
}

pub(super) fn update_overview(
    mut commands: Commands,
    view_root: Single<(Entity, &ViewRoot)>,
    overview: Option<Single<(Entity, &RenderedMoveCount)>>,
    board: Single<&Board>,
    body: Single<&Body, Without<BotControlled>>,
    foods: Query<&Food>,
    heads: Query<(&ViewOf, &Transform), With<HeadSprite>>,
    bots: Query<(), With<BotControlled>>,
    atlases: Res<SpriteAtlases>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(head) = view_root.1.focus.filter(|_| view_root.1.is_zoomed()) else {
        return;
    };
    match overview.as_deref() {
        Some((_, rendered_move_count)) if rendered_move_count.0 == body.move_count => return,
        Some((entity, _)) => commands.entity(*entity).despawn(),
        None => {}
    }
    let colors = board.iter_cells().map(|cell| match board[cell] {
        flags if flags.contains(Occupancy::BODY) => PLUM,
        flags if flags.contains(Occupancy::WALL) => LEAF,
        _ => CREAM,
    });
    let image = create_pixel_image(board.width as usize, colors);
    let (rect, image_rect) =
        (get_board_bounds(&board), Rect::from_corners(Vec2::ZERO, image.size_f32()));
    let marker_size = MARKER_SIZE_FRACTION * rect.size().max_element();
    let create_transform = |position: Vec2, z: f32| Transform::from_translation(position.extend(z));
    commands
        .spawn((
            Minimap,
            RenderedMoveCount(body.move_count),
            create_transform(Vec2::ZERO, z::OVERVIEW),
            ChildOf(view_root.0),
        ))
        .with_children(|minimap| {
            minimap.spawn((
                atlases.create_solid_rect(DARK_BROWN, rect.size() + marker_size / 2.0),
                create_transform(rect.center(), 0.0),
            ));
            minimap.spawn((
                BatchedSprite::new(images.add(image), image_rect, rect.size()),
                create_transform(rect.center(), 0.1),
            ));
            let bot_markers = heads
                .iter()
                .filter(|(view_of, _)| bots.contains(view_of.0))
                .map(|(_, transform)| (transform.translation.truncate(), ORANGE));
            let food_markers = foods.iter().map(|food| (cell_to_position(food.0), APPLE));
            let markers = food_markers.chain(bot_markers).chain([(head, PLUM)]);
            for (position, color) in markers {
                minimap.spawn((
                    atlases.create_tinted_sprite(common::DISC, marker_size, color),
                    create_transform(position, 0.2),
                ));
            }
        });
}
