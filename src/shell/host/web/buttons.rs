//! Mirrors each button as an invisible DOM element that a screen reader can focus and press.

use bevy::{prelude::*, ui::auto_directional_navigation::AutoDirectionalNavigation};
use serde::Serialize;

use crate::shell::{
    accessibility::ScreenTexts,
    platform::bindings::set_buttons,
    session::is_idle_demo,
    ui::{ActionButton, UiAction, get_node_rect},
};

/// The buttons that the page has, in its order.
#[derive(Resource, Default)]
pub(super) struct PublishedButtons(pub Vec<(Entity, UiAction)>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ButtonDescriptor {
    label: Option<String>,
    description: String,
    is_focusable: bool,
    /// Left, top, width and height, in logical pixels.
    rect: [f32; 4],
}

pub(super) fn plugin(app: &mut App) {
    type ChangedButton =
        (With<ActionButton>, Or<(Changed<ActionButton>, Changed<UiGlobalTransform>)>);
    let has_changed =
        any_match_filter::<ChangedButton>.or_eager(any_component_removed::<ActionButton>);
    // A page cannot tell whether a screen reader is reading the menu, so the menu's buttons stay
    // during an idle demo.
    app.init_resource::<PublishedButtons>()
        .add_systems(Last, publish_buttons.run_if(has_changed).run_if(not(is_idle_demo)));
}

fn publish_buttons(
    buttons: Query<(
        Entity,
        &ActionButton,
        &ComputedNode,
        &UiGlobalTransform,
        Has<AutoDirectionalNavigation>,
    )>,
    texts: ScreenTexts,
    window: Single<&Window>,
    mut published: ResMut<PublishedButtons>,
) {
    let descriptors: Vec<_>;
    (published.0, descriptors) = buttons
        .iter_many(texts.iter_buttons())
        .matched()
        .map(|(entity, button, node, transform, is_focusable)| {
            let rect = get_node_rect(node, transform, &window);
            let descriptor = ButtonDescriptor {
                label: texts.get_text(entity),
                description: texts.describe_button(entity),
                is_focusable,
                rect: [rect.min.x, rect.min.y, rect.width(), rect.height()],
            };
            ((entity, button.0), descriptor)
        })
        .unzip();
    set_buttons(&serde_json::to_string(&descriptors).unwrap_or_default());
}
