//! Collects keyboard, gamepad, mouse and touch input into one ordered `FrameInput` per frame.

mod gamepad;
mod keyboard;
mod players;
mod pointer;
mod ramp;
mod state;

pub use keyboard::PendingRebind;
pub use players::PlayerAssignments;
pub use pointer::SWIPE_LENGTH;
pub use ramp::SpeedRamp;
pub use state::{FrameInput, InputDevice, PointerPhase, PointerSample};

use bevy::prelude::*;

use super::{common::AppSystems, platform};

pub(super) fn plugin(app: &mut App) {
    let clear_frame_input = |mut input: ResMut<FrameInput>| *input = FrameInput::default();
    app.init_resource::<FrameInput>()
        .init_resource::<PendingRebind>()
        .init_resource::<PlayerAssignments>()
        .insert_resource(if platform::starts_with_touch() {
            InputDevice::Touch
        } else {
            InputDevice::Keyboard
        })
        .add_systems(
            PreUpdate,
            (
                clear_frame_input,
                keyboard::read_keyboard,
                gamepad::read_gamepads,
                pointer::read_pointers,
                players::claim_vacant_seats,
                players::assign_players,
            )
                .chain()
                .in_set(AppSystems::ReadInput),
        )
        // Again, for the hints of a game that has started in this frame.
        .add_systems(Update, players::assign_players.before(AppSystems::BuildUi));
}
