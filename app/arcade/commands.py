"""`room587 scores`: look through the saved scores, remove some, or export them."""

import csv
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

import click
from sqlalchemy import select

from app.arcade.names import likeness, normalise
from app.arcade.store import Entry, Store
from app.games import GAMES
from app.settings import Settings, SettingsError
from app.storage.database import Database, DatabaseDownError
from app.storage.hub_schema import accounts, worlds
from app.web.spreadsheets import as_text_cell

# On a hub, the boards that have no link with a name of its own.
HOTEL, EDITOR = "hotel", "(editor)"

game_option = click.option(
    "--game", type=click.Choice(list(GAMES), case_sensitive=False), help="Only this game."
)
name_option = click.option(
    "--name",
    "names",
    multiple=True,
    callback=lambda _context, _option, names: [normalise(name) for name in names],
    help="Every score under this name, in any letter case. It may be given several times.",
)


@click.group()
def scores() -> None:
    """Moderate the saved scores."""


@scores.command("list")
@game_option
@name_option
@click.option(
    "--limit", default=50, show_default=True, type=click.IntRange(0, 10**9), help="0 lists all."
)
def list_scores(game: str | None, names: list[str], limit: int) -> None:
    """List scores, newest first."""
    with _store() as (store, links):
        entries = store.newest(game, _spellings(store, names))
        if shown := list(islice(entries, limit or None)):
            _print(shown, links)
        else:
            click.echo("No scores.", err=True)
        if next(entries, None):
            click.echo(f"These are the newest {limit}. --limit 0 lists all.", err=True)


@scores.command()
@click.argument("ids", metavar="[ID]...", nargs=-1, type=click.IntRange(1, 10**18))
@name_option
def remove(ids: tuple[int, ...], names: list[str]) -> None:
    """Remove scores and their replays for good. They cannot be posted again."""
    if bool(ids) == bool(names):
        raise click.UsageError("Give either the IDs of scores or --name.")
    with _store() as (store, links):
        try:
            removed = store.remove(ids or _ids_under(store, names))
        except KeyError as error:
            raise click.ClickException(f"There is no score {error}. Nothing was removed.") from None
        try:
            store.erase_removed()
        except DatabaseDownError:
            click.echo("The database's files may hold these until the next removal.", err=True)
    _print(removed, links)
    click.echo(f"Removed {len(removed)}.")


@scores.command()
@game_option
@name_option
@click.option(
    "--output",
    "-o",
    default="-",
    metavar="FILE",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Write a file, marked as UTF-8 for spreadsheets.",
)
def export(game: str | None, names: list[str], output: str) -> None:
    """Write the scores as CSV, newest first."""
    with _store() as (store, links):
        rows = [_csv_row(entry, links) for entry in store.newest(game, _spellings(store, names))]
    try:
        with click.open_file(output, "w", "utf-8" if output == "-" else "utf-8-sig") as file:
            writer = csv.writer(file, lineterminator="\n")
            columns = ("id", "game", "rules", "name", "score", "saved_at", "race")
            writer.writerow((*columns, "world") if links else columns)
            writer.writerows(rows)
    except BrokenPipeError:
        raise  # Click ends quietly, as `| head` expects.
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None


def _spellings(store: Store, names: list[str]) -> list[str] | None:
    """Return the stored names that match any of these, or None if no name was given."""
    if not names:
        return None
    # The comparison is made here, because SQLite knows the cases of ASCII letters only.
    wanted = set(map(likeness, names))
    return [name for name in store.names() if likeness(name) in wanted]


def _ids_under(store: Store, names: list[str]) -> list[int]:
    entries = list(store.newest(names=_spellings(store, names)))
    matched = {likeness(entry.name) for entry in entries}
    for name in names:
        if likeness(name) not in matched:
            raise click.ClickException(f"No score has the name {name!r}. Nothing was removed.")
    return [entry.id for entry in entries]


@contextmanager
def _store() -> Iterator[tuple[Store, dict[str, str]]]:
    try:
        url = Settings.from_environment(os.environ).database
        with closing(Database(url)) as database:
            if database.is_sqlite and not Path(str(url.database)).exists():
                raise SettingsError(
                    f"There is no database at {url.database}. The server makes it when it starts;"
                    " use the same ROOM587_DATA_DIR here."
                )
            yield Store(database), _links(database)
    except (SettingsError, OSError) as error:
        raise click.ClickException(str(error)) from None
    except DatabaseDownError:
        # The database has logged why.
        raise SystemExit(1) from None


def _links(database: Database) -> dict[str, str]:
    """Return the name in each world's link, by the name of its boards. Only a hub has any."""
    with database.connect() as connection:
        if not connection.scalar(select(accounts.c.id).limit(1)):
            return {}
        named = connection.execute(select(worlds.c.id, worlds.c.name).where(worlds.c.name != ""))
        return {"": HOTEL} | {row.id: row.name for row in named}


def _print(entries: Sequence[Entry], links: Mapping[str, str]) -> None:
    names = ["WORLD", *(links.get(entry.world, EDITOR) for entry in entries)]
    width = max(map(len, names))
    heading, *cells = (f"{name:<{width}}  " if links else "" for name in names)
    # The name comes last, where neither its width nor its direction can upset the columns.
    line = "{:>8}  {:<16}  {:<8}  {:<10}  {:>8}  {}{}".format
    click.echo(line("ID", "SAVED (UTC)", "GAME", "RACE", "SCORE", heading, "NAME"))
    for entry, world in zip(entries, cells, strict=True):
        saved, race = f"{entry.saved_at:%Y-%m-%d %H:%M}", str(entry.day or "")
        click.echo(line(entry.id, saved, entry.game, race, entry.score, world, entry.name))


def _csv_row(entry: Entry, links: Mapping[str, str]) -> tuple[object, ...]:
    name = as_text_cell(entry.name)
    saved_at = entry.saved_at.isoformat()
    row = entry.id, entry.game, entry.rules, name, entry.score, saved_at, entry.day
    return (*row, links.get(entry.world, EDITOR)) if links else row
