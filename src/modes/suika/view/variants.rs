//! The bowl's corners, the hump, and the warning and rumble of a quake.

use bevy::{prelude::*, sprite::Anchor};

use super::{jar_roots::JarRoots, z};
use crate::{
    modes::suika::{
        FruitQueue, Jar,
        rules::Variant,
        variants::{BOWL_RADIUS, DROPS_PER_QUAKE, HUMP_RADIUS, Quake},
    },
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, suika},
        audio::{Note, PlaySound, SoundEffect, Timbre},
        localization::Localization,
        theme::SOIL,
        view::{ScreenShake, TextHeight},
    },
    sim::{ActiveGame, PlayerId},
};

const RUMBLE_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(38, Timbre::THUD, 0.5, 0.5),
    Note::new(41, Timbre::THUD, 0.5, 0.45).with_delay(0.4),
    Note::new(36, Timbre::THUD, 0.6, 0.4).with_delay(0.8),
])
.with_vibration(400);

/// The text that counts down the drops to a jar's next quake.
#[derive(Component)]
pub(super) struct QuakeCountdown {
    player: PlayerId,
    was_shaking: bool,
}

pub(super) fn spawn_variant_sprites(
    mut commands: Commands,
    roots: JarRoots,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    atlases: Res<SpriteAtlases>,
) {
    let transform_at = |x: f32| Transform::from_xyz(x * jar.width, 0.0, z::JAR + 0.2);
    for (root, player) in roots.iter() {
        commands.entity(root).with_children(|parent| {
            if Variant::Bowl.is_enabled(game.get_options()) {
                let corner = atlases.create_sprite(suika::BOWL_CORNER, BOWL_RADIUS * jar.width);
                parent.spawn((corner.clone(), Anchor::BOTTOM_LEFT, transform_at(0.0)));
                parent.spawn((
                    BatchedSprite { flip_x: true, ..corner },
                    Anchor::BOTTOM_RIGHT,
                    transform_at(1.0),
                ));
            }
            if Variant::Hump.is_enabled(game.get_options()) {
                let hump = atlases.create_sprite(suika::HUMP, 2.0 * HUMP_RADIUS * jar.width);
                parent.spawn((hump, Anchor::BOTTOM_CENTER, transform_at(0.5)));
            }
            if Variant::Quakes.is_enabled(game.get_options()) {
                let transform =
                    Transform::from_xyz(jar.width / 2.0, jar.limit_height - 44.0, z::GUIDES + 0.1);
                parent.spawn((
                    QuakeCountdown { player, was_shaking: false },
                    TextHeight(28.0),
                    TextColor(SOIL),
                    transform,
                ));
            }
        });
    }
}

pub(super) fn update_quake_countdowns(
    mut countdowns: Populated<(&mut QuakeCountdown, &mut Text2d)>,
    jars: Query<(&FruitQueue, &Quake)>,
    localization: Res<Localization>,
    mut shake: ResMut<ScreenShake>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (mut countdown, text) in &mut *countdowns {
        let Some((queue, quake)) = jars.iter().find(|(queue, _)| queue.player == countdown.player)
        else {
            continue;
        };
        let drop_count = DROPS_PER_QUAKE - queue.drop_count % DROPS_PER_QUAKE;
        text.map_unchanged(|text| &mut text.0)
            .set_if_neq(localization.format_text("suika-quake-in", [("drops", drop_count.into())]));
        if !std::mem::replace(&mut countdown.was_shaking, quake.is_shaking()) && quake.is_shaking()
        {
            shake.start(10.0);
            sounds.write(PlaySound(&RUMBLE_SOUND));
        }
    }
}
