//! Game rendering. A mode's view spawns sprites as children of the [`ViewRoot`], in its own
//! units (view units), and the root is scaled to fit. View entities are separate from
//! simulation entities, so animation cannot affect gameplay.

mod background;
mod coordinates;
mod effects;
mod face;
mod ghost_canvas;
mod hud;
mod particles;
mod players;
mod presentation;
mod root;
mod scaling;
mod sky;
mod text;
mod timestep;

use bevy::prelude::*;
pub use coordinates::{ViewCoordinates, window_to_world};
pub use effects::{ContrastVisibility, ScreenShake, SquashAndStretch};
pub use face::{Expression, Face, create_eye};
pub use ghost_canvas::GhostCanvas;
pub use hud::{
    CoachPrompt, ConfineCursor, HeldItems, LegendEntry, LevelTip, ModeButton, ModeButtons,
    PendingChoice, Spectating, StartPrompt, TargetScore,
};
pub use particles::{CosmeticRng, SpawnFloatingText, SpawnParticles};
pub use players::MatchPlayers;
pub use presentation::{
    Album, AlbumEntry, LevelArt, ModePresentation, PresentationAppExt, PresentationRegistry,
    TileArt, ViewAppExt,
};
pub use root::{AddedEntities, KeepUpright, ViewOf, ViewRoot, is_view_root_added};
pub use scaling::{BoardViewport, Minimap, SidePanel};
pub use sky::DuskLighting;
pub use text::{MaxWidth, TextHeight, create_outlined_text};
pub use timestep::{SkipTick, TickGateSystems, TickInterpolation};

use super::common::AppSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PresentationRegistry>()
        .add_plugins((
            background::plugin,
            effects::plugin,
            particles::plugin,
            text::plugin,
            face::plugin,
            scaling::plugin,
        ))
        .configure_sets(
            Update,
            (AppSystems::SyncViews, AppSystems::Animate).run_if(any_with_component::<ViewRoot>),
        )
        .add_observer(root::respawn_view_root)
        .add_observer(root::despawn_view_root)
        .add_systems(Update, root::reload_on_new_round.before(AppSystems::SyncViews));
}
