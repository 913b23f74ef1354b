"""Whole games, and what a person can type in one."""

import re

import pytest

from monopol_rules import Ending, Match, bid, deck_board, text
from monopol_rules.bid import Card, Color
from monopol_rules.deck_board import Bundle, Lot
from tests.cli.tables import after_roll, bidding, follow_hints, sets

ENGLISH = re.compile(
    r"\b(the|you|your|and|is|are|with|type|press|game|round|wins?|cards?|coins?|help|of|or)\b", re.I
)


@pytest.mark.parametrize(
    ("table", "lang"),
    [
        ("bid Åse random --sets-to-win 2", "en"),
        ("bid Åse Bjørn search:2 --sets-to-win 1", "nb"),
        ("deck-board Åse bot --target-fortune 16", "nb"),
        ("kortstokk Åse Bjørn tilfeldig --target-fortune 14", "en"),
    ],
)
def test_following_the_hints_plays_a_game_to_its_end(monopol, saved, table, lang):
    result = monopol(f"play {table} --seed 3 --lang {lang}", follow_hints)
    match = saved()
    assert (result.code, result.err) == (0, "")
    assert match.outcome.reason in (Ending.THREE_SETS, Ending.FORTUNE)
    winner = match.names[match.outcome.winners[0]]
    assert f"{winner} {'wins' if lang == 'en' else 'vinner'}" in result.out
    assert "\x1b" not in result.out
    *lines, _path = result.out.splitlines()
    assert max(map(len, lines)) <= 80
    assert bool(ENGLISH.search("\n".join(lines))) == (lang == "en")


@pytest.mark.parametrize("game", ["bid", "kortstokk"])
def test_help_rules_and_dialogs_are_in_norwegian(monopol, game):
    typed = ["?", "regler", "bord", "tull", "99", "angre", "selg", "tid", "nei", "bytt", "", "q"]
    result = monopol(f"play {game} Åse Bjørn --seed 5 --lang nb", ["", *typed][game != "bid" :])
    assert "Når som helst" in result.out and "Det er ingenting å angre" in result.out
    assert ENGLISH.findall(result.out.rpartition("monopol play")[0]) == []


def test_a_newcomer_needs_only_enter(monopol, saved):
    result = monopol("play", ["", ""])
    assert saved().engine is bid
    assert saved().notes["terminal.seats"] == "person heuristic heuristic"
    assert "Be the first to complete 3 sets" in result.words


def test_the_questions_before_a_game_ask_again(monopol, saved):
    result = monopol("play", ["7", "chess", "Deck board", "a,b,c,d,e,f,g", "Anne Lise, søk, Bo"])
    assert "Choose from 1 to 2" in result.out and "for 2 to 6 players, not 7" in result.out
    assert saved().names == ("Anne Lise", "Cleo", "Bo")
    assert saved().notes["terminal.seats"] == "person search person"


def test_bots_alone_play_without_input_and_the_seed_repeats_them(monopol):
    first, second = (monopol(f"play bid bot random --seed 4 --save {n}") for n in "ab")
    assert "wins" in first.out
    assert first.out[:-2] == second.out[:-2]


@pytest.mark.parametrize(
    "typo",
    [
        "xyzzy",
        "0",
        "3",
        "-1",
        "9" * 70,
        "bid 5",
        "x" * 50_000,
        "\x00\x1b[2J",
        "²",
        "save \x00",
        ":",
    ],
    ids=lambda typo: ascii(typo[:8]),
)
def test_a_typo_asks_again(play_from, typo):
    result, match = play_from(after_roll(1, 2), [typo, "1"])
    assert match.actions[0] == deck_board.BuyLot(0)
    assert (result.code, result.err) == (0, "")
    assert "\x1b" not in result.out and len(result.out) < 8_000


@pytest.mark.parametrize(
    ("typo", "meant"), [("hlep", "help"), ("qiut", "quit"), ("udno", "undo"), ("angr", "angre")]
)
def test_a_mistyped_command_is_suggested_and_not_obeyed(play_from, typo, meant):
    result, match = play_from(after_roll(1, 2), [typo, "xyzzy", "1"])
    assert result.words.count("Or did you mean") == 1 and f'mean "{meant}"?' in result.words
    assert match.actions[0] == deck_board.BuyLot(0)


