//! The sprites of the twists' props, crates and padlocks, and the effects of each twist.

use bevy::prelude::*;

use crate::{
    grid::{
        Cell, Food, Steering,
        coordinates::{cell_to_position, direction_to_vector},
        view::{HeadSprite, z},
    },
    modes::snake::twists::{Lock, Prop, PropKind, Twist, TwistTriggered},
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, common, snake},
        audio::{Note, PlaySound, SoundEffect, Timbre, effects},
        localization::Localization,
        theme::{CREAM, PLUM, SOIL, SUN, color_from_hex},
        view::{
            AddedEntities, KeepUpright, SpawnFloatingText, SpawnParticles, SquashAndStretch,
            ViewOf, ViewRoot,
        },
    },
    sim::ActiveGame,
};

/// A prop fades over its last moves.
const FADE_MOVES: f32 = 8.0;
const DIZZY_TINT: Color = color_from_hex(0x9BF28A);

const THUD_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(48, Timbre::THUD, 0.25, 0.4).with_slide(-5.0)]);
const KEY_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(84, Timbre::BELL, 0.3, 0.22),
    Note::new(91, Timbre::BELL, 0.5, 0.2).with_delay(0.07),
]);
const SWOOP_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(64, Timbre::SOFT, 0.3, 0.25).with_slide(12.0)]);
const DIZZY_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(70, Timbre::SOFT, 0.3, 0.25).with_slide(-6.0),
    Note::new(66, Timbre::SOFT, 0.4, 0.25).with_slide(6.0).with_delay(0.18),
])
.with_vibration(80);
const POP_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(55, Timbre::PLUCK, 0.2, 0.4).with_slide(16.0)]);

#[derive(Component)]
pub(super) struct PropSprite;

/// Drawn over an apple.
#[derive(Component, PartialEq)]
pub(super) enum AppleCover {
    Crate,
    Padlock,
}

/// Returns the sprite, its width in cells, and its z.
fn get_style(kind: PropKind) -> (AtlasRegion, f32, f32) {
    match kind {
        PropKind::Key => (snake::KEY, 1.2, z::FOOD),
        PropKind::Toadstool => (snake::TOADSTOOL, 1.1, z::UNDERGROUND),
        PropKind::Puffball => (snake::PUFFBALL, 1.1, z::UNDERGROUND),
        PropKind::SwollenPuffball => (snake::PUFFBALL_SWOLLEN, 1.5, z::UNDERGROUND),
        PropKind::Thorns => (snake::THORNS, 1.2, z::UNDERGROUND),
        PropKind::ShedSkin => (snake::SHED_SKIN, 1.1, z::UNDERGROUND),
        PropKind::Vane(_) => (snake::VANE, 1.0, z::MARKERS),
        PropKind::Ice => (snake::ICE, 1.05, z::MARKERS),
        PropKind::Hedgehog(_) => (snake::HEDGEHOG, 1.35, z::UNDERGROUND + 0.1),
    }
}

pub(super) fn spawn_prop_sprites(
    mut commands: Commands,
    props: AddedEntities<Prop>,
    apples: AddedEntities<Food>,
    game: Res<ActiveGame>,
    atlases: Res<SpriteAtlases>,
) {
    let create_sprite = |cell, (region, width, z)| {
        let transform = Transform::from_translation(cell_to_position(cell).extend(z));
        (atlases.create_sprite(region, width), transform, SquashAndStretch::new(-0.35))
    };
    for (prop, view_components) in props.iter() {
        commands
            .spawn((PropSprite, create_sprite(prop.cell, get_style(prop.kind)), view_components))
            .insert_if(KeepUpright, || !matches!(prop.kind, PropKind::Vane(_)));
    }
    for (&Food(cell), (ViewOf(apple), parent)) in apples.iter() {
        let covers = [
            (Twist::Crates, AppleCover::Crate, (snake::CRATE, 1.35, z::FOOD + 0.1)),
            (Twist::Keys, AppleCover::Padlock, (snake::PADLOCK, 0.8, z::FOOD + 0.2)),
        ];
        for (_, cover, style) in covers.into_iter().filter(|(twist, ..)| twist.is_enabled(&game)) {
            commands.spawn((
                cover,
                create_sprite(cell, style),
                KeepUpright,
                ViewOf(apple),
                parent.clone(),
            ));
        }
    }
}

