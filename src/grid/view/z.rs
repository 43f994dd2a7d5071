//! The z coordinate of each layer, back to front.

pub const GROUND: f32 = 0.0;
pub const MARKERS: f32 = 1.0;
pub const WALLS: f32 = 2.0;
pub const UNDERGROUND: f32 = 4.0;
pub const FOOD: f32 = 5.0;
pub const BODY: f32 = 6.0;
pub const HEAD: f32 = 7.0;
pub const ENEMIES: f32 = 8.0;
pub const OVERVIEW: f32 = 40.0;
