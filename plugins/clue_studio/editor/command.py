"""`clue studio`: the editor in a browser."""

import webbrowser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from clue_core import Plugins, complete_ruleset, needs_extra


@click.command()
@click.argument("file", required=False, shell_complete=complete_ruleset)
@click.option("--port", type=click.IntRange(0, 65535), help="[default: one that is free]")
@click.option("--no-browser", is_flag=True, help="Only print the link, and do not open it.")
def studio(file: str | None, port: int | None, no_browser: bool) -> None:
    """Make an edition in a browser: its cards, board, look, words and rules.

    FILE is a ruleset to edit or to create, a zip to unpack, or a shipped edition to start from.
    With none, a new edition gets a folder of its own in this one. Every change is saved at once.
    """
    with needs_extra("studio"):
        from clue_studio.editor.routes import studio_link
        from clue_studio.editor.workspace import Workspace
        from clue_web import Server

    with TemporaryDirectory(prefix="clue-studio-") as scratch:
        workspace = Workspace(file, Path(scratch), Plugins())
        with closing(workspace), Server("127.0.0.1", port or 0) as server:
            address = server.add(studio_link(workspace, server))
            click.echo(f"The studio is open at {address}\nKeep this running. Ctrl-C stops it.")
            if not no_browser:
                webbrowser.open(address)
            server.run()
