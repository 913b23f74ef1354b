"""What each seat recalls of a history."""

from monopol_rules import bid
from monopol_rules.adapters.encoding import Encoding
from monopol_rules.adapters.history import History, Step, chance_ids
from monopol_rules.core.seats import TABLE


class Memory:
    """Information states: a line for each step that a seat saw, and so perfect recall.

    It keeps the last text made for each seat, since the next is usually that and a few lines.
    """

    def __init__(self) -> None:
        self._latest: dict[int, tuple[Step, str]] = {}

    def recall(self, history: History, seat: int) -> str:
        known, text = self._latest.get(seat, (None, ""))
        steps = [] if known is None else history.steps(since=known.number)
        if steps and steps[0] is known:
            del steps[0]
        else:
            steps, text = history.steps(), f"seat {seat}"
        encoding = history.position.encoding
        text += "".join([_seen(encoding, step, seat) for step in steps])
        if history.last is not None:
            self._latest[seat] = (history.last, text)
        return text


def _seen(encoding: Encoding, step: Step, seat: int) -> str:
    if step.seat == TABLE:
        for event in step.events:
            if isinstance(event, bid.CardDrawn):
                card = encoding.engine.redact(event, seat).card
                return f"\n{event.player} draws {'?' if card is None else card.name.lower()}"
        return f"\n{chance_ids(encoding).names[step.id]}"
    if step.drafted and step.seat != seat:
        return ""
    lines = f"\n{step.seat}: {encoding.action_names[step.id]}"
    for event in step.events:
        if isinstance(event, bid.BidShown):
            lines += f"\n{event.player} shows {list(event.cards)}"
    return lines