/// Moves `transform` toward `cell`, or straight to it across an edge or a portal.
fn glide_to_cell(transform: &mut Transform, cell: Cell, time: &Time) {
    let target = cell_to_position(cell).extend(transform.translation.z);
    match transform.translation.distance(target) > 2.5 {
        true => transform.translation = target,
        false => transform.translation.smooth_nudge(&target, 16.0, time.delta_secs()),
    }
}

pub(super) fn update_prop_sprites(
    mut sprites: Populated<(&ViewOf, &mut BatchedSprite, &mut Transform), With<PropSprite>>,
    props: Query<&Prop>,
    view_root: Single<&ViewRoot>,
    atlases: Res<SpriteAtlases>,
    time: Res<Time>,
) -> Result {
    for (view_of, mut sprite, mut transform) in &mut *sprites {
        let prop = props.get(view_of.0)?;
        let (region, width, _) = get_style(prop.kind);
        let fading_moves = prop.moves_left.filter(|_| prop.kind != PropKind::SwollenPuffball);
        let alpha = fading_moves
            .map_or(1.0, |moves_left| (0.45 + 0.55 * moves_left as f32 / FADE_MOVES).min(1.0));
        *sprite = atlases.create_tinted_sprite(region, width, Color::WHITE.with_alpha(alpha));
        glide_to_cell(&mut transform, prop.cell, &time);
        match prop.kind {
            PropKind::Vane(direction) => {
                let rotation = Quat::from_rotation_z(direction_to_vector(direction).to_angle());
                transform.rotation =
                    transform.rotation.rotate_towards(rotation, 14.0 * time.delta_secs());
            }
            PropKind::Hedgehog(direction) => {
                sprite.flip_x = (view_root.get_rotation() * direction_to_vector(direction)).x < -0.5
            }
            _ => {}
        }
    }
    Ok(())
}

pub(super) fn update_apple_covers(
    mut covers: Populated<(&ViewOf, &AppleCover, &mut Transform, &mut Visibility)>,
    apples: Query<(&Food, Option<&Lock>)>,
    time: Res<Time>,
) -> Result {
    for (view_of, cover, mut transform, mut visibility) in &mut *covers {
        let (&Food(cell), lock) = apples.get(view_of.0)?;
        let is_visible = *cover == AppleCover::Crate || lock == Some(&Lock::Closed);
        visibility.set_if_neq(if is_visible { Visibility::Inherited } else { Visibility::Hidden });
        glide_to_cell(&mut transform, cell, &time);
    }
    Ok(())
}

pub(super) fn tint_dizzy_heads(
    mut heads: Query<(&ViewOf, &mut BatchedSprite), With<HeadSprite>>,
    snakes: Query<&Steering>,
) -> Result {
    for (view_of, mut sprite) in &mut heads {
        sprite.color = if snakes.get(view_of.0)?.is_inverted { DIZZY_TINT } else { Color::WHITE };
    }
    Ok(())
}

pub(super) fn play_twist_effects(
    mut triggers: MessageReader<TwistTriggered>,
    localization: Res<Localization>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &TwistTriggered(twist, cell) in triggers.read() {
        let position = cell_to_position(cell);
        let (sound, region, color, count) = match twist {
            Twist::Keys => (&KEY_SOUND, common::SPARKLE, SUN, 8),
            Twist::Swap => (&SWOOP_SOUND, common::SPARKLE, CREAM, 10),
            Twist::Ice => (&SWOOP_SOUND, common::SPARKLE, Color::WHITE, 3),
            Twist::Toadstools => (&DIZZY_SOUND, common::DROP, PLUM, 9),
            Twist::Puffballs => (&POP_SOUND, common::DISC, CREAM, 12),
            Twist::Stones | Twist::Gentle => (&THUD_SOUND, common::DISC, SOIL, 4),
            _ => (&effects::TICK, common::DISC, SOIL, 2),
        };
        sounds.write(PlaySound(sound));
        particles.write(SpawnParticles { position, size: 1.1, region, color, count });
        if twist == Twist::Toadstools {
            floating_texts.write(SpawnFloatingText {
                position,
                height: 1.0,
                text: localization.get_text("snake-dizzy"),
            });
        }
    }
}
