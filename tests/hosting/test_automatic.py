from monopol_rules import TABLE, bid
from monopol_rules import deck_board as deck
from monopol_rules.hosting import automatic_answer


def test_a_forced_answer_is_played_for_its_seat_only():
    state = deck.position(2, seed=1, rules=deck.Rules(max_offers=0))
    assert automatic_answer(deck.view(state, 0)) == deck.Roll(0)
    for other in 1, None, TABLE:
        assert automatic_answer(deck.view(state, other), routine=True, watched=False) is None


def positions(engine):
    state = engine.new_game(3, seed=2)
    while waiting := engine.to_act(state):
        view = engine.view(state, waiting[0])
        yield view, engine.menu(view)
        state = engine.apply(state, engine.default_action(state, waiting[0]))


def test_a_routine_answer_is_played_only_on_request():
    view, menu = next(each for each in positions(deck) if each[1].routine and not each[1].forced)
    assert automatic_answer(view) is None
    assert automatic_answer(view, routine=True) == menu.routine


def test_a_seat_with_a_hidden_hand_is_asked_while_others_watch():
    view, menu = next(each for each in positions(bid) if each[1].forced and each[0].hand)
    assert automatic_answer(view) is automatic_answer(view, routine=True) is None
    assert automatic_answer(view, watched=False) == menu.forced
