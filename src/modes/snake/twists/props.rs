//! The things that twists put on the board, and the system parameter that places them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    kinds::{Twist, TwistTriggered},
    placement::{RING_OFFSETS, is_safe_to_block},
};
use crate::{
    grid::{Board, Body, Cell, Direction, MoveState, Occupancy, Segment},
    sim::{GameRng, InGame},
};

/// No obstacle appears nearer to a head than this many moves.
const MIN_HEAD_DISTANCE: u16 = 4;
/// A crowded board gets no obstacle once this many random cells have been refused.
const MAX_PLACEMENT_ATTEMPTS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PropKind {
    Key,
    Toadstool,
    Puffball,
    SwollenPuffball,
    Thorns,
    ShedSkin,
    Vane(Direction),
    Ice,
    Hedgehog(Direction),
}

impl PropKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Toadstool => "toadstool",
            Self::Puffball | Self::SwollenPuffball => "puffball",
            Self::Thorns => "thorns",
            Self::ShedSkin => "skin",
            Self::Vane(_) => "vane",
            Self::Ice => "ice",
            Self::Hedgehog(_) => "hedgehog",
        }
    }

    pub fn get_direction(self) -> Option<Direction> {
        match self {
            Self::Vane(direction) | Self::Hedgehog(direction) => Some(direction),
            _ => None,
        }
    }

    pub(super) fn to_occupancy(self) -> Occupancy {
        match self {
            Self::Key | Self::Toadstool | Self::Vane(_) | Self::Ice => Occupancy::ITEM,
            _ => Occupancy::ITEM | Occupancy::WALL,
        }
    }
}

/// A cell holds one at most.
#[derive(Component, Clone, Copy)]
#[require(InGame)]
pub struct Prop {
    pub kind: PropKind,
    pub cell: Cell,
    /// It is removed after this many more moves, or never.
    pub moves_left: Option<u32>,
}

#[derive(SystemParam)]
pub(super) struct Lawn<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub board: Single<'w, 's, &'static mut Board>,
    pub rng: ResMut<'w, GameRng>,
    pub props: Query<'w, 's, (Entity, &'static mut Prop)>,
    snakes: Query<'w, 's, (Entity, &'static Body, &'static MoveState)>,
    segments: Query<'w, 's, &'static Segment>,
    triggers: MessageWriter<'w, TwistTriggered>,
}

/// A snake as of the current tick.
#[derive(Clone, Copy)]
pub(super) struct SnakeHead {
    pub entity: Entity,
    pub cell: Cell,
    pub heading: Direction,
    pub move_state: MoveState,
}

impl SnakeHead {
    pub fn has_eaten(&self) -> bool {
        matches!(self.move_state, MoveState::Moved { has_eaten: true, .. })
    }
}

impl Lawn<'_, '_> {
    /// Sorted by cell, as are the props below, so that query order decides nothing.
    pub fn list_heads(&self) -> Vec<SnakeHead> {
        let heads = self.snakes.iter().filter_map(|(entity, body, &move_state)| {
            let cell = self.segments.get(body.get_head_entity()).ok()?.cell;
            Some(SnakeHead { entity, cell, heading: body.heading, move_state })
        });
        let mut heads = Vec::from_iter(heads);
        heads.sort_by_key(|head| head.cell);
        heads
    }

    pub fn list_props(&self, predicate: impl Fn(PropKind) -> bool) -> Vec<(Entity, Prop)> {
        let props = self.props.iter().filter(|(_, prop)| predicate(prop.kind));
        let mut props = Vec::from_iter(props.map(|(entity, prop)| (entity, *prop)));
        props.sort_by_key(|(_, prop)| prop.cell);
        props
    }

    pub fn find_prop(&self, cell: Cell) -> Option<(Entity, Prop)> {
        self.props.iter().find(|(_, prop)| prop.cell == cell).map(|(entity, prop)| (entity, *prop))
    }

