//! Localized texts about the players of a match: their controls, and their tally of wins.

use crate::{
    shell::{
        common::{InputSource, KeySet, PlayerStyle},
        input::{InputDevice, PlayerAssignments},
        save::BOT_TALLY_KEY,
        ui::UiBuilder,
        view::MatchPlayers,
    },
    sim::{ActiveGame, ModeDescriptor, PlayerId},
};

impl UiBuilder<'_, '_> {
    /// `touch_area` is the index of a touch player among the touch players, and their count.
    pub(super) fn describe_source(
        &self,
        source: InputSource,
        touch_area: (usize, usize),
    ) -> String {
        let key_bindings = &self.save.settings.key_bindings;
        let id = match (source, touch_area) {
            (InputSource::Keys(KeySet::Ijkl), _) => "source-ijkl",
            (InputSource::Keys(KeySet::Numpad), _) => "source-numpad",
            (InputSource::Keys(key_set), _) if !key_bindings.has_default_directions() => {
                let key_codes = key_bindings.list_direction_keys(key_set);
                return key_codes.map(|code| self.localization.format_key_label(code)).join(" ");
            }
            (InputSource::Keys(KeySet::Primary), _) => "source-arrows",
            (InputSource::Keys(KeySet::Secondary), _) => "source-wasd",
            (InputSource::Gamepad(_), _) => "source-gamepad",
            (_, (_, ..=1)) => "source-screen",
            (_, (index, 2)) => ["source-left", "source-right"][index],
            (_, (index, _)) => {
                ["source-top-left", "source-top-right", "source-bottom-left", "source-bottom-right"]
                    [index]
            }
        };
        self.localization.get_text(id)
    }

    /// Returns the controls of the game, after what each human plays with if it is a match.
    pub(super) fn format_controls(
        &self,
        game: &ActiveGame,
        players: &MatchPlayers,
        assignments: &PlayerAssignments,
    ) -> String {
        let roster = players.get_roster();
        let get_name = |player| players.get_name(player, &self.localization);
        let format_mode_hint = |suffix| {
            self.format_hint_with_options(
                &format!("{}-{suffix}", game.get_mode().id),
                game.get_options(),
            )
        };
        let parts = match roster.human_count {
            1 if !roster.is_versus() => vec![format_mode_hint("hint")],
            1 => {
                let name_argument = ("name", get_name(PlayerId::ONE).into());
                vec![
                    self.localization.format_text("match-you-are", [name_argument]),
                    format_mode_hint("hint"),
                ]
            }
            human_count => {
                let describe_player = |player| {
                    format!(
                        "{}: {}",
                        get_name(player),
                        self.describe_own_source(assignments, player)
                    )
                };
                (0..human_count)
                    .map(PlayerId)
                    .map(describe_player)
                    .chain([format_mode_hint("match-hint")])
                    .collect()
            }
        };
        parts.join(" · ")
    }

    /// Of several sources of `player`, it describes the one of the last used device.
    fn describe_own_source(&self, assignments: &PlayerAssignments, player: PlayerId) -> String {
        let is_in_use = |source: &InputSource| {
            matches!(
                (source, *self.device),
                (InputSource::Touch, InputDevice::Touch)
                    | (InputSource::Gamepad(_), InputDevice::Gamepad)
            )
        };
        let source = assignments
            .iter_sources(player)
            .find(is_in_use)
            .or(assignments.iter_sources(player).next());
        let touch_players = assignments.list_touch_players();
        let touch_index = touch_players.iter().position(|other| *other == player).unwrap_or(0);
        self.describe_source(
            source.unwrap_or(InputSource::Shared),
            (touch_index, touch_players.len()),
        )
    }

    /// Lists who has won matches of `mode`, most wins first. Returns `None` if nobody has.
    pub(super) fn format_match_tally(&self, mode: &ModeDescriptor) -> Option<String> {
        let win_counts = self.save.match_wins.get(mode.id)?;
        let names = PlayerStyle::ALL
            .map(|style| (style.as_str(), style.get_name(false, &self.localization)));
        let names =
            names.into_iter().chain([(BOT_TALLY_KEY, self.localization.get_text("option-bots"))]);
        let mut entries: Vec<_> =
            names.filter_map(|(key, name)| Some((*win_counts.get(key)?, name))).collect();
        entries.sort_by_key(|(win_count, _)| std::cmp::Reverse(*win_count));
        let tally: Vec<_> =
            entries.iter().map(|(win_count, name)| format!("{name} {win_count}")).collect();
        Some(self.localization.format_text("match-tally", [("tally", tally.join(" · ").into())]))
    }
}
