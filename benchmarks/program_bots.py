"""What a move costs when the bot is a program, beside the same bot in this process.

Run with `--serve`, this file is that program. It always plays the default action.
"""

import json
import sys
import time

if sys.argv[1:] == ["--serve"]:
    for line in sys.stdin:
        if (message := json.loads(line))["type"] == "move":
            default = next(choice for choice in message["menu"]["choices"] if choice["default"])
            print(json.dumps(default["action"]), flush=True)
    sys.exit()

from collections.abc import Sequence
from statistics import median
from typing import Any

from measuring import machine

from monopol_rules import bid, deck_board, engine_for
from monopol_rules.arena import play_game
from monopol_rules.bots import Bot, ProgramBot, RandomBot


class Passive(Bot):
    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        return engine_for(view).default_action(view, view.viewer)


def main() -> None:
    print(machine())
    program = ProgramBot([sys.executable, "-I", "-S", __file__, "--serve"])
    for engine in deck_board, bid:
        rules, extra = engine.Rules(round_limit=60), []
        for seed in range(15):
            seconds, games = [], []
            for bot in Passive, program:
                start = time.perf_counter()
                games.append(play_game(engine, [bot, *[RandomBot] * 3], seed=seed, rules=rules))
                seconds.append(time.perf_counter() - start)
            assert games[0].actions == games[1].actions
            moves = sum(action.player == 0 for action in games[0].actions)
            extra.append(1000 * (seconds[1] - seconds[0]) / moves)
        print(f"{engine.name}: {median(extra):.2f} ms more a move, with starting and stopping it")


if __name__ == "__main__":
    main()
