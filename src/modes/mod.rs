//! The only list of modes.

pub mod breakout;
pub mod dino;
pub mod mole;
pub mod snake;
pub mod suika;
pub mod worm;

use crate::sim::ModeRegistry;

/// In menu order.
pub const MODES: ModeRegistry =
    ModeRegistry(&[snake::MODE, dino::MODE, worm::MODE, suika::MODE, breakout::MODE]);

/// Adds each mode's view and controls.
#[cfg(feature = "shell")]
pub fn presentation_plugin(app: &mut bevy::app::App) {
    app.add_plugins((
        snake::view::plugin,
        dino::view::plugin,
        worm::view::plugin,
        suika::view::plugin,
        breakout::view::plugin,
    ));
}
