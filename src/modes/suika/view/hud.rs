//! The HUD around the jar: the next fruit, the reserved fruit, the timer and the tier chart.

use bevy::prelude::*;

use super::{
    dropper::{FruitSlot, SlotKind},
    fruit::create_fruit_bundle,
    jar::{WARNING_SOUND, create_scaled_root},
    jar_roots::{JarRoots, has_small_jar},
    z,
};
use crate::{
    modes::suika::{
        Jar, SuikaTuning, Tier,
        controls::ReserveSlotButton,
        rules::{HOLD_OPTION, TIMED_OPTION},
        systems::get_remaining_ticks,
    },
    shell::{
        Breakpoint, WindowLayout,
        atlas::{SpriteAtlases, common, icons},
        audio::PlaySound,
        localization::{Localization, format_duration},
        theme::{CREAM, DARK_BROWN, color_from_hex},
        view::{MatchPlayers, TextHeight, ViewRoot},
    },
    sim::{ActiveGame, PlayerId, TICKS_PER_SECOND},
};

const DEFAULT_JAR_WIDTH: f32 = Jar::DEFAULT.width;
const BORDER_COLOR: Color = color_from_hex(0xD2A873);
/// Each of the last this many seconds of a time attack plays the warning sound.
const COUNTDOWN_SECONDS: u32 = 10;

/// The positions in the wide layout and in the portrait layout. `None` hides the entity.
#[derive(Component, Clone, Copy)]
pub(super) struct ResponsivePosition(Option<Vec2>, Option<Vec2>);