@pytest.mark.parametrize(
    "typed", [b"2\n", b"2", b" 2. \r\n", b"\xef\xbb\xbf2\r\n", b"\xff\xfe\n/NO\n", b"2\rquit\r"]
)
def test_input_as_files_really_hold_it(play_from, typed):
    assert play_from(after_roll(1, 2), typed)[1].actions[0] == deck_board.DeclineLot(0)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("0", ()), ("3", (3,)), ("7", (5, 2)), ("bid 8", (5, 3)), ("2 1", (2, 1)), ("pass", ())],
)
def test_a_number_in_a_sealed_auction_is_the_total_with_the_fewest_cards(play_from, typed, cards):
    result, match = play_from(bidding([1, 2, 3, 5], [1]), ["12", typed], seats="person random")
    assert "cannot make 12. Try 11" in result.out
    assert next(a for a in match.actions if a.player == 0) == bid.PlaceBid(0, cards)


def test_a_huge_hand_gets_a_short_menu(play_from):
    result, _ = play_from(bidding([1, 2, 3, 4, 5] * 10, []), seats="person random")
    assert "up to 150" in result.out and len(result.out.splitlines()) < 45


@pytest.mark.parametrize(
    ("typed", "action"), [("0", deck_board.PassAuction(1)), ("6", deck_board.RaiseBid(1, 6))]
)
def test_a_number_in_an_open_auction_is_the_bid(play_from, typed, action):
    result, match = play_from(after_roll(1, 2), ["no", "9", "", typed])
    assert "up to 8" in result.out
    assert match.actions[1] == action


def test_an_offer_step_by_step_in_deck_board(play_from):
    state = deck_board.position(3, owners={Lot.SPADES_SEVEN: 0, Lot.HEARTS_NINE: 2})
    typed = ["trade", "7", "cato", "9 coins", "7s, 2 coins", "what", "8h", "9h", "yes"]
    result, match = play_from(state, typed)
    give, take = Bundle(2, [Lot.SPADES_SEVEN]), Bundle(0, [Lot.HEARTS_NINE])
    assert match.actions == (
        deck_board.OfferTrade(0, 2, give=give, take=take),
        deck_board.AcceptTrade(2),
    )
    assert "Type it like" in result.out


def test_an_offer_step_by_step_in_bid(play_from):
    state = bid.position(3, sets=sets([Color.RED], [], [Color.PINK]), hands={0: [Card.STEAL]})
    _, match = play_from(state, ["bytt", "rød", "pink"], seats="person random random")
    assert match.actions[0] == bid.OfferTrade(0, 2, give=[Color.RED], take=[Color.PINK])


def test_no_questions_about_an_offer_that_cannot_be_made(play_from):
    rules = deck_board.Rules(max_offers=0)
    state = deck_board.position(2, owners={Lot.SPADES_ACE: 0}, rules=rules)
    result, _ = play_from(state, ["trade"])
    assert "turned off" in result.out and "What do you give" not in result.out


def test_selling_from_a_list_and_out_of_turn(play_from):
    state = deck_board.position(3, owners={Lot.SPADES_ACE: 0, Lot.HEARTS_TEN: 1, Lot.SPADES_TEN: 2})
    typed = ["sell", "", "sell", "1", "cato: sell 10s", "bjorn: sell 10h"]
    _, match = play_from(state, typed, seats="person person random")
    assert match.actions == (
        deck_board.SellLot(0, Lot.SPADES_ACE),
        deck_board.SellLot(1, Lot.HEARTS_TEN),
    )


def test_undo_goes_back_past_the_bots_to_the_latest_choice(monopol, saved):
    result = monopol("play deck-board Åse bot --seed 3", ["undo", "", "buy", "undo"])
    assert saved().actions == (deck_board.Roll(0),)
    assert "nothing to undo" in result.out and "Taken back: Buy 4♥ for 1" in result.out
    monopol("play --resume", ["undo"])
    assert saved().actions == ()


def test_calling_time_is_confirmed(play_from):
    state = deck_board.position(2, coins=[3, 9])
    assert play_from(state, ["time", ""])[1].outcome is None
    assert play_from(state, ["time", "yes"])[1].outcome.winners == (1,)


@pytest.mark.parametrize("typed", [["", "7 1", "3 4"], ["7 1", "3 4"], ["roll", "dice 3 4"]])
def test_real_dice(monopol, saved, typed):
    monopol("play deck-board Åse bot --manual-chance", typed)
    assert saved().actions == (deck_board.Roll(0), deck_board.Dice(3, 4))


