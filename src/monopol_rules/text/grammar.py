"""The tools that both games use to read commands: words, verbs and players' names.

A reader is a function that returns every action that the tokens could mean. If it returns none, the
command is unreadable. If it returns several, the command is ambiguous.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Any, Final, Generic, TypeAlias, TypeVar
from unicodedata import normalize

import attrs

from monopol_rules.core.common import Resign
from monopol_rules.core.errors import FormatError, InvalidArgument
from monopol_rules.core.values import brief
from monopol_rules.registry import engine_for
from monopol_rules.text.actions import FOR, NOTHING, TO, WITH, Command, made_by
from monopol_rules.text.languages import Language, Words
from monopol_rules.text.narration import View
from monopol_rules.text.printing import clip, printable
from monopol_rules.text.tokens import Tokens, number, tokenize, unaccented
from monopol_rules.text.voice import Voice

T = TypeVar("T")
V = TypeVar("V", bound=View)

_LONGEST_PHRASE: Final = 8
# The whole line is read again for each possible name. A real command has only one or two.
_MAX_MENTIONS: Final = 12
MAX_COMMAND_LENGTH: Final = 10_000
_QUOTED_COLUMNS: Final = 40


class _CommandError(FormatError):
    # Pickling keeps `args` and the attributes, so `suggestions` has to be optional.
    def __init__(self, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.suggestions: tuple[str, ...] = tuple(suggestions)


class UnreadableCommand(_CommandError):
    """The text is not a command. `suggestions` holds commands that could be typed instead."""


class AmbiguousCommand(_CommandError):
    """The text could mean several actions. `suggestions` holds a command for each."""


def check_length(text: str, say: Voice) -> str | None:
    """A message for the player if `text` is too long, or else `None`."""
    if not isinstance(text, str):
        raise InvalidArgument(f"a command must be text, not {brief(text)}")
    # Also measure after normalizing, which can turn one character into as many as eighteen.
    if len(text) <= MAX_COMMAND_LENGTH and len(normalize("NFKC", text)) <= MAX_COMMAND_LENGTH:
        return None
    limit = say.number(MAX_COMMAND_LENGTH)
    return say("That is too long: a command has at most {limit} characters", limit=limit)


def quoted(typed: str, say: Voice) -> str:
    return say.quoted(clip(printable(typed), _QUOTED_COLUMNS))


class Word(Enum):
    NOTHING = auto()
    ALL = auto()
    FOR = auto()
    ONTO = auto()
    WILD = auto()
    COINS = auto()
    HOUSES = auto()
    INSURANCE = auto()
    BANK = auto()
    FILLER = auto()


@attrs.frozen
class Number:
    """A typed number. It is wrapped because lots, cards and colors are `int`s too."""

    value: int


class Lexicon(Generic[T]):
    """A table of phrases and their meanings.

    A key is either `Words`, which are translated, or a string of symbols that are the same in every
    language. A meaning that is a list counts as several words.
    """

    def __init__(self, entries: Mapping[Any, T]) -> None:
        self._entries = entries
        self.meanings = lru_cache(maxsize=8)(self._meanings)

    def _meanings(self, languages: tuple[Language, ...]) -> dict[Tokens, T]:
        """Every phrase in `languages`, with and without its accents.

        If two languages share a phrase, the later one wins. An exact spelling wins over one that
        has lost its accents, so `ok` is never read as `øk`.
        """
        exact = {
            tokenize(phrase): meaning
            for language in languages
            for words, meaning in self._entries.items()
            for phrase in (
                words.split("|") if isinstance(words, str) else language.spellings(words)
            )
        }
        return {unaccented(phrase): meaning for phrase, meaning in exact.items()} | exact

    def starts(self, tokens: Tokens, say: Voice, at: int = 0) -> Iterator[tuple[T, int]]:
        """The meaning and the end of each phrase that begins at `at`, longest first."""
        meanings, exact = self.meanings(say.languages), tokens[at : at + _LONGEST_PHRASE]
        spellings = dict.fromkeys((exact, unaccented(exact)))
        for length in range(len(exact), 0, -1):
            for phrase in spellings:
                if phrase[:length] in meanings:
                    yield meanings[phrase[:length]], at + length

    def read(self, tokens: Tokens, say: Voice) -> list[object] | None:
        """The meanings of the tokens, without filler words. `None` if any token is unknown."""
        words: list[object] = []
        at = 0
        while at < len(tokens):
            if found := next(self.starts(tokens, say, at), None):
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
    """Who is typing, and their view. `in_english` says whether the verb was an English one."""

    view: V
    player: int
    say: Voice
    in_english: bool = True

    @property
    def opponents(self) -> list[int]:
        return [seat for seat in engine_for(self.view).in_game(self.view) if seat != self.player]

    def named_or_opponents(self, seat: int | None) -> list[int]:
        return self.opponents if seat is None else [seat]

    @property
    def has_offer(self) -> bool:
        return self.view.offer is not None and self.view.offer.to == self.player

    @property
    def is_asked(self) -> bool:
        """Whether it is this player's turn to act, and no offer is open."""
        return self.view.offer is None and self.view.viewer in self.view.to_act


