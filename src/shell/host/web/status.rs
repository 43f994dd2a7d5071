//! Publishes the app's state to the page.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use wasm_bindgen::prelude::*;

use crate::shell::{
    accessibility::AccessibilityStatus,
    common::Screen,
    input::{FrameInput, InputDevice, PendingRebind},
    localization::Localization,
    platform::bindings::*,
    save::SaveFile,
    session::{Autosave, Demo, is_idle_demo},
};

pub(super) fn plugin(app: &mut App) {
    let is_gamepad_pressed = |input: Res<FrameInput>, device: Res<InputDevice>| {
        *device == InputDevice::Gamepad && !input.presses.is_empty()
    };
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        report_crash();
        world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Startup, register_save_callback)
    .add_systems(
        Last,
        (
            publish_status.run_if(resource_changed::<AccessibilityStatus>),
            publish_key_bindings
                .run_if(resource_changed::<SaveFile>.or_else(resource_changed::<PendingRebind>)),
            publish_language.run_if(resource_changed::<Localization>),
            update_wake_lock.run_if(state_changed::<Screen>),
            // A gamepad sends the page no event, but its press counts as a user gesture.
            resume_audio.run_if(is_gamepad_pressed),
        ),
    );
}

/// A hidden tab runs no frames, so the page triggers the save through a callback.
fn register_save_callback(autosave: Res<Autosave>) {
    set_save_callback(
        Closure::<dyn Fn() -> bool>::new(autosave.create_flush_callback()).into_js_value(),
    );
}

fn publish_status(status: Res<AccessibilityStatus>, demo: Option<Res<Demo>>) {
    set_status(&serde_json::to_string(&*status).unwrap_or_default(), !is_idle_demo(demo));
}

fn publish_key_bindings(save: Res<SaveFile>, pending_rebind: Res<PendingRebind>) {
    set_keys(
        &save.settings.key_bindings.iter_key_codes().collect::<Vec<_>>().join(" "),
        pending_rebind.0.is_some(),
    );
}

fn publish_language(localization: Res<Localization>) {
    set_language(localization.get_language().to_tag());
}

fn update_wake_lock(screen: Res<State<Screen>>, demo: Option<Res<Demo>>) {
    set_wake_lock(screen.to_activity().is_some() && !is_idle_demo(demo));
}
