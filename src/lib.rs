//! Five small games in one Bevy app.
//!
//! [`sim::SimulationPlugin`] is the rules alone. With the `shell` feature, `shell::ShellPlugin` adds
//! rendering, audio, input and menus. Both get the games from [`modes::MODES`].

// Some fields and messages of the rules are read only by the views.
#![cfg_attr(not(feature = "shell"), allow(dead_code))]

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod files;
pub mod grid;
pub mod modes;
pub mod seed;
#[cfg(feature = "shell")]
pub mod shell;
pub mod sim;
#[cfg(not(target_arch = "wasm32"))]
mod site;
