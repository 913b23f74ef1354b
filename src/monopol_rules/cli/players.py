"""Who plays: reading people and bots from the command line, and seating them at a match."""

import copy
import importlib
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

from monopol_rules.bots import Bot, HeuristicBot, RandomBot, SearchBot
from monopol_rules.bots.search import MAX_ITERATIONS
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import frontend_of
from monopol_rules.cli.stopping import Mistake, uninterrupted
from monopol_rules.cli.words import look_up, quote, read_language, read_number, whole_number
from monopol_rules.core.chance import derive_seed
from monopol_rules.core.errors import IllegalAction
from monopol_rules.core.seats import TABLE
from monopol_rules.hosting import Room, automatic_answer
from monopol_rules.hosting.opening import with_bot_names
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend
from monopol_rules.text import safe_name
from monopol_rules.text.languages import Words, message
from monopol_rules.text.tokens import nearest
from monopol_rules.text.voice import Voice

PERSON: Final = "person"
USUAL_BOT: Final = "heuristic"

# Each built-in bot's words and class. The keys are stored in saved games.
_KINDS: Final[dict[str, tuple[Words, type[Bot]]]] = {
    "random": (Words("random|RandomBot"), RandomBot),
    USUAL_BOT: (Words("heuristic|HeuristicBot|bot"), HeuristicBot),
    "search": (Words("search|SearchBot"), SearchBot),
}
_IMPORT_PATH: Final = re.compile(r"([\w.]+?)(?:\.py)?:(?!\d)(\w+)")
SEATS_NOTE: Final = "terminal.seats"
LANGUAGE_NOTE: Final = "terminal.lang"


class Seat(NamedTuple):
    """`kind` is `PERSON`, or a result of `read_kind`."""

    name: str
    kind: str


def read_kind(word: str, say: Voice) -> str | None:
    """The built-in bot that `word` names, such as `random` or `search:50`, or else `None`."""
    name, colon, budget = word.partition(":")
    kind = look_up(name, {words: kind for kind, (words, _) in _KINDS.items()}, say)
    if kind == "search" and colon:
        return f"search:{read_number(budget, 1, MAX_ITERATIONS, say)}"
    if colon and (kind or whole_number(budget) is not None):
        raise _no_such_bot(word, say)
    return kind


def is_own_bot(word: str) -> bool:
    """Whether `word` has the form `module:Class`."""
    return _IMPORT_PATH.fullmatch(word) is not None


def read_bot(word: str, say: Voice, *, in_english: bool) -> tuple[str, Callable[..., Bot]]:
    """The label and the maker of a built-in bot, or of one that is named as `module:Class`.

    This imports code, so use it only for words from the command line, never from a saved game.
    """
    if (own := _IMPORT_PATH.fullmatch(word)) is None:
        if (kind := read_kind(word, say)) is None:
            raise _no_such_bot(word, say)
        return kind if in_english else kind_name(kind, say), _maker_of(kind)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return own[2], getattr(importlib.import_module(own[1]), own[2])
    except (Exception, SystemExit) as error:
        typed, why = quote(word, say), f"{type(error).__name__}: {error}"
        raise Mistake(say("Cannot import the bot {typed}: {why}", typed=typed, why=why)) from None


def _no_such_bot(word: str, say: Voice) -> Mistake:
    typed, bots = quote(word, say), say.either(kind_name(k, say) for k in [*_KINDS, "search:N"])
    return Mistake(say("There is no bot {typed}. Choose {bots}.", typed=typed, bots=bots))


def _maker_of(kind: str) -> Callable[..., Bot]:
    name, _, budget = kind.partition(":")
    return partial(SearchBot, iterations=int(budget)) if budget else _KINDS[name][1]


def kind_name(kind: str, say: Voice) -> str:
    name, colon, budget = kind.partition(":")
    return say.word(_KINDS[name][0]) + colon + budget


def split_at_commas(words: Iterable[str]) -> list[str]:
    return [part.strip() for word in words for part in word.split(",") if part.strip()]


def seat_count(game: Frontend, named: int, wanted: int | None, usual: int, say: Voice) -> int:
    """How many seats to fill: `--players`, or the number named if it is over 1, or `usual`."""
    count = wanted if wanted is not None else named if named > 1 else usual
    if count < named:
        complaint = message("--players is {count}, but {named} players are named.")
        raise Mistake(say(complaint, count=count, named=named))
    if count not in (counts := game.engine.player_counts):
        facts = {"game": say(game.title), "low": counts[0], "high": counts[-1], "count": count}
        raise Mistake(say("{game} is for {low} to {high} players, not {count}.", **facts))
    return count


