"""Who plays: reading people and bots from the command line, and seating them at a match."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from monopol_rules.arena import BotError
from monopol_rules.arena.entrants import read_bots
from monopol_rules.cli.bots import (
    KINDS,
    OWN,
    USUAL_BOT,
    NamedBot,
    built_in,
    looks_like_a_bot,
    read_bot,
    read_kind,
    split_at_commas,
)
from monopol_rules.cli.frontend import Frontend
from monopol_rules.cli.games import frontend_of
from monopol_rules.cli.stopping import Mistake, uninterrupted
from monopol_rules.cli.words import quote, read_language, whole_number
from monopol_rules.core.errors import IllegalAction
from monopol_rules.core.seats import TABLE
from monopol_rules.hosting import Room, automatic_answer
from monopol_rules.hosting.opening import with_bot_names
from monopol_rules.records.match import Match
from monopol_rules.records.record import Amend
from monopol_rules.text import safe_name
from monopol_rules.text.languages import message
from monopol_rules.text.tokens import nearest
from monopol_rules.text.voice import Voice

PERSON: Final = "person"
SEATS_NOTE: Final = "terminal.seats"
LANGUAGE_NOTE: Final = "terminal.lang"


class Seat(NamedTuple):
    name: str
    bot: NamedBot | None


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
    bots = [read_bot(word, say) if looks_like_a_bot(word, say) else None for word in words]
    people = [_name(word, say) for word, bot in zip(words, bots, strict=True) if not bot]
    bot_words = [word for words, _ in KINDS.values() for word in say.spellings(words)]
    for name in people:
        if name.islower() and (meant := nearest(name, bot_words)):  # `Bob` is a name, not a typo.
            doubt = message("{name} is seated as a person. Did you mean the bot {bot}?")
            warn(say(doubt, name=name, bot=meant))
    typed = iter(people)
    names = with_bot_names([None if bot else next(typed) for bot in bots])
    return list(map(Seat, names, bots))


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

    def __init__(self, match: Match, own_bots: Sequence[NamedBot] = ()) -> None:
        """`own_bots` take the seats whose kind is `OWN`, in order."""
        self.match, self.game, self.kinds = match, frontend_of(match), kinds_in(match)
        self.people = [seat for seat, kind in enumerate(self.kinds) if kind == PERSON]
        self.has_secrets = self.game.has_secret_hands and len(self.people) > 1
        self.failures: list[BotError] = []
        """Those of its bots that have yet to be reported. Each has cost a default move."""
        own = iter(own_bots)
        self.named = {
            seat: next(own) if kind == OWN else built_in(kind)
            for seat, kind in enumerate(self.kinds)
            if kind != PERSON
        }
        bots = {
            seat: read_bots({bot.label: bot.make})[0].make(match.start.seed, seat)
            for seat, bot in self.named.items()
        }
        # Nobody is timed, so the time is always 0. `advance` plays the forced moves itself,
        # because it also plays the routine ones.
        self.room = Room(match, now=0, bots=bots, play_forced=False)

    def advance(self) -> bool:
        """Play one move that no person has to be asked for. Return whether there was one."""
        if moves := self.room.tick(0, limit=1):
            self.failures += [move.error for move in moves if move.error]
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


def kinds_in(match: Match) -> list[str]:
    words = match.notes.get(SEATS_NOTE, "").split()
    if len(words) == match.players:
        with suppress(Mistake):
            return [
                OWN if word == OWN else read_kind(word, Voice("en")) or PERSON for word in words
            ]
    return [PERSON] * match.players
