//! Worm input: steering, and the action that toggles the layer.

use bevy::prelude::*;

use super::{SetLayer, rules::ID};
use crate::{
    grid::{Body, Layer, controls::handle_steering_input},
    shell::{common::InputAction, input::FrameInput, view::ViewAppExt},
    sim::InputQueue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_controls(ID, (handle_steering_input, toggle_layer));
}

/// Returns the most recently requested layer, including commands still in `input_queue`.
pub(super) fn get_requested_layer(body: &Body, input_queue: &InputQueue) -> Layer {
    input_queue.iter_actions().last().map_or(body.layer, |SetLayer(layer)| layer)
}

fn toggle_layer(input: Res<FrameInput>, worm: Single<&Body>, mut input_queue: ResMut<InputQueue>) {
    for _ in input.presses.iter().filter(|action| **action == InputAction::Confirm) {
        let opposite_layer = match get_requested_layer(&worm, &input_queue) {
            Layer::Surface => Layer::Underground,
            Layer::Underground => Layer::Surface,
        };
        input_queue.replace(SetLayer(opposite_layer));
    }
}
