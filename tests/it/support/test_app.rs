//! Runs the full app headless with a manual clock, driven by synthetic input device events.

use std::{path::Path, sync::Arc, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    extract::SyncWorldPlugin,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    input_focus::InputFocus,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        settings::{Backends, WgpuSettings},
    },
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use orchard_arcade::{
    modes::{MODES, presentation_plugin},
    shell::{
        ShellPlugin, Storage,
        accessibility::AccessibilityStatus,
        common::{GameFinished, Language, Menu, OpenLink, Screen},
        save::{SaveData, SaveFile},
        toast::Toast,
        ui::{ActionButton, UiAction, get_node_rect},
    },
    sim::{ActiveGame, DeepLink, ModeRegistry, Observation as GameState, TickCount},
};
use tempfile::TempDir;

/// `is_success` of the last `GameFinished`.
#[derive(Resource)]
pub struct LastGameSuccess(pub bool);

#[derive(Deref, DerefMut)]
pub struct TestApp {
    #[deref]
    app: App,
    pub window: Entity,
    pub gamepad: Entity,
    data_directory: Arc<TempDir>,
    /// Position of the last [`Self::click_button`] click, if that click changed `Screen`.
    last_transition_click: Option<Vec2>,
}

impl TestApp {
    pub fn new() -> Self {
        Self::with_graphics(None)
    }

    /// If `backends` is `None`, Bevy's render queues are never drained, which resembles a
    /// leak.
    pub fn with_graphics(backends: Option<Backends>) -> Self {
        Self::from_data_directory(
            Arc::new(TempDir::new().unwrap()),
            backends,
            MODES,
            presentation_plugin,
        )
    }

    pub fn with_modes(modes: ModeRegistry, presentation: fn(&mut App)) -> Self {
        Self::from_data_directory(Arc::new(TempDir::new().unwrap()), None, modes, presentation)
    }

    /// Creates another app instance that shares `data_directory`.
    pub fn create_second_instance(&self) -> Self {
        Self::from_data_directory(self.data_directory.clone(), None, MODES, presentation_plugin)
    }

    pub fn data_directory(&self) -> &Path {
        self.data_directory.path()
    }

