//! The jar, its limit line, and the warning while a fruit is over it.

use bevy::{math::ops, prelude::*, sprite::Anchor};

use super::{jar_roots::JarRoots, z};
use crate::{
    modes::suika::{Fruit, Jar, SuikaTuning},
    shell::{
        atlas::{SpriteAtlases, common, cosmetics, suika},
        audio::{Note, PlaySound, Timbre, effects::SoundEffect},
        awards::SelectedCosmetic,
        save::SaveFile,
        theme::{APPLE, SOIL},
        view::ContrastVisibility,
    },
    sim::PlayerId,
};

const DASH_COUNT: u8 = 16;

pub(super) const WARNING_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(81, Timbre::BELL, 0.3, 0.2)]);

/// Visible while a fruit is above the limit line: an icon, and a progress bar for the timeout.
#[derive(Component)]
pub(super) enum OverflowWarning {
    Icon(PlayerId),
    Bar(PlayerId),
}

/// Returns a parent that scales children laid out for `Jar::DEFAULT` to the size of `jar`.
pub(super) fn create_scaled_root(jar: Jar) -> impl Bundle {
    let scale = jar.width / Jar::DEFAULT.width;
    (Transform::from_scale(Vec3::new(scale, scale, 1.0)), Visibility::default())
}

pub(super) fn spawn_jar_sprites(
    mut commands: Commands,
    roots: JarRoots,
    jar: Res<Jar>,
    cosmetic: SelectedCosmetic,
    atlases: Res<SpriteAtlases>,
) {
    let transform_at = Transform::from_xyz;
    let Jar { width, limit_height } = Jar::DEFAULT;
    let center_x = width / 2.0;
    let jar_region = *cosmetic
        .select_variant(&[cosmetics::HONEY_JAR, cosmetics::BERRY_JAR])
        .unwrap_or(&suika::JAR);
    for (root, player) in roots.iter() {
        commands.spawn((create_scaled_root(*jar), ChildOf(root))).with_children(|parent| {
            parent.spawn((
                atlases.create_sprite(suika::TABLE, 640.0),
                Anchor::TOP_CENTER,
                transform_at(center_x, -30.0, z::JAR - 0.1),
            ));
            parent.spawn((
                atlases.create_sprite(jar_region, width + 64.0),
                Anchor::BOTTOM_CENTER,
                transform_at(center_x, -32.0, z::JAR),
            ));
            let contrast_background =
                atlases.create_solid_rect(Color::WHITE, Vec2::new(width, limit_height));
            parent.spawn((
                contrast_background,
                ContrastVisibility::HighContrastOnly,
                transform_at(center_x, limit_height / 2.0, z::JAR + 0.1),
            ));
            for dash_index in 0..DASH_COUNT {
                let x = (f32::from(dash_index) + 0.5) * width / f32::from(DASH_COUNT);
                parent.spawn((
                    atlases.create_solid_rect(SOIL.with_alpha(0.7), Vec2::new(16.0, 3.0)),
                    transform_at(x, limit_height, z::GUIDES),
                ));
            }
            parent.spawn((
                OverflowWarning::Bar(player),
                atlases.create_solid_rect(APPLE, Vec2::new(width, 9.0)),
                transform_at(center_x, limit_height, z::WARNING),
            ));
            for x in [-6.0, width + 6.0] {
                parent.spawn((
                    OverflowWarning::Icon(player),
                    atlases.create_sprite(common::WARNING, 56.0),
                    transform_at(x, limit_height, z::WARNING + 0.1),
                ));
            }
        });
    }
}

pub(super) fn update_overflow_warning(
    mut warnings: Query<(&OverflowWarning, &mut Transform, &mut Visibility)>,
    fruit: Query<&Fruit>,
    tuning: Res<SuikaTuning>,
    save: Res<SaveFile>,
    mut played_beep_count: Local<u32>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let get_timeout_fraction = |player: PlayerId| {
        let own_fruit = fruit.iter().filter(|fruit| fruit.player == player);
        own_fruit.map(|fruit| fruit.overflow_ticks).max().unwrap_or(0) as f32
            / tuning.overflow_timeout_ticks as f32
    };
    let mut due_beep_count = 0;
    for (warning, mut transform, mut visibility) in &mut warnings {
        let (OverflowWarning::Bar(player) | OverflowWarning::Icon(player)) = *warning;
        let timeout_fraction = get_timeout_fraction(player);
        due_beep_count += if matches!(warning, OverflowWarning::Bar(_)) {
            (4.0 * timeout_fraction) as u32
        } else {
            0
        };
        visibility.set_if_neq(if timeout_fraction > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        match warning {
            OverflowWarning::Bar(_) => transform.scale.x = timeout_fraction,
            OverflowWarning::Icon(_) => {
                transform.rotation = Quat::from_rotation_z(
                    0.2 * save.settings.get_motion_scale() * ops::sin(25.0 * timeout_fraction),
                )
            }
        }
    }
    if std::mem::replace(&mut *played_beep_count, due_beep_count) < due_beep_count {
        sounds.write(PlaySound(&WARNING_SOUND));
    }
}
