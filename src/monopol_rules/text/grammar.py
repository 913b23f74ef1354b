"""What both games' commands are made of: verbs, words with a meaning, and a reading's context.

A reader gives every action that the words could mean. None is unreadable, and two are ambiguous.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Final, Generic, TypeAlias, TypeVar

import attrs

from monopol_rules import bid, deck_board
from monopol_rules.text.notation import FIXED_COMMANDS
from monopol_rules.text.roster import Roster
from monopol_rules.text.shared_narration import AnyAction
from monopol_rules.text.tokens import Tokens, number, tokenize, unaccented

T = TypeVar("T")
V = TypeVar("V", bid.View, deck_board.View)


class Word(Enum):
    NOTHING = auto()
    ALL = auto()
    FOR = auto()
    ONTO = auto()
    WILD = auto()
    COINS = auto()
    HOUSES = auto()
    INSURANCE = auto()
    FILLER = auto()


@attrs.frozen
class Number:
    """A typed number. Lots, cards and colors are `int`s too, and must not be taken for one."""

    value: int


class Lexicon(Generic[T]):
    """Phrases and what they mean. Each key lists its phrases with a `|` between them.

    A meaning that is a list stands for several words.
    """

    def __init__(self, entries: Mapping[str, T]) -> None:
        self.meanings = {
            unaccented(tokenize(phrase)): meaning
            for phrases, meaning in entries.items()
            for phrase in phrases.split("|")
        }
        self._longest = max(map(len, self.meanings))

    def starts(self, tokens: Tokens, at: int = 0) -> Iterator[tuple[T, int]]:
        """The meaning and the end of each phrase that begins at `at`, longest first."""
        for end in range(min(at + self._longest, len(tokens)), at, -1):
            if tokens[at:end] in self.meanings:
                yield self.meanings[tokens[at:end]], end

    def read(self, tokens: Tokens) -> list[object] | None:
        """What the tokens mean, with the fillers left out; `None` if one is unknown."""
        tokens, at = unaccented(tokens), 0
        words: list[object] = []
        while at < len(tokens):
            if found := next(self.starts(tokens, at), None):
                meaning, at = found
                words += meaning if isinstance(meaning, list) else [meaning]
            elif (value := number(tokens[at])) is not None:
                words.append(Number(value))
                at += 1
            else:
                return None
        return [word for word in words if word is not Word.FILLER]


@attrs.frozen
class Context(Generic[V]):
    """Who types, and what they can see."""

    view: V
    player: int
    roster: Roster

    @property
    def opponents(self) -> list[int]:
        out = self.view.bankrupt if isinstance(self.view, deck_board.View) else ()
        seats = range(self.view.players)
        return [seat for seat in seats if seat != self.player and not (out and out[seat])]

    def named_or_opponents(self, seat: int | None) -> list[int]:
        return self.opponents if seat is None else [seat]

    @property
    def has_offer(self) -> bool:
        return self.view.offer is not None and self.view.offer.to == self.player

    @property
    def is_asked(self) -> bool:
        """Whether the phase's own question is put to this player now."""
        return self.view.offer is None and self.view.viewer in self.view.to_act


ByPhase: TypeAlias = Mapping[type, Sequence[type]]
Reader: TypeAlias = Callable[[Context[Any], Tokens], Sequence[AnyAction]]


@attrs.frozen
class Verb:
    """How to read what follows a verb, and the kinds of action to suggest if that fails."""

    read: Reader
    kinds: tuple[type, ...]


# The Norwegian `en` is an article too, and `to` an English word, so only bids take those.
_NUMBER_WORDS: Final = (
    *("one", "two", "three|tre", "four|fire", "five|fem", "six|seks", "seven|sju|syv"),
    *("eight|åtte", "nine|ni", "ten|ti"),
)
NORWEGIAN_NUMBERS: Final = {"en|ett": Number(1), "to": Number(2)}
SHARED_WORDS: Final = {
    **{words: Number(value) for value, words in enumerate(_NUMBER_WORDS, start=1)},
    "nothing|none|ingenting|ingen|intet|null": Word.NOTHING,
    "all|all in|everything|max|alt|alle|maks": Word.ALL,
    "for|against|in return for|in exchange for|mot|i bytte mot|=|>": Word.FOR,
    "+|and|og|the|an|my|min|mitt|mine|en|et|ett|den|det": Word.FILLER,
}
TRADE: Final = "trade|offer|swap|give|bytt|bytte|bytter|tilby|tilbyr|gi|gir"
YES: Final = "yes|y|yep|yeah|sure|ja|j|jepp|gjerne|ja gjerne"
NO: Final = "no|n|nah|nei"
PASS: Final = "pass|passer|skip|fold|stå over|står over|hopp over"


def fixed(kind: type, aliases: str = "") -> dict[str, Verb]:
    """The entry for a command that takes no more words."""
    phrases = "|".join(filter(None, (*FIXED_COMMANDS[kind], aliases)))

    def read(context: Context[Any], rest: Tokens) -> list[AnyAction]:
        return [] if rest else [kind() if kind is bid.CallTime else kind(context.player)]

    return {phrases: Verb(read, (kind,))}


def answer(by_phase: ByPhase, *, to_offer: type, usual: type | None) -> Verb:
    """A word such as `yes`, whose meaning depends on what the game is asking."""

    def read(context: Context[Any], rest: Tokens) -> list[AnyAction]:
        kinds = by_phase.get(type(context.view.phase), [usual] if usual else [])
        if context.has_offer:
            kinds = [to_offer]
        return [] if rest else [kind(context.player) for kind in kinds]

    return Verb(read, ())


SHARED_VERBS: Final = {
    **fixed(
        bid.AcceptTrade, "accept trade|accept offer|accept the offer|godtar|godta tilbudet|aksepter"
    ),
    **fixed(
        bid.RejectTrade, "reject trade|reject offer|reject the offer|avvis|avslår|avslå tilbudet"
    ),
    **fixed(
        bid.WithdrawTrade,
        "withdraw trade|withdraw offer|withdraw the offer|cancel offer|cancel trade|"
        "trekk tilbudet|trekk tilbake tilbudet|trekk tilbudet tilbake",
    ),
    **fixed(bid.CallTime, "call time|time is up|tiden er ute"),
}


def obvious(candidates: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """Fills in what was left out: the candidates that pass the first test that any passes.

    A lone candidate stands even if it fails them all, so that `check` can say what is wrong.
    """
    options = list(candidates)
    for test in tests:
        if passed := list(filter(test, options)):
            return passed
    return options if len(options) == 1 else []


def trade_sides(words: list[object]) -> tuple[list[object], list[object]] | None:
    """What is given and what is asked. With no `for`, it is a gift."""
    at = words.index(Word.FOR) if Word.FOR in words else len(words)
    give, take = words[:at], words[at + 1 :]
    if not give or (at < len(words) and not take):
        return None
    return [] if give == [Word.NOTHING] else give, [] if take == [Word.NOTHING] else take
