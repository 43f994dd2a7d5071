//! Registers the system that builds a screen, with the conditions on which it runs.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use crate::shell::{
    WindowLayout, common::Screen, input::InputDevice, localization::Localization, save::SaveFile,
};

/// The systems that describe a screen with a `UiBuilder`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BuildScreenSystems;

/// A run condition: a screen was entered, or a resource of `UiBuilder` changed.
pub(super) fn is_ui_outdated(
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    layout: Res<WindowLayout>,
    save: Res<SaveFile>,
    localization: Res<Localization>,
    device: Res<InputDevice>,
) -> bool {
    transitions.read().count() > 0
        || layout.is_changed()
        || save.is_changed()
        || localization.is_changed()
        || device.is_changed()
}

pub(super) trait ScreenAppExt {
    /// Adds the `system` of a screen that displays no changing state beyond `UiBuilder`'s.
    fn add_screen<M>(
        &mut self,
        screen: impl Into<Screen>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Adds the `system` of a screen that also displays the resource `R`.
    fn add_screen_with_resource<R: Resource, M>(
        &mut self,
        screen: impl Into<Screen>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl ScreenAppExt for App {
    fn add_screen<M>(
        &mut self,
        screen: impl Into<Screen>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let system = system.run_if(is_ui_outdated).run_if(in_state(screen.into()));
        self.add_systems(Update, system.in_set(BuildScreenSystems))
    }

    fn add_screen_with_resource<R: Resource, M>(
        &mut self,
        screen: impl Into<Screen>,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let system = system
            .run_if(is_ui_outdated.or_eager(resource_exists_and_changed::<R>))
            .run_if(in_state(screen.into()));
        self.add_systems(Update, system.in_set(BuildScreenSystems))
    }
}
