"""The `clue` command. Each subcommand is imported when it is used, so that `--help` is quick."""

import errno
import io
import sys
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import click

from clue_core.errors import BadName, ClueError, PluginError
from clue_core.failure import FAILURES, describe
from clue_core.hooks import Command
from clue_core.plugins import Plugins
from clue_core.text import did_you_mean, printable, quoted

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_OWN = {
    "check": Command("Find every problem in rulesets.", "clue_core.cli.commands:check"),
    "plugins": Command(
        "List the plugins, their hooks and options.", "clue_core.cli.commands:plugins"
    ),
    "rulesets": Command("List the shipped rulesets.", "clue_core.cli.commands:rulesets"),
}


class _Commands(click.Group):
    @cached_property
    def _listed(self) -> dict[str, Command]:
        return dict(sorted((Plugins().commands() | _OWN).items()))

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._listed)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._listed:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            ctx.fail(
                f"there is no command {quoted(cmd_name)}.{did_you_mean(cmd_name, self._listed)}"
            )
        target = self._listed[cmd_name].target
        try:
            command = resolve_name(target)
        except ClueError:
            raise
        except FAILURES as error:
            raise PluginError(f"the command {target} failed to load: {describe(error)}") from None
        if not isinstance(command, click.Command):
            raise PluginError(f"{target} is not a click command")
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, printable(it.help)) for name, it in self._listed.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        listed = self._listed.items()
        names = [CompletionItem(n, help=it.help) for n, it in listed if n.startswith(incomplete)]
        return names + click.Command.shell_complete(self, ctx, incomplete)

    def invoke(self, ctx: click.Context) -> Any:
        if sys.stdout is None:
            raise click.ClickException("standard output is closed")
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # A name that the terminal lacks is no crash.
                # Windows would write a file or a pipe in its old code page, which lacks most names.
                redirected = sys.platform == "win32" and not stream.isatty()
                stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            raise  # click ends quietly on this one.
        except (ClueError, OSError) as error:
            if _is_closed_pipe(error):
                raise BrokenPipeError(errno.EPIPE, "Broken pipe") from None
            lines = str(error).split("\n")
            click.echo("\n".join(map(printable, lines)), err=True)
            ctx.exit(2 if isinstance(error, BadName) else 1)
        return result


def _is_closed_pipe(error: Exception) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument, with no file's name."""
    unnamed = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return sys.platform == "win32" and unnamed and not sys.stdout.isatty()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clue-engine")
def main() -> None:
    """Play Clue, design an edition, and measure what a house rule does.

    Start with: clue run
    """
