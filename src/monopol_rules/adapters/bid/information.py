"""What a seat learns in Monopol Bid, where hands and bids are secret."""

from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from typing import Final

from monopol_rules import bid
from monopol_rules.adapters.base import Encoding, Ids
from monopol_rules.adapters.bid.encoding import COMMIT
from monopol_rules.adapters.bid.redealing import Draw, Shown, redeal
from monopol_rules.adapters.history import History, Information, Step, chance_ids
from monopol_rules.bid import Card


class BidInformation(Information):
    def seen(self, encoding: Encoding, step: Step, seat: int) -> str:
        if step.drafted and step.seat != seat:
            return ""
        lines = super().seen(encoding, step, seat)
        for event in step.events:
            if isinstance(event, bid.CardDrawn):
                card = encoding.engine.redact(event, seat).card
                lines = f"\n{event.player} draws {'?' if card is None else card.name.lower()}"
            elif isinstance(event, bid.HandRedealt):
                cards = " ".join(card.name.lower() for card in event.cards)
                lines += f"\n{event.player} discards {cards}"
            elif isinstance(event, bid.BidShown):
                lines += f"\n{event.player} shows {list(event.cards)}"
        return lines

    def secrets(self, state: bid.State, draft: Ids) -> list[str]:
        lines = []
        for seat, (hand, cards) in enumerate(zip(state.hands, state.sealed, strict=True)):
            sealed = "" if cards is None else f"; sealed {list(cards)}"
            lines.append(f"Hand of seat {seat}: {' '.join(map(str, hand)) or '-'}{sealed}")
        return [*lines, f"Bid so far: {list(draft)}"] if draft else lines

    def resample(self, history: History, seat: int, sample: Callable[[], float]) -> list[int]:
        return _resample(history, seat, Random(float(sample())))


_MOST_DEALS: Final = 1_000


def _resample(history: History, seat: int, random: Random) -> list[int]:
    """The ids of a history that looks the same to `seat`, with new draws and bids for the rest."""
    steps, position = history.steps(), history.position
    cards = iter(_other_draws(steps, position.state, seat, random))
    deal_ids = chance_ids(position.encoding).ids
    hands: defaultdict[int, Counter[Card]] = defaultdict(Counter)
    ids = []
    secret_from = _start_of_open_bids(steps)
    for step in steps[:secret_from]:
        id_ = step.id
        for event in step.events:
            if isinstance(event, bid.CardDrawn) and event.player != seat:
                card = next(cards)
                hands[event.player][card] += 1
                id_ = deal_ids[bid.DealCard(card)]
            elif isinstance(event, bid.BidReturned):
                hands[event.player].update(map(Card, event.cards))
            for player, card in _cards_laid(event):
                hands[player][card] -= 1
        ids.append(id_)

    for step in steps[secret_from:]:
        if step.seat == seat:
            ids.append(step.id)
        elif not step.drafted:
            ids += [*_any_bid(hands[step.seat], random), COMMIT]
    if isinstance(position.state.phase, bid.Bidding) and position.seat != seat:
        assert position.seat is not None
        planned = _any_bid(hands[position.seat], random)
        ids += planned[: random.randint(0, len(planned))]
    return ids


def _other_draws(steps: list[Step], state: bid.State, seat: int, random: Random) -> list[Card]:
    """A card for each of the others' draws. A starting hand that was kept must be one to keep."""
    draws, piles, shown = _hidden_draws(steps, state, seat)
    kept = _kept_hands(steps, state, draws)
    for _ in range(_MOST_DEALS):
        cards = redeal(draws, piles, shown, random)
        if all(any(cards[index].money for index in hand) for hand in kept):
            return cards
    return [draw.real_card for draw in draws]


def _kept_hands(steps: list[Step], state: bid.State, draws: list[Draw]) -> list[list[int]]:
    """The starting hands that `redeal_without_money` let stand, as indexes of `draws`."""
    size = state.rules.starting_hand
    if not state.rules.redeal_without_money or not size or type(state.phase) is bid.Dealing:
        return []
    redealt = {e.player for step in steps for e in step.events if isinstance(e, bid.HandRedealt)}
    return [
        [index for index, draw in enumerate(draws) if draw.seat == seat][:size]
        for seat in {draw.seat for draw in draws} - redealt
    ]


def _start_of_open_bids(steps: list[Step]) -> int:
    """Where the steps begin that make bids which have not been shown."""
    start = len(steps)
    while start and (steps[start - 1].drafted or _only_seals(steps[start - 1])):
        start -= 1
    return start


def _only_seals(step: Step) -> bool:
    return len(step.events) == 1 and isinstance(step.events[0], bid.BidSealed)


def _any_bid(hand: Counter[Card], random: Random) -> list[int]:
    """Each bid that `hand` can make is as likely as the next. The highest card comes first."""
    money = [card for card in reversed(Card) if card.money]
    return [card.money for card in money for _ in range(random.randint(0, hand[card]))]


def _hidden_draws(
    steps: list[Step], state: bid.State, seat: int
) -> tuple[list[Draw], list[Counter[Card]], list[Shown]]:
    """The others' draws, the cards that each pile had for them, and what they have shown.

    A pile is counted from the real draws. Taken together they are no secret: they are the deck,
    or the discards that were shuffled, less the seat's own cards.
    """
    draws: list[Draw] = []
    piles: list[Counter[Card]] = [Counter()]
    shown: list[Shown] = []
    drawn: Counter[int] = Counter()
    taken_back: Counter[tuple[int, Card]] = Counter()
    for event in (event for step in steps for event in step.events):
        if isinstance(event, bid.DiscardsShuffled):
            piles.append(Counter())
        elif isinstance(event, bid.CardDrawn) and event.player != seat:
            assert event.card is not None
            draws.append(Draw(event.player, len(piles) - 1, event.card))
            drawn[event.player] += 1
            piles[-1][event.card] += 1
        elif isinstance(event, bid.BidReturned):
            taken_back.update((event.player, Card(value)) for value in event.cards)
        for player, card in _cards_laid(event):
            if taken_back[player, card]:
                taken_back[player, card] -= 1
            elif player != seat:
                shown.append(Shown(player, card, drawn[player]))
    piles[-1].update(state.draw_pile)
    return draws, piles, shown


def _cards_laid(event: bid.Event) -> list[tuple[int, Card]]:
    if isinstance(event, bid.CardPlayed):
        return [(event.play.player, event.play.card)]
    if isinstance(event, bid.NopePlayed):
        return [(event.player, Card.NOPE)]
    if isinstance(event, bid.BidShown):
        return [(event.player, Card(value)) for value in event.cards]
    if isinstance(event, bid.HandRedealt):
        return [(event.player, card) for card in event.cards]
    return []
