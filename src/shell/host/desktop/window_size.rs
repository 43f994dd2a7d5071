//! Restores the window's last size, and shrinks the window to fit the display.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{Monitor, PrimaryMonitor, WindowCreated, WindowMode},
};

use crate::shell::Storage;

/// Holds `[width, height]` in logical pixels. It is apart from the settings, which an export
/// takes to other displays.
const FILE_NAME: &str = "window.json";
/// Leaves room for the title bar and a task bar.
const MAX_DISPLAY_FRACTION: f32 = 0.9;
/// No display is larger, and a much larger surface would exceed the GPU's texture size limit.
const MAX_SIDE_LENGTH: u32 = 7680;
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

/// The size in the file, or the initial size if there is no file.
#[derive(Resource, PartialEq)]
struct StoredSize(UVec2);

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let text = world.resource::<Storage>().read(FILE_NAME).ok().flatten().unwrap_or_default();
    let stored_size = serde_json::from_str(&text).map(UVec2::from_array).ok();
    let mut windows = world.query::<&mut Window>();
    let mut window = windows.single_mut(world).expect("`WindowPlugin` should be added first");
    if let Some(size) =
        stored_size.filter(|size| size.min_element() > 0 && size.max_element() <= MAX_SIDE_LENGTH)
    {
        window.resolution = size.into();
    }
    // Resizing a visible window would flicker, and move the focus to the button under the mouse.
    window.visible = false;
    let initial_size = StoredSize(window.size().as_uvec2());
    app.insert_resource(initial_size)
        .add_systems(Update, fit_to_display.run_if(on_message::<WindowCreated>))
        .add_systems(
            Last,
            store_size
                .run_if(on_real_timer(SAVE_INTERVAL).or_eager(on_message::<AppExit>))
                .after(bevy::window::ExitSystems),
        );
}

fn fit_to_display(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    window.visible = true;
    // Wayland names no primary monitor.
    let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else {
        return;
    };
    let display_size = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let size = window.size().min((display_size * MAX_DISPLAY_FRACTION).floor());
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}

fn store_size(window: Single<&Window>, storage: Res<Storage>, mut stored_size: ResMut<StoredSize>) {
    let size = window.size().round().as_uvec2();
    // A minimized window has no size on Windows.
    let is_normal = window.mode == WindowMode::Windowed && size.min_element() > 0;
    if is_normal && stored_size.set_if_neq(StoredSize(size)) {
        // `SaveFile` reports storage that fails.
        let _ = storage.write(FILE_NAME, &size.to_string());
    }
}
