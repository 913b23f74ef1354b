"""How actions are labelled and written as commands, and the actions that every game has.

A written command means the same in every position, and uses the same `Words` as the parser. A
player's name always comes last, so that any name can be read back, even `red` or `for`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

import attrs

from monopol_rules.core import common
from monopol_rules.text.languages import Words, message
from monopol_rules.text.voice import Voice

A = TypeVar("A")

BID: Final = Words("bid")
TRADE: Final = Words("trade|offer|swap|give")
COUNTER: Final = Words("counter|counter offer|counteroffer|counter with")
FOR: Final = Words("for|against|in return for|in exchange for")
NOTHING: Final = Words("nothing|none")
WITH: Final = Words("with", "typed before a name")
TO: Final = Words("to", "typed before a name")
FROM: Final = Words("from", "typed before a name")


@attrs.frozen
class Command(Generic[A]):
    """How one kind of action is shown and typed.

    `parts` returns the pieces of the written command. `examples` takes the seats of the player and
    of an opponent. `words` is set if the command is just a verb.
    """

    kind: type[A]
    label: Callable[[A, Voice], str]
    parts: Callable[[A, Voice], Iterable[object]]
    examples: Callable[[int, int], Sequence[A]]
    words: Words | None = None

    def write(self, action: A, say: Voice) -> str:
        parts = self.parts(action, say)
        return " ".join(say.word(part) if isinstance(part, Words) else str(part) for part in parts)


def plain(kind: type[A], label: str, words: Words) -> Command[A]:
    """An action that is typed as a verb alone. It needs no reader of its own."""
    return Command(
        kind,
        label=lambda action, say: say(label),
        parts=lambda action, say: [words],
        examples=lambda player, other: [made_by(player, kind)],
        words=words,
    )


def made_by(player: int, kind: Any) -> Any:
    return kind() if issubclass(kind, common.TableAction) else kind(player)


def offers(
    offer: Any,
    counter: Any,
    goods: Callable[[Any, Voice], list[str]],
    typed: Callable[[Any, Voice], list[str]],
    **example: object,
) -> tuple[Command[Any], ...]:
    """A game's offer and counter-offer. `goods` words a side in a label, `typed` in a command."""

    def label(action: Any, say: Voice) -> str:
        give, take = say.listed(goods(action.give, say)), say.listed(goods(action.take, say))
        if isinstance(action, counter):
            return say("Counter with {give} for {take}", give=give, take=take)
        return say("Offer {who} {give} for {take}", who=say.who(action.to), give=give, take=take)

    def parts(action: Any, say: Voice) -> list[object]:
        give, take = (", ".join(typed(side, say)) or NOTHING for side in (action.give, action.take))
        if isinstance(action, counter):
            return [COUNTER, give, FOR, take]
        return [TRADE, give, FOR, take, WITH, say.roster.typed(action.to)]

    return (
        Command(offer, label, parts, lambda player, other: [offer(player, other, **example)]),
        Command(counter, label, parts, lambda player, other: [counter(player, **example)]),
    )


SHARED: Final[tuple[Command[Any], ...]] = (
    plain(
        common.AcceptTrade,
        message("Accept the offer"),
        Words("accept|accept trade|accept offer|accept the offer"),
    ),
    plain(
        common.RejectTrade,
        message("Reject the offer"),
        Words("reject|reject trade|reject offer|reject the offer"),
    ),
    plain(
        common.WithdrawTrade,
        message("Withdraw the offer"),
        Words(
            "withdraw|withdraw trade|withdraw offer|withdraw the offer|cancel offer|cancel trade"
        ),
    ),
    plain(common.Resign, message("Resign"), Words("resign|concede|surrender")),
)
CALL_TIME: Final = plain(
    common.CallTime, message("Call time and end the game"), Words("time|call time|time is up")
)
