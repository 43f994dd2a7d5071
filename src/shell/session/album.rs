//! Adds each finished game's counts to its mode's album.

use bevy::prelude::*;

use crate::{
    shell::{save::SaveFile, view::PresentationRegistry},
    sim::{ActiveGame, PlayerId},
};

pub(super) fn update_album(world: &mut World) {
    let config = world.resource::<ActiveGame>().get_config();
    let (mode, human_count) = (config.mode, config.get_roster().human_count);
    let Some(album) = world.resource::<PresentationRegistry>().find_album(mode) else {
        return;
    };
    let counts =
        Vec::from_iter((0..human_count).map(|index| (album.count_entries)(world, PlayerId(index))));
    world.resource_mut::<SaveFile>().apply_mutation(move |data| {
        let totals = data.album_counts.entry(mode.id.into()).or_default();
        for (index, count) in counts.iter().flat_map(|counts| counts.iter().enumerate()) {
            let total = totals.entry(index).or_default();
            *total = total.saturating_add(*count);
        }
    });
}
