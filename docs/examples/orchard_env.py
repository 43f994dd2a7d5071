"""A Gymnasium environment for each game, over `orchard sim` (docs/bots.md).

import gymnasium, orchard_env
env = gymnasium.make("Orchard/snake-v0", settings={"size": 10})
"""

import json
import subprocess
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

State = dict[str, Any]
Planes = NDArray[np.float32]

DIRECTIONS = ["up", "right", "down", "left"]
CELL_FIELDS = ["body", "food", "walls", "enemies", "paving", "plates", "gates"]
CELL_FIELDS += ["water", "whirls", "locked"]
# The side of the picture of a jar or a field, in cells.
PICTURE_SIZE = 32
DROP_COUNT = 16


def encode_grid(state: State) -> Planes:
    """Return a plane for each list of cells, then for the head, home, bare segments,
    rivals, keys and the other props of twists."""
    surfaced = zip(state["body"], state.get("surfaced", []))
    layers = [state.get(name, []) for name in CELL_FIELDS]
    layers += [state["body"][:1], [state["home"]] if "home" in state else []]
    layers += [[cell for cell, is_bare in surfaced if is_bare]]
    layers += [
        [cell for rival in state.get("snakes", [])[1:] for cell in rival["body"]]
    ]
    props = state.get("props", [])
    layers += [
        [(p["x"], p["y"]) for p in props if (p["kind"] == "key") == is_key]
        for is_key in (True, False)
    ]
    planes = np.zeros((len(layers), state["height"], state["width"]), np.float32)
    for plane, cells in zip(planes, layers):
        for x, y in cells:
            plane[y, x] = 1
    return planes


def draw_planes(layers: list[Iterable[State]], width: float, height: float) -> Planes:
    """Return a plane for each layer, with 1 in the cell of each item's centre."""
    planes = np.zeros((len(layers), PICTURE_SIZE, PICTURE_SIZE), np.float32)
    for plane, items in zip(planes, layers):
        for item in items:
            cell = np.array([1 - item["y"] / height, item["x"] / width]) * PICTURE_SIZE
            plane[tuple(cell.astype(int).clip(0, PICTURE_SIZE - 1))] = 1
    return planes


def encode_jar(state: State) -> Planes:
    """Return a plane for each tier. The top corners mark the held and the next fruit."""
    height = 1.2 * state["line"]
    fruit = [*state["fruit"], {"tier": state["held"], "x": 0, "y": height}]
    fruit += [{"tier": state["next"], "x": state["width"], "y": height}]
    tiers = ([item for item in fruit if item["tier"] == tier] for tier in range(11))
    return draw_planes(list(tiers), state["width"], height)


def encode_field(state: State) -> Planes:
    """Return planes for the paddle, bricks, bonuses, balls, and the balls 0.1 s later."""
    later_balls = [
        {"x": ball["x"] + ball["vx"] / 10, "y": ball["y"] + ball["vy"] / 10}
        for ball in state["balls"]
    ]
    layers = [[state["paddle"]], state["bricks"], state["bonuses"], state["balls"]]
    return draw_planes([*layers, later_balls], state["width"], state["height"])


def drop_fruit(state: State, action: int) -> list[str]:
    return [f"drop {state['width'] * action / (DROP_COUNT - 1)}", "settle"]


def move_paddle(state: State, action: int) -> list[str]:
    """Move left, stay or move right for six ticks. A run takes the first perk offered."""
    perks = [f"perk {name}" for name in state.get("offer", [])[:1]]
    x = state["paddle"]["x"] + 60 * (action - 1)
    return [*perks, "launch", f"paddle {x}", "wait 4"]


class Game(NamedTuple):
    action_count: int
    list_commands: Callable[[State, int], list[str]]
    encode_state: Callable[[State], Planes]


def create_grid_game(commands: list[str]) -> Game:
    return Game(len(commands), lambda _, action: [commands[action]], encode_grid)


GAMES = {
    "snake": create_grid_game(DIRECTIONS),
    "dino": create_grid_game(DIRECTIONS),
    "worm": create_grid_game([*DIRECTIONS, "surface", "dive"]),
    "suika": Game(DROP_COUNT, drop_fruit, encode_jar),
    "breakout": Game(3, move_paddle, encode_field),
}


class OrchardEnv(gymnasium.Env[Planes, np.int64]):
    """The reward is the change in score, and `info["state"]` is the whole state."""

    def __init__(
        self,
        mode: str,
        settings: dict[str, object] | None = None,
        orchard: str = "orchard",
    ) -> None:
        self.game = GAMES[mode]
        options = [f"--set={key}={value}" for key, value in (settings or {}).items()]
        pipe = subprocess.PIPE
        command = [orchard, "sim", mode, *options]
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.state = self.read_state()
        shape = self.game.encode_state(self.state).shape
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(self.game.action_count)

    def read_state(self) -> State:
        assert self.process.stdout
        state = json.loads(
            self.process.stdout.readline() or '{"error": "it has exited"}'
        )
        if "error" in state:
            raise RuntimeError(f"orchard sim: {state['error']}")
        return dict(state)

    def send_commands(self, commands: list[str]) -> Planes:
        print(*commands, sep="\n", file=self.process.stdin, flush=True)
        self.state = [self.read_state() for _ in commands][-1]
        return self.game.encode_state(self.state)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        super().reset(seed=seed)
        game_seed = self.np_random.integers(2**63) if seed is None else seed
        return self.send_commands([f"reset {game_seed}"]), {"state": self.state}

    def step(
        self, action: np.int64
    ) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        previous_score = self.state["score"]
        planes = self.send_commands(self.game.list_commands(self.state, int(action)))
        reward = float(self.state["score"] - previous_score)
        is_over = self.state["status"] != "playing"
        return planes, reward, is_over, False, {"state": self.state}

    def close(self) -> None:
        with self.process:
            self.process.terminate()


for name in GAMES:
    gymnasium.register(
        f"Orchard/{name}-v0", f"{__name__}:OrchardEnv", kwargs={"mode": name}
    )
