//! Gameplay parameters of a mode. Recordings embed them, so new defaults do not affect
//! replays.

use std::{fmt::Display, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

use super::LevelParseError;

#[derive(Debug, thiserror::Error)]
pub enum TuningError {
    #[error("`{field}` is {value}, expected {min} to {max}")]
    OutOfRange { field: &'static str, value: String, min: String, max: String },
    #[error("`level` has an error at {0}")]
    Level(#[from] LevelParseError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// `field` is the value's name in the tuning's JSON.
pub fn check_range<T: PartialOrd + Display>(
    field: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), TuningError> {
    if range.contains(&value) {
        return Ok(());
    }
    let [value, min, max] = [&value, range.start(), range.end()].map(T::to_string);
    Err(TuningError::OutOfRange { field, value, min, max })
}

/// A new field needs a `#[serde(default)]` that preserves the behavior of existing recordings.
pub trait Tuning: Resource + Default + Serialize + DeserializeOwned {
    /// Checks that the rules run safely and quickly with these values, which may come from any replay.
    fn validate(&self) -> Result<(), TuningError>;

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a `Tuning` should serialize to JSON")
    }
}

/// A mode's [`Tuning`] with its type erased.
pub struct TuningSpec {
    pub(super) default_json: fn() -> String,
    pub(super) validate: fn(&str) -> Result<(), TuningError>,
    pub(super) insert_resource: fn(&mut World, &str),
}

impl TuningSpec {
    pub const fn for_type<T: Tuning>() -> Self {
        Self {
            default_json: || T::default().to_json(),
            validate: |json| serde_json::from_str::<T>(json)?.validate(),
            insert_resource: |world, json| {
                let tuning: T = serde_json::from_str(json).expect("tuning JSON should be valid");
                world.insert_resource(tuning);
            },
        }
    }
}
