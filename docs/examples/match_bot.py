"""The bot of snake_bot.py, for a game that `orchard` starts.

Usage: orchard match snake --bot "python3 match_bot.py" --bot builtin
       orchard play snake --bot "python3 match_bot.py"
"""

import json
import sys

from snake_bot import choose_direction

for line in sys.stdin:
    state = json.loads(line)
    if state["status"] == "playing":
        print(choose_direction(state), flush=True)
