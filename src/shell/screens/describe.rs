//! Localized descriptions of score lists, saved games and level sets.

use crate::{
    shell::{
        common::format_local_time,
        localization::{Localization, truncate_text},
        save::{LibrarySet, SavedGame, ScoreList, Session, SetKind},
        ui::UiBuilder,
    },
    sim::{GameConfig, LevelMetadata, LevelSource, ModeDescriptor, OptionSpec, Options},
};

const MAX_LISTED_FLAGS: u32 = 3;

impl UiBuilder<'_, '_> {
    /// Returns the Fluent id of the button that opens the current level in the editor.
    pub(super) fn get_edit_label_id(&self, session: &Session) -> &'static str {
        let set = session.set_position.and_then(|position| self.save.find_set(position.set_id));
        let is_own = session.is_playtest() || set.is_some_and(|set| set.kind == SetKind::Own);
        if is_own { "edit" } else { "edit-copy" }
    }
}

impl Localization {
    pub(super) fn get_mode_name(&self, mode: &ModeDescriptor) -> String {
        self.get_text(&format!("{}-name", mode.id))
    }

    pub(super) fn get_name_or_untitled(&self, name: &str) -> String {
        if name.is_empty() { self.get_text("level-untitled") } else { name.into() }
    }

    /// An unnamed file goes by the name of its first level.
    pub(super) fn get_set_name(&self, set: &LibrarySet) -> String {
        match (set.kind, set.levels.first()) {
            _ if !set.name.is_empty() => set.name.clone(),
            (SetKind::File, Some(level)) => self.get_name_or_untitled(&level.metadata.name),
            (SetKind::Received, _) => self.get_text("set-received"),
            _ => self.get_text("set-default"),
        }
    }

    pub(super) fn describe_set_size(&self, set: &LibrarySet) -> String {
        self.format_text("set-size", [("count", set.levels.len().into())])
    }

    fn describe_level(
        &self,
        mode: &ModeDescriptor,
        level: LevelSource,
        file_level_name: &str,
    ) -> Option<String> {
        match level {
            LevelSource::Default => None,
            LevelSource::BuiltIn(level_number) => {
                let number_text =
                    self.format_text("level-number", [("stage", level_number.into())]);
                let name = self.get_level_name(mode, Some(level_number), &LevelMetadata::default());
                Some(format!("{number_text}, {name}").trim_end_matches([',', ' ']).into())
            }
            LevelSource::File(_) if file_level_name.is_empty() => {
                Some(self.get_text("level-from-file"))
            }
            LevelSource::File(_) => Some(truncate_text(file_level_name, 24)),
        }
    }

    /// Returns the text of `value`, or the count of its flags if it has more than `max_flag_count`.
    pub(super) fn summarize_option_value(
        &self,
        spec: &OptionSpec,
        value: u32,
        max_flag_count: u32,
    ) -> String {
        match spec.has_flags() && value.count_ones() > max_flag_count {
            true => value.count_ones().to_string(),
            false => self.format_option(spec, "-value", value),
        }
    }

    /// Returns a phrase for each non-default option, and for `speed_percent` unless it is 100.
    fn describe_options(&self, options: &Options, speed_percent: u8) -> Vec<String> {
        let changed = options.iter().filter(|(spec, value)| *value != spec.default);
        let phrases = changed.map(|(spec, value)| {
            let name = self.format_option(spec, "", value);
            format!("{name}: {}", self.summarize_option_value(spec, value, MAX_LISTED_FLAGS))
        });
        let speed = (speed_percent != 100)
            .then(|| format!("{}: {speed_percent}%", self.get_text("game-speed")));
        phrases.chain(speed).collect()
    }

    /// Formats the level, options and speed of `list`.
    pub(super) fn describe_score_list(&self, list: &ScoreList) -> String {
        let level = self.describe_level(list.mode, list.level, "");
        let parts: Vec<_> = level
            .into_iter()
            .chain(self.describe_options(&list.options, list.speed_percent))
            .collect();
        if parts.is_empty() { self.get_text("default-options") } else { parts.join(" · ") }
    }

    /// Formats the game's mode, origin (daily, challenge or link), level and options.
    pub(super) fn describe_game(&self, config: &GameConfig, session: &Session) -> String {
        let origin = match (session.daily_date, session.score_to_beat) {
            (Some(date), _) => {
                Some(self.format_text("origin-daily", [("date", date.to_string().into())]))
            }
            _ if session.ghost.is_some() => Some(self.get_text("screen-race")),
            (None, Some(score)) => {
                Some(self.format_text("origin-challenge", [("score", score.into())]))
            }
            (None, None) => session.is_from_link().then(|| self.get_text("origin-link")),
        };
        let parts = [
            Some(self.get_mode_name(config.mode)),
            origin,
            self.describe_level(config.mode, config.level_source, &session.level_name)
                .filter(|_| !session.is_daily_puzzle(config)),
        ];
        let options = self.describe_options(&config.options, session.min_speed_percent);
        parts.into_iter().flatten().chain(options).collect::<Vec<_>>().join(" · ")
    }

    /// Formats the score of `game`, and the time of its last save if known.
    pub(super) fn describe_progress(&self, game: &SavedGame) -> String {
        let score = self.format_text("score-is", [("score", game.score.into())]);
        match game.saved_at {
            Some(milliseconds) => {
                format!("{score} · {}", format_local_time((milliseconds / 1000) as i64))
            }
            None => score,
        }
    }
}
