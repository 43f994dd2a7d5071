//! The root entity of a game's view, and the links from its sprites to the game's entities.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Spectating;
use crate::{
    shell::common::{GameLoaded, GameUnloading},
    sim::Round,
};

#[derive(Component, Default)]
#[require(Transform, Visibility, Spectating)]
pub struct ViewRoot {
    /// The area that must be visible, in view units.
    pub bounds: Rect,
    /// Whether the view is rotated 90 degrees clockwise, as a wide board is in portrait
    /// layout.
    pub is_rotated: bool,
    /// The point to zoom in on and follow if fitting all of `bounds` would be illegible.
    pub focus: Option<Vec2>,
    /// The visible area while zoomed in.
    pub(super) viewport: Option<Rect>,
    /// The index of the round that it was spawned for.
    pub(super) round_index: u32,
    /// The space reserved for a panel on the right (x) or below (y), in logical pixels.
    pub(super) panel_inset: Vec2,
}

impl ViewRoot {
    pub fn is_zoomed(&self) -> bool {
        self.viewport.is_some()
    }

    pub fn get_visible_rect(&self) -> Rect {
        self.viewport.map_or(self.bounds, |viewport| viewport.intersect(self.bounds))
    }

    pub fn get_rotation(&self) -> Rot2 {
        if self.is_rotated { Rot2::FRAC_PI_2.inverse() } else { Rot2::IDENTITY }
    }

    /// Returns the screen's up direction in view coordinates.
    pub fn get_screen_up(&self) -> Vec2 {
        self.get_rotation().inverse() * Vec2::Y
    }

    /// Returns the local rotation that keeps a child upright on the screen.
    pub fn get_upright_rotation(&self) -> Quat {
        Quat::from_rotation_z(-self.get_rotation().as_radians())
    }
}

/// Keeps an entity upright on the screen when the view root is rotated.
#[derive(Component)]
pub struct KeepUpright;

/// The simulation entity that this view entity represents. It is despawned when that entity
/// is.
#[derive(Component, Deref)]
#[relationship(relationship_target = Views)]
pub struct ViewOf(pub Entity);

/// The view entities of a simulation entity.
#[derive(Component)]
#[relationship_target(relationship = ViewOf, linked_spawn)]
pub struct Views(Vec<Entity>);

/// The simulation entities with a `T` that have no view entity yet.
#[derive(SystemParam)]
pub struct AddedEntities<'w, 's, T: Component> {
    entities: Query<'w, 's, (Entity, Ref<'static, T>)>,
    view_root: Single<'w, 's, (Entity, Ref<'static, ViewRoot>)>,
}

impl<T: Component> AddedEntities<'_, '_, T> {
    /// Yields each `T` with the components that link its view to it and to the view root.
    pub fn iter(&self) -> impl Iterator<Item = (&T, (ViewOf, ChildOf))> {
        let (root_entity, view_root) = &*self.view_root;
        let added = self
            .entities
            .iter()
            .filter(|(_, component)| component.is_added() || view_root.is_added());
        added.map(|(entity, component)| {
            (component.into_inner(), (ViewOf(entity), ChildOf(*root_entity)))
        })
    }
}

/// A run condition: the view root was just spawned and has yet to be populated.
pub fn is_view_root_added(added_view_roots: Query<(), Added<ViewRoot>>) -> bool {
    !added_view_roots.is_empty()
}

pub(super) fn despawn_view_root(
    _: On<GameUnloading>,
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
) {
    commands.entity(*view_root).despawn();
}

/// Replaces the view root with an empty one, which the mode's view populates from the game
/// state.
pub(super) fn respawn_view_root(
    _: On<GameLoaded>,
    mut commands: Commands,
    view_root: Option<Single<Entity, With<ViewRoot>>>,
    round: Res<Round>,
) {
    if let Some(view_root) = view_root {
        commands.entity(*view_root).despawn();
    }
    commands.spawn(ViewRoot { round_index: round.completed_count, ..default() });
}

pub(super) fn reload_on_new_round(
    mut commands: Commands,
    round: Res<Round>,
    view_root: Single<&ViewRoot>,
) {
    if view_root.round_index != round.completed_count {
        commands.trigger(GameLoaded);
    }
}
