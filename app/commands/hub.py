"""`room587 hub`."""

import os
import socket
from contextlib import closing
from ipaddress import ip_address

import click

from app import create_hub
from app.commands.serve import port_option
from app.hub.accounts import Accounts
from app.hub.limits import INVITATION_DAYS, RESET_DAYS
from app.hub.links import ADMINISTRATOR, Links
from app.settings import Settings, SettingsError
from app.sites.hub_editors import pass_drafts_on, start_editors
from app.storage.database import Database, DatabaseDownError
from app.web import data_folder, server
from app.web.invitation import own_addresses


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@port_option
@click.option("--invite", is_flag=True, help="Only print an invitation for an administrator.")
@click.option("--reset", metavar="NAME", help="Only print a link that resets this password.")
def hub(host: str, port: int, invite: bool, reset: str | None) -> None:
    """Run one server on which teachers make, publish and teach with their own worlds."""
    try:
        settings = Settings.from_environment(os.environ)
        data_folder.prepare(settings)
        if invite or reset is not None:
            _print_link(settings, reset)
            return
        with server.listen(host.strip(), port) as listener:
            editors = start_editors()
            app, address = create_hub(settings), _address_of(listener)
            pass_drafts_on(app, editors)
            click.echo(f"The hub is at {address} (Ctrl+C stops it)")
            click.echo(f"Its worlds are kept in {settings.data_dir}")
            _invite_the_first(settings, address)
            server.run(app, listener, one_worker=False)
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    except DatabaseDownError as error:
        raise click.ClickException(f"The database cannot be used: {error}") from None


def _address_of(listener: socket.socket) -> str:
    """The hub's links are made from the address that it is opened at, so it must suit others."""
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    own = own_addresses(bound.version) if bound.is_unspecified else []
    return server.url_for_host(str(own[0]), port) if own else server.url_of(listener)


def _invite_the_first(settings: Settings, address: str) -> None:
    try:
        with closing(Database(settings.database)) as database:
            if Accounts(database).has_administrator():
                return
            token = Links(database).make("invite", ADMINISTRATOR)
    except DatabaseDownError:
        return  # The reason is in the log, and the hub waits for the database to come back.
    click.echo("\nTo make the first account, the administrator's, open:")
    click.secho(f"{address}invite/{token}\n", bold=True)


def _print_link(settings: Settings, name: str | None) -> None:
    with closing(Database(settings.database)) as database:
        if name is None:
            path, days = f"invite/{Links(database).make('invite', ADMINISTRATOR)}", INVITATION_DAYS
        elif account := Accounts(database).by_name(name):
            path, days = f"reset/{Links(database).make('reset', account.id)}", RESET_DAYS
        else:
            raise click.ClickException(
                f"No account has the name {name!r} on the hub whose worlds are kept in"
                f" {settings.data_dir}"
            )
    click.echo(f"This is for the hub whose worlds are kept in {settings.data_dir}")
    click.echo(f"Within {days} days, open this under the hub's address:\n/{path}")
