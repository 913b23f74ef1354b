"""What every engine promises."""

import pickle
from random import Random

import attrs
import pytest

from monopol_rules import TABLE, CallTime, IllegalAction, InvalidState, Resign, bid
from monopol_rules import deck_board as db
from monopol_rules.testing.play import random_candidate, random_edit
from tests.conformance.every_action import every_action
from tests.conformance.steps import everyone, left, seats, viewers, with_chance

COUNTERS = (bid.CounterOffer, db.CounterOffer)
UNLISTED = (bid.OfferTrade, db.OfferTrade, *COUNTERS, Resign, CallTime)
SALES = (db.SellHouses, db.SellLot, db.SellInsurance)


def apply_is_pure_and_repeatable(step):
    copy = pickle.loads(pickle.dumps(step.before))
    assert step.engine.step(step.before, step.action) == (step.after, step.events)
    assert step.before == copy
    assert step.engine.to_act(step.before) == step.engine.to_act(copy)
    again = step.engine.apply(copy, step.action)
    assert again == step.after
    # A list or a dict anywhere inside could be changed later, and cannot be hashed.
    assert hash((again, step.events)) == hash((step.after, step.events))


def is_listed(engine, state, action):
    seat = action.player
    return seat in everyone(state) and (
        action in engine.legal_actions(state, seat) or action in engine.anytime_actions(state, seat)
    )


def judge(engine, state, action):
    """`check`, `apply`, `step` and the lists agree on one action. Gives the violation."""
    violation = engine.check(state, action)
    assert is_listed(engine, state, action) == (
        violation is None and not isinstance(action, UNLISTED)
    )
    if violation is None:
        assert engine.apply(state, action) == engine.step(state, action)[0] != state
        return None
    fields = attrs.astuple(state, recurse=False), hash(state)
    for attempt in engine.apply, engine.step:
        with pytest.raises(IllegalAction) as refused:
            attempt(state, action)
        assert refused.value.violation == violation
    assert (attrs.astuple(state, recurse=False), hash(state)) == fields
    return violation


def check_apply_step_and_lists_agree(step):
    rng = Random(step.luck)
    for action in (
        step.action,
        random_candidate(rng, step.before),
        random_candidate(rng, step.before),
    ):
        judge(step.engine, step.before, action)


def lists_hold_exactly_the_legal_actions(step):
    engine, state = step.engine, step.before
    for seat in {step.action.player, Random(step.luck).choice(everyone(state))}:
        answers, unasked = engine.legal_actions(state, seat), engine.anytime_actions(state, seat)
        for listed in answers[:40], answers[-3:], unasked:
            assert len(set(listed)) == len(listed)
            for action in listed:
                assert action.player == seat
                assert engine.check(state, action) is None
        assert all(isinstance(action, (*SALES, bid.WithdrawTrade)) for action in unasked)
        for action in every_action(state, seat):
            if engine.check(state, action) is None:
                if isinstance(action, (*SALES, bid.WithdrawTrade)):
                    assert action in unasked
                    in_debt = isinstance(state.phase, db.InDebt) and seat in engine.to_act(state)
                    assert (action in answers) == in_debt
                else:
                    assert action in answers
            else:
                assert action not in answers


def a_view_answers_for_its_seat_as_the_state_does(step):
    engine, state, rng = step.engine, step.before, Random(step.luck)
    for seat in {rng.choice(seats(state)), *engine.to_act(state)[:1]} - {TABLE}:
        view = engine.view(state, seat)
        for ask in engine.to_act, engine.outcome, engine.in_game:
            assert ask(view) == ask(state)
        for ask in engine.legal_actions, engine.anytime_actions:
            from_view, from_state = ask(view, seat), ask(state, seat)
            assert (len(from_view), from_view[:40]) == (len(from_state), from_state[:40])
        if seat in view.to_act:
            assert engine.default_action(view, seat) == engine.default_action(state, seat)
        tried = [step.action, *[random_candidate(rng, state) for _ in range(8)]]
        for action in (*every_action(state, seat), *tried):
            if action.player == seat:
                assert engine.check(view, action) == engine.check(state, action)


def no_unfinished_state_is_stuck(step):
    engine, state = step.engine, step.after
    waiting = engine.to_act(state)
    assert bool(waiting) == (engine.outcome(state) is None)
    assert list(waiting) == [seat for seat in everyone(state) if seat in waiting]
    for seat in everyone(state):
        answers = engine.legal_actions(state, seat)
        assert bool(answers) == (seat in waiting)
        if answers:
            assert engine.default_action(state, seat) in answers