@pytest.mark.parametrize("game", ["bid", "deck-board"])
def test_real_dice_and_cards_are_left_to_chance_by_a_word_and_never_by_enter(monopol, saved, game):
    result = monopol(f"play {game} Åse bot --manual-chance", ["", "", ""])
    assert saved().actions in ((), (deck_board.Roll(0),)) and "type random" in result.words
    monopol("play --resume", ["tilfeldig"])
    assert isinstance(saved().actions[-1], bid.DealCard | deck_board.Dice)


@pytest.mark.parametrize("before", [[], [""], ["1"]])
@pytest.mark.parametrize("total", ["7", "34", "roll 7", "dice 7", "sju"])
def test_one_number_for_real_dice_asks_for_both(monopol, saved, before, total):
    out = monopol("play deck-board Åse bot --manual-chance", [*before, total, "3 4"]).out
    assert "such as 3 4" in out.partition("Åse> ")[0] and out.count("Type both dice") == 1
    assert saved().actions == (deck_board.Roll(0), deck_board.Dice(3, 4))


def test_real_cards(monopol, saved):
    monopol("play bid Åse bot --manual-chance --starting-hand 0", ["5", "nope", "red"])
    assert saved().actions[:4] == (
        bid.DealCard(Card.MONEY_5),
        bid.DealCard(Card.NOPE),
        bid.StartAuction(0),
        bid.TurnProperty(Color.RED),
    )


def test_a_name_stays_text(monopol):
    result = monopol(["play", "deck", "[b]:smile:{x}\x1b[2J\\", "--seed", "1"], [""])
    assert "[b]:smile:{x}[2J\\ rolls" in result.out and "\x1b" not in result.out


class TestStepsWithNoChoice:
    def test_ending_a_turn_with_nothing_to_build_is_skipped(self, play_from):
        _, match = play_from(after_roll(1, 2), ["buy"])
        assert match.actions == (deck_board.BuyLot(0), deck_board.EndTurn(0))

    def test_a_lot_that_cannot_be_paid_for_is_declined(self, play_from):
        assert play_from(after_roll(1, 2, coins=[0, 8]))[1].actions == (deck_board.DeclineLot(0),)

    def test_unless_a_sale_would_pay_for_it(self, play_from):
        result, match = play_from(after_roll(1, 2, coins=[0, 8], owners={Lot.HEARTS_TEN: 0}))
        assert match.actions == () and "you can sell something first" in result.out

    @pytest.mark.parametrize(("spare", "skipped"), [({}, True), ({Lot.HEARTS_TEN: 0}, False)])
    def test_only_spare_lots_count_towards_building(self, play_from, spare, skipped):
        owners = {Lot.SPADES_TWO: 0, Lot.HEARTS_TWO: 0, **spare}
        _, match = play_from(after_roll(1, 2, coins=[1, 8], owners=owners))
        assert bool(match.actions) == skipped

    @pytest.mark.parametrize(("max_offers", "skipped"), [(0, True), (3, False)])
    def test_the_roll_is_the_stop_for_trades(self, play_from, max_offers, skipped):
        state = deck_board.position(2, rules=deck_board.Rules(max_offers=max_offers), seed=3)
        assert bool(play_from(state)[1].actions) == skipped

    def test_bankruptcy_waits_for_a_trade_and_enter_does_not_declare_it(self, play_from):
        state = after_roll(1, 2, coins=[0, 8], owners={Lot.SPADES_TWO: 1, Lot.HEARTS_TWO: 1})
        assert play_from(state, [""])[1].actions == ()
        assert play_from(state, ["1"])[1].outcome.winners == (1,)

    @pytest.mark.parametrize(("money", "skipped"), [([1], True), ([], False)])
    def test_a_host_who_can_trade_stops_unless_a_bid_is_coming(self, play_from, money, skipped):
        state = bid.position(2, sets=sets([Color.RED], [Color.PINK]), hands={0: money}, seed=1)
        assert bool(play_from(state, seats="person random")[1].actions) == skipped

    @pytest.mark.parametrize(
        ("seats", "hand", "skipped"),
        [("random person", [1], True), ("person person", [1], False), ("person person", [], True)],
    )
    def test_having_no_nope_is_kept_from_other_people(self, play_from, seats, hand, skipped):
        state = bid.position(2, hands={0: [Card.DRAW_TWO, 1], 1: hand}, seed=1)
        _, match = play_from(bid.apply(state, bid.PlayDrawTwo(0)), seats=seats)
        assert (match.actions[:1] == (bid.Allow(1),)) == skipped


