"""Options, help and exit codes."""

import re
import subprocess
import sys

import attrs
import pytest

from monopol_rules import bid, deck_board
from monopol_rules.bid import Card, Color

ENGLISH = re.compile(r"(?<![-\w])(the|and|is|not|no|of|with|usage|options?|error|show)\b", re.I)

MISTAKES = {
    "paly": 'no command "paly"',
    "--sed": "no option",
    "play --sed 3": "Did you mean --seed?",
    "play bid --seed": "--seed needs a value",
    "play bid --seed 1.5": "not a whole number",
    f"play bid --seed {'9' * 5000}": "at most 256 bits",
    "play --resume=x": "--resume takes no value",
    "play --resume --seed 0": "has its players",
    "play --resume a b": "one file at most",
    "play --resume --max-offers 0": "has its players",
    "play chess": "no game",
    "play bid 4": "use --players",
    "play bid a b c d e f": "2 to 5 players, not 6",
    "play bid a b c --players 2": "3 players are named",
    "play bid a bot:serach": "no bot",
    "play bid a search:0": "from 1 to 1,000,000",
    "play bid --pace nan": "from 0 to 10",
    "play bid --starting-coins 3": "not a rule of Monopol Bid",
    "play deck --losers-keep-bids": "not a rule of Deck-board",
    "play deck --starting-coins 50": "fewer than the fortune that wins (50)",
    "play deck --starting-coins none": "--starting-coins takes 0 to",
    "play deck --round-limit 0": "or none",
    "play deck --valuation high": "resale or cost",
    "play bid --deck joker=2": "Steal!, +2, Wild! or Nope!",
    "play bid --deck nope": "--deck takes NAME=N",
    "play bid --deck nope=300": "from 0 to 200",
    "play bid --deck nope=1,nope=2": "--deck: Nope! is named twice",
    "play bid --deck 1=0,2=0,3=0,4=0,5=0": "needs money cards",
    "play bid --starting-hand 30": "82 is too small to deal 30 each to 3",
    "play bid --set-sizes red=0": "from 1 to 50",
    "review a b": "one file",
    "replay a b": "one file",
    "simulate": "Name a game",
    "simulate bid Åse": "no bot",
    "simulate bid --games 0": "--games:",
    "simulate bid --jobs 1000": "--jobs:",
    "simulate bid --manual-chance": "no option",
    "simulate bid --csv --json": "not both",
    "simulate bid --timeout soon": "--timeout:",
    "simulate bid --max-actions 0": "--max-actions:",
    "play bid Åse serch:50": "no bot",
    "play bid --hand-limit 0": "--hand-limit must be a whole number from 1",
    "play bid --hand-limit 4": "5",
    "play bid --ties coin": "takes add, under or again",
    "play bid --no-auctions": "not a rule of Monopol Bid",
    "play deck --no-auctions=1": "takes no value",
    "play deck --lot-prices 11=2": "for 1, 2, 3",
    "play deck --lot-prices 7=0": "must be a whole number from 1",
    "play deck --joker-counts-as 12=13": "from 2 to 12",
    "rules B99": "B99",
    "rules chess": "chess",
}


@pytest.mark.parametrize("arguments", MISTAKES, ids=lambda arguments: arguments[:40])
def test_a_mistake_is_named_in_either_language_and_starts_no_game(monopol, home, arguments):
    english, norwegian = monopol(arguments), monopol(f"--lang nb {arguments}")
    assert (english.code, english.out, norwegian.code, norwegian.out) == (2, "", 2, "")
    assert MISTAKES[arguments] in english.err and len(english.err) < 300
    assert ENGLISH.findall(norwegian.err) == []
    assert not home.exists()


@pytest.mark.parametrize(
    "command",
    [
        "",
        "--help",
        "play -h",
        "replay --help",
        "review -h",
        "simulate --help",
        "rules -h",
        "web -h",
    ],
)
def test_help(monopol, command):
    english, norwegian = monopol(command), monopol(f"{command} --lang=nb")
    assert (english.code, norwegian.code) == (0, 0)
    assert english.out.startswith("Usage: monopol") and norwegian.out.startswith("Bruk: monopol")
    assert ENGLISH.findall(norwegian.out) == []


