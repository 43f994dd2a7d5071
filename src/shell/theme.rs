//! The color palette and the UI themes.

use bevy::prelude::*;

pub const fn color_from_hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

pub const CREAM: Color = color_from_hex(0xFFF6E3);
pub const DARK_BROWN: Color = color_from_hex(0x3A2E2A);
pub const GRASS_LIGHT: Color = color_from_hex(0xB5DB6B);
pub const GRASS: Color = color_from_hex(0xA9D25E);
pub const LEAF: Color = color_from_hex(0x2F7D4F);
pub const APPLE: Color = color_from_hex(0xE5483F);
pub const SUN: Color = color_from_hex(0xFFC23D);
pub const ORANGE: Color = color_from_hex(0xFF9330);
pub const SKY: Color = color_from_hex(0xBFE6F2);
pub const SOIL: Color = color_from_hex(0x8A5A3C);
pub const PLUM: Color = color_from_hex(0x6C4BB6);
pub const SHADOW: Color = Color::srgba(0.23, 0.18, 0.16, 0.24);

/// The UI colors. Both text colors have a contrast ratio of at least 4.5:1 on every
/// background.
#[derive(Clone, Copy)]
pub struct Theme {
    pub text_color: Color,
    pub secondary_text_color: Color,
    pub panel: PanelColors,
    pub button: PanelColors,
    pub primary: PanelColors,
    pub focus_color: Color,
}

#[derive(Clone, Copy)]
pub struct PanelColors {
    pub background: Color,
    pub border: Color,
}

impl Theme {
    pub const ORCHARD: Self = Self {
        text_color: DARK_BROWN,
        secondary_text_color: color_from_hex(0x66452F),
        panel: PanelColors { background: CREAM, border: color_from_hex(0xD2A873) },
        button: PanelColors {
            background: color_from_hex(0xFFE9BC),
            border: color_from_hex(0xCF9F5E),
        },
        primary: PanelColors { background: SUN, border: color_from_hex(0xC9861A) },
        focus_color: PLUM,
    };

    pub const HIGH_CONTRAST: Self = Self {
        text_color: Color::BLACK,
        secondary_text_color: Color::BLACK,
        panel: PanelColors { background: Color::WHITE, border: Color::BLACK },
        button: PanelColors { background: Color::WHITE, border: Color::BLACK },
        primary: PanelColors { background: color_from_hex(0xFFE14D), border: Color::BLACK },
        focus_color: color_from_hex(0x1D2BD6),
    };
}
