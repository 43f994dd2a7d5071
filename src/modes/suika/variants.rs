//! The variants that change how a pile behaves: a bowl, a hump, and quakes.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::ops, prelude::*};
use bevy_rapier2d::rapier::prelude::SharedShape;

use super::{
    attack::drop_incoming_fruit,
    physics::JarCollider,
    physics_world::PhysicsWorld,
    rules::{FruitQueue, ID, Jar, SuikaTuning, Variant},
    systems::spawn_jars,
};
use crate::sim::{
    ActiveGame, SimulationTick, SnapshotAppExt, SpawnGame, TickCount, TickSystems, in_mode,
};

/// As fractions of the jar's width: the radius of the bowl's corners, and that of the hump, which
/// is a half circle on the floor.
pub(super) const BOWL_RADIUS: f32 = 0.45;
pub(super) const HUMP_RADIUS: f32 = 0.2;
/// Each rounded corner is a polygon with this many steps, which is within two units of its circle.
const BOWL_STEP_COUNT: u8 = 6;

pub(super) const DROPS_PER_QUAKE: u32 = 8;
/// From a drop to its quake, so that the fruit lands first.
const QUAKE_DELAY_TICKS: u32 = 45;
const QUAKE_TICKS: u32 = 72;
const QUAKE_PERIOD_TICKS: u32 = 24;
/// The sideways acceleration, as a multiple of gravity.
const QUAKE_STRENGTH: f32 = 1.6;

/// On a jar's entity.
#[derive(Component, Clone, Default)]
pub(super) struct Quake {
    ticks_left: u32,
}

impl Quake {
    pub fn is_shaking(&self) -> bool {
        (1..=QUAKE_TICKS).contains(&self.ticks_left)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_component::<Quake>()
        .add_systems(SpawnGame(ID), apply_variants.after(spawn_jars))
        .add_systems(
            SimulationTick,
            shake_jars.after(drop_incoming_fruit).in_set(TickSystems::Spawn).run_if(in_mode(ID)),
        );
}

fn apply_variants(
    mut commands: Commands,
    mut jars: Query<(Entity, &mut PhysicsWorld)>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    tuning: Res<SuikaTuning>,
) {
    let mut shapes = Vec::new();
    if Variant::Bowl.is_enabled(game.get_options()) {
        let radius = BOWL_RADIUS * jar.width;
        for step in 1..BOWL_STEP_COUNT {
            let (sin, cos) = ops::sin_cos(FRAC_PI_2 * f32::from(step) / f32::from(BOWL_STEP_COUNT));
            for (center_x, normal) in
                [(radius, Vec2::new(cos, sin)), (jar.width - radius, Vec2::new(-cos, sin))]
            {
                shapes.push((
                    SharedShape::halfspace(normal),
                    Vec2::new(center_x, radius) - radius * normal,
                ));
            }
        }
    }
    if Variant::Hump.is_enabled(game.get_options()) {
        shapes.push((SharedShape::ball(HUMP_RADIUS * jar.width), Vec2::X * jar.width / 2.0));
    }
    for (entity, mut physics) in &mut jars {
        for (shape, position) in &shapes {
            physics.insert_fixed_collider(
                commands.spawn(JarCollider::Floor).id(),
                shape.clone(),
                *position,
                &tuning,
            );
        }
        commands
            .entity(entity)
            .insert_if(Quake::default(), || Variant::Quakes.is_enabled(game.get_options()));
    }
}

fn shake_jars(
    mut jars: Populated<(&FruitQueue, &mut Quake, &mut PhysicsWorld)>,
    tick_count: Res<TickCount>,
) {
    for (queue, mut quake, mut physics) in &mut *jars {
        let has_dropped = queue.last_drop.is_some_and(|last_drop| last_drop.tick == **tick_count);
        quake.ticks_left = match has_dropped && queue.drop_count.is_multiple_of(DROPS_PER_QUAKE) {
            true => QUAKE_DELAY_TICKS + QUAKE_TICKS,
            false => quake.ticks_left.saturating_sub(1),
        };
        // A square wave that starts a quarter period in, so that it moves the pile nowhere.
        let is_leftward = (quake.ticks_left + QUAKE_PERIOD_TICKS / 4) % QUAKE_PERIOD_TICKS
            < QUAKE_PERIOD_TICKS / 2;
        let strength = if is_leftward { -QUAKE_STRENGTH } else { QUAKE_STRENGTH };
        physics.sideways_gravity = if quake.is_shaking() { strength } else { 0.0 };
        if quake.is_shaking() {
            physics.bodies.iter_mut().for_each(|(_, body)| body.wake_up(true));
        }
    }
}