def test_the_language_from_the_environment_and_a_wrong_one(monopol, monkeypatch):
    monkeypatch.setenv("MONOPOL_LANG", "nb_NO.UTF-8")
    assert monopol("").out.startswith("Bruk")
    assert monopol("--lang en").out.startswith("Usage")
    assert monopol("play --lang sv").code == 2


def test_version(monopol):
    assert re.fullmatch(r"monopol \d\S+\n", monopol("--version").out)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        (
            "deck --starting-coins 1,000 --target-fortune none --valuation COST --round-limit 9 "
            "--max-offers ingen --manual-chance --lot-prices ess=3,10=4 --pass-bonus 2 "
            "--lone-rent 1 --no-auctions --joker-counts-as 12=7",
            deck_board.Rules(
                starting_coins=1000,
                target_fortune=None,
                valuation=deck_board.Valuation.COST,
                round_limit=9,
                max_offers=None,
                lot_prices={1: 3, 10: 4},
                pass_bonus=2,
                lone_rent=1,
                auctions=False,
                joker_counts_as={12: 7},
                manual_chance=True,
            ),
        ),
        (
            "bid --sets-to-win 2 --starting-hand 0 --deck nope=4,+2=0,2=7,stjel=1 "
            "--losers-keep-bids "
            "--set-sizes light-blue=2,RØD=4 --overtime-laps 0 --round-limit none --max-offers 0 "
            "--manual-chance --hand-limit 7 --ties again --redeal-without-money",
            bid.Rules(
                sets_to_win=2,
                starting_hand=0,
                deck={Card.NOPE: 4, Card.DRAW_TWO: 0, Card.MONEY_2: 7, Card.STEAL: 1},
                set_sizes={Color.LIGHT_BLUE: 2, Color.RED: 4},
                losers_keep_bids=True,
                overtime_laps=0,
                round_limit=None,
                max_offers=0,
                hand_limit=7,
                ties=bid.Ties.AGAIN,
                redeal_without_money=True,
                manual_chance=True,
            ),
        ),
    ],
    ids=["deck-board", "bid"],
)
def test_every_house_rule_has_a_flag(monopol, saved, flags, rules):
    usual = type(rules)()
    assert all(getattr(rules, f) != getattr(usual, f) for f in attrs.fields_dict(type(rules)))
    monopol(f"play {flags}")
    assert saved().state.rules == rules


def test_color_on_a_screen_unless_no_color_is_set(monopol, monkeypatch):
    color = re.compile(r"\x1b\[(\d+;)*(3|9)\d")
    assert color.search(monopol("play deck --pace 0", screen=True).out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not color.search(monopol("play deck --pace 0", screen=True).out)


@pytest.mark.parametrize(("package", "lang"), [("rich", "en"), ("click", "nb")])
def test_without_the_extra_it_says_what_to_install(package, lang):
    program = (
        f"import runpy, sys; sys.modules[{package!r}] = None; "
        "runpy.run_module('monopol_rules', run_name='__main__')"
    )
    command = [sys.executable, "-X", "utf8", "-c", program, "play", "--lang", lang]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert "pip install '.[cli]'" in done.stderr and ("trenger" in done.stderr) == (lang == "nb")


@pytest.mark.parametrize("lang", ["en", "nb"])
def test_each_default_and_example_in_the_help_can_be_typed(monopol, monkeypatch, lang):
    monkeypatch.setattr("monopol_rules.cli.loop.GameLoop.play", lambda self: None)
    shown = monopol(f"play --help --lang {lang}").words.partition("--round-limit")
    flags = re.split(r" (?=--)", "".join(shown[1:]))
    for flag in flags:
        if value := re.search(r"\((\S+)\)\.| (\S+=\d+)\.", flag):
            given = [flag.split()[0], value[1] or value[2], "--round-limit", "1"]
            codes = (monopol(["play", game, "a", "b", *given]).code for game in ("bid", "deck"))
            assert 0 in codes, given
    assert len(flags) >= 20


@pytest.mark.parametrize(
    "typed", ["drawtwo=1", "trekkto=1", "draw_two=1", "Draw Two = 1", ",+2=1;"]
)
def test_a_cards_name_in_a_flag_needs_no_space(monopol, saved, typed):
    assert monopol(["play", "bid", "--deck", typed]).code == 0
    assert saved().state.rules == bid.Rules(deck={Card.DRAW_TWO: 1})
