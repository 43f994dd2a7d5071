//! The field's background and border, and the HUD with the lives and the level name.

use bevy::{prelude::*, sprite::Anchor};

use super::z;
use crate::{
    modes::breakout::{BreakoutState, BreakoutTuning, FIELD_SIZE, Run, constants::MAX_LIVES},
    shell::{
        atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, backdrops, breakout},
        localization::{Localization, truncate_text},
        theme::{CREAM, SHADOW, SOIL, color_from_hex},
        view::{ContrastVisibility, DuskLighting, MaxWidth, TextHeight, ViewRoot},
    },
    sim::{ActiveGame, LevelSource},
};

/// The thickness of the side and bottom borders. The top border is taller, to contain the HUD.
const BORDER_WIDTH: f32 = 7.0;
const TOP_BORDER_HEIGHT: f32 = 30.0;
/// The width of the top border that remains beside `MAX_LIVES` life icons.
const MAX_NAME_WIDTH: f32 = FIELD_SIZE.x - 145.0;

/// Each shows for an equal share of the levels.
const BACKDROPS: [AtlasRegion; 4] =
    [breakout::DUSK, backdrops::NIGHT, backdrops::AURORA, backdrops::DAWN];

#[derive(Component)]
pub(super) struct LifeIcon(u8);

#[derive(Component)]
pub(super) struct LevelName;

#[derive(Component)]
pub(super) struct Backdrop;

pub(super) fn spawn_field_sprites(
    mut commands: Commands,
    mut view_root: Single<(Entity, &mut ViewRoot)>,
    atlases: Res<SpriteAtlases>,
) {
    let frame = Rect {
        min: Vec2::splat(-BORDER_WIDTH),
        max: FIELD_SIZE + Vec2::new(BORDER_WIDTH, TOP_BORDER_HEIGHT),
    };
    view_root.1.bounds = frame.inflate(3.0);
    let transform_at = |point: Vec2, z: f32| Transform::from_translation(point.extend(z));
    let hud_y = FIELD_SIZE.y + TOP_BORDER_HEIGHT / 2.0 - 1.0;
    commands.entity(view_root.0).insert(DuskLighting).with_children(|view_root| {
        view_root.spawn((
            atlases.create_rounded_rect(frame.size() + 6.0, 16.0, SHADOW),
            transform_at(frame.center(), z::FIELD - 0.3),
        ));
        view_root.spawn((
            atlases.create_rounded_rect(frame.size(), 13.0, color_from_hex(0x5C3A26)),
            transform_at(frame.center(), z::FIELD - 0.2),
        ));
        view_root.spawn((
            atlases.create_rounded_rect(frame.size() - 5.0, 11.0, SOIL),
            transform_at(frame.center(), z::FIELD - 0.1),
        ));
        view_root.spawn((
            Backdrop,
            atlases.create_sprite(breakout::DUSK.crop_to_aspect(FIELD_SIZE), FIELD_SIZE.x),
            transform_at(FIELD_SIZE / 2.0, z::FIELD),
        ));
        view_root.spawn((
            atlases.create_solid_rect(Color::BLACK, FIELD_SIZE),
            ContrastVisibility::HighContrastOnly,
            transform_at(FIELD_SIZE / 2.0, z::FIELD + 0.1),
        ));
        for life_index in 0..MAX_LIVES {
            // Icons after the third overlap, to leave space for a long level name.
            let icon_position = Vec2::new(
                FIELD_SIZE.x
                    - 14.0
                    - 24.0 * f32::from(life_index.min(2))
                    - 9.0 * f32::from(life_index.saturating_sub(2)),
                hud_y,
            );
            view_root.spawn((
                LifeIcon(life_index),
                atlases.create_sprite(breakout::HEART, 23.0),
                transform_at(icon_position, z::BRICKS + f32::from(life_index) / 100.0),
            ));
        }
        let name_transform = transform_at(Vec2::new(8.0, hud_y), z::TEXT);
        view_root.spawn((
            LevelName,
            TextHeight(19.0),
            MaxWidth(MAX_NAME_WIDTH),
            TextColor(CREAM),
            Anchor::CENTER_LEFT,
            name_transform,
        ));
    });
}

pub(super) fn update_hud(
    game_state: Single<Ref<BreakoutState>>,
    mut name_text: Single<&mut Text2d, With<LevelName>>,
    mut backdrop: Single<&mut BatchedSprite, With<Backdrop>>,
    run: Option<Single<&Run>>,
    atlases: Res<SpriteAtlases>,
    mut life_icons: Query<(&LifeIcon, &mut Visibility)>,
    game: Res<ActiveGame>,
    tuning: Res<BreakoutTuning>,
    localization: Res<Localization>,
) {
    if !(game_state.is_changed() || name_text.is_added() || localization.is_changed()) {
        return;
    }
    let (level_number, metadata) = (
        game_state.get_level_number(&tuning),
        &tuning.get_levels()[game_state.level_index].metadata,
    );
    let is_built_in = !matches!(game.get_config().level_source, LevelSource::File(_));
    let mut label = truncate_text(
        &localization.get_level_name(
            game.get_mode(),
            is_built_in.then_some(level_number),
            metadata,
        ),
        24,
    );
    if !is_built_in {
        label = localization.format_level_credit(label, &truncate_text(&metadata.author, 20));
    }
    let (level_number, level_count) = match run {
        Some(run) => (
            u64::from(game_state.cleared_level_count + 1).min(run.level_indices.len() as u64),
            run.level_indices.len() as u64,
        ),
        None => (
            level_number.into(),
            tuning.get_levels().len() as u64 + u64::from(tuning.first_level_index),
        ),
    };
    let backdrop_index = level_number.saturating_sub(1) * BACKDROPS.len() as u64 / level_count;
    atlases
        .set_region(&mut backdrop, BACKDROPS[backdrop_index as usize].crop_to_aspect(FIELD_SIZE));
    name_text.reborrow().map_unchanged(|text| &mut text.0).set_if_neq(
        format!("{level_number}/{level_count} · {label}").trim_end_matches([' ', '·']).into(),
    );
    for (life_icon, mut visibility) in &mut life_icons {
        *visibility =
            if life_icon.0 < game_state.lives { Visibility::Inherited } else { Visibility::Hidden };
    }
}
