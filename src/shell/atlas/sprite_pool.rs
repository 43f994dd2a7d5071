//! Sprites that a system lists anew on each run, on entities that it reuses.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::BatchedSprite;

/// The sprites that have the component `Marker`.
#[derive(SystemParam)]
pub struct SpritePool<'w, 's, Marker: Component> {
    commands: Commands<'w, 's>,
    entities:
        Query<'w, 's, (Entity, &'static mut BatchedSprite, &'static mut Transform), With<Marker>>,
}

impl<Marker: Component + Default> SpritePool<'_, '_, Marker> {
    /// Makes the pool display `sprites`. An entity that it has to spawn gets `bundle` too.
    pub fn replace_sprites(
        &mut self,
        sprites: impl IntoIterator<Item = (BatchedSprite, Transform)>,
        bundle: impl Bundle + Clone,
    ) {
        let mut sprites = sprites.into_iter();
        for (entity, mut sprite, mut transform) in &mut self.entities {
            match sprites.next() {
                Some(components) => (*sprite, *transform) = components,
                None => self.commands.entity(entity).despawn(),
            }
        }
        for components in sprites {
            self.commands.spawn((components, Marker::default(), bundle.clone()));
        }
    }
}