class TestSharedKeyboard:
    CLEAR = "\x1b[H\x1b[2J\x1b[3J"

    def screens(self, play_from, typed):
        result, _ = play_from(bidding([5, 5, Card.WILD], [1, Card.NOPE]), typed, screen=True)
        return [re.sub(r"\x1b\[[0-9;]*m", "", part) for part in result.out.split(self.CLEAR)]

    def test_each_hand_has_a_screen_of_its_own_with_a_neutral_one_between(self, play_from):
        screens = self.screens(play_from, ["", "5 5", ""])
        assert ["Wild!" in screen for screen in screens] == [False, True, False, False, False]
        assert ["Nope!" in screen for screen in screens] == [False, False, False, True, False]
        assert "Pass the keyboard to Bjørn" in screens[2]
        assert not re.search(r"5 \+ 5|5 5", "".join(screens[2:4]))
        assert "The game is saved" in screens[4]

    def test_undo_does_not_show_another_players_bid(self, play_from):
        screens = self.screens(play_from, ["", "5 5", "", "undo"])
        assert "Pass the keyboard to Åse" in screens[4]
        assert not re.search(r"5 \+ 5|Wild", "".join(screens[2:]).rpartition("monopol")[0])

    def test_one_player_cannot_type_as_another(self, play_from):
        _, match = play_from(bidding([5], [1]), ["", "Bjørn: bid 1"])
        assert match.actions == ()

    def test_a_bots_cards_are_never_shown(self, monopol):
        result = monopol("play bid Åse bot --seed 3 --sets-to-win 1", follow_hints)
        assert "Åse draws" in result.out and "Birk draws" not in result.out


class TestTradeIsAdvertised:
    def commands(self, play_from, state):
        out = play_from(state, ["", "help"][state.rules == deck_board.Rules() :])[0].out
        return {"reminder": ", trade, " in out, "help": "step by step" in out}

    @pytest.mark.parametrize(
        ("laid", "possible"),
        [
            ([[Color.RED], [Color.PINK]], True),
            ([[Color.RED], []], False),
            ([[Color.RED], [Color.RED]], False),
        ],
    )
    def test_in_bid_only_with_something_to_trade(self, play_from, laid, possible):
        state = bid.position(2, sets=sets(*laid), hands={0: [Card.DRAW_TWO]})
        assert self.commands(play_from, state) == {"reminder": possible, "help": possible}
        out = play_from(state, ["", "trade"])[0].out
        assert ("What do you give" in out, "no trade that" in out) == (possible, not possible)

    @pytest.mark.parametrize("game", ["bid", "deck-board"])
    @pytest.mark.parametrize(("lang", "words"), [("en", "trad|counter"), ("nb", "bytt|motbud")])
    def test_nowhere_when_trading_is_off(self, monopol, game, lang, words):
        out = monopol(f"play {game} --max-offers 0 --seed 1 --lang {lang}", ["help"]).out
        assert "Åse" in out and not re.search(words, out.rpartition("> ")[0], re.IGNORECASE)

    def test_the_examples_are_goods_that_each_side_has(self, play_from):
        state = deck_board.position(2, coins=[1, 0], owners={Lot.SPADES_ACE: 0, Lot.HEARTS_TEN: 1})
        result, match = play_from(state, ["trade", "As, 1 coin", "10h"])
        assert 'give? Like "As, 1 coin" or "nothing"' in result.words
        assert 'want? Like "10h" or "nothing"' in result.words
        assert match.state.offer.take.lots == (Lot.HEARTS_TEN,)

    def test_not_when_the_offers_are_used_up(self, play_from):
        rules = deck_board.Rules(max_offers=1)
        state = deck_board.position(2, owners={Lot.SPADES_ACE: 0}, rules=rules)
        out = play_from(state, ["trade as for nothing", "no", "help"])[0].out
        before, _, after = out.partition("rejects")
        assert ", trade, " in before and ", trade, " not in after and "step by step" not in after


