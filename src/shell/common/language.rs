//! The supported languages.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub fn to_tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn get_fluent_source(self) -> &'static str {
        match self {
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::Korean => include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
        }
    }

    /// Returns the first supported system locale, or English if there is none.
    pub(crate) fn from_system_locale() -> Self {
        let find_language = |locale: String| {
            let tag = locale.split('-').next()?;
            Self::ALL.into_iter().find(|language| language.to_tag() == tag)
        };
        sys_locale::get_locales().find_map(find_language).unwrap_or(Self::English)
    }
}
