//! Snapshots: in-memory copies of everything that decides a game's future.

use bevy::{
    ecs::{archetype::Archetype, component::ComponentId, entity::EntityHashMap},
    prelude::*,
};

use super::{
    ActiveGame, GameCounters, GameRng, GameStatus, InGame, InputQueue, LevelMetadata, PlayerId,
    Recording, Round, Scores, TickCount, bot::BotControlled, game::despawn_game_entities,
    start_simulation,
};

/// The registered components of the `InGame` entities, and the registered resources, between two
/// ticks. It holds no `Recording`, so its size does not grow with the game's length.
pub struct Snapshot {
    tick_count: u32,
    entities: Vec<Entity>,
    parts: Vec<Box<dyn SnapshotPart>>,
}

/// The saved values of one type.
trait SnapshotPart: Send + Sync {
    fn restore_into(&self, world: &mut World, entity_map: &mut RestoredEntities);
}

type CaptureFn = fn(&World, &[&Archetype], ComponentId) -> Option<Box<dyn SnapshotPart>>;

#[derive(Resource, Default)]
struct SnapshotRegistry(Vec<(ComponentId, CaptureFn)>);

/// Lists the state of a mode. `Tuning` needs no entry, because a recording carries it.
pub trait SnapshotAppExt {
    /// Fields of `C` that hold an `Entity` need the `#[entities]` attribute.
    fn snapshot_component<C: Component + Clone>(&mut self) -> &mut Self;
    fn snapshot_resource<R: Resource + Clone>(&mut self) -> &mut Self;
}

impl SnapshotAppExt for App {
    fn snapshot_component<C: Component + Clone>(&mut self) -> &mut Self {
        register_type::<C>(self.world_mut(), capture_components::<C>);
        self
    }

    fn snapshot_resource<R: Resource + Clone>(&mut self) -> &mut Self {
        register_type::<R>(self.world_mut(), capture_resource::<R>);
        self
    }
}

fn register_type<C: Component>(world: &mut World, capture: CaptureFn) {
    let id = world.register_component::<C>();
    world.get_resource_or_init::<SnapshotRegistry>().0.push((id, capture));
}

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<GameRng>()
        .snapshot_resource::<GameCounters>()
        .snapshot_resource::<GameStatus>()
        .snapshot_resource::<InputQueue>()
        .snapshot_resource::<Round>()
        .snapshot_resource::<Scores>()
        .snapshot_resource::<TickCount>()
        .snapshot_component::<BotControlled>()
        .snapshot_component::<LevelMetadata>()
        .snapshot_component::<PlayerId>();
}

impl Snapshot {
    pub fn capture(world: &World) -> Self {
        let in_game_id = world.component_id::<InGame>();
        let archetypes: Vec<_> = world
            .archetypes()
            .iter()
            .filter(|archetype| {
                !archetype.is_empty() && in_game_id.is_some_and(|id| archetype.contains(id))
            })
            .collect();
        let registry = &world.resource::<SnapshotRegistry>().0;
        Self {
            tick_count: **world.resource::<TickCount>(),
            entities: archetypes.iter().flat_map(|archetype| iter_entities(archetype)).collect(),
            parts: registry
                .iter()
                .filter_map(|(id, capture)| capture(world, &archetypes, *id))
                .collect(),
        }
    }

    pub fn get_tick_count(&self) -> u32 {
        self.tick_count
    }

    /// Replaces the game in `world`, which may be another world than the snapshot's. `recording`
    /// gives the config, and the commands before the snapshot's tick.
    pub fn restore(&self, world: &mut World, recording: &Recording) {
        if world
            .get_resource::<ActiveGame>()
            .is_none_or(|game| *game.get_config() != recording.config)
        {
            start_simulation(world, recording.config.clone());
        }
        let command_count = recording.commands.partition_point(|(tick, _)| *tick < self.tick_count);
        let restored = &mut world.resource_mut::<ActiveGame>().into_inner().recording;
        recording.commands[..command_count].clone_into(&mut restored.commands);
        restored.tick_count = self.tick_count;

        despawn_game_entities(world);
        let new_entities = world.spawn_batch(self.entities.iter().map(|_| InGame));
        let mut entity_map =
            RestoredEntities(self.entities.iter().copied().zip(new_entities).collect());
        self.parts.iter().for_each(|part| part.restore_into(world, &mut entity_map));
    }
}

fn iter_entities(archetype: &Archetype) -> impl Iterator<Item = Entity> {
    archetype.entities().iter().map(|entity| entity.id())
}

/// Maps a snapshot's entities to the restored ones.
struct RestoredEntities(EntityHashMap<Entity>);

impl EntityMapper for RestoredEntities {
    /// An entity that was already despawned must not map to a live one.
    fn get_mapped(&mut self, source: Entity) -> Entity {
        self.0.get(&source).copied().unwrap_or(Entity::PLACEHOLDER)
    }

    fn set_mapped(&mut self, source: Entity, target: Entity) {
        self.0.insert(source, target);
    }
}

struct SavedComponents<C>(Vec<(Entity, C)>);

fn capture_components<C: Component + Clone>(
    world: &World,
    archetypes: &[&Archetype],
    id: ComponentId,
) -> Option<Box<dyn SnapshotPart>> {
    let components: Vec<_> = archetypes
        .iter()
        .filter(|archetype| archetype.contains(id))
        .flat_map(|archetype| iter_entities(archetype))
        .filter_map(|entity| Some((entity, world.get::<C>(entity)?.clone())))
        .collect();
    if components.is_empty() { None } else { Some(Box::new(SavedComponents(components))) }
}

impl<C: Component + Clone> SnapshotPart for SavedComponents<C> {
    fn restore_into(&self, world: &mut World, entity_map: &mut RestoredEntities) {
        world.insert_batch(self.0.iter().cloned().map(|(entity, mut component)| {
            C::map_entities(&mut component, entity_map);
            (entity_map.get_mapped(entity), component)
        }));
    }
}

struct SavedResource<R>(R);

fn capture_resource<R: Resource + Clone>(
    world: &World,
    _: &[&Archetype],
    _: ComponentId,
) -> Option<Box<dyn SnapshotPart>> {
    Some(Box::new(SavedResource(world.get_resource::<R>()?.clone())))
}

impl<R: Resource + Clone> SnapshotPart for SavedResource<R> {
    fn restore_into(&self, world: &mut World, _: &mut RestoredEntities) {
        world.insert_resource(self.0.clone());
    }
}