    fn from_data_directory(
        data_directory: Arc<TempDir>,
        backends: Option<Backends>,
        modes: ModeRegistry,
        presentation: fn(&mut App),
    ) -> Self {
        let wgpu_settings = WgpuSettings { backends, ..default() };
        let default_plugins = DefaultPlugins
            .set(RenderPlugin { render_creation: wgpu_settings.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins(default_plugins);
        if backends.is_none() {
            app.add_plugins(SyncWorldPlugin::<RenderApp>::default());
        }
        app.add_plugins(ShellPlugin {
            modes,
            presentation,
            storage: Storage::from_directory(data_directory.path()),
        });
        app.add_observer(|finished: On<GameFinished>, mut commands: Commands| {
            commands.insert_resource(LastGameSuccess(finished.is_success))
        });
        app.finish();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let gamepad = world.spawn_empty().id();
        let mut test_app =
            Self { app, window, gamepad, data_directory, last_transition_click: None };
        test_app.set_frame_rate(60);
        test_app.run_frames(2);
        test_app
    }

    pub fn from_query(query: &str) -> Self {
        let mut app = Self::new();
        app.open_link(&format!("?{query}"));
        app
    }

    pub fn open_link(&mut self, url: &str) {
        self.write_message(OpenLink(DeepLink::from_url(url, MODES, 1)));
        self.update_until_loaded();
    }

    pub fn set_language(&mut self, language: Language) {
        self.modify_save_data(move |data| data.settings.language = Some(language));
        self.run_frames(2);
    }

    pub fn resize_window(&mut self, width: f32, height: f32) {
        let window = self.window;
        self.world_mut().get_mut::<Window>(window).unwrap().resolution.set(width, height);
        self.write_message(WindowResized { window, width, height });
        self.run_frames(2);
    }

    pub fn set_frame_rate(&mut self, frame_rate: u32) {
        // Rounded up, so that 60 frames at 60 Hz accumulate at least 60 fixed timesteps.
        let frame_duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(frame_rate.into()));
        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame_duration));
    }

    pub fn run_frames(&mut self, frame_count: u32) {
        (0..frame_count).for_each(|_| self.update());
    }

    /// Runs one frame, and then more until no `FastForward` (load or seek) is in progress.
    pub fn update_until_loaded(&mut self) {
        self.update();
        while self.world().contains_resource::<orchard_arcade::shell::session::FastForward>() {
            self.update();
        }
    }

    /// Runs until `Menu::Result` is active and its input cooldown has elapsed.
    pub fn run_until_result_screen(&mut self) {
        for _ in 0..20_000 {
            if self.get_screen() == Screen::Menu(Menu::Result) {
                return self.run_frames(40);
            }
            self.update();
        }
        panic!("`Menu::Result` was not reached within 20000 frames");
    }

    pub fn write_message(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
    }

    pub fn send_key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses and releases each of `keys` within a single frame.
    pub fn tap_keys_in_one_frame(&mut self, keys: &[KeyCode]) {
        for key in keys {
            self.send_key_event(*key, Key::Dead(None), ButtonState::Pressed);
            self.send_key_event(*key, Key::Dead(None), ButtonState::Released);
        }
        self.update_until_loaded();
    }

    pub fn tap_keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|key| self.tap_keys_in_one_frame(&[*key]));
    }

    pub fn apply_touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send_touch_event(7, phase, position);
        self.update_until_loaded();
    }

    pub fn send_touch_event(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.write_message(WindowEvent::TouchInput(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        }));
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.send_mouse_events(position, &[ButtonState::Pressed, ButtonState::Released]);
        self.update_until_loaded();
    }

    pub fn send_mouse_events(&mut self, position: Vec2, states: &[ButtonState]) {
        let window = self.window;
        self.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        self.write_message(WindowEvent::CursorMoved(CursorMoved { window, position, delta: None }));
        for &state in states {
            self.write_message(WindowEvent::MouseButtonInput(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            }));
        }
    }

    pub fn list_buttons(&mut self) -> Vec<(UiAction, Rect)> {
        let window = self.world().get::<Window>(self.window).unwrap().clone();
        let mut buttons =
            self.world_mut().query::<(&ActionButton, &ComputedNode, &UiGlobalTransform)>();
        buttons
            .iter(self.world())
            .map(|(button, node, transform)| (button.0, get_node_rect(node, transform, &window)))
            .collect()
    }

    pub fn find_button(&mut self, action: UiAction) -> Rect {
        let button =
            self.list_buttons().into_iter().find(|(button_action, _)| *button_action == action);
        button
            .unwrap_or_else(|| panic!("no button for {action:?} on screen {:?}", self.get_screen()))
            .1
    }

    /// Clicks the button for `action`, and panics if there is none. First runs 31 frames if
    /// the click would otherwise be ignored as a double click.
    pub fn click_button(&mut self, action: UiAction) {
        let (position, screen) = (self.find_button(action).center(), self.get_screen());
        if self
            .last_transition_click
            .is_some_and(|last_position| last_position.distance(position) < 41.0)
        {
            self.run_frames(31);
        }
        self.click_at(position);
        self.last_transition_click = (self.get_screen() != screen).then_some(position);
    }

    /// Returns whether a visible `Text` contains `substring`.
    pub fn has_text(&mut self, substring: &str) -> bool {
        let mut texts = self.world_mut().query::<(&Text, &InheritedVisibility)>();
        texts
            .iter(self.world())
            .any(|(text, visibility)| visibility.get() && text.contains(substring))
    }

    pub fn modify_save_data(&mut self, mutation: impl Fn(&mut SaveData) + Send + Sync + 'static) {
        self.world_mut().resource_mut::<SaveFile>().apply_mutation(mutation);
    }

    /// Flushes pending writes, and then loads the `SaveFile` as a new instance would.
    pub fn reopen_save_file(&self) -> SaveFile {
        self.get_save_file().handle.flush_blocking();
        SaveFile::open(Storage::from_directory(self.data_directory()), MODES)
    }

    pub fn set_gamepad_connected(&mut self, is_connected: bool) {
        let connection = match is_connected {
            true => GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            },
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(self.gamepad, connection);
        self.write_message(event);
        self.run_frames(2);
    }

    pub fn tap_gamepad_buttons(&mut self, buttons: &[GamepadButton]) {
        for (button, value) in buttons.iter().flat_map(|button| [(*button, 1.0), (*button, 0.0)]) {
            self.send_gamepad_button_event(button, value);
            self.update_until_loaded();
        }
    }

    pub fn send_gamepad_button_event(&mut self, button: GamepadButton, value: f32) {
        self.write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            self.gamepad,
            button,
            value,
        )));
    }

    pub fn set_left_stick(&mut self, stick_position: Vec2) {
        for (axis, value) in [
            (GamepadAxis::LeftStickX, stick_position.x),
            (GamepadAxis::LeftStickY, stick_position.y),
        ] {
            let event = RawGamepadAxisChangedEvent::new(self.gamepad, axis, value);
            self.write_message(RawGamepadEvent::Axis(event));
        }
        self.update();
    }

    pub fn get_screen(&self) -> Screen {
        *self.world().resource::<State<Screen>>().get()
    }

    pub fn get_focused_action(&self) -> Option<UiAction> {
        Some(self.world().get::<ActionButton>(self.world().resource::<InputFocus>().get()?)?.0)
    }

    pub fn get_accessibility_status(&self) -> &AccessibilityStatus {
        self.world().resource()
    }

    pub fn read_toast_text(&mut self) -> String {
        self.run_frames(2);
        let mut toasts = self.world_mut().query::<&Toast>();
        toasts.iter(self.world()).map(|toast| toast.text.clone()).collect()
    }

    pub fn get_save_file(&self) -> &SaveFile {
        self.world().resource()
    }

    pub fn get_active_game(&self) -> &ActiveGame {
        self.world().resource()
    }

    pub fn get_tick_count(&self) -> u32 {
        **self.world().resource::<TickCount>()
    }

    pub fn get_observation(&mut self) -> GameState {
        (self.get_active_game().get_mode().observe)(self.world_mut())
    }
}
