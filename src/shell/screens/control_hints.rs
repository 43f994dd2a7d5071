//! Tutorial text and control hints, for the current `InputDevice` and `KeyBindings`.

use crate::{
    shell::{
        common::{BINDING_SLOTS, BindingSlot, InputAction},
        localization::to_selector,
        ui::UiBuilder,
    },
    sim::{ActiveGame, LevelSource, Options, Roster},
};

impl UiBuilder<'_, '_> {
    /// Returns the tutorial text of the mode, or of the current campaign chapter. Any other puzzle
    /// gets that of the first chapter.
    pub(super) fn get_tutorial_text(&self, game: &ActiveGame) -> String {
        let mode_id = game.get_mode().id;
        match game.get_config().get_campaign_level() {
            Some((campaign, level_number)) => self.localization.get_text(&format!(
                "{mode_id}-chapter-{}-teach",
                campaign.get_chapter(level_number)
            )),
            None if game.get_mode().campaign.is_some()
                && game.get_config().level_source != LevelSource::Default =>
            {
                self.localization.get_text(&format!("{mode_id}-chapter-1-teach"))
            }
            None => self.format_hint_with_options(&format!("{mode_id}-teach"), game.get_options()),
        }
    }

    /// Returns the rules of the game's flags, or only their names if they are many. Returns `None`
    /// if none is set.
    pub(super) fn describe_flags(&self, game: &ActiveGame) -> Option<String> {
        let spec = game.get_mode().find_flags_option()?;
        let value = game.get_options().get(spec);
        let describe_flag =
            |flag: &&str| self.localization.get_text(&format!("{}-{flag}-about", spec.name));
        match &spec.list_set_flags(value)[..] {
            [] => None,
            flags @ ([_] | [_, _]) => {
                Some(Vec::from_iter(flags.iter().map(describe_flag)).join(" "))
            }
            _ => Some(self.localization.format_option(spec, "-value", value)),
        }
    }

    /// Formats `message_id`, which may select on `$device` and interpolate key labels such as
    /// `$arrows`, `$sideways` and `$action`.
    pub(super) fn format_hint(&self, message_id: &str) -> String {
        self.format_hint_with_options(message_id, &Options::from_defaults(&[]))
    }

    /// Like `format_hint`, but the message may also select on `options` and `$versus`.
    pub(super) fn format_hint_with_options(&self, message_id: &str, options: &Options) -> String {
        let key_bindings = &self.save.settings.key_bindings;
        let format_slot_labels = |slots: &[BindingSlot], input_actions: &[InputAction]| {
            let slot_groups = slots.chunks(4).map(|group| {
                let slots = group.iter().filter(|slot| input_actions.contains(&slot.input_action));
                slots
                    .map(|slot| self.localization.format_key_label(key_bindings.get_key_code(slot)))
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            slot_groups.filter(|group| !group.is_empty()).collect::<Vec<_>>().join(" / ")
        };
        let format_labels =
            |input_actions: &[InputAction]| format_slot_labels(&BINDING_SLOTS, input_actions);
        let format_directions =
            |message_id: &str, slots: &[BindingSlot], input_actions: &[InputAction]| {
                if key_bindings.has_default_directions() {
                    self.localization.get_text(message_id)
                } else {
                    format_slot_labels(slots, input_actions)
                }
            };
        use InputAction::*;
        let arguments = [
            ("device", self.device.as_str().into()),
            ("versus", Roster::from_options(options).is_versus().to_string()),
            ("arrows", format_directions("usual-arrows", &BINDING_SLOTS, &[Up, Left, Down, Right])),
            ("sideways", format_directions("usual-sideways", &BINDING_SLOTS, &[Left, Right])),
            ("action", format_labels(&[Confirm])),
            ("undo", format_labels(&[Undo])),
            ("restart", format_labels(&[Restart])),
            ("pause", format_labels(&[Pause])),
        ];
        let option_arguments =
            options.iter().map(|(spec, value)| (spec.name, spec.format_value(value)));
        self.localization.format_text(
            message_id,
            arguments
                .into_iter()
                .chain(option_arguments)
                .map(|(name, text)| (name, to_selector(&text))),
        )
    }
}
