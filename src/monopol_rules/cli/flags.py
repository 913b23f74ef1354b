"""Click's options and commands with translated help and errors, and the shared flags."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import click

from monopol_rules.cli.games import GAMES
from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import quote, read_language, read_number, whole_number
from monopol_rules.core.chance import SEED_BITS
from monopol_rules.text.languages import built_in
from monopol_rules.text.tokens import nearest
from monopol_rules.text.voice import Voice

_MAX_PACE: Final = 10


class Flag(click.Option):
    """An option. Without a `metavar` it is a switch that takes no value.

    `read` turns the typed text into a value, or raises `Mistake`. `section` is the heading in the
    help, and `usual` is the default that the help shows. An option that is not given is `None`.
    """

    def __init__(
        self,
        names: str,
        meaning: str,
        metavar: str | None = None,
        read: Callable[[Any], Any] = lambda typed: typed,
        *,
        section: str = "",
        usual: object = None,
        **settings: Any,
    ) -> None:
        def checked(context: click.Context, option: click.Parameter, typed: Any) -> Any:
            try:
                return None if typed is None else read(typed)
            except Mistake as mistake:
                raise Mistake(f"{self.opts[0]}: {mistake}") from None

        settings |= {"metavar": metavar} if metavar else {"is_flag": True}
        meaning += "" if usual is None else f" ({usual})."
        super().__init__(names.split(), help=meaning, callback=checked, **settings)
        self.section = section


class Command(click.Command):
    """A command with `--lang` and `--help`. The callback gets its other arguments as `words`."""

    def __init__(self, name: str, say: Voice, synopsis: str, **settings: Any) -> None:
        super().__init__(name, context_settings={"help_option_names": []}, **settings)
        self.say, self._synopsis = say, synopsis
        self.params += [_language_flag(say), _help_flag(say)]
        if not isinstance(self, click.Group):
            self.params.append(click.Argument(["words"], nargs=-1))

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, self._synopsis, self.say("Usage: "))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        if isinstance(self, click.Group):
            commands = [(name, one.short_help or "") for name, one in self.commands.items()]
            sections[self.say("Commands")] = commands
        for flag in self.params:
            if isinstance(flag, Flag) and (record := flag.get_help_record(ctx)):
                sections.setdefault(flag.section or self.say("Options"), []).append(record)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        say, flags = self.say, [one for one in self.params if isinstance(one, Flag)]
        known = {name: flag for flag in flags for name in flag.opts + flag.secondary_opts}
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            problem = say("There is no option {name}.", name=quote(error.option_name, say))
            if meant := nearest(error.option_name, known):
                problem += " " + say("Did you mean {option}?", option=meant)
            raise Mistake(problem) from None
        except click.BadOptionUsage as error:
            if known[name := error.option_name].is_flag:
                raise Mistake(say("{name} takes no value.", name=name)) from None
            raise Mistake(say("{name} needs a value.", name=name)) from None


class Group(Command, click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in self.commands:
            say = self.say
            facts = {"name": quote(args[0], say), "known": say.either(self.commands)}
            raise Mistake(say("There is no command {name}. Choose {known}.", **facts))
        return super().resolve_command(ctx, args)


def _help_flag(say: Voice) -> Flag:
    def show(wanted: bool) -> None:
        if wanted:
            context = click.get_current_context()
            context.obj.show_unbroken(context.get_help())
            context.exit()

    return Flag("-h --help", say("Show this help."), None, show, is_eager=True, expose_value=False)


def _language_flag(say: Voice) -> Flag:
    """`main` has already chosen the language, so this flag only refuses an unknown one."""

    def check(text: str) -> None:
        if read_language(text) is None:
            typed, choices = quote(text, say), say.either(built_in())
            raise Mistake(say("{typed} is not {choices}.", typed=typed, choices=choices))

    meaning = say("English, or norsk bokmål.")
    return Flag("--lang", meaning, "|".join(built_in()), check, expose_value=False)


def number(name: str, meaning: str, low: int, high: int, say: Voice, **settings: Any) -> Flag:
    return Flag(name, meaning, "N", lambda text: read_number(text, low, high, say), **settings)


def seconds(name: str, meaning: str, most: int, say: Voice, **settings: Any) -> Flag:
    def read(text: str) -> float:
        with suppress(ValueError):
            if 0 <= (value := float(text.replace(",", "."))) <= most:
                return value
        typed = quote(text, say)
        raise Mistake(say("{typed} is not a number from 0 to {most}.", typed=typed, most=most))

    return Flag(name, meaning, say("SECONDS"), read, **settings)


def pace(usual: float, say: Voice) -> Flag:
    meaning = say("The pause after each thing that happens")
    return seconds("--pace", meaning, _MAX_PACE, say, usual=say.decimal(usual))


def players(say: Voice) -> Flag:
    counts = [count for game in GAMES for count in game.engine.player_counts]
    return number("--players", say("Fill up to N seats with bots."), min(counts), max(counts), say)


def seed(say: Voice) -> Flag:
    def read(text: str) -> int:
        if (value := whole_number(text)) is not None and value.bit_length() <= SEED_BITS:
            return value
        facts = {"typed": quote(text, say), "bits": SEED_BITS}
        raise Mistake(say("{typed} is not a whole number of at most {bits} bits.", **facts))

    return Flag("--seed", say("The same seed gives the same dice and cards."), "N", read)
