"""Asking a bot about a position, and playing whole games with every move checked."""

from functools import partial

from monopol_rules import engine_for
from monopol_rules.bots import HeuristicBot, SearchBot

QuickSearchBot = partial(SearchBot, iterations=4)


def answer(state, seat=None, bot=None):
    engine = engine_for(state)
    seat = engine.to_act(state)[0] if seat is None else seat
    bot = bot or HeuristicBot(seed=1)
    return bot.choose(engine.view(state, seat), engine.legal_actions(state, seat))


def proposal(state, seat=0, bot=None):
    return (bot or HeuristicBot(seed=1)).propose(engine_for(state).view(state, seat))


def reply(state, offer, bot=None):
    return answer(engine_for(state).apply(state, offer), bot=bot)


def play(engine, bots, *, seed, rules=None, most_moves=20_000):
    """The last state and all the actions. `apply` raises at an illegal one."""
    state, events = engine.start_game(len(bots), seed=seed, rules=rules)
    actions = []
    while (waiting := engine.to_act(state)) and len(actions) < most_moves:
        for seat, bot in enumerate(bots):
            for event in events:
                bot.observe(engine.redact(event, seat))
        seat = waiting[-1]
        if seat >= len(bots):
            action = engine.default_action(state, seat)
        else:
            action = proposal(state, seat, bots[seat]) or answer(state, seat, bots[seat])
        assert action.player == seat
        actions.append(action)
        state, events = engine.step(state, action)
    return state, actions


def seeded(*kinds):
    return [kind(seed=seat) for seat, kind in enumerate(kinds)]
