//! Widgets that change a value: steppers and toggles.

use bevy::prelude::*;

use super::{
    StepperId, ToggleId, UiAction, UiBuilder, UiNode, create_button, create_pointer_button,
    row_node,
};
use crate::shell::{atlas::icons, theme::LEAF};

impl UiBuilder<'_, '_> {
    /// Adds a left-aligned label in a row.
    pub fn add_row_label(&mut self, text: impl AsRef<str>) {
        self.add_text(text, self.layout.select(20.0, 17.0, 16.0));
        self.add_spacer();
    }

    /// Adds `value` between two arrows. While the row has focus, left and right step it.
    pub fn add_stepper(
        &mut self,
        stepper_id: StepperId,
        name: String,
        value: String,
    ) -> &mut UiNode {
        let button = create_button(UiAction::Step(stepper_id, 0), format!("{name}: {value}"));
        self.add_row_button(button, self.get_theme().button, |ui| {
            ui.add_row_label(&name);
            ui.add_group(
                Node {
                    margin: UiRect::new(px(0), px(-12), px(-2), px(-5)),
                    flex_shrink: 0.0,
                    ..row_node(0.0)
                },
                |ui| {
                    ui.add_stepper_arrow(stepper_id, -1, &name);
                    let (width, font_size) =
                        ui.layout.select((116.0, 20.0), (90.0, 17.0), (90.0, 17.0));
                    ui.add_fixed_width_text(width, value, font_size, ());
                    ui.add_stepper_arrow(stepper_id, 1, &name);
                },
            );
        })
    }

    fn add_stepper_arrow(&mut self, stepper_id: StepperId, delta: i8, name: &str) {
        let (icon, label_id) =
            if delta < 0 { (icons::LEFT, "step-down") } else { (icons::RIGHT, "step-up") };
        let label = self.localization.format_text(label_id, [("name", name.into())]);
        let node = Node {
            width: px(self.min_touch_size()),
            height: px(self.min_touch_size()),
            ..row_node(0.0)
        };
        self.add_group(
            (node, create_pointer_button(UiAction::Step(stepper_id, delta), label)),
            |ui| {
                ui.add_icon(icon, 20.0);
            },
        );
    }

    /// Adds a toggle. Knob position and a check mark indicate `is_on`, in addition to color.
    pub fn add_toggle(&mut self, toggle_id: ToggleId, name_id: &str, is_on: bool) {
        let (name, theme) = (self.localization.get_text(name_id), self.get_theme());
        let label =
            format!("{name}: {}", self.localization.get_text(if is_on { "on" } else { "off" }));
        self.add_row_button(
            create_button(UiAction::Toggle(toggle_id), label),
            theme.button,
            |ui| {
                ui.add_row_label(name);
                let create_rounded_node = |width: f32, height: f32| Node {
                    width: px(width),
                    height: px(height),
                    flex_shrink: 0.0,
                    border_radius: BorderRadius::MAX,
                    ..row_node(0.0)
                };
                let justify_content =
                    if is_on { JustifyContent::End } else { JustifyContent::Start };
                let track = Node {
                    justify_content,
                    padding: UiRect::all(px(3)),
                    ..create_rounded_node(54.0, 30.0)
                };
                ui.add_group(
                    (track, BackgroundColor(if is_on { LEAF } else { theme.button.border })),
                    |ui| {
                        ui.add_group(
                            (
                                create_rounded_node(24.0, 24.0),
                                BackgroundColor(theme.panel.background),
                            ),
                            |ui| {
                                if is_on {
                                    ui.add_icon(icons::CHECK, 16.0);
                                }
                            },
                        );
                    },
                );
            },
        );
    }
}
