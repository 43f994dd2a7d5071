//! The z coordinate of each layer, back to front.

pub const JAR: f32 = 0.0;
pub const GUIDES: f32 = 1.0;
pub const FRUIT: f32 = 2.0;
pub const WARNING: f32 = 10.0;
