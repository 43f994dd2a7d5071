//! Each new apple is locked until a snake fetches the key. A snake slides over a locked one.

use bevy::prelude::*;

use super::{
    kinds::Twist,
    props::{Lawn, PropKind},
};
use crate::grid::{Food, Occupancy, choose_food_cell};

/// On a `Food`. Its cell has `ITEM` in place of `FOOD` until the lock is open and no body is on it.
#[derive(Component, Clone, PartialEq)]
pub enum Lock {
    Closed,
    Open,
}

pub(super) fn open_locks(mut lawn: Lawn, mut locks: Query<(&Food, &mut Lock)>) {
    let mut key = lawn.list_props(|kind| kind == PropKind::Key).pop();
    let heads = lawn.list_heads();
    if let Some(taken_key) = key.take_if(|(_, key)| heads.iter().any(|head| head.cell == key.cell))
    {
        lawn.remove_prop(taken_key);
        lawn.report_trigger(Twist::Keys, taken_key.1.cell);
    }
    for (&Food(cell), mut lock) in &mut locks {
        if key.is_none() {
            *lock = Lock::Open;
        }
        if *lock == Lock::Open && !lawn.board[cell].contains(Occupancy::BODY) {
            lawn.board[cell] = (lawn.board[cell] - Occupancy::ITEM) | Occupancy::FOOD;
        }
    }
}

/// One key opens every lock. An apple stays open if there is no room for a key.
pub(super) fn lock_new_apples(mut lawn: Lawn, apples: Populated<(Entity, &Food), Without<Lock>>) {
    let mut has_key = !lawn.list_props(|kind| kind == PropKind::Key).is_empty();
    if !has_key && let Some(cell) = choose_food_cell(&lawn.board, &mut lawn.rng) {
        lawn.spawn_prop(PropKind::Key, cell, None);
        has_key = true;
    }
    for (entity, &Food(cell)) in &*apples {
        lawn.commands.entity(entity).insert(if has_key { Lock::Closed } else { Lock::Open });
        if has_key {
            lawn.board[cell] = (lawn.board[cell] - Occupancy::FOOD) | Occupancy::ITEM;
        }
    }
}
