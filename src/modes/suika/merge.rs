//! Merges touching fruit of the same tier.

use bevy::prelude::*;

use super::{
    physics::{are_touching, spawn_fruit},
    physics_world::{FruitBody, PhysicsWorld},
    rules::{Fruit, FruitQueue, Jar, Tier},
};
use crate::sim::{PlayerId, TickCount};

/// The longest interval between two merges of a chain.
const CHAIN_TIMEOUT_TICKS: u32 = 40;

#[derive(Message)]
pub(super) struct FruitMerged {
    pub player: PlayerId,
    /// The tier of the two despawned fruit.
    pub tier: Tier,
    pub position: Vec2,
    /// Its 1-based position in a chain of merges.
    pub chain_length: u32,
}

struct MergeCandidate {
    entities: [Entity; 2],
    /// In ascending order.
    serial_numbers: [u32; 2],
    tier: Tier,
    midpoint: Vec2,
}

/// Returns disjoint pairs from `candidates`. Of pairs that share a fruit, the one nearest the
/// jar's center has priority, then the one with the lower serial numbers.
fn select_merges(mut candidates: Vec<MergeCandidate>, jar: Jar) -> Vec<MergeCandidate> {
    let distance_to_center = |pair: &MergeCandidate| {
        pair.midpoint.distance_squared(Vec2::new(jar.width, jar.limit_height) / 2.0)
    };
    candidates.sort_by(|a, b| {
        distance_to_center(a)
            .total_cmp(&distance_to_center(b))
            .then(a.serial_numbers.cmp(&b.serial_numbers))
    });
    let mut merged_serial_numbers = std::collections::BTreeSet::new();
    candidates.retain(|pair| {
        let is_available = pair
            .serial_numbers
            .iter()
            .all(|serial_number| !merged_serial_numbers.contains(serial_number));
        if is_available {
            merged_serial_numbers.extend(pair.serial_numbers);
        }
        is_available
    });
    candidates
}

fn find_merge_candidates(
    physics: &PhysicsWorld,
    fruit: &Query<(&Fruit, &Transform)>,
) -> Vec<MergeCandidate> {
    let candidates = physics.iter_contacts().filter_map(|entities| {
        let [(a, a_position), (b, b_position)] = fruit.get_many(entities).ok()?;
        let (a_position, b_position) =
            (a_position.translation.truncate(), b_position.translation.truncate());
        // Test the previous positions too: the physics step may have separated the fruit.
        let are_in_contact =
            |a_center, b_center| are_touching(a_center, b_center, 2.0 * a.tier.get_radius());
        let should_merge = a.tier == b.tier
            && (are_in_contact(a.previous_pose.translation, b.previous_pose.translation)
                || are_in_contact(a_position, b_position));
        should_merge.then(|| MergeCandidate {
            entities,
            serial_numbers: [
                a.serial_number.min(b.serial_number),
                a.serial_number.max(b.serial_number),
            ],
            tier: a.tier,
            midpoint: a_position.midpoint(b_position),
        })
    });
    candidates.collect()
}

pub(super) fn merge_fruit(
    mut commands: Commands,
    mut jars: Query<(&mut FruitQueue, &mut PhysicsWorld)>,
    bodies: Query<&FruitBody>,
    fruit: Query<(&Fruit, &Transform)>,
    jar: Res<Jar>,
    tick_count: Res<TickCount>,
    mut merge_writer: MessageWriter<FruitMerged>,
) {
    for (mut fruit_queue, mut physics) in jars.iter_mut().filter(|(queue, _)| !queue.has_ended) {
        let merges = select_merges(find_merge_candidates(&physics, &fruit), *jar);
        let merged_entities = merges.iter().flat_map(|merge| merge.entities);
        physics.remove_fruit(&Vec::from_iter(bodies.iter_many(merged_entities).matched().copied()));
        for MergeCandidate { entities, tier, midpoint, .. } in merges {
            for entity in entities {
                commands.entity(entity).despawn();
            }
            if let Some(next_tier) = tier.get_next_tier() {
                spawn_fruit(&mut commands, &mut fruit_queue, next_tier, midpoint, true);
            }
            let (length, last_tick) = fruit_queue.chain;
            let chain_length =
                if **tick_count - last_tick <= CHAIN_TIMEOUT_TICKS { length + 1 } else { 1 };
            fruit_queue.chain = (chain_length, **tick_count);
            merge_writer.write(FruitMerged {
                player: fruit_queue.player,
                tier,
                position: midpoint,
                chain_length,
            });
        }
    }
}
