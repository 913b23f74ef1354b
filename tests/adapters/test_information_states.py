"""Perfect recall, secrecy, and worlds that a seat cannot tell apart."""

import random
from collections import Counter
from itertools import pairwise, product

import pytest

from monopol_rules import bid
from monopol_rules.adapters.bid import redealing
from monopol_rules.bid import Card
from tests.adapters.helpers import load, scripted, spiel_states
from tests.optional import openspiel

pyspiel = openspiel()

DEAL = ["deal money_5", "deal money_2", "deal money_1", "deal money_2"]
AUCTION = ["start auction", "turn red"]


def short_game(*names, **rules):
    """The scripts have seat 0 bid first."""
    return scripted(load("bid", 2, starting_hand=1, order="lowest", **rules), *names)


def knowledge(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
        bid.view(state.game_state, seat),
        state.current_player(),
        state.legal_actions(seat) if state.is_player_node() else None,
    )


def test_an_information_state_tells_what_the_seat_saw():
    bids = ["add 5", "add 1", "commit bid", "add 2", "commit bid"]
    assert short_game(*DEAL, *AUCTION, *bids).information_state_string(1).splitlines() == [
        "seat 1",
        "0 draws ?",
        "1 draws money_2",
        "0 draws ?",
        "1 draws money_2",
        "0: start auction",
        "turn red",
        "0: commit bid",
        "1: add 2",
        "1: commit bid",
        "0 shows [5, 1]",
        "1 shows [2]",
    ]


@pytest.mark.parametrize("end", [[], ["commit bid"], ["commit bid", "add 2"]])
def test_anothers_hand_and_bid_are_not_known(end):
    rich = short_game(*DEAL, *AUCTION, "add 5", "add 1", *end)
    poor = short_game("deal wild", "deal money_2", "deal nope", "deal money_2", *AUCTION, *end)
    assert knowledge(rich, 1) == knowledge(poor, 1)
    assert rich.information_state_string(0) != poor.information_state_string(0)


def test_a_seat_recalls_what_the_table_no_longer_shows():
    one, other = short_game(*DEAL), short_game(DEAL[2], DEAL[1], DEAL[0], DEAL[3])
    assert one.observation_tensor(0) == other.observation_tensor(0)
    assert one.information_state_string(0) != other.information_state_string(0)