def read_seats(
    game: Frontend,
    words: Sequence[str],
    wanted: int | None,
    say: Voice,
    warn: Callable[[str], None],
) -> list[Seat]:
    """Seat the people and bots that `words` name, and fill the remaining seats with bots."""
    words = split_at_commas(words) or [say("Player")]
    words += [USUAL_BOT] * (seat_count(game, len(words), wanted, 3, say) - len(words))
    kinds = [read_kind(word, say) or PERSON for word in words]
    people = [_name(word, say) for word, kind in zip(words, kinds, strict=True) if kind == PERSON]
    bot_words = [word for words, _ in _KINDS.values() for word in say.spellings(words)]
    for name in people:
        if name.islower() and (bot := nearest(name, bot_words)):  # `Bob` is a name, not a typo.
            doubt = message("{name} is seated as a person. Did you mean the bot {bot}?")
            warn(say(doubt, name=name, bot=bot))
    typed = iter(people)
    names = with_bot_names([next(typed) if kind == PERSON else None for kind in kinds])
    return list(map(Seat, names, kinds))


def _name(word: str, say: Voice) -> str:
    name = safe_name(word)
    if not name or whole_number(name) is not None:
        complaint = message("{typed} is not a name. For a number of players, use --players.")
        raise Mistake(say(complaint, typed=quote(word, say)))
    return name


class HostedMatch:
    """A match with its people and its bots.

    The match's notes say who has each seat. Without that note, people have all the seats.
    """

    def __init__(self, match: Match) -> None:
        self.match, self.game, self.kinds = match, frontend_of(match), _kinds(match)
        self.people = [seat for seat, kind in enumerate(self.kinds) if kind == PERSON]
        self.has_secrets = self.game.has_secret_hands and len(self.people) > 1
        bots = {
            seat: _maker_of(kind)(seed=self.seed_for(f"bot in seat {seat}"))
            for seat, kind in enumerate(self.kinds)
            if kind != PERSON
        }
        # Nobody is timed, so the time is always 0. `advance` plays the forced moves itself,
        # because it also plays the routine ones.
        self.room = Room(match, now=0, bots=bots, play_forced=False)

    def seed_for(self, purpose: str) -> int:
        return derive_seed(self.match.start.seed, purpose)

    def advance(self) -> bool:
        """Play one move that no person has to be asked for. Return whether there was one."""
        if self.room.tick(0, limit=1):
            return True
        for seat in self.match.engine.to_act(self.match.state):
            if action := self._automatic(self.match, seat):
                self.room.submit(seat, action, now=0)
                return True
        return False

    def undo(self, say: Voice) -> Any:
        """Take back the latest choice that a person typed and all that followed, and return it.

        If that hides bids that people have already seen, every bid in that auction is taken back.
        """
        trial, steps, choice, were_shown = copy.copy(self.match), 0, None, False
        with uninterrupted():
            while choice is None or (were_shown and self.game.has_secret_bids(trial.state)):
                try:
                    last, steps = trial.undo(), steps + 1
                except IllegalAction:  # The start is reached.
                    raise Mistake(say("There is nothing to undo.")) from None
                if self.has_secrets and not isinstance(last, Amend):
                    _, events = trial.engine.step(trial.state, last)
                    were_shown |= any(isinstance(event, self.game.reveals) for event in events)
                if last.player not in self.room.bots and last != self._automatic(
                    trial, last.player
                ):
                    choice = last
            for _ in range(steps):
                self.match.undo()
        return choice

    def _automatic(self, match: Match, seat: int) -> Any | None:
        if seat == TABLE:  # Real dice and cards are always typed.
            return None
        return automatic_answer(match.view(seat), routine=True, watched=self.has_secrets)


def language_of(match: Match) -> str:
    return read_language(match.notes.get(LANGUAGE_NOTE, "")) or "en"


def _kinds(match: Match) -> list[str]:
    words = match.notes.get(SEATS_NOTE, "").split()
    if len(words) == match.players:
        with suppress(Mistake):
            return [read_kind(word, Voice("en")) or PERSON for word in words]
    return [PERSON] * match.players
