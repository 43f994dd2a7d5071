//! What a match shows once one of its jars has overflowed.

use bevy::prelude::*;

use super::{jar_roots::JarRoots, z};
use crate::{
    modes::suika::{FruitQueue, Jar},
    shell::{
        localization::Localization,
        view::{MatchPlayers, Spectating, create_outlined_text},
    },
};

/// On a jar's root, once its banner is spawned.
#[derive(Component)]
pub(super) struct HasBanner;

pub(super) fn mark_ended_jars(
    mut commands: Commands,
    mut spectating: Single<&mut Spectating>,
    fruit_queues: Query<&FruitQueue>,
    marked_roots: Query<(), With<HasBanner>>,
    roots: JarRoots,
    players: MatchPlayers,
    jar: Res<Jar>,
    localization: Res<Localization>,
) {
    for queue in fruit_queues.iter().filter(|queue| queue.has_ended) {
        if let Some(root) =
            roots.find_root(queue.player).filter(|root| !marked_roots.contains(*root))
        {
            let text = localization.get_text("suika-jar-full");
            let transform =
                Transform::from_xyz(jar.width / 2.0, jar.limit_height / 2.0, z::WARNING + 1.0);
            commands
                .entity(root)
                .insert(HasBanner)
                .with_child((create_outlined_text(&text, jar.width / 9.0), transform));
        }
    }
    let is_watched =
        |queue: &FruitQueue| queue.has_ended || players.get_roster().is_bot(queue.player);
    spectating.set_if_neq(Spectating(fruit_queues.iter().all(is_watched)));
}
