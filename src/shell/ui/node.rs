//! A description of a UI hierarchy, and the in-place update of entities to match it.

use std::any::TypeId;

use bevy::{input_focus::AutoFocus, prelude::*};

/// The bundles and children that one UI entity should have.
#[derive(Default)]
pub struct UiNode {
    bundle_types: BundleTypes,
    inserters: Vec<Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>>,
    pub(super) children: Vec<UiNode>,
}

/// The types of an entity's bundles. An entity is reused only for a [`UiNode`] with the same
/// types, so that each of its components is overwritten and none is left over.
#[derive(Component, Default, PartialEq)]
struct BundleTypes(Vec<TypeId>);

impl UiNode {
    /// Adds `bundle`, which overrides the components of earlier bundles.
    pub fn insert<B: Bundle>(&mut self, bundle: B) -> &mut Self {
        self.bundle_types.0.push(TypeId::of::<B>());
        self.inserters.push(Box::new(|entity| _ = entity.insert(bundle)));
        self
    }

    pub fn insert_if(&mut self, bundle: impl Bundle, condition: bool) -> &mut Self {
        if condition { self.insert(bundle) } else { self }
    }

    /// If `condition` holds, this button has the focus when its screen opens.
    pub fn autofocus_if(&mut self, condition: bool) -> &mut Self {
        self.insert_if(AutoFocus, condition)
    }

    /// Updates `entity` and its descendants. Reused entities keep their focus and their
    /// identity in the accessibility tree.
    pub(super) fn apply_to(self, world: &mut World, entity: Entity) {
        let mut unused_children =
            world.get::<Children>(entity).map(|children| children.to_vec()).unwrap_or_default();
        let mut entity_mut = world.entity_mut(entity);
        self.inserters.into_iter().for_each(|insert| insert(&mut entity_mut));
        entity_mut.insert(self.bundle_types);

        let mut children = Vec::new();
        for node in self.children {
            let reusable_index = unused_children
                .iter()
                .position(|child| world.get(*child) == Some(&node.bundle_types));
            let child = match reusable_index {
                Some(index) => unused_children.remove(index),
                None => world.spawn(ChildOf(entity)).id(),
            };
            node.apply_to(world, child);
            children.push(child);
        }
        unused_children.into_iter().for_each(|child| _ = world.despawn(child));
        if world.get::<Children>(entity).is_some_and(|current| **current != children) {
            world.entity_mut(entity).replace_children(&children);
        }
    }
}
