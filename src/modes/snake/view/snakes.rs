//! Each snake's skin and tongue.

use bevy::{math::ops, prelude::*};

use crate::{
    grid::view::{HeadSprite, Skin, spawn_body_view},
    shell::{
        atlas::{AtlasRegion, SpriteAtlases, cosmetics, snake},
        awards::SelectedCosmetic,
        view::{AddedEntities, Expression, Face, MatchPlayers},
    },
    sim::{MAX_PLAYER_COUNT, PlayerId},
};

const fn create_skin(body: AtlasRegion, head: AtlasRegion, head_open: AtlasRegion) -> Skin {
    Skin { body, head, head_open, underground: None }
}

/// Indexed by `PlayerStyle`.
static SKINS: [Skin; MAX_PLAYER_COUNT as usize] = [
    create_skin(snake::PURPLE_SKIN, snake::PURPLE_HEAD, snake::PURPLE_HEAD_OPEN),
    create_skin(snake::ORANGE_SKIN, snake::ORANGE_HEAD, snake::ORANGE_HEAD_OPEN),
    create_skin(snake::BLUE_SKIN, snake::BLUE_HEAD, snake::BLUE_HEAD_OPEN),
    create_skin(snake::PINK_SKIN, snake::PINK_HEAD, snake::PINK_HEAD_OPEN),
    create_skin(snake::YELLOW_SKIN, snake::YELLOW_HEAD, snake::YELLOW_HEAD_OPEN),
    create_skin(snake::GREY_SKIN, snake::GREY_HEAD, snake::GREY_HEAD_OPEN),
];

/// In the order of the cosmetics.
static COSMETIC_SKINS: [Skin; 3] = [
    create_skin(cosmetics::CORAL_SKIN, cosmetics::CORAL_HEAD, cosmetics::CORAL_HEAD_OPEN),
    create_skin(cosmetics::MELON_SKIN, cosmetics::MELON_HEAD, cosmetics::MELON_HEAD_OPEN),
    create_skin(cosmetics::STARRY_SKIN, cosmetics::STARRY_HEAD, cosmetics::STARRY_HEAD_OPEN),
];

#[derive(Component)]
pub(super) struct Tongue;

pub(super) fn spawn_snake_views(
    mut commands: Commands,
    added_players: AddedEntities<PlayerId>,
    players: MatchPlayers,
    cosmetic: SelectedCosmetic,
    atlases: Res<SpriteAtlases>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (player, view_components) in added_players.iter() {
        let skin = cosmetic
            .select_variant(&COSMETIC_SKINS)
            .unwrap_or(&SKINS[players.get_style(*player).to_index()]);
        let head = spawn_body_view(
            &mut commands,
            (&atlases, &mut meshes, &mut materials),
            skin,
            view_components,
        );
        commands.spawn((
            Tongue,
            atlases.create_sprite(snake::TONGUE, 0.6),
            Transform::from_xyz(0.0, 0.0, -0.01),
            ChildOf(head),
        ));
    }
}

pub(super) fn animate_tongues(
    mut tongues: Query<(&ChildOf, &mut Transform), With<Tongue>>,
    heads: Query<(&HeadSprite, &Face)>,
    time: Res<Time>,
) -> Result {
    let idle_extension =
        ops::sin((time.elapsed_secs_wrapped() % 2.6 * 9.0).min(std::f32::consts::PI));
    for (head, mut tongue) in &mut tongues {
        let extension = match heads.get(head.parent())? {
            (_, Face { expression: Expression::Dead, .. }) => 0.7,
            (HeadSprite { is_mouth_open: true, .. }, _) => 0.0,
            _ => idle_extension,
        };
        tongue.translation.x = 0.1 + 0.62 * extension;
    }
    Ok(())
}
