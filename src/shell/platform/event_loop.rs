//! Wakes the desktop's event loop from another thread.

use std::sync::OnceLock;

use bevy::winit::{EventLoopProxy, WinitUserEvent};

pub static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Runs a frame soon, even in low-power mode.
pub fn wake_app() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // It fails only once the app has exited.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}
