//! Calendar dates, which select the daily challenges.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Date, Duration, OffsetDateTime};

/// A date in the player's time zone, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LocalDate(pub u32);

#[derive(Debug, thiserror::Error)]
#[error("'{0}' is not a date from 1970 on, written as YYYY-MM-DD")]
pub struct InvalidDate(pub String);

impl LocalDate {
    /// Returns `None` for a date before 1970.
    pub fn from_date(date: Date) -> Option<Self> {
        (date - OffsetDateTime::UNIX_EPOCH.date()).whole_days().try_into().ok().map(Self)
    }

    /// Returns 0 for a Monday, up to 6 for a Sunday.
    pub fn get_weekday_index(self) -> usize {
        self.to_date().weekday().number_days_from_monday().into()
    }

    fn to_date(self) -> Date {
        OffsetDateTime::UNIX_EPOCH.date().saturating_add(Duration::days(self.0.into()))
    }
}

impl FromStr for LocalDate {
    type Err = InvalidDate;

    fn from_str(text: &str) -> Result<Self, InvalidDate> {
        let parse_parts = || {
            let [year, month, day] = *Vec::from_iter(text.trim().split('-')).as_array()?;
            let month = month.parse::<u8>().ok()?.try_into().ok()?;
            Self::from_date(
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?,
            )
        };
        parse_parts().ok_or_else(|| InvalidDate(text.into()))
    }
}

impl fmt::Display for LocalDate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.to_date())
    }
}
