//! The fruit that the other player has sent, while they wait above the jar.

use bevy::prelude::*;

use super::{fruit::create_body_sprite, jar::WARNING_SOUND, jar_roots::JarRoots, z};
use crate::{
    modes::suika::{Jar, attack::IncomingFruit},
    shell::{
        atlas::{SpriteAtlases, common},
        audio::PlaySound,
        view::AddedEntities,
    },
};

pub(super) fn spawn_incoming_sprites(
    mut commands: Commands,
    incoming_fruit: AddedEntities<IncomingFruit>,
    roots: JarRoots,
    jar: Res<Jar>,
    atlases: Res<SpriteAtlases>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (fruit, (view_of, _)) in incoming_fruit.iter() {
        let Some(root) = roots.find_root(fruit.player) else { continue };
        let mut sprite = create_body_sprite(&atlases, fruit.tier, fruit.tier.get_radius());
        sprite.color.set_alpha(0.55);
        let icon =
            (atlases.create_sprite(common::WARNING, 34.0), Transform::from_xyz(0.0, 0.0, 0.5));
        let transform = Transform::from_xyz(fruit.x, jar.get_drop_height(), z::GUIDES + 0.2);
        commands.spawn((sprite, transform, view_of, ChildOf(root), children![icon]));
        sounds.write(PlaySound(&WARNING_SOUND));
    }
}
