"""The catalogues are whole, and a language of the user's own is all that a game needs."""

import re
import shutil
from random import Random

import pytest

from monopol_rules import TABLE, FormatError, InvalidArgument, bid, text
from monopol_rules import deck_board as db
from monopol_rules.testing import play
from monopol_rules.text.languages import compile_po
from tests.text import made_up
from tests.text.helpers import seen, states, steps
from tools import messages

NAMES = ("Άννα", "Βασίλης", "Γιώργος", "Δήμητρα")
POLISH = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);\\n"

msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "monetę"
msgstr[1] "{count} monety"
msgstr[2] "{count} monet"

msgctxt "typed"
msgid "bid"
msgstr "licytuj|daję"
"""


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    made_up.add(tmp_path_factory.mktemp("language"))
    return {"lang": made_up.CODE, "names": NAMES}


@pytest.fixture(scope="module")
def template():
    return made_up.template()


def test_no_norwegian_message_is_missing_or_stale(template):
    assert messages.check(messages.LOCALES, template) == [], "run tools/messages.py"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"Kast terningene"', '""', "missing: 'Roll the dice'"),
        ('"Roll the dice"', '"Roll them"', "stale: 'Roll them'"),
        ('"Kast terningene"', '"Trill"', "not compiled"),
        ('"Kast terningene"', '"Kast {dice}"', "same placeholders"),
    ],
)
def test_the_check_finds_a_catalogue_that_is_behind(tmp_path, template, old, new, complaint):
    locales = shutil.copytree(messages.LOCALES, tmp_path / "locales")
    file = locales / "nb" / "LC_MESSAGES" / "monopol_rules.po"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    assert complaint in "\n".join(messages.check(locales, template))


def everything_shown(engine, state, options):
    view = seen(state, next((seat for seat in engine.to_act(state) if seat != TABLE), None))
    yield text.render(view, **options)
    for narrow in False, True:
        yield re.sub(r"<[^>]*>|&\w+;", " ", text.render_svg(view, narrow=narrow, **options))
    with pytest.raises(text.UnreadableCommand) as error:
        text.parse_action(view, "ωω", **options)
    yield str(error.value)
    rng = Random(0)
    for _ in range(10):
        if violation := engine.check(state, play.random_candidate(rng, state)):
            yield text.describe(violation, **options)


@pytest.mark.parametrize("engine", [bid, db])
def test_a_made_up_language_leaves_no_sentence_untranslated(engine, options):
    whole = list(
        play.walk(Random(1), engine.new_game(3, rules=engine.Rules(round_limit=8), seed=1), 5000)
    )
    assert engine.outcome(whole[-1][1])
    shown = [text.help_text(engine, lang=made_up.CODE, table=table) for table in (False, True)]
    played = [*whole, *(step[1:] for step in steps(engine))]
    for subject in {one for action, _, events in played for one in (action, *events)}:
        shown.append(text.describe(subject, **options))
    for action, state, _ in whole:
        view = seen(state, None if action.player == TABLE else action.player)
        command = text.format_action(action, **options)
        assert text.parse_action(view, command, **options) == action
        shown += [command, text.describe(view, **options)]
    for state in states(engine, 2):
        shown += everything_shown(engine, state, options)
    assert made_up.untranslated(" ".join(shown)) == set()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("pl.po", POLISH.encode()),
        ("pl.PO", POLISH.replace("\n", "\r\n").encode("utf-8-sig")),
        ("pl.mo", compile_po(POLISH.encode())),
    ],
    ids=["po", "as saved on Windows", "mo"],
)
def test_a_catalogue_brings_its_plurals_and_its_commands(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    text.add_language("pl", tmp_path / name)
    labels = [text.describe(db.RaiseBid(0, coins), lang="pl-PL") for coins in (1, 2, 5)]
    assert labels == ["Bid monetę", "Bid 2 monety", "Bid 5 monet"]
    assert text.format_action(db.RaiseBid(0, 2), lang="pl") == "licytuj 2"
    view = seen(db.new_game(2, seed=1))
    for typed in "DAJE 2", "bid 2", "by 2":
        assert text.parse_action(view, typed, lang="pl") == db.RaiseBid(0, 2)
    with pytest.raises(text.UnreadableCommand):
        text.parse_action(view, "daję 2")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("xx.mo", "", "cannot be used as a catalogue"),
        ("xx.po", POLISH.replace("{count} monety", "{count.real} monety"), "same placeholders"),
        ("xx.po", POLISH.replace("{count} monety", "{count monety"), "same placeholders"),
    ],
    ids=["empty", "attribute", "brace"],
)
def test_a_bad_catalogue_is_refused_and_not_added(tmp_path, name, data, cause):
    (tmp_path / name).write_text(data, "utf-8")
    with pytest.raises(FormatError, match=cause):
        text.add_language("xx", tmp_path / name)
    with pytest.raises(InvalidArgument, match="lang must be"):
        text.name_of(0, lang="xx")


@pytest.mark.parametrize("header", ["Language", "PO-Revision-Date", "POT-Creation-Date"])
@pytest.mark.parametrize("break_", ["", '"\n"'])
def test_a_header_may_be_blank(tmp_path, header, break_):
    (tmp_path / "de.po").write_text(
        f'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n{break_}{header}: \\n"\n\n'
        'msgid "{who} resigns"\nmsgstr "{who} gibt auf"\n',
        "utf-8",
    )
    text.add_language("de", tmp_path / "de.po")
    assert text.describe(bid.Resigned(0), lang="de", names=["Åse"]) == "Åse gibt auf."


def test_norwegian_uses_the_words_of_the_printed_rules():
    catalogue = messages.read(messages.LOCALES / "nb/LC_MESSAGES/monopol_rules.po")
    said = " ".join(str(one.string) for one in catalogue if one.context in (None, "rulebook"))
    for word in "bildekort", "lande på", "annullere", "fødselsdag", "forsiden", "1, 2, 3, by!":
        assert word in said
    others = r"billedkort|havne[rt]? på|stopp\w* med Nope|bursdag|bildesiden|(samme|hver) verdi"
    assert not re.findall(others, said, re.I)


def test_a_norwegian_sentence_calls_a_money_card_by_its_value():
    state = bid.position(2, on_auction=bid.Color.RED)
    refusal = bid.check(state, bid.PlaceBid(0, (5,)))
    assert text.describe(refusal, lang="nb") == "Du har ingen femmer på hånden."
