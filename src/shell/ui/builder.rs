//! A builder that describes UI node hierarchies with ordinary control flow.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::UiNode;
use crate::shell::{
    WindowLayout,
    atlas::{AtlasRegion, SpriteAtlases},
    common::Screen,
    input::InputDevice,
    localization::{Localization, insert_word_joiners},
    save::SaveFile,
    theme::Theme,
};

/// Each system that takes this parameter owns one hierarchy, which it describes on every run.
#[derive(SystemParam)]
pub struct UiBuilder<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub atlases: Res<'w, SpriteAtlases>,
    pub localization: Res<'w, Localization>,
    pub layout: Res<'w, WindowLayout>,
    pub save: Res<'w, SaveFile>,
    pub device: Res<'w, InputDevice>,
    screen: Res<'w, State<Screen>>,
    root_entity: Local<'s, Option<Entity>>,
    /// The children added so far to the innermost open group.
    siblings: Local<'s, Vec<UiNode>>,
}

pub fn row_node(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        ..default()
    }
}

pub fn column_node(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, ..row_node(gap) }
}

impl UiBuilder<'_, '_> {
    pub fn get_theme(&self) -> Theme {
        self.save.settings.get_theme()
    }

    /// Describes this system's hierarchy, and updates the entities of its last run to match.
    pub fn add_root(&mut self, bundle: impl Bundle, add_children: impl FnOnce(&mut Self)) {
        let mut root = UiNode::default();
        root.insert(bundle).children = self.collect_children(add_children);
        let entity = self
            .root_entity
            .filter(|entity| self.commands.get_spawned_entity(*entity).is_ok())
            .unwrap_or_else(|| self.commands.spawn_empty().id());
        *self.root_entity = Some(entity);
        self.commands.queue(move |world: &mut World| root.apply_to(world, entity));
    }

    /// Like `add_root`, for a hierarchy that is despawned when the current `Screen` exits.
    pub fn add_screen_root(&mut self, bundle: impl Bundle, add_children: impl FnOnce(&mut Self)) {
        self.add_root((bundle, DespawnOnExit(**self.screen)), add_children);
    }

    pub fn add_node(&mut self, bundle: impl Bundle) -> &mut UiNode {
        self.siblings.push_mut(UiNode::default()).insert(bundle)
    }

    /// Adds a node whose children are the nodes that `add_children` adds.
    pub fn add_group(
        &mut self,
        bundle: impl Bundle,
        add_children: impl FnOnce(&mut Self),
    ) -> &mut UiNode {
        let children = self.collect_children(add_children);
        let group = self.add_node(bundle);
        group.children = children;
        group
    }

    fn collect_children(&mut self, add_children: impl FnOnce(&mut Self)) -> Vec<UiNode> {
        let outer_siblings = std::mem::take(&mut *self.siblings);
        add_children(self);
        std::mem::replace(&mut *self.siblings, outer_siblings)
    }

    /// Returns a centered column that covers the window, padded to the safe area.
    pub fn full_window_node(&self) -> Node {
        Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            padding: self.layout.safe_area,
            ..column_node(0.0)
        }
    }

    /// Adds a single line of text.
    pub fn add_text(&mut self, text: impl AsRef<str>, font_size: f32) -> &mut UiNode {
        let style = (
            self.localization.create_text_font(font_size),
            TextColor(self.get_theme().text_color),
            TextLayout::no_wrap(),
        );
        self.add_node((
            Text::new(text.as_ref()),
            style,
            Node { align_self: AlignSelf::Center, ..default() },
        ))
    }

    /// Adds a single line centered in `width`, so a changing value does not affect layout.
    pub fn add_fixed_width_text(
        &mut self,
        width: f32,
        text: impl AsRef<str>,
        font_size: f32,
        marker: impl Bundle,
    ) {
        self.add_group(Node { width: px(width), flex_shrink: 0.0, ..row_node(0.0) }, |ui| {
            ui.add_text(text, font_size).insert(marker);
        });
    }

    /// Adds centered, wrapping text in the secondary text color.
    pub fn add_paragraph(&mut self, text: impl AsRef<str>, font_size: f32) -> &mut UiNode {
        let style = (
            TextColor(self.get_theme().secondary_text_color),
            TextLayout::justify(Justify::Center),
            Node::default(),
        );
        self.add_text(insert_word_joiners(text.as_ref()), font_size).insert(style)
    }

    /// Adds a single line in the secondary text color.
    pub fn add_secondary_text(&mut self, text: impl AsRef<str>, font_size: f32) -> &mut UiNode {
        let color = TextColor(self.get_theme().secondary_text_color);
        self.add_text(text, font_size).insert(color)
    }

    pub fn add_image(&mut self, region: AtlasRegion, size: f32) -> &mut UiNode {
        self.add_tinted_image(region, size, Color::WHITE)
    }

    pub fn add_icon(&mut self, icon: AtlasRegion, size: f32) -> &mut UiNode {
        self.add_tinted_image(icon, size, self.get_theme().text_color)
    }

    pub fn add_tinted_image(
        &mut self,
        region: AtlasRegion,
        size: f32,
        color: Color,
    ) -> &mut UiNode {
        let image = self.atlases.create_image_node(region).with_color(color);
        self.add_node((
            image,
            Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
        ))
    }

    /// Adds a node that fills the remaining space of its row or column.
    pub fn add_spacer(&mut self) {
        self.add_node(Node { flex_grow: 1.0, ..default() });
    }
}
