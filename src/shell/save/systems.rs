//! Refreshes the saved data, retries failed writes, and shows storage notifications.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::WindowFocused};

use super::{SaveFile, StorageEvent};
use crate::shell::{
    Storage,
    common::{Menu, Screen},
    notification::Notification,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(in crate::shell) fn plugin(app: &mut App) {
    let save = SaveFile::open(app.world().resource::<Storage>().clone(), *app.world().resource());
    let gained_focus = |mut events: MessageReader<WindowFocused>| {
        events.read().last().is_some_and(|event| event.focused)
    };
    app.insert_resource(save).add_systems(First, refresh_save.run_if(gained_focus)).add_systems(
        Last,
        (retry_writes.run_if(on_real_timer(RETRY_INTERVAL)), notify_storage_events),
    );
    for screen in
        [Screen::Menu(Menu::Main), Screen::Menu(Menu::Options), Screen::Menu(Menu::SavedGames)]
    {
        app.add_systems(OnEnter(screen), refresh_save);
    }
    app.add_systems(OnEnter(Menu::Library), |mut save: ResMut<SaveFile>| save.reload_library());
}

fn refresh_save(mut save: ResMut<SaveFile>) {
    save.reload_from_storage();
}

fn retry_writes(save: Res<SaveFile>) {
    if save.handle.needs_flush() {
        save.handle.flush_in_background();
    }
}

fn notify_storage_events(save: Res<SaveFile>, mut notifications: MessageWriter<Notification>) {
    for event in save.handle.take_events() {
        let notification = match event {
            StorageEvent::Unavailable => Notification::new("storage-refused"),
            StorageEvent::Recovered => Notification::new("storage-recovered"),
            StorageEvent::ReplayWriteFailed => Notification::new("storage-replays-refused"),
            StorageEvent::UnsupportedVersion => Notification::new("storage-newer"),
            StorageEvent::Quarantined { name, new_name } => Notification::new("storage-set-aside")
                .with_argument("name", name)
                .with_argument("new", new_name),
        };
        notifications.write(notification.with_persistence());
    }
}
