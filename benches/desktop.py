"""The real program in a real window, on a virtual screen."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

IDLE_SECONDS = 10


@contextmanager
def run_process(*command: str) -> Iterator[subprocess.Popen[str]]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=quiet, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def start_virtual_display(directory: Path) -> Iterator[Path]:
    """Make a screen the display, and give the file that holds its pixels."""
    size = ["-screen", "0", "1280x720x24", "-fbdir", str(directory)]
    with run_process("Xvfb", "-displayfd", "1", "-noreset", *size) as server:
        assert server.stdout is not None
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        os.environ.pop("WAYLAND_DISPLAY", None)
        yield directory / "Xvfb_screen0"
        # Chromium has no WebGL if this names a display that is gone.
        del os.environ["DISPLAY"]


def is_menu_visible(framebuffer_path: Path) -> bool:
    """Return whether the row across the middle has the colour of the menu's cards."""
    with framebuffer_path.open("rb") as file:
        file.seek(-1280 * 4 * 300, os.SEEK_END)
        return bytes([0xE3, 0xF6, 0xFF]) in file.read(1280 * 4)


def measure_startup_seconds(orchard: str, framebuffer_path: Path) -> float:
    while is_menu_visible(framebuffer_path):
        time.sleep(0.01)
    start_time = time.perf_counter()
    with run_process(orchard) as process:
        while not is_menu_visible(framebuffer_path):
            assert process.poll() is None, "the game did not open"
            time.sleep(0.005)
        return time.perf_counter() - start_time


def measure_idle_cpu(*command: str, focused: bool) -> float:
    """Return the percentage of one core that a paused game uses."""
    with run_process(*command) as process:
        find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Orchard"]
        subprocess.run([*find, "windowfocus", "--sync"], check=True)
        time.sleep(2)
        subprocess.run(["xdotool", "key", "Escape"], check=True)
        if not focused:
            root = ["search", "--maxdepth", "0", "--name", ""]
            subprocess.run(["xdotool", *root, "windowfocus"], check=True)
        time.sleep(3)
        before = read_cpu_seconds(process.pid)
        time.sleep(IDLE_SECONDS)
        return 100 * (read_cpu_seconds(process.pid) - before) / IDLE_SECONDS


def read_cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
