"""Plays Snake through `orchard sim`: always the free cell nearest the food.

Usage: python3 snake_bot.py [PATH_TO_ORCHARD]
"""

import json
import subprocess
import sys
from typing import Any

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose_direction(state: dict[str, Any]) -> str:
    # With the twist `keys`, there is no food until the key is taken.
    keys = [[p["x"], p["y"]] for p in state.get("props", []) if p["kind"] == "key"]
    (x, y), (food_x, food_y) = state["body"][0], [*state["food"], *keys, [0, 0]][0]
    snakes = state.get("snakes", [state])
    blocked = state["walls"] + [cell for snake in snakes for cell in snake["body"]]

    def compute_cost(direction: str) -> tuple[bool, int]:
        to_x, to_y = x + STEPS[direction][0], y + STEPS[direction][1]
        return [to_x, to_y] in blocked, abs(food_x - to_x) + abs(food_y - to_y)

    return min(STEPS, key=compute_cost)


def main(orchard: str = "orchard") -> None:
    command = [orchard, "sim", "snake", "--seed", "1"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            state = json.loads(line)
            if state["status"] != "playing":
                print(state["status"], state["score"])
                break
            print(choose_direction(state), file=game.stdin, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
