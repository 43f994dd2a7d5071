//! Sprites and hop animation for the dinosaur and its babies.

use std::f32::consts::PI;

use bevy::{math::ops, prelude::*};

use crate::{
    grid::{
        Body, Food, Segment, TurnQueue,
        coordinates::{cell_to_position, direction_to_vector},
        view::{get_pending_direction, z},
    },
    modes::dino::{components::MoveUndone, controls::StepRefused},
    shell::{
        atlas::{BatchedSprite, SpriteAtlases, common, cosmetics, dino},
        audio::{Note, PlaySound, Timbre, effects::SoundEffect},
        awards::SelectedCosmetic,
        save::SaveFile,
        theme::SHADOW,
        view::{SquashAndStretch, ViewRoot},
    },
    sim::{GameStatus, InputQueue, PlayerId},
};

const STEP_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(55, Timbre::WOOD, 0.2, 0.35).with_slide(3.0)]);
const UNDO_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(76, Timbre::SOFT, 0.25, 0.25).with_slide(-14.0)]);

const BUMP_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(48, Timbre::THUD, 0.18, 0.35).with_slide(-4.0)]);
/// How far a refused step gets before it springs back, in cells.
const BUMP_DISTANCE: f32 = 0.3;
/// From the dinosaur's center to that of a hat's sprite, in cells.
const HAT_OFFSET: f32 = 80.0 / 320.0 * DINO_WIDTH;
const HOP_SECONDS: f32 = 0.15;
/// Interval between steps of the win animation, in which the segments enter the cottage.
const WIN_STEP_SECONDS: f32 = 0.2;
const DINO_WIDTH: f32 = 0.98;
/// Center of the dinosaur's eye relative to its sprite's center, in cells.
const EYE_OFFSET: Vec2 = Vec2::new(45.0 / 320.0 * DINO_WIDTH, 60.0 / 320.0 * DINO_WIDTH);

/// Sprite of the body segment at `index`: 0 is the dinosaur, and the others are babies.
#[derive(Component)]
pub(super) struct SegmentSprite {
    index: usize,
    start_position: Vec2,
    target_position: Vec2,
    /// Completed fraction of the current hop, in `0.0..=1.0`.
    hop_progress: f32,
    /// Whether the current hop ends inside the cottage.
    is_entering_home: bool,
    /// Whether the current hop reverts a move, so that the sprite goes backwards.
    is_undoing: bool,
}

#[derive(Component)]
pub(super) struct Pupil;

#[derive(Component)]
pub(super) struct Hat;

/// Maintains one `SegmentSprite` per segment, targeting its cell. After a win, advances every
/// sprite along the body to the home tile.
pub(super) fn sync_segment_sprites(
    mut commands: Commands,
    mut segment_sprites: Query<(Entity, &mut SegmentSprite)>,
    body: Single<&Body>,
    segments: Query<&Segment>,
    view_root: Single<Entity, With<ViewRoot>>,
    atlases: Res<SpriteAtlases>,
    cosmetic: SelectedCosmetic,
    status: Res<GameStatus>,
    time: Res<Time>,
    mut seconds_since_win: Local<f32>,
    mut undone_moves: MessageReader<MoveUndone>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let is_undoing = undone_moves.read().count() > 0;
    let is_home = matches!(*status, GameStatus::Won(_));
    *seconds_since_win = if is_home { *seconds_since_win + time.delta_secs() } else { 0.0 };
    let win_step_count = (*seconds_since_win / WIN_STEP_SECONDS) as usize;
    let segment_positions: Vec<_> =
        body.collect_cells(&segments).into_iter().map(cell_to_position).collect();
    for (entity, mut segment_sprite) in &mut segment_sprites {
        segment_sprite.is_entering_home = is_home && segment_sprite.index <= win_step_count;
        match segment_positions.get(segment_sprite.index.saturating_sub(win_step_count)) {
            None => commands.entity(entity).despawn(),
            Some(&target_position) if target_position != segment_sprite.target_position => {
                (
                    segment_sprite.start_position,
                    segment_sprite.target_position,
                    segment_sprite.hop_progress,
                ) = (
                    segment_sprite
                        .start_position
                        .lerp(segment_sprite.target_position, segment_sprite.hop_progress),
                    target_position,
                    0.0,
                );
                segment_sprite.is_undoing = is_undoing;
                sounds.write(PlaySound(&STEP_SOUND));
            }
            Some(_) => {}
        }
    }
    for (index, &position) in segment_positions.iter().enumerate().skip(segment_sprites.count()) {
        let sprite = if index == 0 {
            atlases.create_sprite(dino::DINO, DINO_WIDTH)
        } else {
            atlases.create_sprite(dino::BABY, 0.68)
        };
        let width = sprite.size.x;
        let shadow = BatchedSprite {
            size: Vec2::new(0.65, 0.16) * width,
            ..atlases.create_tinted_sprite(common::DISC, 1.0, SHADOW)
        };
        let mut segment_sprite = commands.spawn((
            SegmentSprite {
                index,
                start_position: position,
                target_position: position,
                hop_progress: 1.0,
                is_entering_home: false,
                is_undoing: false,
            },
            sprite,
            SquashAndStretch::new(-0.3),
            ChildOf(*view_root),
        ));
        segment_sprite.with_child((shadow, Transform::from_xyz(0.0, -0.44 * width, -0.5)));
        let hat = cosmetic.select_variant(&[
            cosmetics::STRAW_HAT,
            cosmetics::PARTY_HAT,
            cosmetics::CROWN,
        ]);
        if let Some(hat) = hat.filter(|_| index == 0) {
            segment_sprite.with_child((
                Hat,
                atlases.create_sprite(*hat, DINO_WIDTH),
                Transform::from_xyz(0.0, HAT_OFFSET, 0.6),
            ));
        }
        if index == 0 {
            segment_sprite.with_child((
                Pupil,
                atlases.create_sprite(common::PUPIL, 0.105),
                Transform::from_xyz(0.0, 0.0, 0.5),
            ));
        }
    }
}

