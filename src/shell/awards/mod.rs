//! Lifetime statistics, achievements and cosmetics (docs/awards.md). An achievement is a function of
//! the saved data and is never stored, so scores from any version or import count toward it.

mod arcade;
mod catalog;
mod progress;
mod statistics;

pub use catalog::{
    ARCADE_GROUP_ID, Achievement, AwardsAppExt, AwardsRegistry, Cosmetic, ModeAwards,
    SelectedCosmetic,
};
pub use progress::Progress;
pub use statistics::{Aggregation, Prominence, Statistic, has_won};
