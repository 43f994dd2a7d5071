//! World-space text that is sharp at any scale, with an optional outline for use over the
//! board.

use bevy::{prelude::*, sprite::Text2dShadow, text::TextLayoutInfo};

use super::ViewRoot;
use crate::shell::{common::AppSystems, localization::Localization, theme::DARK_BROWN};

/// The outline width, as a fraction of the text height.
const OUTLINE_WIDTH_FRACTION: f32 = 0.07;

/// Sets a text's font, and its height in view units.
#[derive(Component)]
#[require(Text2d)]
pub struct TextHeight(pub f32);

/// Scales a text down to at most this width, in view units.
#[derive(Component)]
pub struct MaxWidth(pub f32);

/// Marks an outline layer of a text, with its offset as a fraction of the text height.
#[derive(Component)]
#[require(Text2dShadow { color: DARK_BROWN, ..default() })]
struct OutlineOffset(Vec2);

/// Returns child entities that draw `text` in white with a dark outline.
pub fn create_outlined_text(text: &str, height: f32) -> impl Bundle + use<> {
    let create_layer = |color: Color, position: Vec3| {
        (
            Text2d::new(text),
            TextHeight(height),
            TextColor(color),
            Transform::from_translation(position),
        )
    };
    // Bevy has no text outlines. Use three dark copies, each with a shadow at the opposite
    // offset.
    let outline_layers = [30.0, 150.0, 270.0].map(|degrees| {
        let offset = Rot2::degrees(degrees) * Vec2::X * OUTLINE_WIDTH_FRACTION;
        (create_layer(DARK_BROWN, (offset * height).extend(0.0)), OutlineOffset(offset))
    });
    let fill_layer = create_layer(Color::WHITE, Vec3::Z * 0.1);
    (
        Visibility::default(),
        Children::spawn((SpawnIter(outline_layers.into_iter()), Spawn(fill_layer))),
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_font_sizes.in_set(AppSystems::BuildUi));
}

/// Glyphs have no mip levels, and alias below half size. Each font size allocates an atlas, so
/// sizes are rounded up to a power of two.
fn update_font_sizes(
    view_root: Single<&Transform, With<ViewRoot>>,
    mut texts: Query<
        (
            &TextHeight,
            &mut TextFont,
            &mut Transform,
            Option<(&OutlineOffset, &mut Text2dShadow)>,
            Option<(&MaxWidth, &TextLayoutInfo)>,
        ),
        Without<ViewRoot>,
    >,
    localization: Res<Localization>,
) {
    for (TextHeight(height), mut font, transform, outline, width_limit) in &mut texts {
        let font_size =
            ((height * view_root.scale.x) as u32).clamp(16, 128).next_power_of_two() as f32;
        font.set_if_neq(localization.create_text_font(font_size));
        let max_scale = width_limit.map_or(f32::MAX, |(max_width, layout)| {
            max_width.0 * layout.scale_factor.max(0.01) / layout.size.x
        });
        let scale = Vec2::splat((height / font_size).min(max_scale)).extend(1.0);
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(scale);
        if let Some((OutlineOffset(offset), mut shadow)) = outline {
            shadow.offset = -2.0 * offset * font_size;
        }
    }
}
