"""`room587 new` and `room587 check`."""

import os
import shlex
import sys
from pathlib import Path

import click

from app.authoring.album import Skipped, Spot, find_photos, readable
from app.authoring.importer import ImportRefusedError, import_photos, refuse_if_unfit
from app.settings import Settings, SettingsError
from app.world import World, world_file
from app.world.audit import audit, walkthrough
from app.world.load import FILE_NAME
from app.world.solve import MAX_STATES, Survey


@click.command()
@click.argument("pictures", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(pictures: Path, folder: Path) -> None:
    """Make a world in DIR from the photos in PICTURES.

    PICTURES holds one subfolder for each place, with its shots in clockwise order,
    or else photos named room-N-D.jpg, for place N and direction D.
    """
    skipped: Skipped = {}
    try:
        photos = list(find_photos(pictures, skipped))
        refuse_if_unfit(photos, folder)
        with click.progressbar(length=len(photos), label="Importing", show_pos=True) as bar:
            spots = import_photos(pictures, photos, folder, skipped, bar.update)
    except (ImportRefusedError, OSError) as error:
        raise click.ClickException(str(error)) from None

    for path, reason in skipped.items():
        click.echo(f"Skipped {readable(str(path.relative_to(pictures)))}: {reason}")
    if not spots:
        raise click.ClickException(f"{pictures} holds no photo that could be used.")
    _tell_what_was_made(folder, spots)


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--walkthrough", "walk", is_flag=True, help="Print the shortest way to an ending.")
def check(folder: Path | None, walk: bool) -> None:
    """Report every problem in a world, and exit with 1 if there is any.

    Without DIR, it checks this folder's world, or else the one that `serve` would play.
    """
    found = audit(world_file(folder or _usual_folder()))
    for problem in found.problems:
        click.echo(problem)
    if found.world and found.survey:
        if not found.survey.complete:
            click.echo(
                f"Not proved: the search stopped at its limit of {MAX_STATES:,} states. Flags may"
                " still shut off a view or an ending, and players get no hints."
                " Each flag that bears on the way, and can be set on its own, doubles the states."
            )
        if walk:
            _tell_walkthrough(found.world, found.survey)
        if not found.problems:
            verdict = "No problems." if found.survey.complete else "Checked in part."
            click.echo(f"{verdict} {_summary(found.world, found.survey)}")
    if found.problems:
        click.echo(f"{_count(len(found.problems), 'problem')}.")
        if len(found.problems) > 1:
            click.echo("  Mend any wrong keys and names first: they can cause the rest.")
        sys.exit(1)


def _usual_folder() -> Path | None:
    if Path(FILE_NAME).exists():
        return Path()
    try:
        folder = Settings.from_environment(os.environ).world
    except SettingsError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"There is no {FILE_NAME} here, so this checks {folder or 'the built-in world'}.")
    return folder


def _tell_what_was_made(folder: Path, spots: list[Spot]) -> None:
    shots = [shot for spot in spots for shot in spot.shots.values()]
    sizes = f"{_count(len(shots), 'view')} in {_count(len(spots), 'location')}"
    click.echo(f"Wrote {folder / FILE_NAME}: {sizes}.")
    if len(spots) > 1:
        click.echo(
            "Photos say nothing about passages, so the locations are joined in a row."
            " Edit the `forward` and `back` lines to change that."
        )
    if switched := sum(1 for shot in shots if shot.switched):
        click.echo(f"A switch shows the `b` pictures of {_count(switched, 'view')}.")
    click.echo(f"Play it: room587 serve --world {shlex.quote(str(folder))}")


def _tell_walkthrough(world: World, survey: Survey) -> None:
    if survey.start not in survey.onward:
        click.echo("There is no walkthrough, as no way to an ending was found.")
        return
    for number, line in enumerate(walkthrough(world, survey), start=1):
        click.echo(f"{number:3}. {line}")


def _summary(world: World, survey: Survey) -> str:
    views = f"“{world.title}” has {_count(len(world.views), 'view')}"
    if not world.endings:
        return f"{views} and no ending, so it is a tour."
    endings = f"{views} and {_count(len(world.endings), 'ending')}"
    if not survey.complete:
        return f"{endings}."
    return f"{endings}, and can be won from each of its {_count(len(survey.arrivals), 'state')}."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
