"""What both games' reasons share: trying a move out, and joining what it does into a sentence.

A reason is made of clauses that follow "it", such as "wins the game". It speaks to the viewer, and
holds only facts that they can check on the table.
"""

from collections.abc import Sequence
from typing import Any, Final

from monopol_rules.core.common import AcceptTrade
from monopol_rules.core.outcome import Outcome
from monopol_rules.registry import engine_for
from monopol_rules.text.voice import Voice

_MOST_CLAUSES: Final = 3


def tried(view: Any, action: Any) -> Any:
    """The state after `action`. Its hidden cards are made up, so read only what is public."""
    engine = engine_for(view)
    return engine.apply(engine.sample_state(view, seed=0), action)


def accepted(state: Any) -> Any:
    """The state after its open offer is accepted."""
    return engine_for(state).apply(state, AcceptTrade(state.offer.to))


def wins(outcome: Outcome, viewer: int, say: Voice) -> str:
    if outcome.winners == (viewer,):
        return say("wins the game")
    if viewer in outcome.winners:
        others = say.everyone(seat for seat in outcome.winners if seat != viewer)
        return say("shares the win with {who}", who=others)
    return say("wins the game for {who}", who=say.everyone(outcome.winners))


def joined(clauses: Sequence[str], say: Voice) -> str:
    """The first few clauses, so list the most important ones first."""
    *rest, last = clauses[:_MOST_CLAUSES]
    return say("{clauses}, and {last}", clauses=", ".join(rest), last=last) if rest else last


def it(clauses: Sequence[str], say: Voice) -> str:
    return say("It {does}", does=joined(clauses, say))


def if_accepted(partner: int, clauses: Sequence[str], say: Voice) -> str:
    return say("If {who} accepts, it {does}", who=say.who(partner), does=joined(clauses, say))


def turned_down(clauses: Sequence[str], say: Voice) -> str:
    return say("It avoids a trade that {does}", does=joined(clauses, say))


def resigns(say: Voice) -> str:
    return say("It takes you out of the game for good")
