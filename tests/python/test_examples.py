"""Tests the Gymnasium environment and the Suika example against the program in `ORCHARD`."""

import os
import subprocess
import sys
import unittest

import gymnasium
import orchard_env
from gymnasium.utils.env_checker import check_env

ORCHARD = os.environ["ORCHARD"]


class ExampleTests(unittest.TestCase):
    def test_each_environment_passes_check_env_and_ends(self) -> None:
        for mode in orchard_env.GAMES:
            with (
                self.subTest(mode),
                gymnasium.make(f"Orchard/{mode}-v0", orchard=ORCHARD) as env,
            ):
                check_env(env.unwrapped)
                _, info = env.reset(seed=1)
                env.action_space.seed(1)
                total, is_over = float(info["state"]["score"]), False
                while not is_over:
                    _, reward, is_over, _, info = env.step(env.action_space.sample())
                    total += float(reward)
                self.assertEqual(total, info["state"]["score"])

    def test_lookahead_scores_half_again_as_much_as_random_drops(self) -> None:
        command = [sys.executable, "docs/examples/suika_lookahead.py", ORCHARD, "2"]
        scores = subprocess.check_output(command, text=True).split()[1::2]
        self.assertGreater(float(scores[1]), 1.5 * float(scores[0]))
