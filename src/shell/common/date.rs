//! The player's local date and time.

use time::{OffsetDateTime, UtcOffset};

use crate::sim::LocalDate;

impl LocalDate {
    pub fn today() -> Self {
        Self::from_date(convert_to_local_time(OffsetDateTime::now_utc().unix_timestamp()).date())
            .unwrap_or(Self(0))
    }
}

fn convert_to_local_time(seconds: i64) -> OffsetDateTime {
    let instant =
        OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let offset = UtcOffset::local_offset_at(instant).unwrap_or(UtcOffset::UTC);
    instant.checked_to_offset(offset).unwrap_or(instant)
}

/// Formats the Unix timestamp `seconds` as a local `YYYY-MM-DD HH:MM`.
pub fn format_local_time(seconds: i64) -> String {
    let time = convert_to_local_time(seconds);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}
