"""The sentences that every game shares: offers, undo, the result, and who must act."""

from collections.abc import Callable, Mapping
from typing import Any, Final, Protocol, TypeAlias, assert_never

from monopol_rules.core.common import (
    GameEnded,
    GameOver,
    Resigned,
    TradeAccepted,
    TradeLapsed,
    TradeRejected,
    TradeWithdrawn,
)
from monopol_rules.core.definition import GameRules, GameTable
from monopol_rules.core.outcome import AnyPlacing, Ending, Outcome
from monopol_rules.records.record import Amended, Undone
from monopol_rules.text.languages import Plural, message
from monopol_rules.text.printing import printable
from monopol_rules.text.voice import Voice, Wording

SharedEvent: TypeAlias = (
    TradeAccepted
    | TradeRejected
    | TradeWithdrawn
    | TradeLapsed
    | Resigned
    | GameEnded
    | Undone
    | Amended
)
Goods: TypeAlias = Callable[[Any, Voice], list[str]]

# Plural if the win is shared. They give no target or number of sets, as house rules change those.
_RESULTS: Final = {
    Ending.LAST_STANDING: Plural(
        "{who} wins: everyone else is out", "{who} share the win: everyone else is out"
    ),
    Ending.FORTUNE: Plural(
        "{who} wins by reaching the target fortune",
        "{who} share the win by reaching the target fortune",
    ),
    Ending.THREE_SETS: Plural(
        "{who} wins by completing a final set", "{who} share the win by completing a final set"
    ),
    Ending.PROPERTIES_EXHAUSTED: Plural(
        "The properties have run out, and {who} wins with the best sets",
        "The properties have run out, and {who} share the win with the best sets",
    ),
    Ending.TIME: Plural("Time is up, and {who} wins", "Time is up, and {who} share the win"),
}
_ENDINGS: Final = {
    Ending.LAST_STANDING: message("last standing"),
    Ending.FORTUNE: message("fortune"),
    Ending.THREE_SETS: message("complete sets"),
    Ending.PROPERTIES_EXHAUSTED: message("out of properties"),
    Ending.TIME: message("time is up"),
}
PHASES: Final[dict[type, str]] = {GameOver: message("the game is over")}
WAITING_FOR_ANSWER: Final = message("Waiting for {who} to answer")


class View(GameTable, Protocol):
    @property
    def viewer(self) -> int | None: ...
    @property
    def to_act(self) -> tuple[int, ...]: ...


def narrate(event: SharedEvent, say: Voice) -> str:
    if isinstance(event, GameEnded):
        return result(event.outcome, say)
    if isinstance(event, Amended):
        if note := printable(event.note or ""):
            return say("The position is corrected: {note}", note=say.quoted(note))
        return say("The position is corrected")
    who = say.who(event.player)
    match event:
        case TradeAccepted(_, offerer):
            return say("{who} accepts {other}'s offer", who=who, other=say.who(offerer))
        case TradeRejected(_, offerer):
            return say("{who} rejects {other}'s offer", who=who, other=say.who(offerer))
        case TradeWithdrawn(_, to):
            return say("{who} withdraws the offer to {other}", who=who, other=say.who(to))
        case TradeLapsed(_, to):
            return say("{who}'s offer to {other} lapses", who=who, other=say.who(to))
        case Resigned():
            return say("{who} resigns", who=who)
        case Undone() if event.player == say.you:
            return say("Your last move is taken back")
        case Undone():
            return say("The last move by {who} is taken back", who=who)
    assert_never(event)


def offer_made(offer: Any, goods: Goods, say: Voice, viewer: int | None = None) -> str:
    give, take = goods(offer.give, say), goods(offer.take, say)
    if not give:
        sentence = message("{who} asks {other} for {take}, for nothing in return")
    elif not take:
        sentence = message("{who} offers {other} {give} as a gift")
    else:
        sentence = message("{who} offers {other} {give} in return for {take}")
    who = say.who(offer.player)
    other = say.in_context("object", "you") if offer.to == viewer else say.who(offer.to)
    return say(sentence, who=who, other=other, give=say.listed(give), take=say.listed(take))


def result(outcome: Outcome, say: Voice) -> str:
    who = say.everyone(outcome.winners)
    return say.plural(*_RESULTS[outcome.reason], len(outcome.winners), who=who)


def ending(reason: Ending, say: Voice) -> str:
    return say(_ENDINGS[reason])


def ask(view: View, say: Voice, question: str, waiting: str, **facts: object) -> str:
    """`question` if the viewer is to act, and `waiting` for everyone else."""
    sentence = question if view.viewer in view.to_act else waiting
    return say.sentence(say(sentence, who=say.everyone(view.to_act), **facts))


def placing(one: AnyPlacing, has: list[str], say: Voice) -> str:
    who = say.who(one.seat)
    if one.out:
        return say("{who} is out", who=who)
    return say("{who} is number {place}, with {has}", who=who, place=one.place, has=say.listed(has))


def figures(by_seat: Mapping[int, int], say: Voice) -> str:
    return say.listed(
        say("{who} has {figure}", who=say.who(seat), figure=say.number(figure))
        for seat, figure in by_seat.items()
    )


def interruption(view: View, goods: Goods, what_decided: Wording, say: Voice) -> str | None:
    """The result or the open offer, if there is one. It replaces the phase's question."""
    if view.outcome is not None:
        sentences = [result(view.outcome, say)]
        if view.outcome.reason is not Ending.LAST_STANDING:
            sentences.append(what_decided(view, say))
        return " ".join(map(say.sentence, sentences))
    if view.offer is not None:
        offer = say.sentence(offer_made(view.offer, goods, say, view.viewer))
        return f"{offer} {ask(view, say, message('Do you accept?'), WAITING_FOR_ANSWER)}"
    return None


def round_limit(rules: GameRules, say: Voice) -> list[str]:
    """A summary's line about the round limit. The default is left out, as few games reach it."""
    if rules.round_limit in (None, type(rules)().round_limit):
        return []
    return [say("Time is up after round {round}.", round=rules.round_limit)]
