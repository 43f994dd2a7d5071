//! The table that assigns input sources to the human players of a match.

use bevy::prelude::*;

use super::FrameInput;
use crate::{
    shell::{
        common::{InputAction, InputSource, KeySet, Screen},
        save::Session,
    },
    sim::{ActiveGame, PlayerId},
};

/// With one human, the table is empty and every source is theirs.
#[derive(Resource, Default, PartialEq)]
pub struct PlayerAssignments {
    sources: Vec<(InputSource, PlayerId)>,
    /// The players whose gamepad is not connected, in the order in which they can rejoin.
    vacant_players: Vec<PlayerId>,
}

impl PlayerAssignments {
    /// Returns `None` for a source that nobody has joined with.
    pub fn find_player(&self, source: InputSource) -> Option<PlayerId> {
        let source = if source == InputSource::Shared { InputSource::Touch } else { source };
        self.iter_players_of(source).next()
    }

    fn iter_players_of(&self, source: InputSource) -> impl Iterator<Item = PlayerId> {
        let entries = self.sources.iter().filter(move |entry| entry.0 == source);
        entries.map(|entry| entry.1).chain(self.sources.is_empty().then_some(PlayerId::ONE))
    }

    pub fn iter_sources(&self, player: PlayerId) -> impl Iterator<Item = InputSource> {
        self.sources.iter().filter(move |entry| entry.1 == player).map(|entry| entry.0)
    }

    pub fn list_touch_players(&self) -> Vec<PlayerId> {
        self.iter_players_of(InputSource::Touch).collect()
    }

    /// `position` is a fraction of the window's size. Two players have its left and right halves,
    /// and more have its quarters, row by row.
    pub fn find_touch_player(&self, position: Vec2) -> Option<PlayerId> {
        let players = self.list_touch_players();
        let column = usize::from(players.len() > 1 && position.x >= 0.5);
        let row = usize::from(players.len() > 2 && position.y >= 0.5);
        players.get(2 * row + column).copied()
    }

    pub fn find_next_vacant_player(&self) -> Option<PlayerId> {
        self.vacant_players.first().copied()
    }

    /// Returns the part of `input` that is `player`'s. A touch player gets every pointer.
    pub fn filter_input(&self, input: &FrameInput, player: PlayerId) -> FrameInput {
        let is_own = |source| self.find_player(source) == Some(player);
        let mut own_input = FrameInput::default();
        if self.sources.is_empty() {
            own_input.presses.clone_from(&input.presses);
        } else {
            let presses = input.sourced_presses.iter().filter(|(source, _)| is_own(*source));
            presses
                .for_each(|&(source, input_action)| own_input.record_press(input_action, source));
        }
        let axes = input.sourced_axes.iter().filter(|(source, _)| is_own(*source));
        axes.for_each(|&(source, value)| own_input.record_axis(value, source));
        if self.list_touch_players().contains(&player) {
            own_input.pointers.clone_from(&input.pointers);
        }
        own_input
    }
}

/// Gives the first vacant seat to a gamepad that nobody has and that is pressed, or during play
/// to such a set of keys. The press has no other effect.
pub(super) fn claim_vacant_seats(
    mut input: ResMut<FrameInput>,
    mut session: If<ResMut<Session>>,
    assignments: Res<PlayerAssignments>,
    screen: Res<State<Screen>>,
) {
    let Some(player) = assignments.find_next_vacant_player() else {
        return;
    };
    let can_claim = |&(source, input_action): &(InputSource, InputAction)| {
        assignments.find_player(source).is_none()
            && match source {
                InputSource::Gamepad(_) => true,
                InputSource::Keys(_) => {
                    *screen == Screen::Game && input_action.to_direction().is_some()
                }
                InputSource::Touch | InputSource::Shared => false,
            }
    };
    if let Some((source, _)) = input.sourced_presses.iter().copied().find(can_claim)
        && let Some(seat) = session.seats.get_mut(usize::from(player.0))
    {
        seat.source = source;
        input.consume_presses(|press_source, _| press_source == source);
    }
}

/// A match from a link or the command line has no seats. Each of its players has a set of keys and
/// a share of the screen, and the last ones have the gamepads, so that keys serve the others.
pub(super) fn assign_players(
    game: Option<Res<ActiveGame>>,
    session: Option<Res<Session>>,
    gamepads: Query<Entity, With<Gamepad>>,
    mut assignments: ResMut<PlayerAssignments>,
) {
    let human_count = game.map_or(1, |game| game.get_config().get_roster().human_count);
    let (players, mut table) = ((0..human_count).map(PlayerId), PlayerAssignments::default());
    match session.as_ref().map(|session| &session.seats[..]).unwrap_or_default() {
        _ if human_count == 1 => {}
        seats if seats.len() == usize::from(human_count) => {
            table.sources.extend(seats.iter().map(|seat| seat.source).zip(players));
        }
        _ => {
            let mut entities: Vec<_> = gamepads.iter().collect();
            entities.sort_by_key(|entity| entity.index_u32());
            table
                .sources
                .extend(KeySet::ALL.map(InputSource::Keys).into_iter().zip(players.clone()));
            table.sources.extend(players.clone().map(|player| (InputSource::Touch, player)));
            table
                .sources
                .extend(entities.into_iter().map(InputSource::Gamepad).rev().zip(players.rev()));
        }
    }
    let is_vacant =
        |source| matches!(source, InputSource::Gamepad(entity) if !gamepads.contains(entity));
    table
        .vacant_players
        .extend(table.sources.iter().filter(|entry| is_vacant(entry.0)).map(|entry| entry.1));
    assignments.set_if_neq(table);
}
