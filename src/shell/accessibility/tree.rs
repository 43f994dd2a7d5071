//! The desktop's AccessKit tree: roles, names, a live region, and the requests of screen readers.

use accesskit::{Action, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::EditableText,
    ui::{AccessibilityUiSystems, auto_directional_navigation::AutoDirectionalNavigation},
};

use super::{AccessibilityStatus, ScreenTexts, update_accessibility_status};
use crate::shell::{
    common::AppSystems,
    ui::{ActionButton, ActivateButton},
};

/// The node whose changes a screen reader speaks at once.
#[derive(Component)]
#[require(AccessibilityNode)]
struct LiveRegion;

pub(super) fn plugin(app: &mut App) {
    // Bevy links a node only to its direct parent, so every container must be in the tree for
    // the reading order to hold.
    app.register_required_components::<Node, AccessibilityNode>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, handle_action_requests.before(AppSystems::ReadInput))
        .add_systems(
            PostUpdate,
            (update_nodes, update_live_region.run_if(resource_changed::<AccessibilityStatus>))
                .after(update_accessibility_status)
                .after(AccessibilityUiSystems)
                .before(AccessibilitySystems::Update),
        );
    app.world_mut().spawn(LiveRegion);
}

fn update_nodes(
    mut nodes: Query<
        (Entity, &mut AccessibilityNode, &InheritedVisibility, Has<ActionButton>),
        (
            Or<(Changed<Node>, Changed<Text>, Changed<ImageNode>, Changed<InheritedVisibility>)>,
            Without<EditableText>,
        ),
    >,
    focusable: Query<(), With<AutoDirectionalNavigation>>,
    texts: ScreenTexts,
) {
    for (entity, mut node, visibility, is_button) in &mut nodes {
        match texts.get_text(entity).filter(|_| visibility.get()) {
            Some(_) if is_button => {
                node.set_role(Role::Button);
                node.set_description(texts.describe_button(entity));
                node.add_action(Action::Click);
                if focusable.contains(entity) {
                    node.add_action(Action::Focus);
                }
            }
            Some(text) if !texts.is_in_button(entity) => {
                node.set_role(Role::Label);
                node.set_value(text);
            }
            // AccessKit omits these from the tree. Images are decorative.
            _ => node.set_role(Role::GenericContainer),
        }
    }
}

fn update_live_region(
    status: Res<AccessibilityStatus>,
    focus: Res<InputFocus>,
    texts: ScreenTexts,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    mut spoken_sentences: Local<Vec<String>>,
) {
    // The screen reader announces the focused button itself.
    let focused_label = focus.get().and_then(|button| texts.get_text(button));
    let new_sentences: Vec<_> = status
        .sentences
        .iter()
        .filter(|sentence| !spoken_sentences.contains(sentence))
        .filter(|sentence| {
            !focus.is_changed() || sentence.strip_suffix('.') != focused_label.as_deref()
        })
        .map(String::as_str)
        .collect();
    if !new_sentences.is_empty() {
        region.set_role(Role::Label);
        region.set_live(Live::Polite);
        region.set_value(new_sentences.join(" "));
    }
    spoken_sentences.clone_from(&status.sentences);
}

fn handle_action_requests(
    mut requests: MessageReader<ActionRequest>,
    buttons: Query<(Entity, &ActionButton, Has<AutoDirectionalNavigation>)>,
    mut focus: ResMut<InputFocus>,
    mut activations: MessageWriter<ActivateButton>,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        match (request.action, target.and_then(|entity| buttons.get(entity).ok())) {
            (Action::Click, Some((_, button, _))) => {
                _ = activations.write(ActivateButton(button.0))
            }
            (Action::Focus, Some((entity, _, true))) => focus.set(entity, FocusCause::Navigated),
            _ => {}
        }
    }
}
