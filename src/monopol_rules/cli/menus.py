"""The numbers that answer a question. In an auction a number is always the amount bid."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Final

import attrs

from monopol_rules import bid, deck_board
from monopol_rules.cli.display import Display
from monopol_rules.cli.stopping import Mistake
from monopol_rules.text.voice import Voice

_PASSIVE: Final = (bid.Allow, bid.StartAuction, deck_board.EndTurn)
_GRAVE: Final = (deck_board.DeclareBankruptcy, deck_board.LetBurn)
_SALES: Final = (deck_board.SellLot, deck_board.SellHouses, deck_board.SellInsurance)
_RAISES_SHOWN: Final = 3
_BIDS_SHOWN: Final = 20


@attrs.frozen
class ListMenu:
    """Answers numbered from 1. Enter picks the only one, unless that one hurts."""

    actions: Sequence[Any]

    @property
    def on_enter(self) -> Any | None:
        only = self.actions[0] if len(self.actions) == 1 else None
        return None if isinstance(only, _GRAVE + _SALES) else only

    def show(self, display: Display) -> None:
        enter = " (Enter)" if self.on_enter else ""
        display.menu(enumerate([display.describe(one) + enter for one in self.actions], start=1))

    def pick(self, number: int, say: Voice) -> Any:
        return self.actions[index_in_menu(number, len(self.actions), say)]


@attrs.frozen
class RaiseMenu:
    """Deck-board's open auction: 0 passes."""

    view: deck_board.View
    seat: int
    high: int

    @property
    def on_enter(self) -> Any | None:
        short = self.view.coins[self.seat] <= self.high
        return deck_board.PassAuction(self.seat) if short else None

    def show(self, display: Display) -> None:
        raises = range(self.high + 1, self.view.coins[self.seat] + 1)
        entries: list[tuple[int | str, str]] = [
            (coins, display.describe(self.pick(coins, display.say)))
            for coins in [0, *raises[:_RAISES_SHOWN]]
        ]
        if self.on_enter:
            entries[0] = (0, f"{entries[0][1]} (Enter)")
        if len(raises) > _RAISES_SHOWN:
            entries.append(("…", display.say(f"up to {raises[-1]}", f"opptil {raises[-1]}")))
        display.menu(entries)

    def pick(self, number: int, say: Voice) -> Any:
        if number > 10**9:
            raise Mistake(say("You do not have that many coins.", "Så mange mynter har du ikke."))
        seat = self.seat
        return deck_board.RaiseBid(seat, number) if number else deck_board.PassAuction(seat)


@attrs.frozen
class BidMenu:
    """Bid's sealed auction: each total that the hand can make, with the fewest cards."""

    seat: int
    totals: Mapping[int, tuple[int, ...]]

    @property
    def on_enter(self) -> Any | None:
        return bid.PlaceBid(self.seat) if len(self.totals) == 1 else None

    def show(self, display: Display) -> None:
        say = display.say
        entries: list[tuple[int | str, str]] = [
            (total, f"{say('Bid', 'By')} {say.money(cards)}{' (Enter)' if self.on_enter else ''}")
            for total, cards in islice(self.totals.items(), _BIDS_SHOWN)
        ]
        if len(self.totals) > _BIDS_SHOWN:
            most = max(self.totals)
            entries.append(("…", say(f"up to {most}", f"opptil {most}")))
        display.menu(entries)

    def pick(self, number: int, say: Voice) -> Any:
        if number in self.totals:
            return bid.PlaceBid(self.seat, self.totals[number])
        below = [total for total in self.totals if total < number]
        above = [total for total in self.totals if total > number]
        near = say.either(map(str, below[-1:] + above[:1]))
        raise Mistake(
            say(
                f"Your money cards cannot make {number}. Try {near}.",
                f"Du kan ikke by nøyaktig {number} med kortene dine. Prøv {near}.",
            )
        )


Menu = ListMenu | RaiseMenu | BidMenu


def menu_for(view: Any, actions: Sequence[Any]) -> Menu:
    if view.offer is None and isinstance(view.phase, bid.Bidding):
        return BidMenu(view.viewer, _totals([card.money for card in view.hand if card.money]))
    if view.offer is None and isinstance(view.phase, deck_board.Auction):
        return RaiseMenu(view, view.viewer, view.phase.high)
    # The answer that is always there keeps the number 1, whatever else is on offer.
    return ListMenu(sorted(actions, key=lambda action: not isinstance(action, _PASSIVE)))


def index_in_menu(number: int, length: int, say: Voice) -> int:
    if 1 <= number <= length:
        return number - 1
    if length == 1:
        raise Mistake(say("There is only one choice: 1.", "Det er bare ett valg: 1."))
    raise Mistake(say(f"Choose from 1 to {length}.", f"Velg fra 1 til {length}."))


def _totals(money: Sequence[int]) -> dict[int, tuple[int, ...]]:
    fewest: dict[int, tuple[int, ...]] = {0: ()}
    for value in sorted(money, reverse=True):
        for total, cards in list(fewest.items()):
            known = fewest.get(total + value)
            if known is None or len(cards) + 1 < len(known):
                fewest[total + value] = (*cards, value)
    return dict(sorted(fewest.items()))
