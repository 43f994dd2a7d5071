//! Lists, selects and checks Breakout's levels for the host.

use bevy::prelude::*;

use super::{
    BreakoutState, BreakoutTuning,
    level::{EDITIONS, Level, check_level_set, draft, parse_level_set},
};
use crate::sim::{GameConfigError, LevelFormat, ResolvedLevel, Tuning, get_nth_level};

fn select_level(source: &str, level_number: u32) -> Result<ResolvedLevel, GameConfigError> {
    let mut levels = parse_level_set(source)?;
    let first_level_index = get_nth_level(0..levels.len() as u32, level_number)?;
    let levels = levels.split_off(first_level_index as usize);
    let json = serde_json::to_string(&levels).expect("`Level` should serialize to JSON");
    let tuning = match source == LEVEL_FORMAT.built_in_source {
        true => BreakoutTuning { first_level_index, ..default() },
        false => BreakoutTuning::from_levels(levels, first_level_index),
    };
    Ok(ResolvedLevel {
        tuning_json: tuning.to_json(),
        canonical_content: format!("{json},\"skipped\":{first_level_index}}}"),
    })
}

pub(super) const LEVEL_FORMAT: LevelFormat = LevelFormat {
    built_in_source: EDITIONS[EDITIONS.len() - 1],
    list_levels: |source| Ok(parse_level_set(source)?.iter().map(Level::to_draft).collect()),
    format_levels: draft::format_level_set,
    select_level,
    checksum_seed: 0xb5c1_b98e,
    get_current_level: |world| {
        let level_index = world.query::<&BreakoutState>().single(world).ok()?.level_index;
        let levels = world.resource::<BreakoutTuning>().get_levels();
        levels.get(level_index).or(levels.last()).map(Level::to_draft)
    },
    check_levels: |source| {
        let levels = check_level_set(source)?.into_iter();
        Ok(Box::new(levels.map(|(level, warnings)| level.build_report(warnings))))
    },
    editor: draft::EDITOR_SCHEMA,
    is_sequential: true,
    has_tutorial_level: false,
    star_scores: &[],
};
