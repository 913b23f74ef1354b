"""Click's commands and option types, with help and complaints in either language."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any

import click

from monopol_rules.cli.stopping import Mistake
from monopol_rules.cli.words import look_up, number_text, quote, whole_number
from monopol_rules.text.voice import Voice

NO_LIMIT = "none|no|off|unlimited|ingen|nei|av|ubegrenset"


class Option(click.Option):
    """`read` turns the text into a value, or raises `Mistake`. Help lists it under `section`."""

    def __init__(
        self,
        *names: str,
        read: Callable[[str], Any] | None = None,
        section: str = "",
        **settings: Any,
    ) -> None:
        super().__init__(names, callback=self._read if read else None, **settings)
        self.read = read
        self.section = section

    def _read(self, context: click.Context, option: click.Parameter, text: str | None) -> Any:
        assert self.read is not None
        try:
            return None if text is None else self.read(text)
        except Mistake as mistake:
            raise Mistake(f"{self.opts[0]}: {mistake}") from None


class Command(click.Command):
    """Every argument that is not an option reaches the callback in `words`."""

    def __init__(self, name: str, say: Voice, synopsis: str, **settings: Any) -> None:
        super().__init__(name, context_settings={"help_option_names": []}, **settings)
        self._say, self._synopsis = say, synopsis
        self.params.append(
            click.Option(
                ["-h", "--help"],
                is_flag=True,
                is_eager=True,
                expose_value=False,
                callback=_show_help,
                help=say("Show this help.", "Vis denne hjelpen."),
            )
        )
        if not isinstance(self, click.Group):
            self.params.append(click.Argument(["words"], nargs=-1))

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, self._synopsis, self._say("Usage: ", "Bruk: "))

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for option in self.params:
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                title = getattr(option, "section", "") or self._say("Options", "Valg")
                sections.setdefault(title, []).append(record)
        if isinstance(self, click.Group):
            commands = [(name, command.short_help or "") for name, command in self.commands.items()]
            sections = {self._say("Commands", "Kommandoer"): commands, **sections}
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        say = self._say
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            name = quote(error.option_name, say)
            problem = say(f"There is no option {name}.", f"Valget {name} finnes ikke.")
            known = [name for option in self.params for name in option.opts]
            raise Mistake(problem + did_you_mean(error.option_name, known, say)) from None
        except click.BadOptionUsage as error:
            name = error.option_name
            if any(name in one.opts and getattr(one, "is_flag", False) for one in self.params):
                raise Mistake(say(f"{name} takes no value.", f"{name} tar ingen verdi.")) from None
            raise Mistake(say(f"{name} needs a value.", f"{name} trenger en verdi.")) from None


class Group(Command, click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands:
            say = self._say
            name, known = quote(args[0], say), say.either(self.commands)
            raise Mistake(
                say(
                    f"There is no command {name}. Choose {known}.",
                    f"Kommandoen {name} finnes ikke. Velg {known}.",
                )
            )
        return super().resolve_command(ctx, args)


def _show_help(context: click.Context, option: click.Parameter, wanted: bool) -> None:
    if wanted:
        context.obj.show_unbroken(context.get_help())
        context.exit()


def did_you_mean(typed: str, known: Sequence[str], say: Voice) -> str:
    close = get_close_matches(typed[:100], known, n=1)
    return say(f" Did you mean {close[0]}?", f" Mente du {close[0]}?") if close else ""


def number_from(low: int, high: int, say: Voice, *, or_none: bool = False) -> Callable[[str], Any]:
    """Reads a whole number in a range. With `or_none`, the word `none` gives `NO_LIMIT`."""

    def read(text: str) -> int | str:
        number = whole_number(text)
        if number is not None and low <= number <= high:
            return number
        if or_none and look_up(text, {NO_LIMIT: True}):
            return NO_LIMIT
        typed, most = quote(text, say), number_text(high, say)
        also = say(", or none", ", eller ingen") if or_none else ""
        raise Mistake(
            say(
                f"{typed} is not a whole number from {low} to {most}{also}.",
                f"{typed} er ikke et helt tall fra {low} til {most}{also}.",
            )
        )

    return read