def the_table_acts_only_in_manual_games(step):
    engine, state = step.engine, step.after
    outcomes = engine.chance_outcomes(state)
    if TABLE not in engine.to_act(state):
        assert not outcomes
        return
    assert state.rules.manual_chance
    assert [action for action, _ in outcomes] == list(engine.legal_actions(state, TABLE))
    assert sum(odds for _, odds in outcomes) == 1
    assert min(odds for _, odds in outcomes) > 0


def nothing_is_accepted_after_the_end(step):
    engine, state = step.engine, step.after
    if engine.outcome(state) is None:
        assert not step.told(bid.GameEnded)
        assert engine.check(state, CallTime()) is None
        return
    assert step.told(bid.GameEnded) == [step.events[-1]] == [bid.GameEnded(state.outcome)]
    assert (state.phase, state.offer) == (bid.GameOver(), None)
    for seat in everyone(state):
        assert not engine.anytime_actions(state, seat)
        for action in (*every_action(state, seat), CallTime(), step.action):
            assert engine.check(state, action).code == "game_over"


def calling_time_leaves_everything_where_it_lies(step):
    if isinstance(step.action, CallTime):
        stopped = {"phase": bid.GameOver(), "offer": None, "outcome": step.after.outcome}
        assert step.after == attrs.evolve(step.before, **stopped)


def an_offer_pauses_the_game_and_changes_nothing_else(step):
    before, after, action = step.before, step.after, step.action
    if isinstance(action, bid.OfferTrade | db.OfferTrade):
        used = [count + (seat == action.player) for seat, count in enumerate(before.offers_used)]
        assert after == attrs.evolve(before, offer=action, offers_used=tuple(used))
        assert after.rules.max_offers is None or max(used) <= after.rules.max_offers
        assert step.engine.to_act(after) == (action.to,)
    elif isinstance(action, COUNTERS):
        engine, player = step.engine, action.player
        rejected, first = engine.step(before, bid.RejectTrade(player))
        back = engine.OfferTrade(player, before.offer.player, give=action.give, take=action.take)
        offered, then = engine.step(rejected, back)
        assert (after, step.events) == (offered, first + then)
    elif isinstance(action, bid.RejectTrade | bid.WithdrawTrade):
        assert after == attrs.evolve(before, offer=None)
    elif before.offer is not None:
        assert isinstance(action, bid.AcceptTrade | CallTime | Resign)
        assert after.offer is None


def whoever_is_out_stays_out_and_is_never_asked(step):
    engine, before, after = step.engine, step.before, step.after
    resigning = [step.action.player] if isinstance(step.action, Resign) else []
    assert [s for s in seats(after) if after.resigned[s] != before.resigned[s]] == resigning
    assert step.told(bid.Resigned) == [bid.Resigned(seat) for seat in resigning]
    assert len(step.told(bid.TradeLapsed)) == bool(resigning and before.offer)
    assert list(engine.in_game(after)) == left(after)
    assert set(left(after)) <= set(left(before)) - set(resigning)
    for seat in seats(after):
        may_resign = seat in left(after) and after.outcome is None
        assert (engine.check(after, Resign(seat)) is None) == may_resign
        if seat not in left(after):
            assert seat not in engine.to_act(after)
            assert after.offer is None or seat not in (after.offer.player, after.offer.to)
            assert after.outcome is None or seat not in after.outcome.winners


def an_edit_is_refused_or_changes_only_what_it_names(step):
    engine, state = step.engine, step.after
    assert engine.edit(state) == state
    facts = random_edit(Random(step.luck), state)
    try:
        edited = engine.edit(state, **facts)
    except InvalidState:
        return
    engine.validate(edited)
    follows = {
        "debts": ["phase"],
        "bankrupt": ["resigned"],
        "on_auction": ["phase", "unseen_properties"],
        "under_pile": ["unseen_properties"],
        "sets": ["unseen_properties", "draw_pile"],
        "hands": ["draw_pile"],
        "discards": ["draw_pile"],
    }
    free = {name for fact in facts for name in (fact, *follows.get(fact, ()))}
    for name in attrs.fields_dict(type(state)).keys() - free:
        assert getattr(edited, name) == getattr(state, name)
    for name, fact in facts.items():
        if isinstance(fact, dict):
            rows = enumerate(zip(getattr(state, name), getattr(edited, name), strict=True))
            assert all(old == new for index, (old, new) in rows if index not in fact)


