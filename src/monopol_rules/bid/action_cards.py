"""The host's action cards, and the Nopes that can cancel them (B4, B7 to B10)."""

from collections.abc import Sequence
from functools import cache

from monopol_rules.bid import dealing, events, refusals, rounds
from monopol_rules.bid.actions import (
    Action,
    Allow,
    Play,
    PlayDrawTwo,
    PlayNope,
    PlayWild,
    StartAuction,
    StealProperty,
    StealWild,
)
from monopol_rules.bid.cards import DRAW_TWO, NOPE, STEAL, WILD, Card, Color, added, removed
from monopol_rules.bid.phases import HOST_TURN, NopeWindow
from monopol_rules.bid.sets import change_set, check_open_set, open_set, open_sets
from monopol_rules.bid.state import Draft, Table, check_in_game, hand_of
from monopol_rules.core.drafts import unfrozen
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import by_seat, reused
from monopol_rules.core.refusals import NO_SUCH_SEAT
from monopol_rules.core.seats import seats_after, seats_without

_CLAUSES = {DRAW_TWO: "B7", STEAL: "B8", WILD: "B9", NOPE: "B10"}
_UnfrozenWindow = unfrozen(NopeWindow)
_DRAW_TWO = by_seat(PlayDrawTwo)
_START_AUCTION = by_seat(lambda seat: reused(StartAuction, seat))
_ONLY_ALLOW = by_seat(lambda seat: (reused(Allow, seat),))
ALLOW_OR_NOPE = by_seat(lambda seat: (reused(Allow, seat), PlayNope(seat)))


def check_holds_card(table: Table, action: Play | PlayNope) -> Violation | None:
    card = action.card
    if card not in hand_of(table, action.player):
        return refusals.CARD_NOT_IN_HAND(_CLAUSES[card], card=card, needed=1, have=0)
    return None


def check_play(table: Table, play: Play) -> Violation | None:
    return check_holds_card(table, play) or check_target(table, play)


def check_target(table: Table, play: Play) -> Violation | None:
    if isinstance(play, PlayDrawTwo):
        return None
    if isinstance(play, PlayWild):
        return check_open_set(table, play.player, play.color, "B9")
    if not 0 <= play.victim < table.players:
        return NO_SUCH_SEAT(seat=play.victim, players=table.players)
    if play.victim == play.player:
        return refusals.STEAL_FROM_SELF("B8")
    if table.resigned[play.victim]:
        return check_in_game(table, play.victim)
    target = open_set(table, play.victim, play.color)
    if target is None:
        return check_open_set(table, play.victim, play.color, "B8")
    if isinstance(play, StealProperty):
        return None
    if not target.wilds:
        return refusals.NO_WILD_IN_SET("B8", seat=play.victim, color=play.color)
    return check_open_set(table, play.player, play.onto, "B8")


def host_answers(table: Table, host: int) -> Sequence[Action]:
    hand = hand_of(table, host)
    answers: list[Action] = []
    if DRAW_TWO in hand:
        answers.append(_DRAW_TWO[host])
    if WILD in hand:
        wilds = _wilds(host)
        for own in table.sets[host]:
            if not own.complete:
                answers.append(wilds[own.color])
    if STEAL in hand:
        for victim, steals in _steals(host, table.players):
            for target in table.sets[victim]:
                if target.complete:
                    continue
                answers.append(steals[target.color])
                if target.wilds:
                    for own in open_sets(table, host):
                        answers.append(reused(StealWild, host, victim, target.color, own.color))
    answers.append(_START_AUCTION[host])
    return tuple(answers)


@cache
def _wilds(host: int) -> dict[Color, PlayWild]:
    return {color: PlayWild(host, color) for color in Color}


@cache
def _steals(host: int, players: int) -> list[tuple[int, dict[Color, StealProperty]]]:
    return [
        (victim, {color: StealProperty(host, victim, color) for color in Color})
        for victim in seats_after(host, players)
    ]


def play_card(draft: Draft, play: Play) -> None:
    _spend(draft, play.player, play.card)
    draft.tell(events.CardPlayed, play)
    _open_window(draft, play, (), _all_but(play.player, draft.resigned))


def _open_window(
    draft: Draft, play: Play, nopes: tuple[int, ...], waiting: tuple[int, ...]
) -> None:
    window = draft.phase = _UnfrozenWindow()
    window.play, window.nopes, window.waiting = play, nopes, waiting
    window.__class__ = NopeWindow


def _spend(draft: Draft, player: int, card: Card) -> None:
    hands, hand = [*draft.hands], [*draft.hands[player]]
    hand.remove(card)
    hands[player] = tuple(hand)
    draft.hands = tuple(hands)
    draft.spent = added(draft.spent, (card,)) if draft.spent else (card,)


@cache
def _all_but(player: int, resigned: tuple[bool, ...]) -> tuple[int, ...]:
    """B10: ask everyone, with or without a Nope, so that being asked reveals nothing."""
    return tuple([seat for seat, out in enumerate(resigned) if not out and seat != player])


def _window(table: Table) -> NopeWindow:
    assert isinstance(table.phase, NopeWindow)
    return table.phase


def pending_cards(table: Table) -> tuple[Play, tuple[int, ...]]:
    window = _window(table)
    return window.play, window.nopes


def window_answers(table: Table, player: int) -> Sequence[Action]:
    hand = hand_of(table, player)
    # Nopes are sorted last.
    return ALLOW_OR_NOPE[player] if hand and hand[-1] is NOPE else _ONLY_ALLOW[player]


def play_nope(draft: Draft, action: PlayNope) -> None:
    window, player = _window(draft), action.player
    _spend(draft, player, NOPE)
    nopes = (*window.nopes, player)
    draft.tell(events.NopePlayed, player, len(nopes))
    _open_window(draft, window.play, nopes, _all_but(player, draft.resigned))


def allow(draft: Draft, action: Allow) -> None:
    draft.tell(events.Allowed, action.player)
    go_on_without(draft, action.player)


def go_on_without(draft: Draft, player: int) -> None:
    """Stop waiting for `player`, who has allowed the card or resigned."""
    window = draft.phase
    assert type(window) is NopeWindow
    if waiting := seats_without(window.waiting, player):
        _open_window(draft, window.play, window.nopes, waiting)
        return
    cancelled = window.cancelled or (True in draft.resigned and is_void(draft, window.play))
    draft.tell(events.CardResolved, window.play, cancelled)
    draft.phase = HOST_TURN
    if not cancelled:
        _take_effect(draft, window.play)


def is_void(table: Table, play: Play) -> bool:
    """B15: a card has no effect if its player or its victim has resigned."""
    return table.resigned[play.player] or table.resigned[getattr(play, "victim", play.player)]


def _take_effect(draft: Draft, play: Play) -> None:
    host = play.player
    if isinstance(play, PlayDrawTwo):
        dealing.draw(draft, (host, host))
        return
    if isinstance(play, StealProperty):
        draft.tell(events.PropertyStolen, host, play.victim, play.color)
        change_set(draft, play.victim, play.color, properties=-1)
        completed = change_set(draft, host, play.color, properties=1)
    elif isinstance(play, PlayWild):
        draft.tell(events.WildLaid, host, play.color)
        draft.spent = removed(draft.spent, (WILD,))
        completed = change_set(draft, host, play.color, wilds=1)
    else:
        draft.tell(events.WildStolen, host, play.victim, play.color, play.onto)
        change_set(draft, play.victim, play.color, wilds=-1)
        completed = change_set(draft, host, play.onto, wilds=1)
    if completed:
        rounds.end_if_won(draft)
