"""Who is winning, what to play and why, and what decided a game.

The chances assume that everyone plays about as well as `HeuristicBot`.
"""

import sys

from monopol_rules import Match, analysis, bid, text
from monopol_rules.bid import Card, Color

if hasattr(sys.stdout, "reconfigure"):  # A pipe on Windows is not UTF-8 otherwise.
    sys.stdout.reconfigure(encoding="utf-8")

ASE, BJORN, NAMES = 0, 1, ["Åse", "Bjørn"]

# One set wins this short game, which has no Nopes. Each player lacks one card, and holds a Wild.
start = bid.position(
    2,
    rules=bid.Rules(sets_to_win=1, deck={Card.NOPE: 0}),
    hands=[[1, Card.WILD], [2, Card.WILD]],
    sets=[[Color.BROWN], [Color.UTILITY]],
    seed=1,
)
match = Match.from_state(start, names=NAMES)
view = match.view(ASE)

print("The chances, from what Åse can see:")
for name, chance in zip(NAMES, analysis.chances(view), strict=True):
    print(f"  {name}: {chance:.0%}")

print("\nHer moves, best first:")
advice = analysis.advise(view, effort=0.1)  # More effort gives smaller margins.
for move in advice.moves:
    print(f"  {text.label(view, move.action, names=NAMES)}: {move.chance:.0%} ± {move.margin:.0%}")
print(" ", advice.reason(names=NAMES))

print("\nShe keeps her Wild, and Bjørn plays his:")
for action in (
    bid.StartAuction(ASE),
    bid.PlaceBid(ASE),
    bid.PlaceBid(BJORN),
    bid.PlayWild(BJORN, Color.UTILITY),
    bid.Allow(ASE),
):
    match.submit(action.player, action)
print(" ", text.describe(match.view(None), names=NAMES))
for placing in bid.placings(match.state):
    print(" ", text.describe(placing, names=NAMES))

print("\nWas it the cards, or the play?")
review = analysis.review(match, effort=0.1)
worst = review.mistakes[0]
played, better = (text.label(worst.view, it, names=NAMES) for it in (worst.played, worst.better))
print(f"  {NAMES[worst.seat]} played '{played}', but '{better}' was better by {worst.loss:.0%}.")
for name, luck, lost in zip(NAMES, review.luck, review.lost, strict=True):
    print(f"  {name}: luck {luck:+.0%}, lost by own play {lost:.0%}")
