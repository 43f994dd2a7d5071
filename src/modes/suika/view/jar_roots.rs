//! The parent of each jar's sprites, and where the jars stand in the view.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    modes::suika::{Jar, controls::DropAim},
    shell::{Breakpoint, WindowLayout, view::ViewRoot},
    sim::{ActiveGame, PlayerId},
};

/// All lengths are for `Jar::DEFAULT`, and scale with the jar.
const JAR_WIDTH: f32 = Jar::DEFAULT.width;
const WIDE_BOUNDS: Rect =
    Rect { min: Vec2::new(-230.0, -62.0), max: Vec2::new(JAR_WIDTH + 230.0, 690.0) };
const PORTRAIT_BOUNDS: Rect =
    Rect { min: Vec2::new(-34.0, -132.0), max: Vec2::new(JAR_WIDTH + 34.0, 806.0) };
/// From one jar of a match to the other.
const JAR_SPACING: f32 = JAR_WIDTH + 112.0;
/// The small picture of a bot's jar on an upright phone, above the player's jar.
const SMALL_JAR_SCALE: f32 = 0.3;
const SMALL_JAR_Y: f32 = 720.0;
const SMALL_JAR_TOP: f32 = SMALL_JAR_Y + SMALL_JAR_SCALE * PORTRAIT_BOUNDS.max.y;

/// The jars' root entities. Their children are in jar coordinates.
#[derive(SystemParam)]
pub(super) struct JarRoots<'w, 's>(Query<'w, 's, (Entity, &'static DropAim)>);

impl JarRoots<'_, '_> {
    pub fn iter(&self) -> impl Iterator<Item = (Entity, PlayerId)> {
        self.0.iter().map(|(entity, aim)| (entity, aim.player))
    }

    pub fn find_root(&self, player: PlayerId) -> Option<Entity> {
        self.iter().find(|(_, owner)| *owner == player).map(|(entity, _)| entity)
    }
}

pub(super) fn spawn_jar_roots(
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
) {
    for player in game.get_config().get_roster().iter_players() {
        commands.spawn((
            DropAim::new(player, *jar),
            Transform::default(),
            Visibility::default(),
            ChildOf(*view_root),
        ));
    }
}

/// Whether the second jar is a small picture. Two humans both need one that is large enough to aim in.
pub(super) fn has_small_jar(game: &ActiveGame, layout: &WindowLayout) -> bool {
    layout.breakpoint == Breakpoint::Portrait && game.get_config().get_roster().bot_count > 0
}

pub(super) fn position_jar_roots(
    mut view_root: Single<&mut ViewRoot>,
    mut roots: Query<(&DropAim, &mut Transform)>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    layout: Res<WindowLayout>,
) {
    if !(view_root.is_added() || layout.is_changed()) {
        return;
    }
    let (roster, is_portrait) =
        (game.get_config().get_roster(), layout.breakpoint == Breakpoint::Portrait);
    let (bounds, second_position, second_scale) = match (roster.is_versus(), is_portrait) {
        (false, false) => (WIDE_BOUNDS, Vec2::ZERO, 1.0),
        (false, true) => (PORTRAIT_BOUNDS, Vec2::ZERO, 1.0),
        (true, _) if has_small_jar(&game, &layout) => (
            PORTRAIT_BOUNDS.union_point(Vec2::Y * SMALL_JAR_TOP),
            Vec2::new((1.0 - SMALL_JAR_SCALE) * JAR_WIDTH / 2.0, SMALL_JAR_Y),
            SMALL_JAR_SCALE,
        ),
        (true, _) => (
            PORTRAIT_BOUNDS.union_point(Vec2::X * (PORTRAIT_BOUNDS.max.x + JAR_SPACING)),
            Vec2::X * JAR_SPACING,
            1.0,
        ),
    };
    let jar_scale = jar.width / JAR_WIDTH;
    view_root.bounds = Rect { min: bounds.min * jar_scale, max: bounds.max * jar_scale };
    for (_, mut transform) in roots.iter_mut().filter(|(aim, _)| aim.player == PlayerId::TWO) {
        transform.translation = (second_position * jar_scale).extend(0.0);
        transform.scale = Vec2::splat(second_scale).extend(1.0);
    }
}
