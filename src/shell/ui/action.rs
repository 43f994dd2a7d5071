//! The actions that buttons and shortcuts trigger.

use bevy::prelude::*;

use super::{EditorAction, LibraryAction};
use crate::{
    shell::{
        common::{BindingSlot, InputAction, InputSource, Menu, OpenFile, OpenLink, Screen},
        input::FrameInput,
        navigation::ScreenStack,
        save::{HighScore, SavedGameKey},
    },
    sim::{ModeDescriptor, OptionSpec},
};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum UiAction {
    OpenMenu(Menu),
    Back,
    /// Opens a mode's options panel.
    OpenOptions(&'static ModeDescriptor),
    /// Continues the mode's latest regular saved game, or starts the suggested level, or else a new
    /// game.
    Play(&'static ModeDescriptor),
    NewGame(&'static ModeDescriptor),
    ContinueGame(SavedGameKey),
    /// Starts the requested game, and keeps the saved game that was offered instead.
    ConfirmNewGame,
    /// Opens the confirmation dialog.
    DeleteGame(SavedGameKey),
    ConfirmDelete(SavedGameKey),
    StartDaily(&'static ModeDescriptor),
    /// Starts a built-in level, by its 1-based number.
    StartLevel(&'static ModeDescriptor, u32),
    SelectLockedLevel(u32),
    /// Starts a level of the listed set.
    StartSetLevel(u32),
    /// Lists the mode's built-in levels.
    OpenLevelSelect(&'static ModeDescriptor),
    Library(LibraryAction),
    Editor(EditorAction),
    Lobby(LobbyAction),
    Race(Rival),
    /// Asks for a code, a link or a seed.
    Paste,
    SubmitText,
    /// Inserts the clipboard's text into the text field.
    InsertClipboardText,
    PickFile,
    /// Writes all saved data to one file.
    ExportData,
    /// Sets the option to its next value.
    CycleOption(&'static OptionSpec),
    CycleOptionBack(&'static OptionSpec),
    ResetOptions,
    /// Toggles this bit of the mode's flags option.
    ToggleFlag(u32),
    ClearFlags,
    RandomizeFlags,
    /// Selects the previous (-1) or next (1) page.
    ChangePage(i8),
    WatchBot(&'static ModeDescriptor),
    ShowAwards(AwardsTab),
    /// Only moves the focus to the tile with this index, whose description then shows.
    InspectTile(u8),
    /// Selects the mode's cosmetic with this index, or takes it off if it is selected.
    ToggleCosmetic(&'static ModeDescriptor, u8),
    /// Takes the entry of the `PendingChoice` with this index.
    Choose(u8),
    /// Closes the pause screen, and any dialog above it.
    Resume,
    /// Opens the confirmation dialog first if progress would be lost.
    Restart,
    ConfirmRestart,
    Undo,
    ExitToMenu,
    Quit,
    Step(StepperId, i8),
    Toggle(ToggleId),
    Rebind(&'static BindingSlot),
    ResetKeyBindings,
    WatchLastReplay,
    WatchHighScore(HighScore),
    PauseReplay,
    /// Starts the game of the replay that is displayed.
    PlayReplayGame,
    Share(ShareTarget),
    ShowQrCode(ShareTarget),
    /// Emulates a key press from an on-screen button.
    PressVirtualKey(InputAction),
}

impl UiAction {
    /// Whether the button's own screen handles the pointers on it.
    pub(super) fn is_drag_area(self) -> bool {
        matches!(self, Self::Step(StepperId::ReplayTime, 0) | Self::Editor(EditorAction::ApplyTool))
    }
}

/// An action requested by an input device. `filter_action_requests` forwards it as a
/// [`UiAction`] unless it is stale.
#[derive(Message)]
pub struct UiActionRequest(pub UiAction);

/// A screen reader's press of the button with this action.
#[derive(Message)]
pub struct ActivateButton(pub UiAction);

/// Waits for a pending transition, so that a press which ended an idle demo reaches the menu.
pub(super) fn activate_buttons(
    mut activations: MessageReader<ActivateButton>,
    screen: Res<State<Screen>>,
    stack: Res<ScreenStack>,
    mut input: ResMut<FrameInput>,
    mut requests: MessageWriter<UiActionRequest>,
) {
    if *screen != stack.get_top() {
        return;
    }
    for &ActivateButton(action) in activations.read() {
        match action {
            UiAction::PressVirtualKey(key) => input.record_press(key, InputSource::Shared),
            _ => _ = requests.write(UiActionRequest(action)),
        }
    }
}

/// Forwards each `UiActionRequest` as a `UiAction`, up to the first that may change `Screen`,
/// since requests are valid only on the current screen. Drops all requests if a state
/// transition, link or file is pending.
pub(super) fn filter_action_requests(
    mut requests: MessageReader<UiActionRequest>,
    links: Res<Messages<OpenLink>>,
    files: Res<Messages<OpenFile>>,
    screen: Res<State<Screen>>,
    stack: Res<ScreenStack>,
    mut actions: MessageWriter<UiAction>,
) {
    let mut is_transition_pending =
        !(links.is_empty() && files.is_empty() && *screen == stack.get_top());
    for &UiActionRequest(action) in requests.read() {
        if !is_transition_pending {
            actions.write(action);
            is_transition_pending = !matches!(
                action,
                UiAction::Step(..)
                    | UiAction::Toggle(_)
                    | UiAction::CycleOption(_)
                    | UiAction::CycleOptionBack(_)
                    | UiAction::ToggleFlag(_)
                    | UiAction::InspectTile(_)
                    | UiAction::ChangePage(_)
                    | UiAction::Editor(
                        EditorAction::Undo | EditorAction::Redo | EditorAction::SelectTile(_)
                    )
            );
        }
    }
}

/// Identifies a value that is incremented and decremented in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepperId {
    Chapter,
    Language,
    EffectsVolume,
    MusicVolume,
    GameSpeed,
    ReplaySpeed,
    ReplayTime,
    LevelWidth,
    LevelHeight,
    EnemySpeed,
    LevelSet,
    LevelPosition,
}

/// Identifies a boolean setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToggleId {
    Mute,
    ReducedMotion,
    HighContrast,
    VirtualDpad,
    Vibration,
    Fullscreen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LobbyAction {
    Open(&'static ModeDescriptor),
    /// Seats a new player. It holds the index of the tile that offers it.
    Join(u8),
    /// Selects the next free style for the seat with this index.
    CycleStyle(u8),
    /// Selects the previous (-1) or next (1) level.
    StepLevel(i8),
    ClearSeats,
    Start,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AwardsTab {
    #[default]
    Achievements,
    Statistics,
    Cosmetics,
}

/// The game that a race is against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rival {
    Bot,
    HighScore(HighScore),
    /// The replay that is displayed.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareTarget {
    ChallengeLink,
    LevelLink,
    ReplayLink,
    ReplayFile,
    DailyResult,
}

impl StepperId {
    /// Returns the element of `steps` that is `delta` positions from `current`, wrapping
    /// around.
    pub fn step_wrapping<T: Copy + PartialEq>(steps: &[T], current: T, delta: i8) -> T {
        let index = steps.iter().position(|step| *step == current).unwrap_or(0);
        steps[Self::wrap_index(index, steps.len(), delta)]
    }

    /// Returns `index + delta`, wrapped to `0..count`.
    pub fn wrap_index(index: usize, count: usize, delta: i8) -> usize {
        (index as isize + isize::from(delta)).rem_euclid(count.max(1) as isize) as usize
    }

    /// Returns the nearest of the ascending `steps` above (`delta > 0`) or below `current`, or
    /// `current` if there is none.
    pub fn step_clamped<T: Copy + PartialOrd>(steps: &[T], current: T, delta: i8) -> T {
        let next = match delta > 0 {
            true => steps.iter().find(|step| **step > current),
            false => steps.iter().rfind(|step| **step < current),
        };
        next.copied().unwrap_or(current)
    }
}
