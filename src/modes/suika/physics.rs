//! The systems that connect the fruit to the [`PhysicsWorld`].

use bevy::prelude::*;
use bevy_rapier2d::rapier::prelude::RigidBody;

use super::{
    physics_world::{FruitBody, PhysicsWorld},
    rules::{Fruit, FruitQueue, ID, Jar, SuikaTuning, Tier},
};
use crate::sim::{InGame, SimulationTick, SnapshotAppExt, TICK_SECONDS, TickSystems, in_mode};

/// The largest gap that counts as contact. rapier reports contacts before the circles touch.
const CONTACT_TOLERANCE: f32 = 0.5;

#[derive(Component, Clone, PartialEq)]
#[require(InGame)]
pub(super) enum JarCollider {
    Wall,
    Floor,
}

/// The angular velocity, in radians per second, of a dropped fruit that has no body yet.
#[derive(Component)]
pub(super) struct InitialSpin(pub f32);

pub(super) fn plugin(app: &mut App) {
    let step_systems = (
        insert_fruit_bodies.run_if(any_match_filter::<(With<Fruit>, Without<FruitBody>)>),
        step_physics,
    );
    app.snapshot_component::<FruitBody>()
        .snapshot_component::<JarCollider>()
        .snapshot_component::<PhysicsWorld>()
        .add_systems(
            SimulationTick,
            step_systems.chain().in_set(TickSystems::Movement).run_if(in_mode(ID)),
        );
}

/// Creates a physics world per game: a reused one would solve contacts in a different order.
pub(super) fn create_physics_world(
    commands: &mut Commands,
    jar: Jar,
    tuning: &SuikaTuning,
) -> PhysicsWorld {
    let jar_entities = [JarCollider::Wall, JarCollider::Wall, JarCollider::Floor]
        .map(|collider| commands.spawn(collider).id());
    let mut physics = PhysicsWorld::new(tuning);
    physics.insert_jar(jar_entities, jar, tuning);
    physics
}

/// Inserts bodies by serial number, because their order affects rapier's contact solver.
fn insert_fruit_bodies(
    mut commands: Commands,
    fruit: Query<(Entity, &Fruit, &Transform, Option<&InitialSpin>), Without<FruitBody>>,
    mut jars: Query<(&FruitQueue, &mut PhysicsWorld)>,
    tuning: Res<SuikaTuning>,
) {
    for (entity, fruit, transform, spin) in
        fruit.iter().sort_by_key::<&Fruit, _>(|fruit| fruit.serial_number)
    {
        let Some((_, mut physics)) =
            jars.iter_mut().find(|(queue, _)| queue.player == fruit.player)
        else {
            continue;
        };
        let (position, spin) = (transform.translation.truncate(), spin.map_or(0.0, |spin| spin.0));
        let body = physics.insert_fruit(entity, fruit.tier, position, spin, &tuning);
        commands.entity(entity).insert(body).remove::<InitialSpin>();
    }
}

/// Spawns a fruit, which gets its body at the next physics step.
pub fn spawn_fruit(
    commands: &mut Commands,
    fruit_queue: &mut FruitQueue,
    tier: Tier,
    position: Vec2,
    has_landed: bool,
) -> Entity {
    fruit_queue.spawn_count += 1;
    fruit_queue.tier_counts[usize::from(tier.0)] += 1;
    let fruit = Fruit {
        player: fruit_queue.player,
        tier,
        serial_number: fruit_queue.spawn_count,
        has_landed,
        overflow_ticks: 0,
        previous_pose: Isometry2d::from_translation(position),
    };
    commands.spawn((fruit, Transform::from_translation(position.extend(0.0)))).id()
}

pub(super) fn to_isometry(transform: &Transform) -> Isometry2d {
    let (x, y) = (transform.rotation * Vec3::X).truncate().into();
    Isometry2d::new(transform.translation.truncate(), Rot2 { cos: x, sin: y })
}

fn step_physics(
    mut fruit: Query<(&mut Fruit, &mut Transform, &FruitBody)>,
    mut jars: Query<(&FruitQueue, &mut PhysicsWorld)>,
    tuning: Res<SuikaTuning>,
) {
    for (fruit_queue, mut physics) in &mut jars {
        if !fruit_queue.has_ended {
            physics.run_step(tuning.gravity);
        }
        for (fruit, transform, body) in
            fruit.iter_mut().filter(|(fruit, ..)| fruit.player == fruit_queue.player)
        {
            read_fruit_pose(fruit, transform, body, &mut physics, &tuning);
        }
    }
}

fn read_fruit_pose(
    mut fruit: Mut<Fruit>,
    mut transform: Mut<Transform>,
    fruit_body: &FruitBody,
    physics: &mut PhysicsWorld,
    tuning: &SuikaTuning,
) {
    fruit.previous_pose = to_isometry(&transform);
    let body = &physics.bodies[fruit_body.body];
    let (rotation, is_awake) = (body.rotation(), !body.is_sleeping());
    // The bisector of the rotation gives the quaternion's half angle without trigonometry.
    let half_rotation = Vec2::new(1.0 + rotation.cos(), rotation.sin()).normalize_or(Vec2::Y);
    transform.set_if_neq(Transform {
        translation: body.translation().extend(0.0),
        rotation: Quat::from_xyzw(0.0, 0.0, half_rotation.y, half_rotation.x),
        scale: Vec3::ONE,
    });
    if fruit.has_landed && is_awake {
        damp_velocity(&mut physics.bodies[fruit_body.body], fruit.tier, tuning);
    }
}

/// Applies rolling resistance, and clamps upward velocity so that a small fruit squeezed
/// between large ones is not ejected.
fn damp_velocity(body: &mut RigidBody, tier: Tier, tuning: &SuikaTuning) {
    let max_angular_delta = tuning.rolling_resistance * TICK_SECONDS / tier.get_radius();
    body.set_angvel(
        body.angvel() - body.angvel().clamp(-max_angular_delta, max_angular_delta),
        false,
    );
    body.set_linvel(body.linvel().with_y(body.linvel().y.min(tuning.max_upward_speed)), false);
}

/// Returns whether circles centered at `a` and `b` are within `CONTACT_TOLERANCE` of touching.
pub(super) fn are_touching(a: Vec2, b: Vec2, radius_sum: f32) -> bool {
    a.distance(b) <= radius_sum + CONTACT_TOLERANCE
}
