//! A recording together with the result that it must reproduce.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActiveGame, GameStatus, PlayerId, Recording, ReplayError, Scores, TickCount};

/// The score and state checksum at the end of a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExpectedResult {
    pub score: u32,
    pub checksum: u32,
}

impl ExpectedResult {
    pub fn from_world(world: &mut World) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(world.resource::<GameStatus>().as_str().as_bytes());
        checksum.update(&world.resource::<TickCount>().to_le_bytes());
        for value in (world.resource::<ActiveGame>().get_mode().get_checksum_values)(world) {
            checksum.update(&value.to_le_bytes());
        }
        Self { score: world.resource::<Scores>().get(PlayerId::ONE), checksum: checksum.finalize() }
    }

    /// Compares `self` with the result in `world`, which must have run the entire recording.
    pub fn verify(self, world: &mut World) -> Result<(), ReplayError> {
        if Self::from_world(world) == self { Ok(()) } else { Err(ReplayError::ChecksumMismatch) }
    }
}

/// A recording and its expected result.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub recording: Recording,
    pub expected_result: ExpectedResult,
}

impl Replay {
    pub fn from_world(world: &mut World) -> Self {
        Self {
            recording: world.resource::<ActiveGame>().recording.clone(),
            expected_result: ExpectedResult::from_world(world),
        }
    }
}
