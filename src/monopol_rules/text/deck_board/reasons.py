"""What a move in deck-board Monopol does for its player, in one sentence."""

from monopol_rules import deck_board as game
from monopol_rules.deck_board import Lot, State, View
from monopol_rules.deck_board.debt import owed_by
from monopol_rules.deck_board.holdings import house_count, owns_pair, whole_pairs
from monopol_rules.deck_board.movement import rents_ahead
from monopol_rules.text import reasons
from monopol_rules.text.deck_board import nouns
from monopol_rules.text.reasons import accepted, it, tried
from monopol_rules.text.voice import Voice


def reason(view: View, action: game.Action | None, say: Voice) -> str:
    me = view.viewer
    assert me is not None
    if action is None or isinstance(action, game.Roll):
        return it([say("keeps all that you own"), _cash(view, me, say)], say)
    after = tried(view, action)
    match action:
        case game.Resign():
            return reasons.resigns(say)
        case game.DeclareBankruptcy():
            return say(
                "All that you have is worth {worth}, which does not cover your debt of {debt}",
                worth=nouns.coins(game.resale_value(view, me), say),
                debt=nouns.coins(view.debts[0].coins, say),
            )
        case game.OfferTrade() | game.CounterOffer():
            clauses = _trade(view, after.offer, accepted(after), me, say)
            return reasons.if_accepted(after.offer.to, clauses, say)
        case game.AcceptTrade() if view.offer:
            return it(_trade(view, view.offer, after, me, say), say)
        case game.RejectTrade() | game.WithdrawTrade() if view.offer:
            after = accepted(game.sample_state(view, seed=0))
            return reasons.turned_down(_trade(view, view.offer, after, me, say), say)
        case game.RaiseBid() if isinstance(view.phase, game.Auction):
            while isinstance(after.phase, game.Auction):
                after = game.apply(after, game.PassAuction(game.to_act(after)[0]))
            clauses = _and_cash(_new_lot(view, view.phase.lot, me, say), after, me, say)
            return say("If nobody bids more, it {does}", does=reasons.joined(clauses, say))
    return it(_and_cash(_effect(view, action, after, me, say), after, me, say), say)


def _and_cash(clause: str, after: State, me: int, say: Voice) -> list[str]:
    if after.outcome is not None:
        return [clause, reasons.wins(after.outcome, me, say)]
    return [clause, _cash(after, me, say)]


def _cash(table: State | View, me: int, say: Voice) -> str:
    coins = nouns.coins(table.coins[me], say)
    if owed := owed_by(table, me):
        return say("leaves you {coins} towards a debt of {owed}", coins=coins, owed=owed)
    if worst := max(rents_ahead(table, me)):
        return say(
            "leaves you {coins} for the rent ahead (at most {rent})", coins=coins, rent=worst
        )
    return say("leaves you {coins} with no rent ahead", coins=coins)


def _effect(view: View, action: game.Action, after: State, me: int, say: Voice) -> str:
    houses = nouns.houses(house_count(view, me), say)
    match action, view.phase:
        case game.BuyLot(), game.Buying(lot):
            return _new_lot(view, lot, me, say)
        case game.DeclineLot(), game.Buying(lot) if isinstance(after.phase, game.Auction):
            return say("sends {lot} to auction", lot=lot)
        case game.DeclineLot(), game.Buying(lot):
            return say("leaves {lot} with the bank", lot=lot)
        case game.PassAuction(), game.Auction(lot, _, high):
            if high:
                price = nouns.coins(high, say)
                return say("avoids paying more than {price} for {lot}", price=price, lot=lot)
            return say("stays out of the bidding for {lot}", lot=lot)
        case game.PayTopTax(_, to), _:
            fortune = view.fortunes[to]
            return say("pays {who}, whose fortune is {fortune}", who=say.who(to), fortune=fortune)
        case game.BuyInsurance() | game.DeclineInsurance() | game.SellInsurance(), _:
            return _insurance(view, after, me, say)
        case game.PayDeductible(), _:
            return say("saves your {houses}", houses=houses)
        case game.LetBurn(), _:
            return say("gives up your {houses}", houses=houses)
        case game.Build(_, rank) | game.SellHouses(_, rank), _:
            old, new = (game.rent(table, Lot.pair(rank)[0]) for table in (view, after))
            facts = {"pair": nouns.pair(rank, say), "old": old, "new": new}
            if new > old:
                return say("raises the rent on {pair} from {old} to {new}", **facts)
            return say("lowers the rent on {pair} from {old} to {new}", **facts)
        case game.SellLot(_, lot), _:
            if owns_pair(view, me, lot.rank):
                return say("breaks up {pair}", pair=nouns.pair(lot.rank, say))
            if rent := game.rent(view, lot):
                return say("gives up {lot}, whose rent is {rent}", lot=lot, rent=rent)
            return say("gives up {lot}, which earns no rent", lot=lot)
        case game.EndTurn(), _:
            return say("spends no more this turn")
    raise AssertionError(f"{action} has no reason")


def _new_lot(view: View, lot: Lot, me: int, say: Voice) -> str:
    pair, holder = nouns.pair(lot.rank, say), view.owners[lot.twin]
    if holder is None:
        return say("gives you the first of {pair}", pair=pair)
    if holder == me:
        return say("gives you both of {pair}", pair=pair)
    return say("keeps {who} from getting both of {pair}", who=say.who(holder), pair=pair)


def _insurance(view: View, after: State, me: int, say: Voice) -> str:
    had, has = view.insurance[me], after.insurance[me]
    if not (count := house_count(view, me)):
        if has > had:
            return say("insures any houses that you build later")
        return say("puts no houses at risk")
    houses = nouns.houses(count, say)
    if not has:
        return say("risks your {houses} in a fire", houses=houses)
    if had:
        return say("keeps your {houses} insured", houses=houses)
    return say("insures your {houses} against fire", houses=houses)


def _trade(view: View, offer: game.OfferTrade, after: State, me: int, say: Voice) -> list[str]:
    if after.outcome is not None:
        return [reasons.wins(after.outcome, me, say)]
    is_mine = offer.player == me
    other = offer.to if is_mine else offer.player
    give, get = (offer.give, offer.take) if is_mine else (offer.take, offer.give)

    def pairs(seat: int, now: State | View, then: State | View) -> list[str]:
        ranks = whole_pairs(now.owners, seat)
        return [nouns.pair(rank, say) for rank in ranks if not owns_pair(then, seat, rank)]

    clauses = []
    if mine := pairs(me, after, view):
        clauses.append(say("gives you both of {pair}", pair=say.listed(mine)))
    if theirs := pairs(other, after, view):
        who = say.who(other)
        clauses.append(say("gives {who} both of {pair}", who=who, pair=say.listed(theirs)))
    if broken := [pair for pair in pairs(me, view, after) if pair not in theirs]:
        clauses.append(say("breaks up {pair}", pair=say.listed(broken)))
    if not clauses:
        sides = (say.listed(nouns.goods(side, say)) for side in (get, give))
        clauses.append(say("gives you {get} for {give}", get=next(sides), give=next(sides)))
    return [*clauses, _cash(after, me, say)]
