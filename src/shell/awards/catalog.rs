//! What each mode declares, and which of it the player has earned.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Progress, Statistic,
    arcade::ARCADE_ACHIEVEMENTS,
    statistics::{COMMON_STATISTICS, TIME_STATISTIC},
};
use crate::{
    shell::save::{SaveData, SaveFile},
    sim::{ActiveGame, ModeDescriptor, ModeRegistry},
};

/// The prefix of the ids of the achievements that belong to no mode.
pub const ARCADE_GROUP_ID: &str = "arcade";

#[derive(Clone, Copy, Default)]
pub struct ModeAwards {
    pub statistics: &'static [Statistic],
    /// Each name, target and measure. A measure must never decrease as the saved data grows.
    pub achievements: &'static [(&'static str, u32, fn(&Progress) -> u32)],
    pub cosmetics: &'static [Cosmetic],
}

pub struct Cosmetic {
    /// Its Fluent id is `cosmetic-NAME`, and its picture is `preview-NAME`.
    pub name: &'static str,
    /// The id of the achievement that unlocks it.
    pub achievement_id: &'static str,
}

/// An achievement, and the player's progress toward it.
#[derive(Clone, PartialEq)]
pub struct Achievement {
    /// `GROUP-NAME`, which names its medal. Its Fluent id is `award-ID`.
    pub id: String,
    pub value: u32,
    pub target: u32,
}

impl Achievement {
    pub fn is_earned(&self) -> bool {
        self.value >= self.target
    }
}

#[derive(Resource, Default)]
pub struct AwardsRegistry(BTreeMap<&'static str, ModeAwards>);

impl AwardsRegistry {
    pub fn get_awards(&self, mode: &ModeDescriptor) -> ModeAwards {
        self.0.get(mode.id).copied().unwrap_or_default()
    }

    pub fn iter_statistics(
        &self,
        mode: &ModeDescriptor,
    ) -> impl Iterator<Item = &'static Statistic> + use<> {
        // A turn-based game runs no ticks while the player thinks, so they do not measure its time.
        let time_statistic = (!mode.can_undo).then_some(&TIME_STATISTIC);
        COMMON_STATISTICS.iter().chain(time_statistic).chain(self.get_awards(mode).statistics)
    }

    /// Returns those of the whole arcade, and then those of each mode.
    pub fn list_achievements(&self, data: &SaveData, modes: ModeRegistry) -> Vec<Achievement> {
        let progress = Vec::from_iter(modes.iter().map(|mode| Progress::new(data, mode)));
        let create_achievement = |group_id: &str, name: &str, target, value| Achievement {
            id: format!("{group_id}-{name}"),
            value,
            target,
        };
        let mut achievements =
            Vec::from_iter(ARCADE_ACHIEVEMENTS.map(|(name, target, measure)| {
                create_achievement(ARCADE_GROUP_ID, name, target, measure(&progress))
            }));
        for progress in &progress {
            for (name, target, measure) in self.get_awards(progress.mode).achievements {
                achievements.push(create_achievement(
                    progress.mode.id,
                    name,
                    *target,
                    measure(progress),
                ));
            }
        }
        achievements
    }
}

pub trait AwardsAppExt {
    fn add_awards(&mut self, mode_id: &'static str, awards: ModeAwards) -> &mut Self;
}

impl AwardsAppExt for App {
    fn add_awards(&mut self, mode_id: &'static str, awards: ModeAwards) -> &mut Self {
        self.world_mut().resource_mut::<AwardsRegistry>().0.insert(mode_id, awards);
        self
    }
}

#[derive(SystemParam)]
pub struct SelectedCosmetic<'w> {
    game: Res<'w, ActiveGame>,
    save: Res<'w, SaveFile>,
    registry: Res<'w, AwardsRegistry>,
}

impl SelectedCosmetic<'_> {
    /// Returns the element of `variants`, which follow the order of the mode's cosmetics, that the
    /// player has selected. A match uses none, since its looks tell the players apart.
    pub fn select_variant<'a, T>(&self, variants: &'a [T]) -> Option<&'a T> {
        let mode = self.game.get_mode();
        let name =
            self.save.cosmetics.get(mode.id).filter(|_| !self.game.get_config().is_versus())?;
        variants.get(
            self.registry
                .get_awards(mode)
                .cosmetics
                .iter()
                .position(|cosmetic| cosmetic.name == name)?,
        )
    }
}
