//! Signals, and the error messages for a window that cannot be opened.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::{Level, LogPlugin},
    prelude::*,
    winit::EventLoopProxyWrapper,
};

use crate::shell::platform::{EVENT_LOOP, wake_app};

/// Set by Ctrl-C, SIGTERM and SIGHUP.
static IS_TERMINATED: AtomicBool = AtomicBool::new(false);

/// Bevy panics if it cannot create a window or a renderer. Each entry is the panic message's
/// prefix and the error to print instead.
const START_FAILURES: [(&str, &str); 2] = [
    (
        "Failed to build event loop",
        "there is no display to open a window on; `orchard sim` and `orchard bot` need none",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found; install a Vulkan driver, such as mesa-vulkan-drivers",
    ),
];

pub fn configure_plugins(default_plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        if let Some((_, advice)) =
            START_FAILURES.iter().find(|(prefix, _)| message.starts_with(prefix))
        {
            eprintln!("orchard: {advice}");
            std::process::exit(1);
        }
        previous_hook(panic);
    }));
    // Bevy's handler exits with an error status, and skips saving on a second signal, which a
    // terminal hangup sends.
    let _ = ctrlc::set_handler(|| {
        IS_TERMINATED.store(true, Ordering::Relaxed);
        wake_app();
    });
    default_plugins
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        EVENT_LOOP.get_or_init(|| (**proxy).clone());
    }
    app.add_systems(Update, exit_on_signal);
}

fn exit_on_signal(mut exits: MessageWriter<AppExit>) {
    if IS_TERMINATED.load(Ordering::Relaxed) {
        exits.write(AppExit::Success);
    }
}