def _chance_told_by(event):
    match event:
        case db.DiceRolled() | db.JokerRolled():
            return db.Dice(event.first, event.second)
        case bid.CardDrawn():
            return bid.DealCard(event.card)
        case bid.PropertyTurned():
            return bid.TurnProperty(event.color)


def assert_manual_game_follows(engine, manual, told, seeded, events):
    """Feed `manual`, which has told `told` so far, the chance in `events`."""
    while engine.to_act(manual) == (TABLE,):
        manual, more = engine.step(manual, _chance_told_by(events[len(told)]))
        told += more
    assert told == events
    for seat in viewers(seeded):
        assert attrs.evolve(engine.view(manual, seat), rules=seeded.rules) == engine.view(
            seeded, seat
        )
    return manual


def seeded_and_manual_chance_give_the_same_game(step):
    engine = step.engine
    if not step.before.rules.manual_chance:
        manual, told = engine.step(with_chance(step.before, manual=True), step.action)
        assert_manual_game_follows(engine, manual, told, step.after, step.events)


def a_question_keeps_its_token_until_it_is_closed(step):
    engine, before, after = step.engine, step.before, step.after
    asked = engine.to_act(attrs.evolve(after, offer=None))
    aside = isinstance(step.action, (*SALES, *UNLISTED)) or before.offer is not None
    closing = (bid.NopePlayed, bid.CardResolved, bid.BidShown)
    simultaneous = isinstance(step.action, bid.Allow | bid.PlaceBid) and not step.told(closing)
    for seat in everyone(after):
        old, new = engine.question(before, seat), engine.question(after, seat)
        assert (new is not None) == (seat in asked)
        if old is None or new is None:
            continue
        if isinstance(step.action, Resign) and seat is not TABLE:
            anew = (
                *closing,
                bid.RoundStarted,
                bid.PropertyTurned,
                db.TurnStarted,
                db.AuctionRestarted,
            )
            assert (old == new) == (type(before.phase) is type(after.phase) and not step.told(anew))
        elif (
            aside and before.phase == after.phase and before.draws == after.draws
        ) or simultaneous:
            assert old == new
        elif seat != step.action.player or seat is TABLE:
            assert old != new


def views_show_the_state(step):
    engine, state = step.engine, step.after
    limit = state.rules.max_offers
    seat = Random(step.luck).choice(viewers(state))
    view = engine.view(state, seat)
    assert (view.viewer, view.to_act) == (seat, engine.to_act(state))
    for name in attrs.fields_dict(type(view)).keys() & attrs.fields_dict(type(state)).keys():
        assert getattr(view, name) == getattr(state, name)
    for other in seats(state):
        left = None if limit is None else limit - state.offers_used[other]
        assert view.offers_left[other] == left


def placings_rank_every_seat_with_the_winners_first(step):
    engine, state = step.engine, step.after
    placings = engine.placings(state)
    assert placings == engine.placings(engine.view(state, None))
    assert sorted(one.seat for one in placings) == list(seats(state))
    places = [one.place for one in placings]
    assert places == [sorted(places).index(place) + 1 for place in sorted(places)]
    still_in = len(left(state))
    assert sorted(one.seat for one in placings[:still_in]) == left(state)
    assert [one.out for one in placings] == [one.place > still_in for one in placings]
    assert [one.out for one in placings] == [one.seat not in left(state) for one in placings]
    outcome = state.outcome or engine.apply(state, CallTime()).outcome
    assert tuple(one.seat for one in placings if one.place == 1) == outcome.winners


def validate_accepts_every_state_reached(step):
    step.engine.validate(step.after)


LAWS = [
    apply_is_pure_and_repeatable,
    check_apply_step_and_lists_agree,
    lists_hold_exactly_the_legal_actions,
    a_view_answers_for_its_seat_as_the_state_does,
    no_unfinished_state_is_stuck,
    the_table_acts_only_in_manual_games,
    nothing_is_accepted_after_the_end,
    calling_time_leaves_everything_where_it_lies,
    an_offer_pauses_the_game_and_changes_nothing_else,
    whoever_is_out_stays_out_and_is_never_asked,
    an_edit_is_refused_or_changes_only_what_it_names,
    seeded_and_manual_chance_give_the_same_game,
    a_question_keeps_its_token_until_it_is_closed,
    views_show_the_state,
    placings_rank_every_seat_with_the_winners_first,
    validate_accepts_every_state_reached,
]
