"""Adds a command, and changes the usual bot."""

import click

from clue_core import Command, game_options, hookimpl


@click.command()
@game_options("ruleset", "set")
def count(options):
    click.echo(len(options.ruleset().cards.all))


@hookimpl
def clue_commands():
    return {"count": Command("Count the cards.", "counting:count")}


@hookimpl
def clue_usual_bot():
    return "novice"
