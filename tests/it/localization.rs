//! Localized messages and the font's glyph coverage.

use std::collections::BTreeSet;

use orchard_arcade::shell::{
    common::Language,
    localization::{FONT, insert_word_joiners},
};

fn get_message_ids(language: Language) -> BTreeSet<&'static str> {
    let definitions = language.get_fluent_source().lines().filter_map(|line| line.split_once(" ="));
    definitions.map(|(id, _)| id).filter(|id| !id.starts_with([' ', '#'])).collect()
}

#[test]
fn both_languages_define_same_message_ids() {
    assert!(get_message_ids(Language::English).contains("snake-name"));
    assert_eq!(get_message_ids(Language::English), get_message_ids(Language::Korean));
}

#[test]
fn font_subset_has_glyph_for_every_character() {
    let font = ttf_parser::Face::parse(include_bytes!("../../assets/fonts/orchard-subset.ttf"), 0)
        .unwrap();
    let characters = Language::ALL.iter().flat_map(|language| language.get_fluent_source().chars());
    let missing_characters: String = characters
        .filter(|character| !character.is_control() && font.glyph_index(*character).is_none())
        .collect();
    assert_eq!(missing_characters, "", "run scripts/font");
}

#[test]
fn korean_line_breaks_occur_only_between_words() {
    assert_eq!(
        insert_word_joiners("16칸 자라요! Go on"),
        "16\u{2060}칸 자\u{2060}라\u{2060}요\u{2060}! Go on"
    );
}

/// The common syllables are the 2,350 of KS X 1001, which EUC-KR encodes above 0xA0.
#[test]
fn full_font_has_common_hangul_and_accented_latin() {
    let font = ttf_parser::Face::parse(FONT, 0).unwrap();
    let is_common = |syllable: &char| {
        encoding_rs::EUC_KR.encode(&syllable.to_string()).0.iter().all(|byte| *byte > 0xA0)
    };
    let syllables: Vec<_> = ('가'..='힣').filter(is_common).collect();
    assert_eq!(syllables.len(), 2350);
    let characters =
        syllables.into_iter().chain('ㄱ'..='ㅣ').chain('À'..='ž').chain('Ș'..='ț').chain('Ạ'..='ỹ');
    let missing_characters: String =
        characters.filter(|character| font.glyph_index(*character).is_none()).collect();
    assert_eq!(missing_characters, "");
}
