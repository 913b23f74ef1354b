"""The host's action cards, and the Nopes that can cancel them (B4, B7 to B10)."""

from collections.abc import Iterator, Sequence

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
from monopol_rules.bid.cards import DRAW_TWO, NOPE, STEAL, WILD, Card, added, removed
from monopol_rules.bid.phases import HOST_TURN, NopeWindow
from monopol_rules.bid.sets import change_set, check_open_set, open_set, open_sets
from monopol_rules.bid.state import Draft, Game, State
from monopol_rules.core.errors import Violation
from monopol_rules.core.immutable import replaced, without
from monopol_rules.core.moves import reused
from monopol_rules.core.refusals import NO_SUCH_SEAT
from monopol_rules.core.seats import seats_after

_CLAUSES = {DRAW_TWO: "B7", STEAL: "B8", WILD: "B9", NOPE: "B10"}


def check_holds_card(state: State, action: Play | PlayNope) -> Violation | None:
    card = action.card
    if card not in state.hands[action.player]:
        return refusals.CARD_NOT_IN_HAND(_CLAUSES[card], card=card, needed=1, have=0)
    return None


def check_play(state: State, play: Play) -> Violation | None:
    return check_holds_card(state, play) or check_target(state, play)


def check_target(state: State, play: Play) -> Violation | None:
    if isinstance(play, PlayDrawTwo):
        return None
    if isinstance(play, PlayWild):
        return check_open_set(state, play.player, play.color, "B9")
    if not 0 <= play.victim < state.players:
        return NO_SUCH_SEAT(seat=play.victim, players=state.players)
    if play.victim == play.player:
        return refusals.STEAL_FROM_SELF("B8")
    target = open_set(state, play.victim, play.color)
    if target is None:
        return check_open_set(state, play.victim, play.color, "B8")
    if isinstance(play, StealProperty):
        return None
    if not target.wilds:
        return refusals.NO_WILD_IN_SET("B8", seat=play.victim, color=play.color)
    return check_open_set(state, play.player, play.onto, "B8")


def host_answers(state: State, host: int) -> Sequence[Action]:
    return (*_plays(state, host), reused(StartAuction, host))


def _plays(state: State, host: int) -> Iterator[Play]:
    hand = state.hands[host]
    if DRAW_TWO in hand:
        yield reused(PlayDrawTwo, host)
    if WILD in hand:
        for own in open_sets(state, host):
            yield reused(PlayWild, host, own.color)
    if STEAL in hand:
        for victim in seats_after(host, state.players):
            for target in open_sets(state, victim):
                yield reused(StealProperty, host, victim, target.color)
                if target.wilds:
                    for own in open_sets(state, host):
                        yield reused(StealWild, host, victim, target.color, own.color)


def play_card(draft: Draft, play: Play) -> None:
    _spend(draft, play.player, play.card)
    draft.events.append(events.CardPlayed(play))
    draft.phase = NopeWindow(play, (), _all_but(play.player, draft.players))


def _spend(draft: Draft, player: int, card: Card) -> None:
    draft.hands = replaced(draft.hands, player, removed(draft.hands[player], (card,)))
    draft.spent = added(draft.spent, (card,))


def _all_but(player: int, players: int) -> tuple[int, ...]:
    """B10: all are asked, Nope or no Nope, so that the question gives nothing away."""
    return without(tuple(range(players)), player)


def _window(game: Game) -> NopeWindow:
    assert isinstance(game.phase, NopeWindow)
    return game.phase


def yet_to_answer(state: State) -> tuple[int, ...]:
    return _window(state).waiting


def pending_cards(state: State) -> tuple[Play, tuple[int, ...]]:
    window = _window(state)
    return window.play, window.nopes


def window_answers(state: State, player: int) -> Sequence[Action]:
    allow_it, nope_it = reused(Allow, player), reused(PlayNope, player)
    return (allow_it,) if check_holds_card(state, nope_it) else (allow_it, nope_it)


def play_nope(draft: Draft, action: PlayNope) -> None:
    window, player = _window(draft), action.player
    _spend(draft, player, NOPE)
    nopes = (*window.nopes, player)
    draft.events.append(events.NopePlayed(player, len(nopes)))
    draft.phase = NopeWindow(window.play, nopes, _all_but(player, draft.players))


def allow(draft: Draft, action: Allow) -> None:
    window = _window(draft)
    draft.events.append(reused(events.Allowed, action.player))
    if waiting := without(window.waiting, action.player):
        draft.phase = NopeWindow(window.play, window.nopes, waiting)
        return
    cancelled = len(window.nopes) % 2 == 1
    draft.events.append(events.CardResolved(window.play, cancelled))
    draft.phase = HOST_TURN
    if not cancelled:
        _take_effect(draft, window.play)
        rounds.end_if_won(draft)


def _take_effect(draft: Draft, play: Play) -> None:
    host = play.player
    if isinstance(play, PlayDrawTwo):
        dealing.draw(draft, (host, host))
    elif isinstance(play, PlayWild):
        draft.events.append(events.WildLaid(host, play.color))
        draft.spent = removed(draft.spent, (WILD,))
        change_set(draft, host, play.color, wilds=1)
    elif isinstance(play, StealProperty):
        draft.events.append(events.PropertyStolen(host, play.victim, play.color))
        change_set(draft, play.victim, play.color, properties=-1)
        change_set(draft, host, play.color, properties=1)
    else:
        draft.events.append(events.WildStolen(host, play.victim, play.color, play.onto))
        change_set(draft, play.victim, play.color, wilds=-1)
        change_set(draft, host, play.onto, wilds=1)
