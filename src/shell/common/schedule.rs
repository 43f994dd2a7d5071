//! The order of the systems in a frame.

use bevy::prelude::*;

/// The system sets of a frame. Input is handled before the frame's ticks and views are updated
/// after them, so a press is visible in the frame that read it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum AppSystems {
    /// Collects keyboard, gamepad and pointer events into `FrameInput`.
    ReadInput,
    /// Converts input into `UiActionRequest` messages.
    UiInput,
    /// Converts the input that the UI did not consume into the mode's commands.
    GameInput,
    /// Forwards the accepted requests as `UiAction` messages.
    FilterActions,
    HandleActions,
    /// Synchronizes the mode's view entities with the simulation.
    SyncViews,
    /// Shared systems animate the view entities that the mode has spawned.
    Animate,
    Effects,
    BuildUi,
}
