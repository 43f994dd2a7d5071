//! User settings.

use serde::{Deserialize, Serialize};

use crate::shell::{
    common::{KeyBindings, Language},
    platform,
    theme::Theme,
};

/// The selectable game speeds, in percent.
pub const SPEED_PERCENTS: [u8; 6] = [50, 60, 70, 80, 90, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` uses the system locale.
    pub language: Option<Language>,
    /// From 0 to 10.
    pub effects_volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    #[serde(rename = "speed")]
    pub speed_percent: u8,
    /// `None` uses the browser's `prefers-reduced-motion`.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    #[serde(rename = "touch_pad")]
    pub virtual_dpad: bool,
    pub vibration: bool,
    pub fullscreen: bool,
    #[serde(rename = "keys")]
    pub key_bindings: KeyBindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            effects_volume: 8,
            music_volume: 6,
            muted: false,
            speed_percent: 100,
            reduced_motion: None,
            high_contrast: false,
            virtual_dpad: false,
            vibration: true,
            fullscreen: false,
            key_bindings: KeyBindings::default(),
        }
    }
}

impl Settings {
    /// Returns the speed clamped to 50..=100, because the file may have been edited.
    pub fn get_speed_percent(&self) -> u8 {
        self.speed_percent.clamp(SPEED_PERCENTS[0], 100)
    }

    pub fn is_motion_reduced(&self) -> bool {
        self.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion)
    }

    /// Returns the amplitude multiplier for decorative animation: 0 with reduced motion, else
    /// 1.
    pub fn get_motion_scale(&self) -> f32 {
        if self.is_motion_reduced() { 0.0 } else { 1.0 }
    }

    pub fn get_theme(&self) -> Theme {
        if self.high_contrast { Theme::HIGH_CONTRAST } else { Theme::ORCHARD }
    }
}
