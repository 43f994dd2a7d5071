//! Components with which a view asks for parts of the HUD. They go on the `ViewRoot`.

use bevy::prelude::{Component, *};

use crate::{
    shell::{atlas::AtlasRegion, common::InputAction},
    sim::PlayerCommand,
};

#[derive(Clone, Copy, PartialEq)]
pub struct ModeButton {
    pub input_action: InputAction,
    pub icon: AtlasRegion,
    pub label_id: &'static str,
    /// Whether a press would do anything. If not, the button is drawn pale.
    pub is_available: bool,
}

impl ModeButton {
    pub const fn new(input_action: InputAction, icon: AtlasRegion, label_id: &'static str) -> Self {
        Self { input_action, icon, label_id, is_available: true }
    }
}

/// Mode-specific buttons. The mode's view inserts this on the `ViewRoot`.
#[derive(Component, Clone, Default, PartialEq)]
pub struct ModeButtons(pub Vec<ModeButton>);

/// The winning score, in a mode that has one. The mode's view inserts it on the `ViewRoot`.
#[derive(Component)]
pub struct TargetScore(pub u32);

/// Whether the game is still waiting for its first direction. Inserted on the `ViewRoot` of
/// modes that wait for one.
#[derive(Component, PartialEq)]
pub struct StartPrompt(pub bool);

/// Whether the mouse should be confined to the window while the game is played.
#[derive(Component, PartialEq)]
pub struct ConfineCursor(pub bool);

/// The message id of a level-specific tip. Inserted on the `ViewRoot`.
#[derive(Component)]
pub struct LevelTip(pub &'static str);

/// Whether only bots are still playing, in which case the game runs faster.
#[derive(Component, Default, PartialEq)]
pub struct Spectating(pub bool);

/// The message id of an instruction, which takes the place of the start prompt.
#[derive(Component, PartialEq)]
pub struct CoachPrompt(pub Option<&'static str>);

/// A thing of the game, with its picture.
#[derive(Clone, PartialEq)]
pub struct LegendEntry {
    pub image: AtlasRegion,
    /// The Fluent ids of its name and its effect are this, and this with the suffix `-about`.
    pub message_id: String,
    /// How many of it the player has, or would have.
    pub count: u32,
}

/// What the legend lists before the tiles of the mode's levels.
#[derive(Component, PartialEq)]
pub struct HeldItems(pub Vec<LegendEntry>);

/// The game waits until the player has sent the command of one entry.
#[derive(Component)]
pub struct PendingChoice {
    pub title_id: &'static str,
    pub entries: Vec<(LegendEntry, PlayerCommand)>,
}
