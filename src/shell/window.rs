//! Configures Bevy's `DefaultPlugins` for a desktop window or a web page's canvas.

use bevy::{prelude::*, window::WindowResizeConstraints};

use super::{ShellPlugin, Storage, audio, common::OpenLink, platform};
use crate::sim::{DeepLink, LinkError, ModeRegistry};

/// Creates the windowed app, which opens `link` at startup.
pub fn create_window_app(
    modes: ModeRegistry,
    presentation: fn(&mut App),
    link: Result<DeepLink, LinkError>,
) -> App {
    let window = Window {
        title: "Orchard Arcade".into(),
        name: Some("orchard-arcade".into()),
        resolution: platform::get_initial_window_size().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
        // Each queued frame adds one frame of input latency.
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The web page calls `preventDefault` only for the game's keys.
        prevent_default_event_handling: false,
        ..default()
    };
    let default_plugins =
        DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    let mut app = App::new();
    app.add_plugins((
        super::host::configure_plugins(default_plugins),
        ShellPlugin { modes, presentation, storage: Storage::open_default() },
        audio::output::plugin,
        #[cfg(not(target_arch = "wasm32"))]
        super::host::window_size_plugin,
    ));
    app.world_mut().write_message(OpenLink(link));
    app
}
