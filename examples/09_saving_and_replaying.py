"""A `Match` keeps a game's history: it can be saved, loaded, undone and replayed.

Unlike a state, a match changes as you play. A saved match holds the seed, so do not show it to the
players.
"""

import sys
import tempfile
from pathlib import Path

from monopol_rules import FormatError, Match, bid, dumps, loads, text

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")


def play(match: Match, commands: list[tuple[int, str]]) -> None:
    for seat, typed in commands:
        match.submit(seat, text.parse_action(match.view(seat), typed, names=match.names))


match = Match(bid, 2, seed=7, names=["Åse", "Bjørn"])
play(match, [(0, "auction"), (1, "bid 1")])

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "game.json")
    match.save(path)  # In the middle of an auction, with one bid sealed.
    loaded = Match.load(path)

for game in (match, loaded):
    play(game, [(0, "bid nothing")])
print(f"The loaded match goes on as the original does: {loaded.state == match.state}")

print("\nA replay is the first state and the actions. Unredacted, it tells every secret:")
state = match.start
for action in match.actions:
    state, events = bid.step(state, action)
    for event in events:
        print(" ", text.describe(event, names=match.names))

print(f"\nTaken back: {match.undo()}")

print("\nStates, views, rules, actions and events go to JSON and back too:")
saved = dumps(bid.PlaceBid(0, [2, 5]))
print(f"  {saved}\n  {loads(saved)}")

try:
    loads(dumps(match).replace('"round": 1', '"round": 9'))
except FormatError as error:
    print(f"\nAn edited save is refused: {error}")
