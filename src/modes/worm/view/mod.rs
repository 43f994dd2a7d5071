//! Worm's view: the board, the worm and its underground mound, the birds and their route
//! markers.

mod awards;
mod coach;

use bevy::{math::ops, prelude::*};

use super::{Bird, WormTuning, controls::get_requested_layer, rules::ID, systems::WormSpotted};
use crate::{
    grid::{
        self, Body, Layer, MoveTimer, Occupancy,
        coordinates::cell_to_position,
        level::Tile,
        view::{
            BoardSpawner, HeadSprite, Skin, UndergroundSkin, create_tile_art, draw_ghost_body,
            hash_cell, spawn_body_view, z,
        },
    },
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, cards, common, cosmetics, icons, worm},
        audio::{
            MusicTrack, Note, PlaySound, Timbre,
            effects::{self, SoundEffect},
        },
        awards::{AwardsAppExt, SelectedCosmetic},
        common::InputAction,
        localization::Localization,
        save::SaveFile,
        theme::{SOIL, color_from_hex},
        view::{
            AddedEntities, KeepUpright, LevelArt, LevelTip, ModeButton, ModeButtons,
            ModePresentation, PresentationAppExt, SpawnFloatingText, SpawnParticles,
            SquashAndStretch, TargetScore, TickInterpolation, ViewAppExt, ViewOf, ViewRoot,
            is_view_root_added,
        },
    },
    sim::{GameStatus, InputQueue, Round},
};

const PRESENTATION: ModePresentation = ModePresentation {
    card_image: cards::WORM,
    music: MusicTrack {
        steps_per_minute: 200,
        timbre: Timbre::PLUCK,
        melody: "6..8..6. 3....... 4..6..4. 2...3... 6..8..9. a...9.8. 7..5..7. 6.......",
        bass: "6.3.6.3. 6.3.6.3. 2.6.2.6. 3.7.3.7. 6.3.6.3. 4.8.4.8. 3.7.3.7. 6.3.6...",
    },
    uses_dpad: true,
    allows_rotation: true,
    touch_area_percent: 0.0,
    draw_ghost: |world, canvas| draw_ghost_body(world, canvas, (worm::START, 1.4), true),
    level_art: Some(LevelArt {
        thumbnail_palette: &[
            (".", 0xE9CFA0),
            ("#", 0x6B5B55),
            ("=", 0x9FB0C3),
            ("S", 0xF0709A),
            ("A", 0xE5483F),
            ("B", 0x2D62C9),
        ],
        floor_colors: [0xE9CFA0, 0xE2C592],
        get_tile_art: |_, symbol| create_tile_art(symbol, get_tile_style),
    }),
};

const SKIN: Skin = Skin {
    body: worm::SKIN,
    head: worm::HEAD,
    head_open: worm::HEAD_OPEN,
    underground: Some(UndergroundSkin {
        mound: worm::MOUND,
        head: worm::HEAD_BURIED,
        hole: worm::HOLE,
    }),
};

/// In the order of the cosmetics.
static COSMETIC_SKINS: [Skin; 2] = [
    Skin {
        body: cosmetics::GUMMY_SKIN,
        head: cosmetics::GUMMY_HEAD,
        head_open: cosmetics::GUMMY_HEAD_OPEN,
        ..SKIN
    },
    Skin {
        body: cosmetics::GLOW_SKIN,
        head: cosmetics::GLOW_HEAD,
        head_open: cosmetics::GLOW_HEAD_OPEN,
        ..SKIN
    },
];

const SURFACE_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(60, Timbre::SOFT, 0.3, 0.4).with_slide(20.0)]);
const DIVE_SOUND: SoundEffect =
    SoundEffect::new(&[Note::new(64, Timbre::THUD, 0.3, 0.35).with_slide(-20.0)]);
const CHIRP_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(91, Timbre::SOFT, 0.14, 0.16).with_slide(12.0).with_delay(0.1),
    Note::new(93, Timbre::SOFT, 0.18, 0.16).with_slide(12.0).with_delay(0.2),
]);

/// Parent of a bird's route sprites and target marker.
#[derive(Component)]
struct RouteMarker;