@pytest.mark.parametrize("name", ["bid", "deck_board"])
@pytest.mark.parametrize("version", [1, 2])
def test_nothing_is_forgotten_and_every_own_choice_is_recalled(name, version):
    game = load(name, 3, round_limit=6, version=version)
    states = spiel_states(game, seed=2)
    for seat in range(3):
        known = [state.information_state_string(seat) for state in states]
        for state, before, after in zip(states, known, known[1:], strict=False):
            assert f"{after}\n".startswith(f"{before}\n")
            if state.current_player() == seat:
                children = [state.child(id_) for id_ in state.legal_actions()]
                texts = {child.information_state_string(seat) for child in children}
                assert len(texts - {before}) == len(children)
        # Asked in another order, and after other branches, the answers are the same.
        assert [state.information_state_string(seat) for state in states[::-7]] == known[::-7]


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {}),
        (3, {"losers_keep_bids": True}),
        (5, {}),
        (4, {"starting_hand": 20}),
        (4, {"hand_limit": 5, "ties": "under"}),
        (4, {"redeal_without_money": True, "starting_hand": 1}),
        (3, {"version": 2, "ties": "again"}),
    ],
)
def test_a_resampled_world_looks_the_same_to_the_seat_and_differs_in_its_secrets(players, rules):
    states = spiel_states(load("bid", players, **rules), seed=4)
    chooser, changed = random.Random(0), 0
    for state in [*states[:: len(states) // 12], states[-1]]:
        seat = chooser.randrange(players)
        other = state.resample_from_infostate(seat, chooser.random)
        bid.validate(other.game_state)
        assert knowledge(other, seat) == knowledge(state, seat)
        changed += other.game_state.hands != state.game_state.hands
    assert changed >= 9


def test_resampling_works_at_every_step_of_tied_auctions():
    states = spiel_states(load("bid", 3, round_limit=3, losers_keep_bids=True), seed=29)
    assert any(getattr(state.game_state.phase, "ties", 0) == 2 for state in states)
    chooser = random.Random(0)
    for state, seat in product(states, range(3)):
        other = state.resample_from_infostate(seat, chooser.random)
        assert knowledge(other, seat) == knowledge(state, seat)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("version", [1, 2])
def test_resampling_works_at_every_step_under_the_house_rules(seed, version):
    # The deck is so small that a new deal needs a shuffle.
    deck = {f"deck_{card.name.lower()}": 1 if card.money else 2 for card in Card}
    options = {"redeal_without_money": True, "starting_hand": 3, "hand_limit": 3, "round_limit": 5}
    game = load("bid", 4, version=version, ties=["under", "again"][version - 1], **deck, **options)
    chooser = random.Random(0)
    for state in spiel_states(game, seed):
        seat = chooser.randrange(4)
        other = state.resample_from_infostate(seat, chooser.random)
        assert knowledge(other, seat) == knowledge(state, seat)


def test_all_see_a_hand_that_is_dealt_again_and_know_that_the_others_hold_money():
    game = load("bid", 3, starting_hand=1, redeal_without_money=True)
    state = scripted(game, "deal money_5", "deal nope", "deal money_1", "deal wild")
    assert state.information_state_string(0).splitlines()[1:] == [
        "0 draws money_5",
        "1 draws ?",
        "2 draws ?",
        "1 discards nope",
        "1 draws ?",
    ]
    chooser = random.Random(0)
    worlds = [state.resample_from_infostate(0, chooser.random).game_state for _ in range(100)]
    assert {world.hands[1][0] for world in worlds} == set(Card)
    assert {world.hands[2][0] for world in worlds} == {card for card in Card if card.money}


def test_resampling_depends_only_on_what_the_seat_knows():
    states = spiel_states(load("bid", 3), seed=4)
    assert shuffles(states) > 0
    for state in states[len(states) // 6 :: len(states) // 6]:
        other = state.resample_from_infostate(1, lambda: 0.1)
        assert other.history() != state.history()
        first, second = (each.resample_from_infostate(1, lambda: 0.2) for each in (state, other))
        assert first.history() == second.history()


def shuffles(states):
    sizes = [len(state.game_state.draw_pile) for state in states]
    return sum(after > before for before, after in pairwise(sizes))


def test_unseen_cards_and_sealed_bids_are_drawn_at_fair_odds():
    state = short_game(*DEAL, *AUCTION, "add 5", "commit bid")
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    worlds = [state.resample_from_infostate(1, sampler).game_state for _ in range(300)]
    cards = Counter(card for world in worlds for card in world.hands[0])
    unseen = {**bid.Rules().deck, Card.MONEY_2: 8}
    expected = {card: 600 * count / 80 for card, count in unseen.items()}
    # Chi-squared with 8 degrees of freedom passes 26 once in a thousand.
    assert sum((cards[card] - mean) ** 2 / mean for card, mean in expected.items()) < 26
    assert {len(world.sealed[0]) for world in worlds} == {0, 1, 2}


def test_a_card_that_was_shown_and_taken_back_stays_in_the_hand():
    bids = ["add 1", "commit bid", "add 2", "commit bid"]
    state = short_game(*DEAL, *AUCTION, *bids, losers_keep_bids=True)
    chooser = random.Random(0)
    hands = {
        state.resample_from_infostate(1, chooser.random).game_state.hands[0] for _ in range(20)
    }
    assert len(hands) > 3
    assert all(Card.MONEY_1 in hand for hand in hands)


@pytest.mark.parametrize("effort", [0, 1])
def test_resampling_still_fits_when_the_search_gives_up(monkeypatch, effort):
    monkeypatch.setattr(redealing, "_MOVES_A_CARD", effort)
    states = spiel_states(load("bid", 5), seed=4)
    assert shuffles(states) > 1
    other = states[-1].resample_from_infostate(0, lambda: 0.5)
    assert knowledge(other, 0) == knowledge(states[-1], 0)
    assert other.history() != states[-1].history()


def test_deck_board_has_nothing_to_resample():
    state = scripted(load("deck_board", 2), "roll", "dice 1 2")
    other = state.resample_from_infostate(0, random.random)
    assert other is not state
    assert (other.history(), other.game_state) == (state.history(), state.game_state)
