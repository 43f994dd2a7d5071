//! The app's state as sentences. A screen reader speaks each sentence when it first appears.

use bevy::{
    camera::visibility::VisibilitySystems, input_focus::InputFocus, prelude::*, ui::UiSystems,
};
use serde::Serialize;

use super::{ScreenReaderText, ScreenTexts};
use crate::{
    shell::{common::Screen, localization::Localization},
    sim::{ActiveGame, GameStatus, PlayerId, Scores},
};

#[derive(Resource, Default, Debug, PartialEq, Serialize)]
pub struct AccessibilityStatus {
    pub screen: &'static str,
    pub mode: &'static str,
    pub status: &'static str,
    pub score: Option<u32>,
    pub title: String,
    /// The screen's name, the result, every visible text and the focused button, without
    /// duplicates. Each ends in punctuation.
    pub sentences: Vec<String>,
}

impl AccessibilityStatus {
    pub fn to_text(&self) -> String {
        self.sentences.join(" ")
    }
}

pub(super) fn plugin(app: &mut App) {
    type HasText = Or<(With<Text>, With<Text2d>)>;
    type ChangedText = Or<(
        Changed<Text>,
        Changed<Text2d>,
        Changed<AccessibleLabel>,
        Changed<ScreenReaderText>,
        (HasText, Changed<InheritedVisibility>),
    )>;
    let has_changed = state_changed::<Screen>
        .or_eager(resource_changed::<InputFocus>)
        .or_eager(resource_changed::<Scores>)
        .or_eager(resource_changed::<GameStatus>)
        .or_eager(any_match_filter::<ChangedText>)
        .or_eager(any_component_removed::<Text>)
        .or_eager(any_component_removed::<Text2d>);
    app.init_resource::<AccessibilityStatus>().add_systems(
        PostUpdate,
        update_accessibility_status
            .run_if(has_changed)
            .after(UiSystems::Stack)
            .after(TransformSystems::Propagate)
            .after(VisibilitySystems::VisibilityPropagate),
    );
}

fn to_sentence(text: &str) -> String {
    match text.trim_end().ends_with(['.', '!', '?', '…']) {
        true => text.into(),
        false => format!("{text}."),
    }
}

pub fn update_accessibility_status(
    screen: Res<State<Screen>>,
    game: Option<Res<ActiveGame>>,
    status: Res<GameStatus>,
    scores: Res<Scores>,
    focus: Res<InputFocus>,
    texts: ScreenTexts,
    localization: Res<Localization>,
    mut accessibility_status: ResMut<AccessibilityStatus>,
) {
    let mode = game.map(|game| game.get_mode().id);
    let app_title = localization.get_text("title");
    let mut parts = Vec::from_iter(mode.map(|id| localization.get_text(&format!("{id}-name"))));
    parts.push(localization.get_text(&format!("screen-{}", screen.as_str())));
    let title = format!("{} – {app_title}", parts.join(": "));

    if let Some(cause) = status.get_cause_id() {
        parts.extend([
            localization.get_text(cause),
            localization.format_text("score-is", [("score", scores.to_string().into())]),
        ]);
    }
    parts.extend(texts.iter_ui_texts().filter(|text| *text != app_title));
    parts.extend(texts.iter_board_texts());
    if let Some(button) = focus.get() {
        parts.extend(texts.get_text(button).into_iter().chain([texts.describe_button(button)]));
    }
    let mut sentences = Vec::new();
    for sentence in parts.iter().filter(|part| !part.is_empty()).map(|part| to_sentence(part)) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    accessibility_status.set_if_neq(AccessibilityStatus {
        screen: screen.as_str(),
        mode: mode.unwrap_or_default(),
        status: mode.map_or("", |_| status.as_str()),
        score: mode.map(|_| scores.get(PlayerId::ONE)),
        title,
        sentences,
    });
}
