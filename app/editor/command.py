"""`room587 edit`."""

import socket
import webbrowser
from pathlib import Path

import click

from app.editor.web import create_editor
from app.settings import SettingsError
from app.web import server
from app.world import world_file

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8587


@click.command("edit")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"0 picks a free one.  [default: {USUAL_PORT}, or a free one if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def edit_command(folder: Path, port: int | None, no_browser: bool) -> None:
    """Make or change the game in DIR, in your browser."""
    file = world_file(folder.expanduser().resolve())
    try:
        listener = _listen(port)
    except SettingsError as error:
        raise click.ClickException(str(error).replace(" or --host", "")) from None
    with listener:
        app, address = create_editor(file), f"{server.url_of(listener)}edit"
        click.echo(f"Editing {file.parent} at {address}")
        click.echo("Keep this window open while you work. Ctrl+C stops the editor.")
        if not no_browser:
            webbrowser.open(address)
        server.run(app, listener, one_worker=True)


def _listen(port: int | None) -> socket.socket:
    try:
        return server.listen(LOOPBACK, USUAL_PORT if port is None else port)
    except SettingsError:
        if port is not None:
            raise
    return server.listen(LOOPBACK, 0)