ByPhase: TypeAlias = Mapping[type, Sequence[type]]
Reader: TypeAlias = Callable[[Context[Any], Tokens], Sequence[Any]]


@attrs.frozen
class Verb:
    """How to read what follows a verb, and the kinds of action to suggest if that fails."""

    read: Reader
    kinds: tuple[type, ...]


_NUMBERS: Final = (
    *(Words("one"), Words("two"), Words("three"), Words("four"), Words("five")),
    *(Words("six"), Words("seven"), Words("eight"), Words("nine"), Words("ten")),
)
# Words that are numbers only in a bid: Norwegian `en` is also an article, and `to` is English too.
NUMBERS_IN_BIDS: Final = {
    Words("one", "typed in a bid"): Number(1),
    Words("two", "typed in a bid"): Number(2),
}
SHARED_WORDS: Final[dict[Any, object]] = {
    **{words: Number(value) for value, words in enumerate(_NUMBERS, start=1)},
    NOTHING: Word.NOTHING,
    Words("all|all in|everything|max"): Word.ALL,
    **dict.fromkeys((FOR, "=|>"), Word.FOR),
    **dict.fromkeys((Words("and|the|an|my", "skipped"), "+"), Word.FILLER),
}
YES: Final = Words("yes|y|yep|yeah|sure")
OK: Final = Words("ok|okay")
NO: Final = Words("no|n|nah")
PASS: Final = Words("pass|skip|fold")
GIVE_UP: Final = Words("give up")


def alone(kind: type) -> Verb:
    """A verb that takes no more words."""
    return Verb(lambda context, rest: [] if rest else [made_by(context.player, kind)], (kind,))


def plain_verbs(commands: Iterable[Command[Any]]) -> dict[Words, Verb]:
    return {command.words: alone(command.kind) for command in commands if command.words}


def answer(by_phase: ByPhase, *, to_offer: type, usual: type | None) -> Verb:
    """A word such as `yes`, whose meaning depends on what the game is asking."""

    def read(context: Context[Any], rest: Tokens) -> list[Any]:
        kinds = by_phase.get(type(context.view.phase), [usual] if usual else [])
        if context.has_offer:
            kinds = [to_offer]
        return [] if rest else [kind(context.player) for kind in kinds]

    return Verb(read, ())


def give_up(auction: type, drop_out: type) -> Verb:
    """During an auction, `give up` is ambiguous: it could mean to drop out, or to resign."""

    def read(context: Context[Any], rest: Tokens) -> list[Any]:
        bidding = context.is_asked and isinstance(context.view.phase, auction)
        return [] if rest else [kind(context.player) for kind in [drop_out] * bidding + [Resign]]

    return Verb(read, ())


