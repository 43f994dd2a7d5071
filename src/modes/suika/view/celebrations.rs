//! Announces a chain as it builds, and the first of each large fruit in a game.

use bevy::prelude::*;

use super::fruit::FRUIT_ENTRIES;
use crate::{
    modes::suika::{FruitQueue, Jar, Tier, controls::DropAim, merge::FruitMerged},
    shell::{
        atlas::common,
        audio::{Note, PlaySound, SoundEffect, Timbre},
        localization::Localization,
        theme::SUN,
        view::{SpawnFloatingText, SpawnParticles},
    },
    sim::ActiveGame,
};

const FIRST_FRUIT_SOUND: SoundEffect = SoundEffect::new(&[
    Note::new(79, Timbre::BELL, 0.5, 0.2).with_delay(0.12),
    Note::new(84, Timbre::BELL, 0.5, 0.2).with_delay(0.22),
    Note::new(88, Timbre::BELL, 1.0, 0.22).with_delay(0.32),
]);

pub(super) fn celebrate_merges(
    mut merges: MessageReader<FruitMerged>,
    roots: Query<(&DropAim, &Transform)>,
    fruit_queues: Query<&FruitQueue>,
    game: Res<ActiveGame>,
    jar: Res<Jar>,
    localization: Res<Localization>,
    mut particles: MessageWriter<SpawnParticles>,
    mut floating_texts: MessageWriter<SpawnFloatingText>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for merge in merges.read().filter(|merge| !game.get_config().get_roster().is_bot(merge.player))
    {
        let root = roots.iter().find(|(aim, _)| aim.player == merge.player);
        let Some(((_, root), queue)) =
            root.zip(fruit_queues.iter().find(|queue| queue.player == merge.player))
        else {
            continue;
        };
        let to_view = |position: Vec2| root.transform_point(position.extend(0.0)).truncate();
        if merge.chain_length > 1 {
            let position = to_view(
                merge.position.with_x(merge.position.x.clamp(90.0, jar.width - 90.0))
                    + 55.0 * Vec2::Y,
            );
            let text =
                localization.format_text("suika-chain", [("length", merge.chain_length.into())]);
            floating_texts.write(SpawnFloatingText {
                position,
                height: 34.0 + 4.0 * merge.chain_length.min(6) as f32,
                text,
            });
        }
        let is_first = |tier: &Tier| {
            tier.0 >= Tier::DROPPABLE_COUNT && queue.tier_counts[usize::from(tier.0)] == 1
        };
        if let Some(tier) = merge.tier.get_next_tier().filter(is_first) {
            let name = localization.get_text(FRUIT_ENTRIES[usize::from(tier.0)].name_id);
            let text = localization.format_text("suika-first", [("fruit", name.into())]);
            let position = to_view(Vec2::new(jar.width / 2.0, 0.72 * jar.limit_height));
            floating_texts.write(SpawnFloatingText { position, height: 42.0, text });
            let (position, size) = (to_view(merge.position), 2.0 * tier.get_radius());
            particles.write(SpawnParticles {
                position,
                size,
                region: common::STAR,
                color: SUN,
                count: 6 + tier.0,
            });
            sounds.write(PlaySound(&FIRST_FRUIT_SOUND));
        }
    }
}
