//! The z coordinate of each layer, back to front.

pub const FIELD: f32 = 0.0;
pub const BRICKS: f32 = 1.0;
pub const DARKNESS: f32 = 1.5;
pub const PICKUPS: f32 = 1.7;
pub const PADDLE: f32 = 2.0;
pub const TRAIL: f32 = 3.0;
pub const BALL: f32 = 4.0;
pub const TEXT: f32 = 5.0;
