"""A bot needs one method, which gets a view and the legal actions, and chooses one of them.

It sees only what a person in its seat would. It can pass its view to `check`, `legal_actions` and
similar functions in place of a state. `simulate` measures how well it plays.
"""

from collections.abc import Sequence

from monopol_rules import bid
from monopol_rules.arena import simulate
from monopol_rules.bid import Action, Bidding, NopeWindow, PlaceBid, View
from monopol_rules.bots import Bot, HeuristicBot, RandomBot


class Collector(Bot[View, Action]):
    """Plays every action card that it can, and goes all in for a color that it has begun."""

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        me = actions[0].player
        match view.phase:
            case Bidding():
                begun = {own.color for own in view.sets[me] if not own.complete}
                money = sorted(card.money for card in view.hand if card.money)
                return PlaceBid(me, money if view.on_auction in begun else money[:1])
            case NopeWindow() as window:
                going_badly = window.cancelled == (window.play.player == me)
                if going_badly and bid.check(view, bid.PlayNope(me)) is None:
                    return bid.PlayNope(me)
                return bid.Allow(me)
            case _:
                cards = [action for action in actions if action != bid.StartAuction(me)]
                return self.rng.choice(cards or actions)


for opponent in (RandomBot, HeuristicBot):
    report = simulate(bid, [Collector, opponent], games=100, seed=1)
    wins = report.by_bot["Collector"]
    print(
        f"Against {opponent.__name__}, Collector wins {wins.share:.0%} of {wins.games} games "
        f"(95% interval {wins.low:.0%} to {wins.high:.0%})."
    )
