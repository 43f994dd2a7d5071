//! Sprites of the fruit in the jar: interpolation, expressions, and drop and merge effects.

use bevy::prelude::*;

use super::{jar_roots::JarRoots, z};
use crate::{
    modes::suika::{
        Fruit, FruitQueue, Jar, Tier,
        controls::DropAim,
        merge::FruitMerged,
        physics::to_isometry,
        systems::{FruitDropped, FruitLanded},
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, common, suika},
        audio::{Note, PlaySound, Timbre, effects::SoundEffect},
        theme::color_from_hex,
        view::{
            AddedEntities, AlbumEntry, ScreenShake, SpawnFloatingText, SpawnParticles,
            SquashAndStretch, TickInterpolation, ViewOf,
        },
    },
    sim::{GameStatus, Outcome},
};

const fn create_entry(name_id: &'static str, image: AtlasRegion) -> AlbumEntry {
    AlbumEntry { name_id, image }
}

/// Indexed by tier, as are the colors below.
pub(super) const FRUIT_ENTRIES: [AlbumEntry; Tier::COUNT as usize] = [
    create_entry("suika-cherry", suika::CHERRY),
    create_entry("suika-strawberry", suika::STRAWBERRY),
    create_entry("suika-grape", suika::GRAPE),
    create_entry("suika-tangerine", suika::TANGERINE),
    create_entry("suika-persimmon", suika::PERSIMMON),
    create_entry("suika-apple", suika::APPLE),
    create_entry("suika-pear", suika::PEAR),
    create_entry("suika-peach", suika::PEACH),
    create_entry("suika-pineapple", suika::PINEAPPLE),
    create_entry("suika-melon", suika::MELON),
    create_entry("suika-watermelon", suika::WATERMELON),
];
const PARTICLE_COLORS: [u32; Tier::COUNT as usize] = [
    0xEA3F5E, 0xFF7480, 0xAC82E8, 0xFFB233, 0xFB8638, 0xF0564A, 0xE6E270, 0xFFBDAE, 0xFFD747,
    0xB6E08E, 0x62C468,
];
/// The sprite's width relative to the fruit's diameter. The margin contains the stem.
const SPRITE_SCALE: f32 = 1.25;
const WINCE_SECONDS: f32 = 0.45;
/// The velocity change in one tick, in units per tick, above which the wince expression shows.
const IMPACT_THRESHOLD: f32 = 0.9;

const DROP_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(79, Timbre::SOFT, 0.2, 0.18).with_slide(-12.0)]);
const LAND_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(50, Timbre::THUD, 0.22, 0.35).with_slide(-5.0)]);
const MERGE_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(60, Timbre::SOFT, 0.16, 0.4).with_slide(19.0),
    Note::new(72, Timbre::BELL, 0.7, 0.26).with_delay(0.04),
])
.with_combo_window(0.9)
.with_vibration(35);

#[derive(Component, Default)]
pub(super) struct ExpressionState {
    /// The displacement during the last rendered tick.
    previous_displacement: Vec2,
    wince_seconds_left: f32,
}

#[derive(Component)]
pub(super) struct FruitFace;

pub(super) fn create_body_sprite(
    atlases: &SpriteAtlases,
    tier: Tier,
    radius: f32,
) -> BatchedSprite {
    atlases.create_sprite(FRUIT_ENTRIES[usize::from(tier.0)].image, 2.0 * radius * SPRITE_SCALE)
}

fn get_default_face(tier: Tier) -> AtlasRegion {
    [suika::FACE_SMILE, suika::FACE_GRIN, suika::FACE_CALM][usize::from(tier.0) % 3]
}

/// Returns the body sprite at `radius`, with the face sprite as its child.
pub(super) fn create_fruit_bundle(
    atlases: &SpriteAtlases,
    tier: Tier,
    radius: f32,
) -> impl Bundle + use<> {
    let face = (
        FruitFace,
        atlases.create_sprite(get_default_face(tier), 2.0 * radius),
        Transform::from_xyz(0.0, 0.0, 0.001),
    );
    (create_body_sprite(atlases, tier, radius), children![face])
}

pub(super) fn spawn_fruit_sprites(
    mut commands: Commands,
    fruit: AddedEntities<Fruit>,
    roots: JarRoots,
    atlases: Res<SpriteAtlases>,
) {
    for (fruit, (view_of, _)) in fruit.iter() {
        let Some(root) = roots.find_root(fruit.player) else { continue };
        let squash = SquashAndStretch::new(if fruit.has_landed { 0.16 } else { 0.0 });
        commands.spawn((
            create_fruit_bundle(&atlases, fruit.tier, fruit.tier.get_radius()),
            ExpressionState::default(),
            squash,
            view_of,
            ChildOf(root),
        ));
    }
}