pub(super) fn animate_hops(
    mut segment_sprites: Query<(
        &mut SegmentSprite,
        &mut BatchedSprite,
        &mut Transform,
        &mut SquashAndStretch,
    )>,
    foods: Query<&Food>,
    status: Res<GameStatus>,
    atlases: Res<SpriteAtlases>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    for (mut segment_sprite, mut sprite, mut transform, mut squash) in &mut segment_sprites {
        if segment_sprite.hop_progress < 1.0 {
            segment_sprite.hop_progress =
                (segment_sprite.hop_progress + time.delta_secs() / HOP_SECONDS).min(1.0);
            if segment_sprite.hop_progress == 1.0 {
                *squash = SquashAndStretch::new(0.12);
            }
        }
        if segment_sprite.is_entering_home {
            *squash = SquashAndStretch::default();
        }
        let scale = if segment_sprite.is_entering_home {
            1.0 - segment_sprite.hop_progress * segment_sprite.hop_progress
        } else {
            1.0
        };
        transform.scale = Vec3::new(scale, scale, 1.0);
        let is_baby = segment_sprite.index > 0;
        let y_offset =
            0.2 * save.settings.get_motion_scale() * ops::sin(segment_sprite.hop_progress * PI)
                + if is_baby { -0.06 } else { 0.06 };
        let position = segment_sprite
            .start_position
            .lerp(segment_sprite.target_position, segment_sprite.hop_progress);
        // Lower rows get a higher z, so they render in front.
        transform.translation =
            (position + Vec2::Y * y_offset).extend(z::BODY + 1.0 - position.y / 100.0);
        if (segment_sprite.target_position.x - segment_sprite.start_position.x).abs() > 0.5 {
            let is_leftward = segment_sprite.target_position.x < segment_sprite.start_position.x;
            sprite.flip_x = is_leftward != segment_sprite.is_undoing;
        }
        let region = match (is_baby, *status) {
            (true, GameStatus::Lost(_)) => dino::BABY_CRASHED,
            (true, _) => dino::BABY,
            (false, GameStatus::Lost(_)) => dino::DINO_CRASHED,
            (false, GameStatus::Won(_)) => dino::DINO_HAPPY,
            _ if foods.iter().any(|food| {
                cell_to_position(food.0).distance(segment_sprite.target_position) < 1.1
            }) =>
            {
                dino::DINO_OPEN
            }
            _ => dino::DINO,
        };
        atlases.set_region(&mut sprite, region);
    }
}

pub(super) fn update_pupil(
    pupil: Single<(&ChildOf, &mut Transform, &mut Visibility), With<Pupil>>,
    segment_sprites: Query<(&SegmentSprite, &BatchedSprite)>,
    foods: Query<&Food>,
    turn_queue: Single<&TurnQueue>,
    input_queue: Res<InputQueue>,
    status: Res<GameStatus>,
) -> Result {
    let (child_of, mut transform, mut visibility) = pupil.into_inner();
    let (segment_sprite, sprite) = segment_sprites.get(child_of.parent())?;
    let apple_offsets =
        foods.iter().map(|food| cell_to_position(food.0) - segment_sprite.target_position);
    let nearest_apple_offset =
        apple_offsets.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let gaze_direction = get_pending_direction(&input_queue, PlayerId::ONE, &turn_queue)
        .map_or(nearest_apple_offset.normalize_or_zero(), direction_to_vector);
    let eye_offset = if sprite.flip_x { EYE_OFFSET.with_x(-EYE_OFFSET.x) } else { EYE_OFFSET };
    transform.translation = (eye_offset + 0.032 * gaze_direction).extend(transform.translation.z);
    visibility.set_if_neq(if status.is_over() {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
    Ok(())
}

pub(super) fn play_undo_sound(
    mut move_undone_reader: MessageReader<MoveUndone>,
    mut sounds: MessageWriter<PlaySound>,
) {
    sounds.write_batch(move_undone_reader.read().map(|_| PlaySound(&UNDO_SOUND)));
}

pub(super) fn flip_hat(
    hat: Single<(&ChildOf, &mut BatchedSprite), With<Hat>>,
    wearers: Query<&BatchedSprite, Without<Hat>>,
) -> Result {
    let (child_of, mut sprite) = hat.into_inner();
    sprite.flip_x = wearers.get(child_of.parent())?.flip_x;
    Ok(())
}

pub(super) fn animate_bumps(
    mut refusals: MessageReader<StepRefused>,
    mut segment_sprites: Query<(&mut SegmentSprite, &mut SquashAndStretch)>,
    save: Res<SaveFile>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(&StepRefused(direction)) = refusals.read().last() else { return };
    for (mut head, mut squash) in segment_sprites.iter_mut().filter(|(sprite, _)| sprite.index == 0)
    {
        head.start_position = head.target_position
            + BUMP_DISTANCE * save.settings.get_motion_scale() * direction_to_vector(direction);
        head.hop_progress = 0.0;
        *squash = SquashAndStretch::new(0.2);
    }
    sounds.write(PlaySound(&BUMP_SOUND));
}