fn get_tile_style(tile: Tile) -> Option<(AtlasRegion, f32)> {
    Some(match tile {
        Tile::Wall => (worm::ROCK, 1.1),
        Tile::Start => (worm::START, 1.3),
        Tile::Bird => (worm::BIRD, 1.2),
        Tile::Paving => (worm::PAVING, 1.0),
        _ => return None,
    })
}

pub(in crate::modes) fn plugin(app: &mut App) {
    app.add_plugins((super::controls::plugin, coach::plugin));
    grid::view::plugin(app);
    app.add_presentation(ID, &PRESENTATION).add_awards(ID, awards::AWARDS).add_view(
        ID,
        (
            spawn_board_view.run_if(is_view_root_added),
            spawn_worm_view,
            update_layer_feedback,
            spawn_bird_views,
            animate_birds,
            update_route_markers,
            play_chirp_sound,
            play_round_end_effects,
        ),
    );
}

fn spawn_board_view(mut board_spawner: BoardSpawner, tuning: Res<WormTuning>, round: Res<Round>) {
    let target_score = TargetScore(tuning.target_length.saturating_mul(round.completed_count + 1));
    board_spawner.commands.entity(board_spawner.view_root.0).insert(target_score);
    if board_spawner.board.iter_cells_with(Occupancy::PAVED).next().is_some() {
        board_spawner.commands.entity(board_spawner.view_root.0).insert(LevelTip("worm-paving"));
    }
    board_spawner.spawn_floor(
        [color_from_hex(0xE9CFA0), color_from_hex(0xE2C592)],
        SOIL,
        0.3,
        &[worm::SPROUT, worm::PEBBLES],
    );
    for cell in board_spawner.board.iter_cells_with(Occupancy::WALL).collect::<Vec<_>>() {
        let region = [worm::ROCK, worm::ROCK_MOSSY][hash_cell(cell) % 2];
        board_spawner.spawn_at(
            (board_spawner.atlases.create_sprite(region, 1.15), KeepUpright),
            cell_to_position(cell),
            z::WALLS,
        );
    }
    for cell in board_spawner.board.iter_cells_with(Occupancy::PAVED).collect::<Vec<_>>() {
        board_spawner.spawn_at(
            board_spawner.atlases.create_sprite(worm::PAVING, 1.02),
            cell_to_position(cell),
            z::MARKERS - 0.5,
        );
    }
}

fn spawn_worm_view(
    mut commands: Commands,
    bodies: AddedEntities<Body>,
    cosmetic: SelectedCosmetic,
    atlases: Res<SpriteAtlases>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (_, view_components) in bodies.iter() {
        spawn_body_view(
            &mut commands,
            (&atlases, &mut meshes, &mut materials),
            cosmetic.select_variant(&COSMETIC_SKINS).unwrap_or(&SKIN),
            view_components,
        );
    }
}

/// Gives immediate feedback on a layer toggle, although the head changes layer on its next
/// move.
fn update_layer_feedback(
    mut commands: Commands,
    worm: Single<&Body>,
    input_queue: Res<InputQueue>,
    view_root: Single<(Entity, Option<&ModeButtons>), With<ViewRoot>>,
    head: Single<(&Transform, &mut SquashAndStretch), With<HeadSprite>>,
    mut particles: MessageWriter<SpawnParticles>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let (icon, label, sound) = match get_requested_layer(&worm, &input_queue) {
        Layer::Surface => (icons::DIVE, "worm-dive", &SURFACE_SOUND),
        Layer::Underground => (icons::SURFACE, "worm-surface", &DIVE_SOUND),
    };
    let button = ModeButtons(vec![ModeButton::new(InputAction::Confirm, icon, label)]);
    if view_root.1 != Some(&button) {
        commands.entity(view_root.0).insert(button);
        let (transform, mut squash) = head.into_inner();
        *squash = SquashAndStretch::new(0.2);
        particles.write(SpawnParticles {
            position: transform.translation.truncate(),
            size: 1.1,
            region: common::DISC,
            color: SOIL,
            count: 6,
        });
        sounds.write(PlaySound(sound));
    }
}

fn spawn_bird_views(
    mut commands: Commands,
    birds: AddedEntities<Bird>,
    atlases: Res<SpriteAtlases>,
) {
    for (_, (view_of, parent)) in birds.iter() {
        commands.spawn((
            RouteMarker,
            Transform::from_xyz(0.0, 0.0, z::MARKERS),
            Visibility::default(),
            ViewOf(view_of.0),
            parent.clone(),
        ));
        commands.spawn((atlases.create_sprite(worm::BIRD, 1.6), KeepUpright, view_of, parent));
    }
}