    pub fn count_apples_eaten(&self) -> usize {
        self.list_heads().iter().filter(|head| head.has_eaten()).count()
    }

    /// Returns one for each `cell_count` cells that are no walls, and at least one.
    pub fn scale_count(&self, cell_count: usize) -> usize {
        (self.board.iter_cells_without(Occupancy::WALL).count() / cell_count).max(1)
    }

    pub fn is_vacant(&self, cell: Cell) -> bool {
        (self.board[cell] - Occupancy::DEAD_END).is_empty()
    }

    /// Whether an obstacle may appear on `cell`: away from every head, and cutting off nothing.
    pub fn can_place_obstacle(&self, cell: Cell) -> bool {
        self.is_vacant(cell)
            && is_safe_to_block(&self.board, cell)
            && self
                .list_heads()
                .iter()
                .all(|head| head.cell.get_manhattan_distance(cell) >= MIN_HEAD_DISTANCE)
    }

    /// Returns a random cell that passes `can_place_obstacle`.
    pub fn choose_obstacle_cell(&mut self) -> Option<Cell> {
        let (width, height) = (self.board.width as u32, self.board.height as u32);
        (0..MAX_PLACEMENT_ATTEMPTS).find_map(|_| {
            let cell = Cell::new(
                self.rng.random_below(width) as i16,
                self.rng.random_below(height) as i16,
            );
            self.can_place_obstacle(cell).then_some(cell)
        })
    }

    /// Like `choose_obstacle_cell`, one or two cells from `center` in a straight or diagonal line.
    pub fn choose_obstacle_cell_near(&mut self, center: Cell) -> Option<Cell> {
        let offsets = RING_OFFSETS.into_iter().flat_map(|(x, y)| [(x, y), (2 * x, 2 * y)]);
        let cells = offsets.filter_map(|offset| self.board.get_offset_cell(center, offset));
        let cells = Vec::from_iter(cells.filter(|cell| self.can_place_obstacle(*cell)));
        self.rng.choose_item(cells.into_iter())
    }

    pub fn choose_direction(&mut self) -> Direction {
        Direction::ALL[self.rng.random_below(4) as usize]
    }

    pub fn spawn_prop(&mut self, kind: PropKind, cell: Cell, moves_left: Option<u32>) {
        self.board[cell].insert(kind.to_occupancy());
        self.commands.spawn(Prop { kind, cell, moves_left });
    }

    /// Spawns a lasting prop on a random cell, if there is room.
    pub fn scatter_prop(&mut self, kind: PropKind) {
        if let Some(cell) = self.choose_obstacle_cell() {
            self.spawn_prop(kind, cell, None);
        }
    }

    pub fn replace_prop(&mut self, entity: Entity, new_prop: Prop) {
        if let Ok((_, mut prop)) = self.props.get_mut(entity) {
            self.board[prop.cell].remove(prop.kind.to_occupancy());
            self.board[new_prop.cell].insert(new_prop.kind.to_occupancy());
            *prop = new_prop;
        }
    }

    pub fn remove_prop(&mut self, (entity, prop): (Entity, Prop)) {
        self.board[prop.cell].remove(prop.kind.to_occupancy());
        self.commands.entity(entity).despawn();
    }

    pub fn report_trigger(&mut self, twist: Twist, cell: Cell) {
        self.triggers.write(TwistTriggered(twist, cell));
    }
}

/// Removes the props whose time is up, and those whose cell a match's hedge has taken.
pub(super) fn expire_props(mut lawn: Lawn) {
    for (entity, mut prop) in lawn.list_props(|_| true) {
        prop.moves_left = prop.moves_left.map(|moves_left| moves_left - 1);
        match prop.moves_left {
            _ if !lawn.board[prop.cell].contains(Occupancy::ITEM) => {
                lawn.commands.entity(entity).despawn()
            }
            Some(0) => lawn.remove_prop((entity, prop)),
            Some(_) => lawn.replace_prop(entity, prop),
            None => {}
        }
    }
}
