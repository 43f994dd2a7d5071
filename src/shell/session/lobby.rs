//! The players who have joined the next match, and the input with which they join.

use bevy::prelude::*;

use super::{start, unload};
use crate::{
    seed::generate_seed,
    shell::{
        common::{
            AppSystems, InputAction, InputSource, KeySet, Menu, PlayerStyle, Seat, SelectedMode,
        },
        input::{FrameInput, InputDevice},
        navigation::ScreenStack,
        save::{SaveData, SaveFile, Session},
        ui::{FocusedButton, LobbyAction, StepperId, UiAction},
    },
    sim::{GameConfig, MatchFormat, ModeDescriptor, OptionSpec, Options, PlayerId, Roster},
};

/// Its seats stay from one match to the next.
#[derive(Resource)]
pub struct Lobby {
    pub mode: &'static ModeDescriptor,
    pub format: &'static MatchFormat,
    pub seats: Vec<Seat>,
    /// A built-in level, or 0 for the mode's default board.
    pub level_number: u32,
}

impl Lobby {
    pub fn has_free_seat(&self) -> bool {
        self.seats.len() < self.format.max_human_count.into()
    }

    /// Returns the options of the match: the stored ones, for these players.
    pub fn get_options(&self, data: &SaveData) -> Options {
        self.fit_roster(data.get_match_options(self.mode))
    }

    /// A human alone gets at least one bot. With no seat taken, every device steers one human.
    fn fit_roster(&self, mut options: Options) -> Options {
        let (stored, human_count) = (Roster::from_options(&options), self.seats.len().max(1) as u8);
        let max_bot_count = self.format.max_player_count - human_count;
        let bot_count = stored.bot_count.clamp((human_count == 1).into(), max_bot_count);
        Roster { human_count, bot_count, ..stored }.write_counts(&mut options);
        options
    }

    fn add_seat(&mut self, source: InputSource) {
        if self.has_free_seat() {
            let style = PlayerStyle::get_for_player(&self.seats, PlayerId(self.seats.len() as u8));
            self.seats.push(Seat { source, style });
        }
    }

    fn cycle_style(&mut self, seat_index: usize, delta: i8) {
        let Some(own_style) = self.seats.get(seat_index).map(|seat| seat.style) else {
            return;
        };
        let mut styles = PlayerStyle::ALL.to_vec();
        styles.retain(|style| {
            *style == own_style || self.seats.iter().all(|seat| seat.style != *style)
        });
        self.seats[seat_index].style = StepperId::step_wrapping(&styles, own_style, delta);
    }

    /// Stores the next value of `spec` in the direction `delta` that these players allow.
    fn step_option(&self, save: &mut SaveFile, spec: &'static OptionSpec, delta: i8) {
        let current = self.get_options(save);
        let step = |options: &Options| Some(options.clone().with_stepped_value(spec, delta));
        let mut candidates =
            std::iter::successors(step(&current), step).take(spec.list_values().len());
        if let Some(options) =
            candidates.find(|options| self.fit_roster(options.clone()) == *options)
        {
            let options =
                save.get_match_options(self.mode).with_values_from(&options, |other| other == spec);
            save.store_options(self.mode, &options);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            (remove_disconnected_seats, handle_seat_presses)
                .chain()
                .after(AppSystems::ReadInput)
                .before(AppSystems::UiInput)
                .run_if(in_state(Menu::Lobby)),
            (open_lobby, handle_lobby_actions.run_if(in_state(Menu::Lobby)))
                .in_set(AppSystems::HandleActions),
        ),
    );
}

fn open_lobby(mut commands: Commands, mut actions: MessageReader<UiAction>) {
    for &action in actions.read() {
        if let UiAction::Lobby(LobbyAction::Open(mode)) = action
            && let Some(format) = &mode.match_format
        {
            commands.queue(move |world: &mut World| {
                unload::unload_game(world);
                let previous = world.remove_resource::<Lobby>();
                let level_number = previous
                    .as_ref()
                    .filter(|lobby| lobby.mode == mode)
                    .map_or(0, |lobby| lobby.level_number);
                let mut seats = previous.map(|lobby| lobby.seats).unwrap_or_default();
                seats.truncate(format.max_human_count.into());
                world.insert_resource(Lobby { mode, format, seats, level_number });
                world.insert_resource(SelectedMode(mode));
                world.resource_mut::<ScreenStack>().push(Menu::Lobby);
            });
        }
    }
}

