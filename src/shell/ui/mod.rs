//! UI toolkit for the screens. A screen describes its nodes with a [`UiBuilder`], which updates
//! the entities in place. Its buttons send [`UiAction`]s.

mod action;
mod animation;
mod builder;
mod button;
mod button_widgets;
mod containers;
mod cooldown;
mod cursor;
mod double_press;
mod focus;
mod indicators;
mod level_actions;
mod node;
mod pointer;
mod setting_rows;

pub use action::{
    ActivateButton, AwardsTab, LobbyAction, Rival, ShareTarget, StepperId, ToggleId, UiAction,
    UiActionRequest,
};
pub use animation::{ScaleIn, SlideIn};
use bevy::prelude::*;
pub use builder::{UiBuilder, column_node, row_node};
pub use button::{ActionButton, create_button, create_pointer_button, get_node_rect};
pub use cooldown::InputCooldown;
pub use focus::FocusedButton;
pub use level_actions::{EditorAction, LibraryAction, Tool};
pub use node::UiNode;

use super::common::{AppSystems, Menu, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<UiAction>()
        .add_message::<UiActionRequest>()
        .add_message::<ActivateButton>()
        .add_systems(PreUpdate, action::filter_action_requests.in_set(AppSystems::FilterActions))
        .init_resource::<focus::FocusHistory>()
        .init_resource::<InputCooldown>()
        .add_observer(cooldown::start_input_cooldown)
        .add_systems(PreUpdate, focus::record_focus.after(AppSystems::HandleActions))
        .add_systems(
            PreUpdate,
            (
                cursor::update_cursor,
                action::activate_buttons,
                cooldown::apply_input_cooldown,
                double_press::drop_double_presses,
                pointer::handle_pointer_presses,
                focus::navigate_focus.run_if(not(in_state(Screen::Game))),
            )
                .chain()
                .in_set(AppSystems::UiInput),
        )
        .add_systems(
            Update,
            (
                // A text field keeps the focus that it takes when it is spawned.
                focus::restore_focus.run_if(not(in_state(Menu::TextPrompt))),
                focus::update_focus_outline,
                animation::animate_slide_in,
                animation::animate_scale_in,
            )
                .chain()
                .after(AppSystems::BuildUi),
        );
}
