//! End-to-end tests of the `orchard` binary in an Xvfb window, with X11 key events.

use std::{
    collections::BTreeSet,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use orchard_arcade::{
    modes::MODES,
    shell::{Storage, save::SaveFile},
};
use tempfile::TempDir;

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct XvfbSession {
    display: String,
    directory: TempDir,
    _server: KillOnDrop,
}

fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    let is_satisfied = (0..600).any(|_| {
        condition() || {
            sleep(Duration::from_millis(50));
            false
        }
    });
    assert!(is_satisfied, "timed out waiting for {description}");
}

impl XvfbSession {
    fn start() -> Self {
        let directory = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"])
            .arg(directory.path());
        let mut server = KillOnDrop(
            xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed; scripts/test does that"),
        );
        let display_number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{display_number}"), directory, _server: server }
    }

    fn spawn_game(&self) -> KillOnDrop {
        let mut command = Command::new(env!("CARGO_BIN_EXE_orchard"));
        command
            .current_dir(&self.directory)
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.env("ORCHARD_DATA_DIR", self.directory.path()).env("LANGUAGE", "en");
        let game = KillOnDrop(command.spawn().unwrap());
        self.wait_for_title("Menu");
        self.run_xdotool("search --onlyvisible --name Orchard windowfocus --sync");
        game
    }

    fn run_xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }

    fn get_window_title(&self) -> String {
        self.run_xdotool("search --onlyvisible --name Orchard getwindowname")
    }

    fn wait_for_title(&self, title_prefix: &str) {
        wait_until(title_prefix, || self.get_window_title().starts_with(title_prefix));
    }

    /// Reads Xvfb's framebuffer file. A blank frame has 1 or 2 colors, a rendered one
    /// hundreds.
    fn wait_for_rendered_frame(&self) {
        wait_until("a rendered frame", || {
            let framebuffer = fs::read(self.directory.path().join("Xvfb_screen0")).unwrap();
            framebuffer.rchunks(4).take(1280 * 720).step_by(7).collect::<BTreeSet<_>>().len() > 300
        });
    }
}

#[test]
fn keyboard_starts_every_mode_and_saved_game_survives_kill() {
    let session = XvfbSession::start();
    let names = ["Snake", "Dino", "Worm", "Suika", "Breakout"];
    for (index, name) in names.into_iter().enumerate() {
        let enter_mode = || session.run_xdotool(&format!("key {}Return", "d ".repeat(index)));
        let game = session.spawn_game();
        session.wait_for_rendered_frame();
        enter_mode();
        session.wait_for_title(&format!("{name}: Playing"));
        session.wait_for_rendered_frame();

        // A game is saved only after its first command. Undo reverts a wall collision in Dino.
        let count_saved_games = || {
            let names =
                fs::read_dir(&session.directory).unwrap().map(|entry| entry.unwrap().file_name());
            names.filter(|name| name.to_string_lossy().starts_with("game-")).count()
        };
        wait_until("a saved game", || {
            session.run_xdotool("key space Right sleep 0.2 key z sleep 0.1 key p sleep 0.3");
            let is_saved = count_saved_games() > index;
            if !is_saved {
                session.run_xdotool("key p");
            }
            is_saved
        });
        drop(game);

        let _game = session.spawn_game();
        enter_mode();
        session.wait_for_title(&format!("{name}: Paused"));
        session.run_xdotool("key Down Down Down Down Down Return");
        session.wait_for_title("Menu");
    }
}

#[test]
fn signal_saves_game_and_exits_successfully() {
    let session = XvfbSession::start();
    let count_drops = || {
        let games = SaveFile::open(Storage::from_directory(session.directory.path()), MODES).games;
        games.first().map_or(0, |game| game.recording.commands.len())
    };
    for (index, signal) in ["-INT", "-TERM", "-HUP"].into_iter().enumerate() {
        let mut game = session.spawn_game();
        session.run_xdotool("key d d d Return");
        if index > 0 {
            session.wait_for_title("Suika: Paused");
            session.run_xdotool("key Return sleep 3");
        }
        session.wait_for_title("Suika: Playing");
        session.run_xdotool("key space sleep 1");
        Command::new("kill").args([signal, &game.0.id().to_string()]).status().unwrap();
        assert!(game.0.wait().unwrap().success(), "{signal}");
        assert_eq!(count_drops(), index + 1, "{signal}");
    }
}

#[test]
fn window_fits_display_and_restores_its_size() {
    let session = XvfbSession::start();
    let wait_for_size = |size: &str| {
        wait_until(size, || {
            session
                .run_xdotool("search --onlyvisible --name Orchard getwindowgeometry")
                .contains(size)
        })
    };
    let game = session.spawn_game();
    wait_for_size("1152x648");
    session.run_xdotool("search --onlyvisible --name Orchard windowsize 800 600");
    let size_path = session.directory.path().join("window.json");
    wait_until("the stored size", || {
        fs::read_to_string(&size_path).is_ok_and(|text| text.contains("800"))
    });
    drop(game);
    let _game = session.spawn_game();
    wait_for_size("800x600");
}
