//! Draws the jar of a ghost's game as a small picture beside the player's.

use bevy::prelude::*;

use super::{fruit::create_body_sprite, z};
use crate::{
    modes::suika::{
        Fruit, Jar,
        rules::{HOLD_OPTION, TIMED_OPTION},
    },
    shell::{
        atlas::{icons, suika},
        theme::PLUM,
        view::GhostCanvas,
    },
    sim::ActiveGame,
};

pub(super) fn draw_ghost_jar(world: &mut World, canvas: &mut GhostCanvas) {
    let (jar, options) = (*world.resource::<Jar>(), world.resource::<ActiveGame>().get_options());
    let Jar { width, .. } = Jar::DEFAULT;
    // The middle of the small jar's floor, in whichever space the player's HUD leaves free.
    let (floor_center, scale) =
        match (options.is_enabled(&TIMED_OPTION), options.is_enabled(&HOLD_OPTION)) {
            _ if !canvas.is_portrait => (Vec2::new(width + 132.0, 20.0), 0.34),
            (false, _) => (Vec2::new(width / 2.0, 680.0), 0.22),
            (true, false) => (Vec2::new(50.0, 680.0), 0.22),
            (true, true) => (Vec2::new(113.0, 715.0), 0.13),
        };
    let jar_scale = jar.width / width;
    let create_transform = |position: Vec2, z: f32| {
        let offset = (position - Vec2::X * jar.width / 2.0) * scale;
        Transform::from_translation((floor_center * jar_scale + offset).extend(z))
    };
    let jar_size = suika::JAR.rect.size() * jar_scale * (width + 64.0) / suika::JAR.rect.width();
    let jar_center = Vec2::new(jar.width / 2.0, jar_size.y / 2.0 - 32.0 * jar_scale);
    canvas.add_sprite(suika::JAR, jar_size.x * scale, 1.0, create_transform(jar_center, z::GUIDES));
    let icon_transform =
        create_transform(Vec2::new(jar.width / 2.0, 0.85 * jar.limit_height), z::GUIDES + 0.1);
    canvas.add_sprite(icons::GHOST, 0.35 * jar.width * scale, 1.0, icon_transform).color =
        PLUM.with_alpha(0.45);
    for (fruit, transform) in world.query::<(&Fruit, &Transform)>().iter(world) {
        let sprite =
            create_body_sprite(canvas.atlases, fruit.tier, fruit.tier.get_radius() * scale);
        let small_transform = create_transform(transform.translation.truncate(), z::FRUIT);
        canvas.sprites.push((sprite, small_transform.with_rotation(transform.rotation)));
    }
}
