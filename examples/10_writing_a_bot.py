"""A bot is one method: given its view and its legal actions, choose one.

It sees only what a person in its seat would. `simulate` tells whether it is any good.
"""

from collections.abc import Sequence

from monopol_rules import bid
from monopol_rules.arena import simulate
from monopol_rules.bid import Action, Bidding, NopeWindow, PlaceBid, View
from monopol_rules.bots import Bot, HeuristicBot, RandomBot


class Collector(Bot):
    """Plays every action card that it can, and goes all in for a color that it has begun."""

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        me = actions[0].player
        match view.phase:
            case Bidding():
                begun = {own.color for own in view.sets[me] if not own.complete}
                money = sorted(card.money for card in view.hand if card.money)
                return PlaceBid(me, money if view.on_auction in begun else money[:1])
            case NopeWindow(play, nopes):
                would_work = len(nopes) % 2 == 0
                want_it_to = play.player == me
                if would_work != want_it_to and bid.PlayNope(me) in actions:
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
