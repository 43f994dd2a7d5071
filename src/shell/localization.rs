//! Localization of all player-facing text, from the Fluent files in `assets/locales/`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{common::Language, save::SaveFile};
use crate::sim::{LevelMetadata, ModeDescriptor, OptionSpec};

#[cfg(not(target_arch = "wasm32"))]
pub const FONT: &[u8] = include_bytes!("../../assets/fonts/orchard.ttf");
/// Only the glyphs of the English texts. The page downloads the rest.
#[cfg(target_arch = "wasm32")]
pub const FONT: &[u8] = include_bytes!("../../assets/fonts/orchard-english.ttf");
pub const WORD_JOINER: char = '\u{2060}';

#[derive(Resource)]
pub struct Localization {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    font: Handle<Font>,
}

impl Localization {
    fn new(language: Language, font: Handle<Font>) -> Self {
        let resource = FluentResource::try_new(language.get_fluent_source().into())
            .expect("the Fluent source should parse");
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.to_tag().parse().unwrap_or_default()]);
        // Both languages are left-to-right, and the font has no bidi isolation characters.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("Fluent message ids should be unique");
        Self { language, bundle, font }
    }

    pub fn get_language(&self) -> Language {
        self.language
    }

    pub fn get_text(&self, id: &str) -> String {
        self.format_text(id, [])
    }

    pub fn format_text<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "missing Fluent message {id}");
        let Some(pattern) = pattern else {
            return id.into();
        };
        let mut errors = Vec::new();
        let arguments = FluentArgs::from_iter(arguments);
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into()
    }

    /// Formats the message whose id is `option-NAME` plus `suffix`, for the option's `value`.
    pub fn format_option(&self, spec: &OptionSpec, suffix: &str, value: u32) -> String {
        if spec.has_flags() && suffix == "-value" && value != 0 {
            let names = spec
                .list_set_flags(value)
                .into_iter()
                .map(|flag| self.get_text(&format!("{}-{flag}", spec.name)));
            return Vec::from_iter(names).join(", ");
        }
        self.format_text(
            &format!("option-{}{suffix}", spec.name),
            [("value", to_selector(&spec.format_value(value)))],
        )
    }

    /// Returns the localized name of a built-in level, or else the name in `metadata`.
    pub fn get_level_name(
        &self,
        mode: &ModeDescriptor,
        built_in_level_number: Option<u32>,
        metadata: &LevelMetadata,
    ) -> String {
        let id =
            built_in_level_number.map(|level_number| format!("{}-level-{level_number}", mode.id));
        id.filter(|id| self.bundle.has_message(id))
            .map_or_else(|| metadata.name.clone(), |id| self.get_text(&id))
    }

    /// Joins a level's `name` and `author`, omitting either if it is empty.
    pub fn format_level_credit(&self, name: String, author: &str) -> String {
        let credit = (!author.is_empty())
            .then(|| self.format_text("level-author", [("author", author.into())]));
        Some(name)
            .filter(|name| !name.is_empty())
            .into_iter()
            .chain(credit)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn create_text_font(&self, size: f32) -> TextFont {
        TextFont { font: self.font.clone().into(), font_size: FontSize::Px(size), ..default() }
    }
}

/// Fluent matches a variant such as `[2]` with a number, and never with the string "2".
pub fn to_selector(text: &str) -> FluentValue<'static> {
    FluentValue::try_number(text).into_owned()
}

/// Truncates `text` to `max_width` characters, with an ellipsis. A Hangul syllable counts as
/// two.
pub fn truncate_text(text: &str, max_width: usize) -> String {
    let widths = text.char_indices().scan(0, |width, (index, character)| {
        *width += 1 + usize::from(is_hangul(character));
        Some((index, *width))
    });
    match widths.clone().find(|(_, width)| *width >= max_width) {
        Some((index, _)) if widths.last().is_some_and(|(_, width)| width > max_width) => {
            format!("{}…", &text[..index])
        }
        _ => text.into(),
    }
}

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

pub fn format_duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Prevents line breaks inside Korean words: Unicode allows one between any two Hangul
/// syllables.
pub fn insert_word_joiners(text: &str) -> String {
    let mut joined = String::new();
    let mut previous_character = ' ';
    for character in text.chars() {
        if (is_hangul(previous_character) || is_hangul(character))
            && !previous_character.is_whitespace()
            && !character.is_whitespace()
        {
            joined.push(WORD_JOINER);
        }
        joined.push(character);
        previous_character = character;
    }
    joined
}

pub(super) fn plugin(app: &mut App) {
    let font = app.world_mut().resource_mut::<Assets<Font>>().add(Font::from_bytes(FONT.into()));
    let language = app
        .world()
        .resource::<SaveFile>()
        .settings
        .language
        .unwrap_or_else(Language::from_system_locale);
    app.insert_resource(Localization::new(language, font))
        .add_systems(Update, sync_language.before(super::common::AppSystems::SyncViews));
}

/// Makes `contents` the font of all existing and later text.
pub fn replace_font(world: &mut World, contents: Vec<u8>) {
    let font = world.resource_mut::<Assets<Font>>().add(Font::from_bytes(contents));
    for mut text_font in world.query::<&mut TextFont>().iter_mut(world) {
        text_font.font = font.clone().into();
    }
    world.resource_mut::<Localization>().font = font;
}

fn sync_language(save: Res<SaveFile>, mut localization: ResMut<Localization>) {
    if let Some(language) =
        save.settings.language.filter(|language| *language != localization.language)
    {
        *localization = Localization::new(language, localization.font.clone());
    }
}
