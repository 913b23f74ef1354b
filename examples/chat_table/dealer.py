"""A game in progress: from a message to a move, and from its events to messages."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from monopol_rules import TABLE, CallTime, FormatError, IllegalAction, bid, text

from .messages import Incoming, Outgoing
from .store import Table
from .words import phrase

PROMPTS_KEPT = 8
CHOICES_SHOWN = 5
TIMEOUTS_TO_ABANDON = 10


class Dealer:
    def __init__(self, table: Table, post: Callable[[Outgoing], None]) -> None:
        assert table.match is not None
        self.table, self.match, self.post = table, table.match, post
        self.voice: dict[str, Any] = {"lang": table.lang, "names": table.names}
        self.has_secrets = self.match.engine.name == bid.name

    def play(self, seat: int, message: Incoming) -> str | None:
        """Makes the move, or gives the reason why not, which may tell of the player's hand."""
        prompt = message.prompt or self._prompt_at(seat, message.sent_at)
        try:
            action = text.parse_action(self.match.view(seat), message.text, **self.voice)
            if isinstance(action, bid.PlaceBid) and message.room is not None:
                return phrase("secret", self.table.lang)
            self.match.submit(seat, action, prompt=prompt)
        except FormatError as error:
            on_time = prompt == self.match.prompt(seat)
            return str(error) if on_time else phrase("late", self.table.lang)
        except IllegalAction as error:
            return text.describe(error, **self.voice)
        self.table.timeouts = 0
        return None

    def _prompt_at(self, seat: int, time: float) -> str:
        """A typed message carries no prompt, so it answers the one that held when it was sent."""
        held = [prompt for since, prompt in self.table.prompts[seat] if since <= time]
        return held[-1] if held else "expired"

    def time_out(self) -> None:
        self.table.timeouts += 1
        if self.table.timeouts >= TIMEOUTS_TO_ABANDON:
            self.match.submit(TABLE, CallTime())
        for seat in self.match.view(None).to_act:
            self._tell_room(phrase("timeout", self.table.lang, name=self.name(seat)))
            self.match.submit(seat, self.match.engine.default_action(self.match.state, seat))

    def vote_to_stop(self, seat: int) -> None:
        """Calling time picks a winner, so no player may do it alone."""
        self.table.stop_votes = sorted({*self.table.stop_votes, seat})
        if len(self.table.stop_votes) > self.match.players / 2:
            self.match.submit(TABLE, CallTime())
        else:
            self._tell_room(phrase("vote", self.table.lang, name=self.name(seat)))

    def picture(self, seat: int | None) -> str:
        return text.render(self.match.view(seat), **self.voice)

    def announce(self, now: float) -> bool:
        """Tells everyone what is new to them, and says whether that held a new question."""
        self._narrate()
        waiting, asked = self.match.view(None).to_act, False
        for seat in range(self.match.players):
            prompt, earlier = self.match.prompt(seat), self.table.prompts[seat]
            if not earlier or earlier[-1][1] != prompt:
                earlier[:] = [*earlier, (now, prompt)][-PROMPTS_KEPT:]
            if seat in waiting and self.table.asked[seat] != prompt:
                self._ask(seat, prompt)
                asked = True
            self.table.asked[seat] = prompt if seat in waiting else None
        return asked

    def _narrate(self) -> None:
        since = self.table.told
        public = self.match.events(None, since)
        self.table.told += len(public)
        lines = [text.describe(it, **self.voice) for it in public if type(it) is not bid.CardDrawn]
        if self.match.outcome is not None:
            self._tell_room("\n".join([*lines[:-1], "", self.picture(None)]).strip("\n"))
        elif lines:
            if self.has_secrets:  # Its questions are private, so the room is told who has one.
                lines.append(text.describe(self.match.view(None), **self.voice))
            self._tell_room("\n".join(lines))
        for seat, user in enumerate(self.table.users):
            own = zip(self.match.events(seat, since), public, strict=True)
            if secrets := [text.describe(it, **self.voice) for it, shown in own if it != shown]:
                self.post(Outgoing(user, True, "\n".join(secrets)))

    def _ask(self, seat: int, prompt: str) -> None:
        legal = self.match.engine.legal_actions(self.match.state, seat)
        choices = [
            f"/{text.format_action(it, **self.voice)}" for it in islice(legal, CHOICES_SHOWN)
        ]
        menu = " · ".join(choices + ["…"] * (len(legal) > CHOICES_SHOWN))
        if self.has_secrets:
            self.post(
                Outgoing(self.table.users[seat], True, f"{self.picture(seat)}\n{menu}", prompt)
            )
        else:
            question = text.describe(self.match.view(seat), **self.voice)
            self._tell_room(f"{self.name(seat)}: {question}\n{menu}", prompt)

    def name(self, seat: int) -> str:
        return text.name_of(seat, **self.voice)

    def _tell_room(self, words: str, prompt: str | None = None) -> None:
        self.post(Outgoing(self.table.room, False, words, prompt))
