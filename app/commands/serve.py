"""`room587 serve`, and `room587 example`, which serves a copy of the example."""

import os
import shlex
from dataclasses import replace
from pathlib import Path

import click

from app import create_app
from app.authoring.example import copy_example
from app.room.warm_up import warm_up
from app.settings import Settings, SettingsError
from app.web import server
from app.web.invitation import print_invitation
from app.world import WorldError
from app.world.load import FILE_NAME

port_option = click.option(
    "--port",
    default=8000,
    show_default=True,
    type=click.IntRange(0, 65535),
    help="0 picks a free one.",
)


@click.command()
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path, resolve_path=True)
)
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@port_option
@click.option(
    "--world",
    type=click.Path(path_type=Path, resolve_path=True),
    metavar="DIR",
    help="The same as giving DIR.",
)
def serve(folder: Path | None, host: str, port: int, world: Path | None) -> None:
    """Run the world in DIR, or else the hotel, on a production server."""
    if folder and world and folder != world:
        raise click.UsageError("Name one world, either as DIR or with --world.")
    try:
        settings = Settings.from_environment(os.environ)
        settings = replace(settings, world=folder or world or settings.world)
        with server.listen(host.strip(), port) as listener:
            app = create_app(settings)
            warm_up(app)
            click.echo(f"Serving at {server.url_of(listener)} (Ctrl+C stops it)")
            print_invitation(listener)
            server.run(app, listener, one_worker=False)
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    except WorldError as error:
        raise click.ClickException(f"The world cannot load.\n{error}") from None


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default="puffin-rock",
    type=click.Path(file_okay=False, path_type=Path),
)
@port_option
@click.option("--copy-only", is_flag=True, help="Do not play it.")
@click.pass_context
def example(context: click.Context, folder: Path, port: int, copy_only: bool) -> None:
    """Copy a small game to learn from into DIR, and play it."""
    try:
        copy_example(folder)
    except OSError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {folder / FILE_NAME}. Open it in a text editor to see how it is made.")
    click.echo(f"To play it later: room587 serve {shlex.quote(str(folder))}")
    if not copy_only:
        context.invoke(serve, port=port, folder=folder.resolve())
