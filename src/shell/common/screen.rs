//! The app's states: what is running, which menu is open, and the screen that results.

use bevy::prelude::*;

use crate::sim::ModeDescriptor;

/// What the simulation is running for. It is unchanged while a [`Menu`] covers it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    None,
    Playing,
    Replay,
    /// A bot is playing.
    Demo,
    /// A saved game or a replay is being fast-forwarded, or the art is downloading.
    Loading,
}

/// The menu that receives input.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    None,
    #[default]
    Main,
    Options,
    /// The flags of one option, such as Snake's twists.
    FlagPicker,
    /// Where the players of a match join.
    Lobby,
    /// The choice of a ghost to race.
    Race,
    HighScores,
    Album,
    /// Achievements, statistics and cosmetics.
    Awards,
    /// What the pieces of the paused game do.
    Legend,
    /// A `PendingChoice`.
    Choice,
    /// The levels of a campaign.
    CampaignMap,
    /// Built-in levels outside a campaign, or the levels of a set.
    LevelSelect,
    /// The player's own, opened and received level sets.
    Library,
    Editor,
    /// The name, size and set of the level in the editor.
    LevelDetails,
    /// A `TextPrompt`.
    TextPrompt,
    SavedGames,
    /// A `ConfirmPrompt`.
    Confirm,
    Settings,
    KeyBindings,
    Pause,
    Result,
    Share,
    QrCode,
    /// The result without buttons, while it is captured as an image.
    Picture,
}

/// What the player sees: the open [`Menu`], or else the [`Activity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Menu(Menu),
    Game,
    Replay,
    Demo,
    Loading,
}

impl ComputedStates for Screen {
    type SourceStates = (Activity, Menu);

    fn compute((activity, menu): (Activity, Menu)) -> Option<Self> {
        Some(match (activity, menu) {
            (Activity::Playing, Menu::None) => Self::Game,
            (Activity::Replay, Menu::None) => Self::Replay,
            (Activity::Demo, Menu::None) => Self::Demo,
            (Activity::Loading, Menu::None) => Self::Loading,
            _ => Self::Menu(menu),
        })
    }
}

impl From<Menu> for Screen {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}

impl Screen {
    pub fn to_activity(self) -> Option<Activity> {
        match self {
            Self::Menu(_) => None,
            Self::Game => Some(Activity::Playing),
            Self::Replay => Some(Activity::Replay),
            Self::Demo => Some(Activity::Demo),
            Self::Loading => Some(Activity::Loading),
        }
    }

    /// Returns the value of the page's `data-screen`, and the suffix of the title's Fluent id.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Menu(Menu::None | Menu::Main) => "menu",
            Self::Menu(Menu::Options) => "options",
            Self::Menu(Menu::FlagPicker) => "twists",
            Self::Menu(Menu::Album) => "album",
            Self::Menu(Menu::Awards) => "awards",
            Self::Menu(Menu::Legend) => "legend",
            Self::Menu(Menu::Choice) => "choice",
            Self::Menu(Menu::Lobby) => "lobby",
            Self::Menu(Menu::Race) => "race",
            Self::Menu(Menu::HighScores) => "scores",
            Self::Menu(Menu::CampaignMap) => "map",
            Self::Menu(Menu::LevelSelect) => "levels",
            Self::Menu(Menu::Library) => "library",
            Self::Menu(Menu::Editor) => "editor",
            Self::Menu(Menu::LevelDetails) => "details",
            Self::Menu(Menu::TextPrompt) => "text",
            Self::Menu(Menu::QrCode) => "qr-code",
            Self::Menu(Menu::Picture) => "picture",
            Self::Menu(Menu::SavedGames) => "saved",
            Self::Menu(Menu::Confirm) => "confirm",
            Self::Menu(Menu::Settings) => "settings",
            Self::Menu(Menu::KeyBindings) => "keys",
            Self::Menu(Menu::Pause) => "pause",
            Self::Menu(Menu::Result) => "result",
            Self::Menu(Menu::Share) => "share",
            Self::Game => "game",
            Self::Replay => "replay",
            Self::Demo => "demo",
            Self::Loading => "loading",
        }
    }
}

/// The mode that the options screen and the high score screen display.
#[derive(Resource, Clone, Copy, Deref)]
pub struct SelectedMode(pub &'static ModeDescriptor);
