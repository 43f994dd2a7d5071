//! Collects the visible texts and buttons, in reading order.

use bevy::{ecs::system::SystemParam, math::FloatOrd, prelude::*, ui::ComputedStackIndex};

use crate::shell::{localization::WORD_JOINER, ui::ActionButton};

/// Sentences that are spoken but not displayed, such as the description of a board.
#[derive(Component, Default, PartialEq)]
pub struct ScreenReaderText(pub Vec<String>);

#[derive(SystemParam)]
pub struct ScreenTexts<'w, 's> {
    nodes: Query<
        'w,
        's,
        (Entity, &'static InheritedVisibility, &'static ComputedStackIndex),
        Or<(With<Text>, With<AccessibleLabel>)>,
    >,
    texts: Query<'w, 's, &'static Text>,
    labels: Query<'w, 's, &'static AccessibleLabel>,
    buttons: Query<'w, 's, (), With<ActionButton>>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    board_texts:
        Query<'w, 's, (&'static Text2d, &'static InheritedVisibility, &'static GlobalTransform)>,
    spoken_texts: Query<'w, 's, &'static ScreenReaderText>,
}

impl ScreenTexts<'_, '_> {
    /// Returns the `AccessibleLabel` of `entity`, or else its `Text`.
    pub fn get_text(&self, entity: Entity) -> Option<String> {
        let label = self.labels.get(entity).map(|label| &label.0);
        let text = label.or_else(|_| self.texts.get(entity).map(|text| &text.0)).ok()?;
        Some(text.replace(WORD_JOINER, "")).filter(|text| !text.is_empty())
    }

    /// Whether `entity` is part of a button, which speaks for it.
    pub fn is_in_button(&self, entity: Entity) -> bool {
        self.parents.iter_ancestors(entity).any(|ancestor| self.buttons.contains(ancestor))
    }

    /// Returns the texts that `button` displays and that its label omits.
    pub fn describe_button(&self, button: Entity) -> String {
        let label = self.get_text(button).unwrap_or_default();
        let descendants = self.children.iter_descendants_depth_first(button);
        let texts = descendants
            .filter(|entity| self.texts.contains(*entity))
            .filter_map(|entity| self.get_text(entity))
            .filter(|text| !label.contains(text.trim_end_matches('…')));
        texts.collect::<Vec<_>>().join(" ")
    }

    /// `ComputedStackIndex` follows the UI hierarchy, and puts a dialog after what it covers.
    fn iter_visible_nodes(&self) -> impl Iterator<Item = Entity> {
        let nodes = self.nodes.iter().sort_by_key::<&ComputedStackIndex, _>(|index| index.0);
        nodes.filter(|(_, visibility, _)| visibility.get()).map(|(entity, ..)| entity)
    }

    pub fn iter_buttons(&self) -> impl Iterator<Item = Entity> {
        self.iter_visible_nodes().filter(|entity| self.buttons.contains(*entity))
    }

    /// Iterates over the UI's texts outside buttons.
    pub fn iter_ui_texts(&self) -> impl Iterator<Item = String> {
        self.iter_visible_nodes()
            .filter(|entity| !self.buttons.contains(*entity) && !self.is_in_button(*entity))
            .filter_map(|entity| self.get_text(entity))
    }

    /// Iterates over the board's `ScreenReaderText`, and then its texts from the top down.
    pub fn iter_board_texts(&self) -> impl Iterator<Item = String> {
        let displayed_texts = self
            .board_texts
            .iter()
            .sort_by_key::<&GlobalTransform, _>(|transform| FloatOrd(-transform.translation().y))
            // Floating points, such as "+100", are spoken as the new score.
            .filter(|(text, visibility, _)| visibility.get() && !text.starts_with('+'))
            .map(|(text, ..)| text.replace(WORD_JOINER, ""));
        self.spoken_texts.iter().flat_map(|text| text.0.clone()).chain(displayed_texts)
    }
}