def obvious(candidates: Iterable[T], *tests: Callable[[T], object]) -> list[T]:
    """Fills in what the player left out, by keeping the candidates that pass a test.

    The tests are tried in order until one keeps something. If none does, a single candidate is
    still returned, so that the engine's `check` can say what is wrong with it.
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


def single_words(say: Voice, *all_words: Words) -> set[str]:
    return {word.casefold() for words in all_words for word in say.spellings(words)}


# A seat, or `None` if none is named, and the rest of the command.
_Mentions: TypeAlias = Iterator[tuple[int | None, Tokens]]
_Read: TypeAlias = Callable[[Context[Any], int | None, list[object]], Sequence[Any]]


def addressed(read: _Read, lexicon: Lexicon[object], *prepositions: Words) -> Reader:
    """A reader for a command that may name a player.

    It looks for the name in three ways, and stops at the first that gives an action: at the end of
    the command, anywhere in it, and as part of a name.
    """

    def read_with_name(context: Context[Any], tokens: Tokens) -> Sequence[Any]:
        line = _Line(context, tokens, single_words(context.say, *prepositions), lexicon)
        for mentions in line.name_last(), line.name_anywhere(), line.part_of_name():
            actions: list[Any] = []
            with_oneself: list[Any] = []
            for seat, rest in islice(mentions, _MAX_MENTIONS):
                if (words := lexicon.read(rest, context.say)) is not None:
                    found = with_oneself if seat == context.player else actions
                    found += read(context, seat, words)
            if actions or with_oneself:
                return actions or with_oneself
        return []

    return read_with_name


def countering(counter: type, trade: _Read, lexicon: Lexicon[object]) -> Verb:
    """A counter-offer is read as a `trade` with the player who made the open offer."""

    def read(context: Context[Any], tokens: Tokens) -> list[Any]:
        waiting, words = context.view.offer, lexicon.read(tokens, context.say)
        partner = waiting.player if waiting else context.player
        if words is None:
            offers = addressed(trade, lexicon, WITH, TO)(context, tokens)
        else:
            offers = trade(context, partner, words)
        return [
            counter(context.player, give=one.give, take=one.take)
            for one in offers
            if one.to == partner
        ]

    return Verb(read, (counter,))


@attrs.frozen
class _Line:
    """A command that is searched for a name. Each search yields a seat and the other tokens."""

    context: Context[Any]
    tokens: Tokens
    prepositions: set[str]
    lexicon: Lexicon[object]

    def name_last(self) -> _Mentions:
        tokens, roster = self.tokens, self.context.say.roster
        at = next(
            (at for at, token in enumerate(tokens) if token in self.prepositions), len(tokens)
        )
        name = tokens[at + 1 :]
        seats = self._seats(name, bare=True)
        yield from ((seat, tokens[:at]) for seat in seats)
        if seats and not roster.called(name) and roster.marked(name) is None:
            yield from self._spans(lambda name, bare: roster.called(name))  # It may be in a name.

    def name_anywhere(self) -> _Mentions:
        yield None, self.tokens
        yield from self._spans(self._seats)

    def part_of_name(self) -> _Mentions:
        """One word of an opponent's name, its first letters, or its genitive (`Bjørns`)."""
        say = self.context.say
        names = {
            seat: unaccented(say.roster.names.get(seat, ())) for seat in self.context.opponents
        }
        for at, token in enumerate(unaccented(self.tokens)):
            known = (
                self.tokens[at] in self.prepositions or self.lexicon.read((token,), say) is not None
            )
            for seat, name in () if known or len(token) < 2 else names.items():
                if any(word.startswith(token) or token == f"{word}s" for word in name):
                    yield seat, self._without(at, at + 1)

    def _spans(self, seats: Callable[[Tokens, bool], list[int]]) -> _Mentions:
        tokens = self.tokens
        for start in range(len(tokens)):
            bare = self._introduced(start) or len(tokens) == 1
            for end in (start + length for length in self.context.say.roster.lengths):
                for seat in seats(tokens[start:end], bare) if end <= len(tokens) else ():
                    yield seat, self._without(start, end)

    def _introduced(self, start: int) -> bool:
        return start > 0 and self.tokens[start - 1] in self.prepositions

    def _without(self, start: int, end: int) -> Tokens:
        return self.tokens[: start - self._introduced(start)] + self.tokens[end:]

    def _seats(self, name: Tokens, bare: bool) -> list[int]:
        """The seats that `name` could mean: by a player's name, else as `#2`, else as a number."""
        roster, context = self.context.say.roster, self.context
        seats, seat = set(roster.called(name)), roster.numbered(name, bare=bare)
        if seats:
            if seat not in roster.labels and roster.numbered(name) in context.opponents:
                seats.add(int(name[-1]))  # That seat has no name, and is shown as `Player 2` too.
        elif (marked := roster.marked(name)) is not None:
            seats = {marked}
        elif seat is not None:
            seats = {seat, *(other for other, words in roster.names.items() if name[-1] in words)}
        return sorted(seats.intersection(context.opponents) or seats)