/// The Fluent message id of the text.
#[derive(Component)]
pub(super) struct LocalizedLabel(&'static str);

#[derive(Component)]
pub(super) struct TimeLeft;

/// The parent of one jar's HUD.
#[derive(Component)]
pub(super) struct JarHud(PlayerId);

pub(super) fn spawn_hud(
    mut commands: Commands,
    roots: JarRoots,
    players: MatchPlayers,
    localization: Res<Localization>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    atlases: Res<SpriteAtlases>,
) {
    let transform_at_z = |z: f32| Transform::from_xyz(0.0, 0.0, z);
    let create_text =
        |height: f32| (TextHeight(height), TextColor(DARK_BROWN), transform_at_z(z::WARNING));
    let create_disc = |radius: f32| {
        let border = (
            atlases.create_tinted_sprite(common::DISC, 2.0 * radius + 7.0, BORDER_COLOR),
            Transform::from_xyz(0.0, -1.5, -0.1),
        );
        (
            atlases.create_tinted_sprite(common::DISC, 2.0 * radius, CREAM),
            transform_at_z(z::GUIDES),
            children![border],
        )
    };
    let roster = players.get_roster();
    for (root, player) in roots.iter() {
        commands.spawn((JarHud(player), create_scaled_root(*jar), ChildOf(root))).with_children(
            |parent| {
                let next_slot = (
                    SlotKind::Next,
                    "suika-next",
                    Vec2::new(DEFAULT_JAR_WIDTH + 132.0, 470.0),
                    Vec2::new(DEFAULT_JAR_WIDTH - 26.0, 722.0),
                );
                let reserve_slot = (
                    SlotKind::Reserved,
                    "suika-kept",
                    Vec2::new(-132.0, 470.0),
                    Vec2::new(26.0, 722.0),
                );
                for (slot, message_id, wide_position, portrait_position) in
                    std::iter::once(next_slot)
                        .chain(game.get_options().is_enabled(&HOLD_OPTION).then_some(reserve_slot))
                {
                    // The hit area includes the slot's label.
                    parent
                        .spawn((
                            create_disc(50.0),
                            ResponsivePosition(Some(wide_position), Some(portrait_position)),
                        ))
                        .insert_if(ReserveSlotButton { player, radius: 88.0 }, || {
                            slot == SlotKind::Reserved && !roster.is_bot(player)
                        });
                    parent.spawn((
                        FruitSlot(player, slot),
                        ResponsivePosition(Some(wide_position), Some(portrait_position)),
                        transform_at_z(z::FRUIT),
                    ));
                    parent.spawn((
                        LocalizedLabel(message_id),
                        create_text(27.0),
                        ResponsivePosition(
                            Some(wide_position + Vec2::Y * 74.0),
                            Some(portrait_position + Vec2::Y * 70.0),
                        ),
                    ));
                }
                if game.get_options().is_enabled(&TIMED_OPTION) && player == PlayerId::ONE {
                    // In a match, the space above the jar may hold the other jar.
                    let portrait_position = match roster.is_versus() {
                        true => Vec2::new(DEFAULT_JAR_WIDTH - 50.0, -96.0),
                        false => Vec2::new(DEFAULT_JAR_WIDTH / 2.0, 752.0),
                    };
                    let timer_position = ResponsivePosition(
                        Some(Vec2::new(DEFAULT_JAR_WIDTH + 132.0, 320.0)),
                        Some(portrait_position),
                    );
                    parent.spawn((
                        atlases.create_rounded_rect(Vec2::new(150.0, 70.0), 24.0, CREAM),
                        transform_at_z(z::GUIDES),
                        timer_position,
                    ));
                    parent.spawn((TimeLeft, create_text(50.0), timer_position));
                }

                if roster.is_versus() {
                    let position_at = |x: f32| ResponsivePosition(None, Some(Vec2::new(x, -96.0)));
                    let name = Text2d(players.get_name(player, &localization));
                    let panel = atlases.create_rounded_rect(Vec2::new(290.0, 64.0), 24.0, CREAM);
                    let swatch =
                        atlases.create_sprite(players.get_style(player).get_swatch(), 48.0);
                    parent.spawn((panel, position_at(145.0), transform_at_z(z::GUIDES)));
                    parent.spawn((swatch, position_at(36.0), transform_at_z(z::FRUIT)));
                    parent.spawn((name, create_text(34.0), position_at(172.0)));
                    return;
                }

                // The tier chart: a ring beside the jar, or a row below it.
                let ring_center = Vec2::new(-132.0, 250.0);
                parent.spawn((create_disc(94.0), ResponsivePosition(Some(ring_center), None)));
                parent.spawn((
                    atlases.create_tinted_sprite(icons::RESTART, 44.0, BORDER_COLOR),
                    ResponsivePosition(Some(ring_center), None),
                    transform_at_z(z::FRUIT),
                ));
                let row_position =
                    ResponsivePosition(None, Some(Vec2::new(DEFAULT_JAR_WIDTH / 2.0, -100.0)));
                parent.spawn((
                    atlases.create_rounded_rect(
                        Vec2::new(DEFAULT_JAR_WIDTH + 44.0, 60.0),
                        22.0,
                        CREAM,
                    ),
                    row_position,
                    transform_at_z(z::GUIDES),
                ));
                for tier in (0..Tier::COUNT).map(Tier) {
                    let tier_index = f32::from(tier.0);
                    let position_in_ring = ring_center
                        + Rot2::degrees(-18.0 - 23.0 * tier_index - 0.85 * tier_index * tier_index)
                            * Vec2::Y
                            * 68.0;
                    let position_in_row =
                        Vec2::new(8.0 + 35.0 * tier_index + 0.72 * tier_index * tier_index, -102.0);
                    parent.spawn((
                        create_fruit_bundle(&atlases, tier, 11.0 + tier_index),
                        ResponsivePosition(Some(position_in_ring), Some(position_in_row)),
                        transform_at_z(z::FRUIT + 0.1),
                    ));
                }
            },
        );
    }
}

pub(super) fn update_hud_layout(
    view_root: Single<Ref<ViewRoot>>,
    mut hud_elements: Query<(&ResponsivePosition, &mut Transform, &mut Visibility)>,
    mut jar_huds: Query<(&JarHud, &mut Visibility), Without<ResponsivePosition>>,
    mut labels: Query<(&LocalizedLabel, &mut Text2d)>,
    game: Res<ActiveGame>,
    layout: Res<WindowLayout>,
    localization: Res<Localization>,
) {
    if !(view_root.is_added() || layout.is_changed() || localization.is_changed()) {
        return;
    }
    // The jars of a match are as narrow as on an upright phone.
    let is_portrait = layout.breakpoint == Breakpoint::Portrait || game.get_config().is_versus();
    // Its text would be too small to read, and the scoreboard names the bot.
    for (_, mut visibility) in jar_huds.iter_mut().filter(|(hud, _)| hud.0 == PlayerId::TWO) {
        *visibility =
            if has_small_jar(&game, &layout) { Visibility::Hidden } else { Visibility::Inherited };
    }
    for (label, mut text_2d) in &mut labels {
        text_2d.0 = localization.get_text(label.0);
    }
    for (&ResponsivePosition(wide_position, portrait_position), mut transform, mut visibility) in
        &mut hud_elements
    {
        let position = if is_portrait { portrait_position } else { wide_position };
        *visibility = if position.is_some() { Visibility::Inherited } else { Visibility::Hidden };
        transform.translation = position.unwrap_or_default().extend(transform.translation.z);
    }
}

pub(super) fn update_time_left(
    mut timer_text: Single<&mut Text2d, With<TimeLeft>>,
    game: Res<ActiveGame>,
    tuning: Res<SuikaTuning>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let seconds = get_remaining_ticks(&game, &tuning).unwrap_or(0).div_ceil(TICKS_PER_SECOND);
    let has_changed = timer_text
        .reborrow()
        .map_unchanged(|timer_text| &mut timer_text.0)
        .set_if_neq(format_duration(seconds));
    if has_changed && seconds <= COUNTDOWN_SECONDS {
        sounds.write(PlaySound(&WARNING_SOUND));
    }
}
