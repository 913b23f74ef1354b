"""The secrecy laws notice the leaks that engines have had, when they are put in on purpose."""

import attrs
import pytest

from monopol_rules import bid
from tests.conformance.laws import secrecy
from tests.conformance.steps import varied_steps


def asking_only_holders_of_a_nope(to_act):
    def leaky(state):
        if not isinstance(state.phase, bid.NopeWindow):
            return to_act(state)
        holders = tuple(seat for seat in to_act(state) if bid.Card.NOPE in state.hands[seat])
        return holders or to_act(state)

    return leaky


def a_shared_log(redact):
    return lambda event, seat: event


def an_error_that_lists_the_hosts_hand(check):
    def leaky(state, action):
        violation = check(state, action)
        return violation and attrs.evolve(violation, message=str(state.hands[state.host]))

    return leaky


def hand_sizes_that_drop_with_a_sealed_bid(view):
    def leaky(state, seat):
        rows = zip(state.hands, state.sealed, strict=True)
        sizes = tuple(len(hand) - len(sealed or ()) for hand, sealed in rows)
        return attrs.evolve(view(state, seat), hand_sizes=sizes)

    return leaky


def a_view_that_holds_the_state(view):
    return lambda state, seat: attrs.evolve(view(state, seat), rules=state)


@pytest.mark.parametrize(
    ("member", "leak", "law"),
    [
        (
            "to_act",
            asking_only_holders_of_a_nope,
            secrecy.secrets_change_nothing_that_a_seat_is_given,
        ),
        ("redact", a_shared_log, secrecy.secrets_change_no_redacted_event),
        (
            "check",
            an_error_that_lists_the_hosts_hand,
            secrecy.secrets_change_nothing_that_a_seat_is_given,
        ),
        ("view", hand_sizes_that_drop_with_a_sealed_bid, secrecy.secrets_change_no_redacted_event),
        ("view", a_view_that_holds_the_state, secrecy.nothing_shown_holds_the_seed),
    ],
)
def test_a_leak_breaks_a_law(member, leak, law, monkeypatch):
    steps = varied_steps("bid")
    monkeypatch.setattr(bid, member, leak(getattr(bid, member)))
    with pytest.raises(AssertionError):
        for step in steps:
            law(step)
