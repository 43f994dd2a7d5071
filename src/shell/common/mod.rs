//! Types that every layer of the shell may use. They depend on `sim` alone, and add no systems.

mod bindings;
mod date;
mod events;
mod input_action;
mod language;
mod messages;
mod schedule;
mod screen;
mod seat;

pub use bindings::{BINDING_SLOTS, BindingSlot, KeyBindings, READ_BOARD_SLOT};
pub use date::format_local_time;
pub use events::{GameFinished, GameLoaded, GameUnloading};
pub use input_action::InputAction;
pub use language::Language;
pub use messages::{OpenFile, OpenLink};
pub use schedule::AppSystems;
pub use screen::{Activity, Menu, Screen, SelectedMode};
pub use seat::{InputSource, KeySet, PlayerStyle, Seat};
