//! The jar's rapier world. It is one cloneable component, so a snapshot holds its contacts too.
//! bevy_rapier's own context cannot be cloned, and keys private maps by `Entity`.

use bevy::prelude::*;
use bevy_rapier2d::rapier::prelude as rapier;

use super::rules::{Jar, SuikaTuning, Tier};
use crate::sim::{InGame, TICK_SECONDS};

/// Scales rapier's tolerances.
const UNITS_PER_METER: f32 = 100.0;

#[derive(Component, Clone, Default)]
#[require(InGame)]
pub(super) struct PhysicsWorld {
    /// The acceleration to the right, as a multiple of gravity.
    pub sideways_gravity: f32,
    parameters: rapier::IntegrationParameters,
    pipeline: ScratchPipeline,
    islands: rapier::IslandManager,
    broad_phase: rapier::DefaultBroadPhase,
    narrow_phase: rapier::NarrowPhase,
    pub bodies: rapier::RigidBodySet,
    colliders: rapier::ColliderSet,
    impulse_joints: rapier::ImpulseJointSet,
    multibody_joints: rapier::MultibodyJointSet,
    soft_bodies: rapier::SoftBodySet,
    ccd_solver: rapier::CCDSolver,
    /// The entity of each collider, by the index in its handle.
    #[entities]
    collider_entities: Vec<Entity>,
}

/// A pipeline holds only buffers between steps, so its clone is a new one.
#[derive(Default)]
struct ScratchPipeline(rapier::PhysicsPipeline);

impl Clone for ScratchPipeline {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A fruit's handles in the [`PhysicsWorld`].
#[derive(Component, Clone, Copy)]
pub(super) struct FruitBody {
    pub body: rapier::RigidBodyHandle,
    collider: rapier::ColliderHandle,
}

fn get_collider_index(handle: rapier::ColliderHandle) -> usize {
    handle.into_raw_parts().0 as usize
}

fn with_material(
    collider: rapier::ColliderBuilder,
    tuning: &SuikaTuning,
) -> rapier::ColliderBuilder {
    collider.friction(tuning.friction).restitution(tuning.restitution)
}

impl PhysicsWorld {
    pub(super) fn new(tuning: &SuikaTuning) -> Self {
        let mut parameters = rapier::IntegrationParameters {
            dt: TICK_SECONDS,
            length_unit: UNITS_PER_METER,
            normalized_allowed_linear_error: 0.1 / UNITS_PER_METER,
            normalized_max_corrective_velocity: tuning.max_corrective_speed / UNITS_PER_METER,
            num_solver_iterations: tuning.substeps.into(),
            num_internal_pgs_iterations: tuning.iterations.into(),
            num_internal_stabilization_iterations: tuning.stabilization_iterations.into(),
            // The walls are half-planes, which nothing can tunnel through.
            max_ccd_substeps: 0,
            ..default()
        };
        parameters.contact_softness.natural_frequency = tuning.contact_frequency;
        parameters.static_contact_softness.natural_frequency = 2.0 * tuning.contact_frequency;
        Self { parameters, ..default() }
    }

    /// Adds the left wall, the right wall and the floor, for `entities` in that order.
    pub(super) fn insert_jar(&mut self, entities: [Entity; 3], jar: Jar, tuning: &SuikaTuning) {
        let half_planes = [(Vec2::X, 0.0), (Vec2::NEG_X, jar.width), (Vec2::Y, 0.0)];
        for (entity, (inward_normal, x)) in entities.into_iter().zip(half_planes) {
            let shape = rapier::SharedShape::halfspace(inward_normal);
            self.insert_fixed_collider(entity, shape, Vec2::X * x, tuning);
        }
    }

    pub(super) fn insert_fixed_collider(
        &mut self,
        entity: Entity,
        shape: rapier::SharedShape,
        position: Vec2,
        tuning: &SuikaTuning,
    ) {
        let collider = rapier::ColliderBuilder::new(shape).translation(position);
        let handle = self.colliders.insert(with_material(collider, tuning));
        self.set_collider_entity(handle, entity);
    }

    pub(super) fn insert_fruit(
        &mut self,
        entity: Entity,
        tier: Tier,
        position: Vec2,
        angular_velocity: f32,
        tuning: &SuikaTuning,
    ) -> FruitBody {
        let body = rapier::RigidBodyBuilder::dynamic()
            .translation(position)
            .angvel(angular_velocity)
            .angular_damping(tuning.angular_damping);
        let body = self.bodies.insert(body);
        let collider =
            with_material(rapier::ColliderBuilder::ball(tier.get_radius()).mass(1.0), tuning);
        let collider = self.colliders.insert_with_parent(collider, body, &mut self.bodies);
        self.set_collider_entity(collider, entity);
        FruitBody { body, collider }
    }

    fn set_collider_entity(&mut self, handle: rapier::ColliderHandle, entity: Entity) {
        let index = get_collider_index(handle);
        self.collider_entities
            .resize(self.collider_entities.len().max(index + 1), Entity::PLACEHOLDER);
        self.collider_entities[index] = entity;
    }

    /// Removes all the bodies, and then all the colliders. The order affects recorded games.
    pub(super) fn remove_fruit(&mut self, fruit_bodies: &[FruitBody]) {
        let Self {
            islands, bodies, colliders, impulse_joints, multibody_joints, soft_bodies, ..
        } = self;
        for FruitBody { body, .. } in fruit_bodies {
            bodies.remove(
                *body,
                islands,
                colliders,
                impulse_joints,
                multibody_joints,
                soft_bodies,
                false,
            );
        }
        for FruitBody { collider, .. } in fruit_bodies {
            colliders.remove(*collider, islands, bodies, soft_bodies, true);
        }
    }

    pub(super) fn run_step(&mut self, gravity: f32) {
        self.pipeline.0.step(
            Vec2::new(self.sideways_gravity, -1.0) * gravity,
            &self.parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.impulse_joints,
            &mut self.multibody_joints,
            &mut self.soft_bodies,
            &mut self.ccd_solver,
            &(),
            &(),
        );
    }

    /// Iterates over the pairs of entities that were in contact in the last step.
    pub(super) fn iter_contacts(&self) -> impl Iterator<Item = [Entity; 2]> {
        self.narrow_phase.contact_pairs().filter(|pair| pair.has_any_active_contact()).map(|pair| {
            [pair.collider1, pair.collider2]
                .map(|handle| self.collider_entities[get_collider_index(handle)])
        })
    }
}
