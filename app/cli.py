"""The room587 command."""

import io
import sys
from pkgutil import resolve_name

import click

# Each is imported only when it is used. So a server loads no editor or export, and a command that
# works on files does not wait for Flask and the database to load.
COMMANDS = {
    "catalogue": "app.language.command:catalogue",
    "check": "app.authoring.check:check",
    "class": "app.commands.classes:class_command",
    "edit": "app.commands.edit:edit_command",
    "example": "app.commands.serve:example",
    "export": "app.commands.export:export",
    "hub": "app.commands.hub:hub",
    "new": "app.authoring.new:new",
    "questions": "app.commands.questions:questions",
    "scores": "app.arcade.commands:scores",
    "serve": "app.commands.serve:serve",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return resolve_name(COMMANDS[cmd_name]) if cmd_name in COMMANDS else None


@click.group(cls=LazyGroup)
@click.version_option(package_name="room587")
def main() -> None:
    """Room 587: a world of still pictures, two games, and scores that the server checks."""
    # Where the output's encoding lacks a letter, as cp1252 does on Windows, its number is shown.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
