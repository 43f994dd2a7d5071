//! The camera, and the background behind every screen.

use bevy::{prelude::*, render::view::Tonemapping, sprite::Anchor};

use super::{
    ContrastVisibility,
    sky::{self, BaseColor, SkyObject},
};
use crate::shell::{
    Breakpoint, WindowLayout,
    atlas::{AtlasRegion, BatchedSprite, SpriteAtlases, scenery},
    common::AppSystems,
    save::SaveFile,
    theme::{GRASS, SKY},
};

/// Each sprite's region, bottom-center position as a fraction of the window size, and width as
/// a multiple of `unit_length` in `spawn_background`.
const BACKGROUND_SPRITES: [(AtlasRegion, Vec2, f32); 7] = [
    (scenery::SUN, Vec2::new(0.85, 0.79), 0.19),
    (scenery::TREE_PEAR, Vec2::new(0.15, 0.17), 0.19),
    (scenery::TREE_PEAR, Vec2::new(0.96, 0.14), 0.26),
    (scenery::TREE, Vec2::new(0.85, 0.12), 0.23),
    (scenery::TREE, Vec2::new(0.045, 0.08), 0.34),
    (scenery::BUSH, Vec2::new(0.19, 0.035), 0.15),
    (scenery::BUSH, Vec2::new(0.92, 0.03), 0.18),
];
const CLOUDS: [(Vec2, f32); 4] = [
    (Vec2::new(0.1, 0.62), 0.26),
    (Vec2::new(0.36, 0.84), 0.2),
    (Vec2::new(0.62, 0.55), 0.17),
    (Vec2::new(0.9, 0.66), 0.23),
];
/// In window widths per second.
const CLOUD_SPEED: f32 = 0.004;

#[derive(Component)]
struct Background;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(SKY))
        // The sprites are already antialiased and in display colors: no MSAA or tonemapping.
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None))
        })
        .add_systems(
            Update,
            (
                spawn_background.run_if(resource_changed::<WindowLayout>),
                (scroll_clouds, sky::fade_sky_objects, sky::update_lighting),
            )
                .chain()
                .before(AppSystems::Effects)
                .after(AppSystems::SyncViews),
        );
}

fn spawn_background(
    mut commands: Commands,
    old_backgrounds: Query<Entity, With<Background>>,
    layout: Res<WindowLayout>,
    atlases: Res<SpriteAtlases>,
) {
    old_backgrounds.iter().for_each(|entity| commands.entity(entity).despawn());
    let window_size = layout.window_size;
    let unit_length = window_size.y.min(1.3 * window_size.x);
    let mut z = -100.0;
    let mut create_layer = |sprite: BatchedSprite, anchor_position: Vec2| {
        z += 1.0;
        (
            BaseColor(sprite.color),
            sprite,
            Anchor::BOTTOM_CENTER,
            Transform::from_translation(((anchor_position - 0.5) * window_size).extend(z)),
        )
    };
    commands
        .spawn((Background, ContrastVisibility::NormalContrastOnly, Transform::default()))
        .with_children(|parent| {
            // Spawned first, so that the other sprites, which share an atlas, form one batch.
            let grass = atlases.create_solid_rect(GRASS, window_size * Vec2::new(1.0, 0.11));
            parent.spawn(create_layer(grass, Vec2::new(0.5, 0.0)));
            let [(sun, sun_position, sun_width), plants @ ..] = BACKGROUND_SPRITES;
            // The portrait layout has no free space for the sun.
            if layout.breakpoint != Breakpoint::Portrait {
                parent.spawn((
                    SkyObject::Sun,
                    create_layer(atlases.create_sprite(sun, sun_width * unit_length), sun_position),
                ));
            }
            for (anchor_position, width) in CLOUDS {
                parent.spawn((
                    SkyObject::Cloud,
                    create_layer(
                        atlases.create_sprite(scenery::CLOUD, width * unit_length),
                        anchor_position,
                    ),
                ));
            }
            let hills = atlases
                .create_sprite(scenery::HILLS, 1.02 * window_size.x.max(1.4 * window_size.y));
            parent.spawn(create_layer(hills, Vec2::new(0.5, 0.1)));
            for (region, anchor_position, width) in plants {
                parent.spawn(create_layer(
                    atlases.create_sprite(region, width * unit_length),
                    anchor_position,
                ));
            }
        });
}

fn scroll_clouds(
    mut sky_objects: Query<(&SkyObject, &mut Transform)>,
    layout: Res<WindowLayout>,
    save: Res<SaveFile>,
    time: Res<Time>,
) {
    let delta_x =
        CLOUD_SPEED * layout.window_size.x * time.delta_secs() * save.settings.get_motion_scale();
    let wrap_x = layout.window_size.x / 2.0 + 0.15 * layout.window_size.y;
    for (_, mut cloud) in
        sky_objects.iter_mut().filter(|(sky_object, _)| **sky_object == SkyObject::Cloud)
    {
        cloud.translation.x =
            if cloud.translation.x > wrap_x { -wrap_x } else { cloud.translation.x + delta_x };
    }
}
