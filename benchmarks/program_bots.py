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

from monopol_rules import AnyEngine, bid, deck_board, engine_for
from monopol_rules.arena import play_game
from monopol_rules.bots import Bot, ProgramBot, RandomBot


class Passive(Bot):
    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        return engine_for(view).default_action(view, view.viewer)


def extra_cost(engine: AnyEngine, program: Bot, seed: int, rounds: int) -> tuple[float, int]:
    """How many milliseconds longer a game takes with the program, and how many moves it makes."""
    rules, seconds, games = engine.Rules(round_limit=rounds), [], []
    for bot in Passive, program:
        start = time.perf_counter()
        games.append(play_game(engine, [bot, *[RandomBot] * 3], seed=seed, rules=rules))
        seconds.append(time.perf_counter() - start)
    assert games[0].actions == games[1].actions
    return 1000 * (seconds[1] - seconds[0]), sum(action.player == 0 for action in games[0].actions)


def main() -> None:
    print(machine())
    program = ProgramBot([sys.executable, "-I", "-S", __file__, "--serve"])
    for engine in deck_board, bid:
        costs = []
        for seed in range(31):
            short, few = extra_cost(engine, program, seed, rounds=1)
            long, many = extra_cost(engine, program, seed, rounds=60)
            costs.append(((long - short) / (many - few), short, long / many))
        move, start, in_all = map(median, zip(*costs, strict=True))
        print(
            f"{engine.name}: {move:.2f} ms more a move, and {start:.0f} ms to start and stop it; "
            f"together {in_all:.2f} ms a move"
        )


if __name__ == "__main__":
    main()