def test_what_cannot_be_done_is_shown_with_its_reason_and_no_number(play_from):
    result, match = play_from(after_roll(1, 2, coins=[0, 8], owners={Lot.HEARTS_TEN: 0}), ["1"])
    assert re.search(r"- Buy 2♠ for 1: \w+", result.words)
    assert match.actions[0] == deck_board.DeclineLot(0)


def test_a_label_has_the_price_of_the_house_rules(play_from):
    rules = deck_board.Rules(manual_chance=True, lot_prices={2: 7})
    state = deck_board.apply(deck_board.position(2, rules=rules), deck_board.Roll(0))
    assert "1 Buy 2♠ for 7" in play_from(state, ["1 2"])[0].words


@pytest.mark.parametrize("name", ["Player 0", "#0", "2", "with", "a: b", "O’Brien"])
def test_an_offer_step_by_step_reaches_the_player_whatever_the_name(monopol, name):
    match = Match.from_state(deck_board.position(3), names=["Åse", name, "Cato"])
    match.save("game.json")
    monopol("play --resume game.json", ["trade", "1", "1 coin", "nothing"])
    assert Match.load("game.json").state.offer.to == 1


@pytest.mark.parametrize(
    ("word", "bot"), [("serch", "search"), ("randon", "random"), ("sok2", "søk")]
)
def test_a_mistyped_bot_is_asked_about(monopol, word, bot):
    result = monopol(f"play bid Åse {word}")
    assert f"{word} is seated as a person. Did you mean the bot {bot}?" in result.err


def test_people_are_called_people(monopol):
    result = monopol("play bid Bob Computer bot")
    assert result.err == "" and "People at this keyboard: Bob and Computer." in result.out


class TestRules:
    @pytest.mark.parametrize("lang", ["en", "nb"])
    def test_the_command(self, monopol, lang):
        def rules(words):
            return monopol(f"rules {words} --lang {lang}").out

        assert all(text.summary(game, lang=lang) in rules("") for game in (bid, deck_board))
        assert rules("b10") == text.rule("B10", lang=lang) + "\n"
        book = rules("kortstokk")
        assert 0 <= book.index(text.summary(deck_board, lang=lang)) < book.index("D1. ")
        assert text.rule("D17", lang=lang) in book

    def test_in_a_game_they_are_those_in_force(self, monopol):
        out = monopol("play bid Åse --sets-to-win 2", ["rules B10", "rules", "rules X1"]).out
        assert text.rule("B10") in out and text.summary(bid.Rules(sets_to_win=2)) in out
        assert '"X1" is not a clause' in out


class TestResigning:
    @pytest.mark.parametrize(("answer", "out"), [("", False), ("no", False), ("yes", True)])
    def test_it_takes_a_yes(self, play_from, answer, out):
        _, match = play_from(deck_board.position(3), ["resign", answer])
        assert match.state.resigned == (out, False, False)

    def test_the_bots_play_on_to_the_end(self, monopol, saved):
        result = monopol("play bid Åse --sets-to-win 1 --seed 2 --lang nb", ["gi seg", "ja"])
        assert result.code == 0 and 0 not in saved().outcome.winners

    def test_out_of_turn_and_while_the_table_rolls(self, monopol, saved):
        result = monopol("play deck Åse Bjørn bot --manual-chance", ["", "Bjørn: resign", "y"])
        assert "Bjørn, do you resign" in result.out
        assert saved().state.resigned == (False, True, False)

    def test_it_can_be_undone(self, play_from):
        assert play_from(deck_board.position(3), ["resign", "yes", "undo"])[1].actions == ()


@pytest.mark.parametrize(
    "typed", [["counter 9h for 5 coins"], ["counter", "9h", "5 coins"], ["trade", "9h", "5 coins"]]
)
def test_a_counter_offer(play_from, typed):
    state = deck_board.position(3, owners={Lot.HEARTS_NINE: 1})
    result, match = play_from(state, ["trade 2 coins for 9h with Bjørn", *typed, "accept"])
    assert (match.state.coins, match.state.owners[Lot.HEARTS_NINE]) == ((3, 13, 8), 0)
    assert "a move, counter, " in result.words


def test_a_counter_offer_in_bid(play_from):
    state = bid.position(2, sets=sets([Color.RED, Color.GREEN], [Color.PINK]))
    _, match = play_from(state, ["", "trade red for pink", "", "motbud", "rosa", "grønn"])
    assert match.actions[1] == bid.CounterOffer(1, give=[Color.PINK], take=[Color.GREEN])
