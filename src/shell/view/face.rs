//! Eye sprites with a gaze direction and an expression.

use bevy::prelude::*;

use crate::shell::{
    atlas::{BatchedSprite, SpriteAtlases, common},
    common::AppSystems,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Expression {
    #[default]
    Neutral,
    Happy,
    Dead,
}

/// Controls the entity's child eyes, which come from [`create_eye`].
#[derive(Component, Default)]
pub struct Face {
    /// In view coordinates.
    pub gaze_direction: Vec2,
    pub expression: Expression,
}

#[derive(Component)]
struct Eye;

#[derive(Component)]
struct Pupil {
    max_offset: f32,
}

pub fn create_eye(atlases: &SpriteAtlases, position: Vec2, width: f32) -> impl Bundle + use<> {
    let pupil = (
        Pupil { max_offset: 0.19 * width },
        atlases.create_sprite(common::PUPIL, 0.54 * width),
        Transform::from_xyz(0.0, 0.0, 0.01),
    );
    (
        Eye,
        atlases.create_sprite(common::EYE, width),
        Transform::from_translation(position.extend(0.01)),
        children![pupil],
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_eyes.in_set(AppSystems::Effects));
}

fn update_eyes(
    faces: Query<(&Face, &Transform), Without<Pupil>>,
    mut eyes: Query<(&ChildOf, &Children, &mut BatchedSprite), With<Eye>>,
    mut pupils: Query<(&Pupil, &mut Transform, &mut Visibility)>,
    atlases: Res<SpriteAtlases>,
) -> Result {
    for (child_of, children, mut sprite) in &mut eyes {
        let (face, head_transform) = faces.get(child_of.parent())?;
        let region = match face.expression {
            Expression::Neutral => common::EYE,
            Expression::Happy => common::EYE_CLOSED,
            Expression::Dead => common::EYE_CROSSED,
        };
        atlases.set_region(&mut sprite, region);
        let (pupil, mut transform, mut visibility) = pupils.get_mut(children[0])?;
        let local_gaze = (head_transform.rotation.inverse() * face.gaze_direction.extend(0.0))
            .truncate()
            .normalize_or_zero();
        transform.translation = (local_gaze * pupil.max_offset).extend(transform.translation.z);
        visibility.set_if_neq(if face.expression == Expression::Neutral {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
    Ok(())
}