fn remove_disconnected_seats(mut lobby: ResMut<Lobby>, gamepads: Query<(), With<Gamepad>>) {
    let is_connected = |seat: &Seat| !matches!(seat.source, InputSource::Gamepad(entity) if !gamepads.contains(entity));
    if !lobby.seats.iter().all(is_connected) {
        lobby.seats.retain(is_connected);
    }
}

/// A direction, or a gamepad's A, takes a seat, and B leaves it. While Start has the focus, left
/// and right change the player's style; elsewhere they move the focus.
fn handle_seat_presses(
    mut input: ResMut<FrameInput>,
    mut lobby: ResMut<Lobby>,
    focused: FocusedButton,
) {
    let is_on_start = focused.get_action() == Some(UiAction::Lobby(LobbyAction::Start));
    input.consume_presses(|source, input_action| {
        let is_gamepad = matches!(source, InputSource::Gamepad(_));
        let is_joining = input_action.to_direction().is_some()
            || (is_gamepad && input_action == InputAction::Confirm);
        match (lobby.seats.iter().position(|seat| seat.source == source), input_action) {
            (None, _) if is_joining && lobby.has_free_seat() => lobby.add_seat(source),
            (Some(index), InputAction::Back) if is_gamepad => _ = lobby.seats.remove(index),
            (Some(index), InputAction::Left) if is_on_start => lobby.cycle_style(index, -1),
            (Some(index), InputAction::Right) if is_on_start => lobby.cycle_style(index, 1),
            _ => return false,
        }
        true
    });
    if is_on_start {
        // A key that is held after joining must not move the focus.
        input.repeats.clear();
    }
}

fn handle_lobby_actions(
    mut commands: Commands,
    mut actions: MessageReader<UiAction>,
    mut lobby: ResMut<Lobby>,
    mut save: ResMut<SaveFile>,
    device: Res<InputDevice>,
) {
    for &action in actions.read() {
        match action {
            UiAction::CycleOption(spec) => lobby.step_option(&mut save, spec, 1),
            UiAction::CycleOptionBack(spec) => lobby.step_option(&mut save, spec, -1),
            UiAction::Lobby(LobbyAction::Join(_)) if *device == InputDevice::Touch => {
                lobby.add_seat(InputSource::Touch)
            }
            UiAction::Lobby(LobbyAction::Join(_)) => {
                let mut sources = KeySet::ALL.map(InputSource::Keys).into_iter();
                if let Some(source) =
                    sources.find(|source| lobby.seats.iter().all(|seat| seat.source != *source))
                {
                    lobby.add_seat(source);
                }
            }
            UiAction::Lobby(LobbyAction::CycleStyle(index)) => lobby.cycle_style(index.into(), 1),
            UiAction::Lobby(LobbyAction::ClearSeats) => lobby.seats.clear(),
            UiAction::Lobby(LobbyAction::StepLevel(delta)) => {
                let level_count = lobby
                    .mode
                    .level_format
                    .as_ref()
                    .map_or(0, |format| format.list_built_in_levels().len());
                lobby.level_number =
                    StepperId::wrap_index(lobby.level_number as usize, level_count + 1, delta)
                        as u32;
            }
            UiAction::Lobby(LobbyAction::Start) => commands.queue(start_match),
            _ => {}
        }
    }
}

fn start_match(world: &mut World) -> Result {
    let lobby = world.resource::<Lobby>();
    let mut config = GameConfig::new(lobby.mode, generate_seed());
    if lobby.level_number > 0 {
        config = config.with_level(None, lobby.level_number)?;
    }
    config.options = lobby.get_options(world.resource::<SaveFile>());
    let session = Session { seats: lobby.seats.clone(), ..default() };
    start::request_start(world, config, session);
    Ok(())
}