pub(super) fn interpolate_fruit_sprites(
    mut sprites: Query<(&ViewOf, &mut Transform, &mut ExpressionState)>,
    fruit: Query<(&Fruit, &Transform), Without<ExpressionState>>,
    interpolation: Res<TickInterpolation>,
    time: Res<Time>,
) {
    for (view_of, mut transform, mut expression) in &mut sprites {
        let Ok((fruit, body_transform)) = fruit.get(view_of.0) else {
            continue;
        };
        let (previous_pose, current_pose) = (fruit.previous_pose, to_isometry(body_transform));
        // Smaller fruit get a higher z, so that a neighbor's leaf cannot occlude them.
        let depth = f32::from(Tier::COUNT - fruit.tier.0) / 2.0
            + (fruit.serial_number % 100) as f32 / 250.0;
        transform.translation = previous_pose
            .translation
            .lerp(current_pose.translation, **interpolation)
            .extend(z::FRUIT + depth);
        transform.rotation = Quat::from_rotation_z(
            previous_pose.rotation.nlerp(current_pose.rotation, **interpolation).as_radians(),
        );

        let displacement = current_pose.translation - previous_pose.translation;
        let is_impact = fruit.has_landed
            && displacement
                .distance(std::mem::replace(&mut expression.previous_displacement, displacement))
                > IMPACT_THRESHOLD;
        expression.wince_seconds_left = if is_impact {
            WINCE_SECONDS
        } else {
            expression.wince_seconds_left - time.delta_secs()
        };
    }
}

pub(super) fn update_expressions(
    sprites: Query<(&ViewOf, &Transform, &ExpressionState, &Children)>,
    mut faces: Query<&mut BatchedSprite, With<FruitFace>>,
    fruit: Query<&Fruit>,
    fruit_queues: Query<&FruitQueue>,
    jar: Res<Jar>,
    status: Res<GameStatus>,
    atlases: Res<SpriteAtlases>,
    time: Res<Time>,
) -> Result {
    for (view_of, transform, expression, children) in &sprites {
        let Ok(fruit) = fruit.get(view_of.0) else {
            continue;
        };
        let is_blinking =
            (time.elapsed_secs_wrapped() + fruit.serial_number as f32 * 0.77) % 4.3 < 0.14;
        let has_ended =
            fruit_queues.iter().any(|queue| queue.player == fruit.player && queue.has_ended);
        let face = match () {
            () if matches!(
                status.get_outcome(fruit.player),
                Some(Outcome::Won | Outcome::TimedOut)
            ) =>
            {
                suika::FACE_GRIN
            }
            () if status.is_over() || has_ended => suika::FACE_OUT,
            () if !fruit.has_landed => suika::FACE_WOW,
            () if expression.wince_seconds_left > 0.0 => suika::FACE_WINCE,
            () if transform.translation.y + fruit.tier.get_radius() > jar.limit_height - 40.0 => {
                suika::FACE_WORRIED
            }
            () if is_blinking => suika::FACE_BLINK,
            () => get_default_face(fruit.tier),
        };
        atlases.set_region(faces.get_mut(children[0])?.into_inner(), face);
    }
    Ok(())
}

pub(super) fn play_merge_effects(
    mut drops: MessageReader<FruitDropped>,
    mut landings: MessageReader<FruitLanded>,
    mut merges: MessageReader<FruitMerged>,
    mut sprites: Query<(&ViewOf, &mut SquashAndStretch)>,
    roots: Query<(&DropAim, &Transform)>,
    mut shake: ResMut<ScreenShake>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    sounds.write_batch(drops.read().map(|_| PlaySound(&DROP_SOUND)));
    for FruitLanded(fruit) in landings.read() {
        if let Some((_, mut squash)) = sprites.iter_mut().find(|(view_of, _)| view_of.0 == *fruit) {
            *squash = SquashAndStretch::new(0.1);
        }
        sounds.write(PlaySound(&LAND_SOUND));
    }
    for &FruitMerged { player, tier, position, .. } in merges.read() {
        let Some((_, root)) = roots.iter().find(|(aim, _)| aim.player == player) else { continue };
        let (position, scale) =
            (root.transform_point(position.extend(0.0)).truncate(), root.scale.x);
        let size = scale * (26.0 + 0.9 * tier.get_radius());
        let particle_color = color_from_hex(PARTICLE_COLORS[usize::from(tier.0)]);
        particles.write(SpawnParticles {
            position,
            size,
            region: common::DROP,
            color: particle_color,
            count: 8 + tier.0,
        });
        particles.write(SpawnParticles {
            position,
            size: 1.2 * size,
            region: common::SPARKLE,
            color: Color::WHITE,
            count: 4,
        });
        floating_texts.write(SpawnFloatingText {
            position,
            height: scale * (28.0 + 2.5 * f32::from(tier.0)),
            text: format!("+{}", tier.get_merge_points()),
        });
        sounds.write(PlaySound(&MERGE_SOUND));
        if tier.0 >= 7 {
            shake.start(4.0);
        }
    }
}
