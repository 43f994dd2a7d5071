//! Sprites of the queued fruit and of the dropper.

use bevy::{prelude::*, sprite::Anchor};

use super::{fruit::create_fruit_bundle, jar_roots::JarRoots, z};
use crate::{
    modes::suika::{
        FruitQueue, Jar, Tier, controls::DropAim, rules::HOLD_OPTION, systems::FruitDropped,
    },
    shell::{
        atlas::{SpriteAtlases, icons, suika},
        common::{InputAction, Screen},
        theme::SOIL,
        view::{ModeButton, ModeButtons, SquashAndStretch, ViewRoot},
    },
    sim::{ActiveGame, PlayerId},
};

const HOLD_BUTTON: ModeButton = ModeButton::new(InputAction::Undo, icons::HOLD, "suika-kept");

/// Displays one fruit of the `FruitQueue` as a child entity.
#[derive(Component)]
#[require(DisplayedTier, Visibility)]
pub(super) struct FruitSlot(pub PlayerId, pub SlotKind);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SlotKind {
    Current,
    Next,
    Reserved,
}

#[derive(Component, Default)]
pub(super) struct DisplayedTier(Option<Tier>);

/// The parent of the entities that follow `DropAim`.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct Dropper(PlayerId);

#[derive(Component)]
pub(super) struct Cloud(PlayerId);

pub(super) fn spawn_dropper(
    mut commands: Commands,
    view_root: Single<Entity, With<ViewRoot>>,
    roots: JarRoots,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    atlases: Res<SpriteAtlases>,
) {
    let transform_at_z = |z: f32| Transform::from_xyz(0.0, jar.get_drop_height(), z);
    let aim_line =
        atlases.create_solid_rect(SOIL.with_alpha(0.35), Vec2::new(3.0, jar.get_drop_height()));
    let cloud = atlases.create_sprite(suika::DROPPER, 104.0 * jar.width / Jar::DEFAULT.width);
    // Two humans each press their own reserve slot.
    if game.get_options().is_enabled(&HOLD_OPTION)
        && game.get_config().get_roster().human_count == 1
    {
        commands.entity(*view_root).insert(ModeButtons(vec![HOLD_BUTTON]));
    }
    for (root, player) in roots.iter() {
        commands.entity(root).with_child((
            Dropper(player),
            children![
                (aim_line.clone(), Anchor::TOP_CENTER, transform_at_z(z::GUIDES)),
                (FruitSlot(player, SlotKind::Current), transform_at_z(z::WARNING - 2.0)),
                (
                    Cloud(player),
                    cloud.clone(),
                    Anchor::BOTTOM_CENTER,
                    transform_at_z(z::WARNING - 1.0)
                ),
            ],
        ));
    }
}

pub(super) fn update_fruit_slots(
    mut commands: Commands,
    fruit_queues: Query<&FruitQueue>,
    mut slots: Query<(Entity, &FruitSlot, &mut DisplayedTier)>,
    atlases: Res<SpriteAtlases>,
) {
    for (entity, &FruitSlot(player, kind), mut displayed_tier) in &mut slots {
        let Some(fruit_queue) = fruit_queues.iter().find(|queue| queue.player == player) else {
            continue;
        };
        let tier = match kind {
            SlotKind::Current => fruit_queue.can_drop().then_some(fruit_queue.current),
            SlotKind::Next => Some(fruit_queue.next),
            SlotKind::Reserved => fruit_queue.reserved,
        };
        if std::mem::replace(&mut displayed_tier.0, tier) != tier {
            commands.entity(entity).despawn_children();
            if let Some(tier) = tier {
                let radius = tier.get_radius() * if kind == SlotKind::Current { 1.0 } else { 0.8 };
                commands.spawn((
                    create_fruit_bundle(&atlases, tier, radius),
                    SquashAndStretch::new(-0.2),
                    ChildOf(entity),
                ));
            }
        }
    }
}

pub(super) fn move_dropper(
    fruit_queues: Query<&FruitQueue>,
    jar: Res<Jar>,
    mut aims: Query<&mut DropAim>,
    mut droppers: Query<(&Dropper, &mut Transform), Without<Cloud>>,
    mut clouds: Query<(&Cloud, &mut Transform)>,
    mut drops: MessageReader<FruitDropped>,
    game: Res<ActiveGame>,
    screen: Res<State<Screen>>,
    time: Res<Time>,
) {
    let drops: Vec<_> = drops.read().collect();
    for mut aim in &mut aims {
        let player = aim.player;
        let Some(fruit_queue) = fruit_queues.iter().find(|queue| queue.player == player) else {
            continue;
        };
        let is_aimed = *screen == Screen::Game && !game.get_config().get_roster().is_bot(player);
        // Replays and bots do not update `DropAim`, so move the dropper to each drop's x.
        if let Some(drop) = drops.iter().rfind(|drop| drop.player == player && !is_aimed) {
            aim.x = drop.x;
        }
        let x = jar.clamp_drop_x(fruit_queue.current, aim.x);
        for (_, mut dropper) in droppers.iter_mut().filter(|(dropper, _)| dropper.0 == player) {
            match is_aimed || dropper.is_added() {
                true => dropper.translation.x = x,
                false => dropper.translation.x.smooth_nudge(&x, 24.0, time.delta_secs()),
            }
        }
        let cloud_target_y = jar.get_drop_height() + fruit_queue.current.get_radius() - 8.0;
        for (_, mut cloud) in clouds.iter_mut().filter(|(cloud, _)| cloud.0 == player) {
            match cloud.is_added() {
                true => cloud.translation.y = cloud_target_y,
                false => cloud.translation.y.smooth_nudge(&cloud_target_y, 14.0, time.delta_secs()),
            }
        }
    }
}
