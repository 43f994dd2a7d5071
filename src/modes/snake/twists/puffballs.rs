//! A puffball swells when a snake comes near, and then bursts into thorns.

use super::{
    kinds::Twist,
    placement::RING_OFFSETS,
    props::{Lawn, Prop, PropKind},
};

const CELLS_PER_PUFFBALL: usize = 50;
/// In moves.
const TRIGGER_DISTANCE: u16 = 2;
const FUSE_MOVES: u32 = 5;
const THORN_MOVES: u32 = 30;

pub(super) fn scatter_puffballs(mut lawn: Lawn) {
    (0..lawn.scale_count(CELLS_PER_PUFFBALL)).for_each(|_| lawn.scatter_prop(PropKind::Puffball));
}

pub(super) fn update_puffballs(mut lawn: Lawn) {
    let heads = lawn.list_heads();
    for (entity, prop) in
        lawn.list_props(|kind| matches!(kind, PropKind::Puffball | PropKind::SwollenPuffball))
    {
        let is_disturbed = heads
            .iter()
            .any(|head| head.cell.get_manhattan_distance(prop.cell) <= TRIGGER_DISTANCE);
        match prop.moves_left {
            None if is_disturbed => lawn.replace_prop(
                entity,
                Prop { kind: PropKind::SwollenPuffball, moves_left: Some(FUSE_MOVES), ..prop },
            ),
            Some(1) => {
                lawn.replace_prop(
                    entity,
                    Prop { kind: PropKind::Thorns, moves_left: Some(THORN_MOVES), ..prop },
                );
                for offset in RING_OFFSETS {
                    // No thorn appears right beside a head, which could not turn in time.
                    let is_fair = |cell: &_| {
                        heads.iter().all(|head| head.cell.get_manhattan_distance(*cell) > 1)
                    };
                    let cell = lawn.board.get_offset_cell(prop.cell, offset).filter(is_fair);
                    if let Some(cell) = cell.filter(|cell| lawn.is_vacant(*cell)) {
                        lawn.spawn_prop(PropKind::Thorns, cell, Some(THORN_MOVES));
                    }
                }
                lawn.scatter_prop(PropKind::Puffball);
                lawn.report_trigger(Twist::Puffballs, prop.cell);
            }
            _ => {}
        }
    }
}
