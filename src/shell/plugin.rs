//! Adds every part of the shell to the app.

use bevy::{input::InputSystems, prelude::*};

use super::{
    Storage, accessibility, atlas, audio, common::AppSystems, editor, host, input, layout,
    localization, navigation, power_saving, save, screens, session, toast, ui, view,
};
use crate::sim::{ModeRegistry, SimulationPlugin};

/// Adds the simulation and its presentation. Requires Bevy's `DefaultPlugins`.
pub struct ShellPlugin {
    pub modes: ModeRegistry,
    /// Adds the views and controls of those modes.
    pub presentation: fn(&mut App),
    pub storage: Storage,
}

impl Plugin for ShellPlugin {
    fn build(&self, app: &mut App) {
        use AppSystems::*;
        app.insert_resource(self.storage.clone())
            .configure_sets(
                PreUpdate,
                (ReadInput, UiInput, GameInput, FilterActions, HandleActions)
                    .chain()
                    .after(InputSystems),
            )
            .configure_sets(Update, (SyncViews, Animate, Effects, BuildUi).chain())
            .add_plugins((
                (SimulationPlugin(self.modes), navigation::plugin),
                toast::plugin,
                save::plugin,
                localization::plugin,
                atlas::plugin,
                layout::plugin,
                input::plugin,
                screens::plugin,
                ui::plugin,
                (session::plugin, editor::plugin),
                view::plugin,
                audio::plugin,
                accessibility::plugin,
                power_saving::plugin,
                host::plugin,
            ));
        (self.presentation)(app);
    }
}
