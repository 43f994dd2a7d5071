//! Brick sprites, damage overlays and destruction effects.

use bevy::prelude::*;

use super::z;
use crate::{
    modes::breakout::{
        BreakoutState, Brick, Run,
        brick::{BRICK_SIZE, BrickKind, BrickState},
        brick_systems::{BrickDestroyed, compute_brick_points},
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, breakout, common},
        audio::{Note, PlaySound, Timbre, effects::SoundEffect},
        theme::{SUN, color_from_hex},
        view::{
            AddedEntities, ScreenShake, SpawnFloatingText, SpawnParticles, SquashAndStretch, ViewOf,
        },
    },
};

const BERRY_STYLES: [(AtlasRegion, u32); 8] = [
    (breakout::BERRIES_RED, 0xEE4B45),
    (breakout::BERRIES_ORANGE, 0xFF9330),
    (breakout::BERRIES_YELLOW, 0xFFD843),
    (breakout::BERRIES_GREEN, 0x80CC48),
    (breakout::BERRIES_TEAL, 0x35CDB8),
    (breakout::BERRIES_BLUE, 0x4C94F5),
    (breakout::BERRIES_PURPLE, 0xA673F0),
    (breakout::BERRIES_PINK, 0xFF8AC0),
];
const CRATE_STYLES: [(AtlasRegion, u32); 3] = [
    (breakout::CRATE_LIGHT, 0xF2D29B),
    (breakout::CRATE_BRACED, 0xC98B4A),
    (breakout::CRATE_IRON, 0x9BA6B8),
];

const BREAK_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(72, Timbre::BELL, 0.45, 0.3),
    Note::new(55, Timbre::THUD, 0.12, 0.25),
])
.with_combo_window(1.1);

const EXPLOSION_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(45, Timbre::THUD, 0.4, 0.5).with_slide(-12.0)]);
const STALL_REMOVAL_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(79, Timbre::SOFT, 0.3, 0.2).with_slide(-10.0)]);
/// Additional effects in one frame would overlap and increase the frame time.
const MAX_EFFECTS_PER_FRAME: usize = 6;

/// The `Brick::damage` value that the sprite displays.
#[derive(Component)]
pub(super) struct DisplayedDamage(u8);

/// Returns the atlas region and particle color for `kind`.
pub(super) fn get_brick_style(kind: BrickKind) -> (AtlasRegion, u32) {
    match kind {
        BrickKind::Berries { color_index } => BERRY_STYLES[usize::from(color_index)],
        BrickKind::Crate { hit_points } => CRATE_STYLES[usize::from(hit_points) - 1],
        BrickKind::Moss { hit_points } => (
            [breakout::MOSS_1, breakout::MOSS_2, breakout::MOSS_3][usize::from(hit_points) - 1],
            0x5FB85A,
        ),
        BrickKind::Ghost => (breakout::GHOST, 0xD9F1FA),
        BrickKind::Bomb => (breakout::BOMB, 0xFF9330),
        BrickKind::Seedbed => (breakout::SEEDBED, 0x8A5A3C),
        BrickKind::Iron => (breakout::IRON, 0x7C869B),
        BrickKind::Jelly => (breakout::JELLY, 0xA673F0),
        BrickKind::Stone => (breakout::STONE, 0xA9A9B2),
    }
}

pub(super) fn spawn_brick_sprites(
    mut commands: Commands,
    bricks: AddedEntities<Brick>,
    atlases: Res<SpriteAtlases>,
) {
    for (brick, view_bundle) in bricks.iter() {
        let transform = Transform::from_translation(brick.get_center().extend(z::BRICKS));
        let visibility =
            if brick.is_visible() { Visibility::Inherited } else { Visibility::Hidden };
        commands.spawn((
            atlases.create_sprite(get_brick_style(brick.kind).0, BRICK_SIZE.x),
            transform,
            visibility,
            DisplayedDamage(0),
            SquashAndStretch::new(-0.12),
            view_bundle,
        ));
    }
}

/// A perk can turn a brick into a bomb.
pub(super) fn update_bomb_sprites(
    mut sprites: Query<(&ViewOf, &mut BatchedSprite, &mut Visibility), With<DisplayedDamage>>,
    bricks: Populated<&Brick, Changed<Brick>>,
    atlases: Res<SpriteAtlases>,
) {
    for (view_of, mut sprite, mut visibility) in &mut sprites {
        if bricks.get(view_of.0).is_ok_and(|brick| brick.kind == BrickKind::Bomb) {
            atlases.set_region(&mut sprite, breakout::BOMB);
            *visibility = Visibility::Inherited;
        }
    }
}

pub(super) fn update_damage_sprites(
    mut commands: Commands,
    mut sprites: Query<(Entity, &ViewOf, &mut DisplayedDamage, &mut SquashAndStretch)>,
    bricks: Query<&Brick>,
    atlases: Res<SpriteAtlases>,
) {
    for (entity, view_of, mut displayed_damage, mut squash) in &mut sprites {
        let Some(brick) =
            bricks.get(view_of.0).ok().filter(|brick| brick.damage != displayed_damage.0)
        else {
            continue;
        };
        displayed_damage.0 = brick.damage;
        *squash = SquashAndStretch::new(0.14);
        let is_last_hit_next = brick.get_hit_points() == Some(brick.damage + 1);
        let region = if is_last_hit_next { breakout::CRACK_LARGE } else { breakout::CRACK_SMALL };
        let crack =
            (atlases.create_sprite(region, BRICK_SIZE.x), Transform::from_xyz(0.0, 0.0, 0.1));
        commands.entity(entity).insert(Visibility::Inherited).despawn_children();
        if brick.damage > 0 {
            commands.spawn((crack, ChildOf(entity)));
        }
    }
}

pub(super) fn play_destruction_effects(
    mut destroyed_bricks: MessageReader<BrickDestroyed>,
    run: Option<Single<&Run>>,
    game_state: Single<&BreakoutState>,
    mut shake: ResMut<ScreenShake>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for BrickDestroyed(brick) in destroyed_bricks.read().take(MAX_EFFECTS_PER_FRAME) {
        let position = brick.get_center();
        if brick.state == BrickState::TimedOut {
            particles.write(SpawnParticles {
                position,
                size: 50.0,
                region: common::LEAF,
                color: Color::WHITE,
                count: 6,
            });
            sounds.write(PlaySound(&STALL_REMOVAL_SOUND));
            continue;
        }
        if brick.state == BrickState::Exploded {
            particles.write(SpawnParticles {
                position,
                size: 70.0,
                region: common::SPARKLE,
                color: SUN,
                count: 6,
            });
            sounds.write(PlaySound(&EXPLOSION_SOUND));
            shake.start(3.0);
        }
        let region = if matches!(brick.kind, BrickKind::Berries { .. }) {
            common::DROP
        } else {
            breakout::SPLINTER
        };
        particles.write(SpawnParticles {
            position,
            size: 34.0,
            region,
            color: color_from_hex(get_brick_style(brick.kind).1),
            count: 8,
        });
        floating_texts.write(SpawnFloatingText {
            position,
            height: 18.0,
            text: format!(
                "+{}",
                compute_brick_points(*brick, run.as_deref().copied(), **game_state)
            ),
        });
        sounds.write(PlaySound(&BREAK_SOUND));
    }
    destroyed_bricks.clear();
}
