//! Slicing of a `BatchedSprite` into quads.

use bevy::{prelude::*, sprite::Anchor};
use orchard_arcade::shell::atlas::BatchedSprite;

fn create_sprite() -> BatchedSprite {
    BatchedSprite::new(default(), Rect::new(100.0, 200.0, 140.0, 240.0), Vec2::new(10.0, 6.0))
}

#[test]
fn flipped_sprite_is_mirrored_in_place() {
    let flipped = BatchedSprite { flip_x: true, ..create_sprite() };
    let quads: Vec<_> = flipped
        .compute_slices(Anchor::BOTTOM_CENTER)
        .map(|quad| (quad.rect, quad.offset, quad.size))
        .collect();
    assert_eq!(quads, [(flipped.rect, Vec2::new(0.0, 3.0), Vec2::new(-10.0, 6.0))]);
}

#[test]
fn rounded_sprite_has_square_corner_slices_and_covers_its_area() {
    for (requested_radius, expected_radius) in [(2.0, 2.0), (50.0, 3.0)] {
        let rounded = BatchedSprite { corner_size: Some(requested_radius), ..create_sprite() };
        let quads: Vec<_> = rounded.compute_slices(Anchor::TOP_LEFT).collect();
        assert_eq!(quads[0].rect, Rect::new(100.0, 200.0, 110.0, 210.0));
        assert!(quads[0].size.abs_diff_eq(Vec2::splat(expected_radius), 1e-4));
        assert!(
            quads[0].offset.abs_diff_eq(Vec2::new(expected_radius, -expected_radius) / 2.0, 1e-4)
        );
        let area: f32 = quads.iter().map(|quad| quad.size.element_product()).sum();
        assert!((area - 60.0).abs() < 1e-3, "{area}");
    }
}