fn animate_birds(
    mut sprites: Query<(&ViewOf, &mut BatchedSprite, &mut Transform)>,
    birds: Query<&Bird>,
    move_timer: Single<&MoveTimer>,
    view_root: Single<&ViewRoot>,
    status: Res<GameStatus>,
    round: Res<Round>,
    tick_interpolation: Res<TickInterpolation>,
    atlases: Res<SpriteAtlases>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    let fraction = if status.is_over() || round.is_over() {
        1.0
    } else {
        move_timer.get_move_fraction(**tick_interpolation)
    };
    for (view_of, mut sprite, mut transform) in &mut sprites {
        let Ok(bird) = birds.get(view_of.0) else {
            continue;
        };
        let (from, to) = (cell_to_position(bird.previous_cell), cell_to_position(bird.cell));
        let hop_height =
            if from == to { 0.0 } else { 0.22 * ops::sin(fraction * std::f32::consts::PI) };
        let vertical_offset =
            view_root.get_screen_up() * (0.2 + hop_height * save.settings.get_motion_scale());
        transform.translation = (from.lerp(to, fraction) + vertical_offset).extend(z::ENEMIES);
        let screen_delta = view_root.get_rotation() * (to - from);
        if screen_delta.x.abs() > 0.5 || sprite.is_added() {
            sprite.flip_x = screen_delta.x < 0.5;
        }
        let is_pecking = matches!(*status, GameStatus::Lost("worm-caught"))
            || time.elapsed_secs_wrapped() % 2.0 < 0.4;
        let idle_region = if is_pecking { worm::BIRD_PECK } else { worm::BIRD };
        atlases.set_region(
            &mut sprite,
            if (from == to && bird.remaining_route.is_empty()) || status.is_over() {
                idle_region
            } else {
                worm::BIRD_CHASE
            },
        );
    }
}

fn update_route_markers(
    mut commands: Commands,
    route_markers: Query<(Entity, &ViewOf, Ref<RouteMarker>)>,
    birds: Query<Ref<Bird>>,
    atlases: Res<SpriteAtlases>,
) {
    for (entity, view_of, route_marker) in &route_markers {
        let Some(bird) =
            birds.get(view_of.0).ok().filter(|bird| bird.is_changed() || route_marker.is_added())
        else {
            continue;
        };
        commands.entity(entity).despawn_children().with_children(|markers| {
            if let Some(target) = bird.remaining_route.first() {
                // Draw the target marker above the worm, which is the bird's target.
                let position = cell_to_position(*target).extend(z::BODY + 0.5 - z::MARKERS);
                markers.spawn((
                    atlases.create_sprite(worm::TARGET, 1.3),
                    Transform::from_translation(position),
                ));
            }
            for (next_cell, cell) in
                bird.remaining_route.iter().zip(bird.remaining_route.iter().skip(1))
            {
                let transform = Transform::from_translation(cell_to_position(*cell).extend(0.0))
                    .with_rotation(Quat::from_rotation_z(
                        (cell_to_position(*next_cell) - cell_to_position(*cell)).to_angle(),
                    ));
                markers.spawn((
                    atlases.create_tinted_sprite(worm::TRACK, 0.48, Color::WHITE.with_alpha(0.75)),
                    transform,
                ));
            }
        });
    }
}

fn play_chirp_sound(
    mut worm_spotted: MessageReader<WormSpotted>,
    mut sounds: MessageWriter<PlaySound>,
) {
    sounds.write_batch(worm_spotted.read().map(|_| PlaySound(&CHIRP_SOUND)));
}

fn play_round_end_effects(
    round: Res<Round>,
    view_root: Single<&ViewRoot>,
    localization: Res<Localization>,
    mut was_over: Local<bool>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if !std::mem::replace(&mut *was_over, round.is_over()) && round.is_over() {
        floating_texts.write(SpawnFloatingText {
            position: view_root.bounds.center(),
            height: 1.8,
            text: localization.get_text("worm-grown"),
        });
        sounds.write(PlaySound(&effects::WIN));
    }
}
