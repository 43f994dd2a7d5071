//! The states that a search has visited, with the shortest known path to each.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    iter,
};

use super::encoding::EncodedState;
use crate::grid::Direction;

/// A resize rehashes a whole table at once, so many small shards avoid blocking a frame.
const SHARD_COUNT: usize = 251;

type FixedHasher = BuildHasherDefault<DefaultHasher>;

#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub move_count: u32,
    pub parent: EncodedState,
    /// The input applied to `parent`. `None` for the initial state.
    pub direction: Option<Direction>,
}

pub(super) struct VisitedSet {
    shards: Vec<HashMap<EncodedState, SearchNode, FixedHasher>>,
    state_count: usize,
}

impl VisitedSet {
    pub fn new() -> Self {
        Self { shards: vec![HashMap::default(); SHARD_COUNT], state_count: 0 }
    }

    pub fn state_count(&self) -> usize {
        self.state_count
    }

    pub fn get_node(&self, state: EncodedState) -> Option<&SearchNode> {
        self.shards[compute_shard_index(state)].get(&state)
    }

    /// Stores `node` if it is the shortest known path to `state`, and returns whether it was
    /// stored.
    pub fn insert_if_shorter(&mut self, state: EncodedState, node: SearchNode) -> bool {
        match self.shards[compute_shard_index(state)].entry(state) {
            Entry::Occupied(occupied) if occupied.get().move_count <= node.move_count => {
                return false;
            }
            Entry::Occupied(mut occupied) => *occupied.get_mut() = node,
            Entry::Vacant(vacant) => {
                vacant.insert(node);
                self.state_count += 1;
            }
        }
        true
    }

    pub fn reconstruct_path(&self, state: EncodedState) -> Vec<Direction> {
        let ancestors = iter::successors(self.get_node(state), |child| self.get_node(child.parent));
        let mut directions: Vec<_> = ancestors.map_while(|node| node.direction).collect();
        directions.reverse();
        directions
    }
}

fn compute_shard_index(state: EncodedState) -> usize {
    (FixedHasher::default().hash_one(state) % SHARD_COUNT as u64) as usize
}
