//! What a mode's view and controls see of the fixed timestep.

use bevy::prelude::*;

/// The interpolation factor between the last tick and the next, from 0 to 1.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct TickInterpolation(pub f32);

/// Skips the next tick if `true`. A mode's controls set it in [`TickGateSystems`].
#[derive(Resource, Default)]
pub struct SkipTick(pub bool);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TickGateSystems;
