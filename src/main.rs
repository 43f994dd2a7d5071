//! Entry points of the native `orchard` binary and the WebAssembly build.

// `scripts/package` sets this for the Windows program that opens no console.
#![cfg_attr(no_console, windows_subsystem = "windows")]

use orchard_arcade::{modes::MODES, seed::generate_seed};
#[cfg(feature = "shell")]
use orchard_arcade::{modes::presentation_plugin, shell};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    #[cfg(feature = "shell")]
    let open_window = |link, watched_bot| {
        let mut app = shell::create_window_app(MODES, presentation_plugin, Ok(link));
        if let Some((config, bot)) = watched_bot {
            shell::session::watch_bot_at_startup(&mut app, config, bot);
        }
        Some(app.run())
    };
    #[cfg(not(feature = "shell"))]
    let open_window = |_, _| None;
    orchard_arcade::cli::run(MODES, generate_seed(), open_window)
}

#[cfg(target_arch = "wasm32")]
fn main() {
    let link =
        orchard_arcade::sim::DeepLink::from_url(&shell::get_page_url(), MODES, generate_seed());
    shell::create_window_app(MODES, presentation_plugin, link).run();
}
