"""Plays Suika by trying each drop with `save` and `restore`, beside random drops.

Usage: python3 suika_lookahead.py [PATH_TO_ORCHARD [GAME_COUNT]]
"""

import json
import random
import subprocess
import sys
from collections.abc import Callable
from typing import Any

State = dict[str, Any]
Send = Callable[[str], State]

CANDIDATE_COUNT = 7


def drop_fruit(send: Send, x: float) -> State:
    send(f"drop {x}")
    return send("settle")


def compute_cost(state: State) -> tuple[bool, float]:
    """A pile with few fruit, and its big ones low, is best."""
    heights = (20_000 + fruit["y"] * fruit["r"] for fruit in state["fruit"])
    return state["status"] == "lost", sum(heights)


def choose_random_x(send: Send, state: State) -> float:
    return random.uniform(0, state["width"])


def choose_best_x(send: Send, state: State) -> float:
    def try_drop(x: float) -> tuple[bool, float]:
        cost = compute_cost(drop_fruit(send, x))
        send("restore before")
        return cost

    send("save before")
    spacing: float = state["width"] / (CANDIDATE_COUNT - 1)
    return min((index * spacing for index in range(CANDIDATE_COUNT)), key=try_drop)


def play_game(send: Send, seed: int, choose_x: Callable[[Send, State], float]) -> int:
    state = send(f"reset {seed}")
    while state["status"] == "playing":
        state = drop_fruit(send, choose_x(send, state))
    return int(state["score"])


def main(orchard: str = "orchard", game_count: str = "5") -> None:
    pipe = subprocess.PIPE
    command = [orchard, "sim", "suika"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:

        def send(line: str) -> State:
            assert game.stdin and game.stdout
            print(line, file=game.stdin, flush=True)
            return dict(json.loads(game.stdout.readline()))

        assert game.stdout
        game.stdout.readline()
        random.seed(1)
        for name, choose_x in ("random", choose_random_x), ("lookahead", choose_best_x):
            seeds = range(70_000, 70_000 + int(game_count))
            scores = [play_game(send, seed, choose_x) for seed in seeds]
            print(name, sum(scores) / len(scores))


if __name__ == "__main__":
    main(*sys.argv[1:])
