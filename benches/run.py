"""Print the table of docs/performance.md. Run it through scripts/bench."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

import desktop
import peer

ORCHARD, PROBE, *SELECTED_PARTS = sys.argv[1:]
TEMPORARY_DIRECTORY = tempfile.TemporaryDirectory()
WORK_DIRECTORY = Path(TEMPORARY_DIRECTORY.name)

# What was measured, the figure, its peer and its target.
Row = tuple[str, str, str, str]


def run_probe(*command: str) -> dict[str, Any]:
    """Run a command, and join the objects that it prints."""
    output = subprocess.run(command, capture_output=True, text=True, check=False)
    if output.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{output.stderr}")
    lines = map(json.loads, output.stdout.splitlines())
    return {name: value for line in lines for name, value in line.items()}


def measure_cli_milliseconds(*arguments: str, lines: str = "") -> float:
    start_time = time.perf_counter()
    command = [ORCHARD, *arguments]
    subprocess.run(command, input=lines.encode(), stdout=subprocess.PIPE, check=True)
    return 1e3 * (time.perf_counter() - start_time)


def format_values(values: list[float], unit: str, digits: int = 0) -> str:
    return f"{' / '.join(f'{value:,.{digits}f}' for value in values)} {unit}".strip()


@cache
def record_scenes() -> str:
    run_probe(PROBE, "scenes", str(WORK_DIRECTORY))
    return str(WORK_DIRECTORY)


def measure_physics() -> Iterator[Row]:
    drops = run_probe(PROBE, "drops")["drops"]
    # In turns, so that a busy moment slows both alike.
    runs = [
        (
            run_probe(PROBE, "suika"),
            peer.measure_tick_microseconds(drops, callbacks=True),
        )
        for _ in range(5)
    ]
    game_result, peer_result = (
        median(run["tick"] for run, _ in runs),
        median(tick for _, tick in runs),
    )
    pairs = peer.measure_tick_microseconds(drops, callbacks=False)
    yield (
        "Suika tick",
        f"{game_result:.1f} µs",
        f"pymunk with callbacks: {peer_result:.1f} µs",
        "no slower",
    )
    yield (
        "The same",
        f"{pairs / game_result:.0f} times as fast",
        f"pymunk testing every pair: {pairs:.0f} µs",
        "50 times",
    )
    yield "Worst resting overlap", f"{runs[0][0]['overlap']:.2f}", "", "under 0.5"
    results = run_probe(PROBE, "scaling")
    yield (
        "Snapshot and restore: Snake / a full jar",
        format_values(results["snapshot"], "µs"),
        "",
        "20 / 200 µs",
    )
    yield (
        "Snake tick at length 10 / 10,000",
        format_values(results["snake"], "µs", 2),
        "",
        "at most twice",
    )
    yield (
        f"Suika tick with {format_values(results['fruit'], 'fruit')}",
        format_values(results["suika"], "µs"),
        "",
        "at most 12 times",
    )


def measure_frames() -> Iterator[Row]:
    results = run_probe(PROBE, "frames", record_scenes())
    worst = [results[name] for name in ("snake", "suika", "breakout")]
    yield (
        "Desktop frame: Snake / Suika / Breakout",
        format_values(worst, "ms", 2),
        "144 Hz: 6.9 ms",
        "2 ms",
    )
    together = [results[name] for name in ("snake-match", "suika-match", "ghost")]
    yield (
        "The same with six snakes / two jars / a ghost",
        format_values(together, "ms", 2),
        "144 Hz: 6.9 ms",
        "2 ms",
    )
    yield (
        "Slowest frame of a first game",
        f"{results['first']:.1f} ms",
        "144 Hz: 6.9 ms",
        "7 ms",
    )
    yield (
        "Frame while a bot thinks",
        f"{results['bots']:.1f} ms",
        "144 Hz: 6.9 ms",
        "no dropped frame",
    )
    memory = format_values(run_probe(PROBE, "memory")["memory"], "MB")
    yield "Memory: first games / 1,000 more / an hour of bots", memory, "", "flat"


# Lines that can repeat without ending the game.
PIPED_LINES = {
    "snake": ["up", "right", "down", "left"] * 25_000,
    "dino": ["right", "undo", "down", "undo"] * 25_000,
    "worm": ["up", "left", "down", "right"] * 25_000,
    "suika": [
        "reset",
        *["drop 99", *["wait 1"] * 60, "drop 333", *["wait 1"] * 60] * 15,
    ]
    * 20,
    "breakout": ["reset", "launch", *["paddle 99", "wait 1"] * 200] * 100,
}


def measure_line_rate(mode: str, lines: list[str]) -> float:
    """Return the median of five runs, in lines per millisecond."""
    game, text = ["sim", mode, "--seed", "1"], "\n".join(lines)
    return len(lines) / median(
        measure_cli_milliseconds(*game, lines=text) for _ in range(5)
    )


def measure_waits() -> Iterator[Row]:
    first = median(measure_cli_milliseconds("sim", "suika") for _ in range(21))
    yield "First line of `sim`, and its exit", f"{first:.1f} ms", "", "20 ms"
    rates = [measure_line_rate(mode, lines) for mode, lines in PIPED_LINES.items()]
    label = "`sim`, thousands of lines a second: " + " / ".join(PIPED_LINES).title()
    yield label, " / ".join(f"{rate:.0f}" for rate in rates), "", "Snake: 150"
    files = [f"{record_scenes()}/{name}" for name in ("short", "long", "ten-minutes")]
    verified = [measure_cli_milliseconds("replay", file, "--verify") for file in files]
    yield (
        "Verifying 4 / 40 minutes of Snake / 10 of Suika",
        format_values(verified, "ms"),
        "",
        "",
    )
    results = run_probe(PROBE, "waits", record_scenes())
    yield (
        "Seeking to the end of the same",
        format_values(results["seek"], "ms"),
        "",
        "",
    )
    yield "Slowest first hint of the campaign", f"{results['hint']:.0f} ms", "", ""
    yield (
        "Opening and starting a set of 100 / 1,000 levels",
        format_values(results["set"], "ms"),
        "",
        "",
    )


def measure_window() -> Iterator[Row]:
    with desktop.start_virtual_display(WORK_DIRECTORY) as framebuffer_path:
        start = median(
            desktop.measure_startup_seconds(ORCHARD, framebuffer_path) for _ in range(5)
        )
        yield "Desktop start, to the menu", f"{start:.2f} s", "", "1 s"
        shown, tried = run_probe(PROBE, "latency")["shown"]
        yield "Inputs shown in the next frame, window", f"{shown} of {tried}", "", "all"
        for name, focused in (("paused", True), ("unfocused", False)):
            game_result = desktop.measure_idle_cpu(
                ORCHARD, "play", "suika", focused=focused
            )
            default_loop_result = desktop.measure_idle_cpu(
                PROBE, "default-loop", focused=focused
            )
            yield (
                f"Processor use, {name}",
                f"{game_result:.1f}% of a core",
                f"Bevy's default loop: {default_loop_result:.0f}%",
                "under 2%",
            )


def measure_page() -> Iterator[Row]:
    results = run_probe("node", "web/bench.js", record_scenes())
    yield (
        "Download before the menu / whole site",
        format_values([size / 1e6 for size in results["bytes"]], "MB", 2),
        "",
        "3.5 / 5.5 MB",
    )
    yield (
        "First visit at 10 Mbit/s: loading screen / menu",
        format_values(results["visit"], "s", 2),
        "",
        "0.5 / 4.5 s",
    )
    yield "Second visit", f"{results['again']} bytes", "", "nothing"
    yield "Repeat visit, to the menu", f"{results['repeat']:.2f} s", "", "0.7 s"
    yield (
        "Inputs shown in the next frame, page",
        "{} of {}".format(*results["shown"]),
        "",
        "all",
    )
    yield (
        "Page frame: Snake / Suika / Breakout / six snakes / two jars",
        format_values(results["frames"], "ms", 1),
        f"Slowed four times: {format_values(results['slowed-frames'], 'ms', 1)}",
        "3.5 ms",
    )
    yield "Draw calls in those scenes", format_values(results["draws"], ""), "", "20"
    for name, description, target in (
        ("resume", "Continuing 10 minutes of Suika in the page", "0.3 s"),
        ("resume-later", "The same after five seconds on the menu", "0.3 s"),
        ("open", "Opening 15 minutes of Suika in the page", "1.5 s"),
        ("blocked", "Longest frame while it opens", "keeps answering"),
        ("seek", "Slowest of ten seeks in it", "0.1 s"),
    ):
        usual, slowed = results[name]
        yield (
            description,
            f"{usual:.2f} s",
            f"Slowed four times: {slowed:.2f} s",
            target,
        )
    yield (
        "The same for 150 minutes: opening / longest frame / seek",
        format_values(results["long"], "s", 2),
        "",
        "",
    )


PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    "physics": measure_physics,
    "frames": measure_frames,
    "waits": measure_waits,
    "window": measure_window,
    "page": measure_page,
}


def main() -> None:
    if not set(SELECTED_PARTS) <= set(PARTS):
        sys.exit(f"the parts are {', '.join(PARTS)}")
    os.environ["ORCHARD_DATA_DIR"] = str(WORK_DIRECTORY / "data")
    print("| What | Figure | Beside | Target |\n|---|---|---|---|")
    for name, measure in PARTS.items():
        if not SELECTED_PARTS or name in SELECTED_PARTS:
            for row in measure():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
