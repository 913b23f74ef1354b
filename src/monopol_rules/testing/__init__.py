"""Hypothesis strategies for property-testing your own bots, hosts and UIs.

Needs the extra `monopol-rules[testing]`. The library's conformance suite uses the same strategies.
"""

from monopol_rules.core.errors import needs_extra

with needs_extra("testing", "monopol_rules.testing"):
    from monopol_rules.testing.strategies import (
        Playthrough,
        candidate_actions,
        edits,
        house_rules,
        legal_actions,
        new_games,
        playthroughs,
        positions,
        states,
    )

__all__ = [
    "Playthrough",
    "candidate_actions",
    "edits",
    "house_rules",
    "legal_actions",
    "new_games",
    "playthroughs",
    "positions",
    "states",
]
