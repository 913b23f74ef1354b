"""The opening deal, and drawing cards (B2, B3)."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from monopol_rules.bid import refusals
from monopol_rules.bid.actions import DealCard
from monopol_rules.bid.cards import added, removed
from monopol_rules.bid.events import CardDrawn, DiscardsShuffled, DrawsMissed, RoundStarted
from monopol_rules.bid.options import Rules, all_of
from monopol_rules.bid.phases import HOST_TURN, Dealing, Drawing
from monopol_rules.bid.state import Draft, Game, State
from monopol_rules.core.chance import draw_below
from monopol_rules.core.errors import InvalidRules, Violation
from monopol_rules.core.immutable import replaced
from monopol_rules.core.moves import reused
from monopol_rules.core.seats import seats_from


def set_up(players: int, rules: Rules, first: int, seed: int) -> Draft:
    deck = all_of(rules.deck)
    if len(deck) < players * rules.starting_hand:
        raise InvalidRules(
            f"a deck of {len(deck)} cards is too small to deal {players} players "
            f"a starting_hand of {rules.starting_hand}"
        )
    draft = Draft(
        rules=rules,
        players=players,
        round=1,
        host=first,
        phase=HOST_TURN,
        hands=((),) * players,
        sets=((),) * players,
        draw_pile=deck,
        discards=(),
        spent=(),
        unseen_properties=all_of(rules.set_sizes),
        under_pile=(),
        on_auction=None,
        sealed=(None,) * players,
        shown=((),) * players,
        overtime=0,
        offer=None,
        offers_used=(0,) * players,
        outcome=None,
        seed=seed,
        draws=0,
    )
    _deal(draft, seats_from(first, players) * rules.starting_hand)
    return draft


def _deal(draft: Draft, due: tuple[int, ...]) -> None:
    if due:
        draft.phase = Dealing(due)
    else:
        start_round(draft)


def start_round(draft: Draft) -> None:
    draft.events.append(RoundStarted(draft.round, draft.host))
    draw(draft, seats_from(draft.host, draft.players))


def draw(draft: Draft, due: tuple[int, ...]) -> None:
    """Have the table give each seat in `due` a card; then it is the host's turn."""
    if due and not draft.draw_pile:
        if draft.discards:
            draft.events.append(DiscardsShuffled(len(draft.discards)))
            draft.draw_pile, draft.discards = draft.discards, ()
        else:
            draft.events.append(DrawsMissed(due))
            due = ()
    draft.phase = reused(Drawing, due) if due else HOST_TURN


def card_outcomes(state: State) -> Sequence[tuple[DealCard, Fraction]]:
    pile = state.draw_pile
    return tuple(
        (reused(DealCard, card), Fraction(count, len(pile)))
        for card, count in Counter(pile).items()
    )


def draw_card(game: Game) -> DealCard:
    pile = game.draw_pile
    return reused(DealCard, pile[draw_below(len(pile), game.seed, game.draws)])


def check_deal(state: State, action: DealCard) -> Violation | None:
    if action.card not in state.draw_pile:
        return refusals.CARD_NOT_IN_PILE("B3", card=action.card)
    return None


def deal_card(draft: Draft, action: DealCard) -> None:
    phase, card = draft.phase, action.card
    assert isinstance(phase, (Dealing, Drawing))
    player = phase.due[0]
    draft.draw_pile = removed(draft.draw_pile, (card,))
    draft.hands = replaced(draft.hands, player, added(draft.hands[player], (card,)))
    draft.events.append(reused(CardDrawn, player, card))
    if isinstance(phase, Dealing):
        _deal(draft, phase.due[1:])
    else:
        draw(draft, phase.due[1:])
