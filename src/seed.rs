//! Seeds and ids that differ on every call. No rule may use them.

use std::hash::{BuildHasher, RandomState};

use web_time::{SystemTime, UNIX_EPOCH};

/// The standard library's hasher has a random key on the desktop. In the page, the time supplies the entropy.
pub fn generate_id() -> u64 {
    RandomState::new().hash_one(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
}

/// A seed of nine digits at most, for a game that the player named none for.
pub fn generate_seed() -> u64 {
    generate_id() % 1_000_000_000
}
