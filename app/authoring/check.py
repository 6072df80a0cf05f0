"""`room587 check`."""

import os
import sys
from pathlib import Path

import click

from app.authoring.wording import counted
from app.settings import Settings, SettingsError
from app.world import World, world_file
from app.world.audit import audit, walkthrough
from app.world.load import FILE_NAME
from app.world.solve import MAX_STATES, Survey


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
        click.echo(f"{counted(len(found.problems), 'problem')}.")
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


def _tell_walkthrough(world: World, survey: Survey) -> None:
    if survey.start not in survey.onward:
        click.echo("There is no walkthrough, as no way to an ending was found.")
        return
    for number, line in enumerate(walkthrough(world, survey), start=1):
        click.echo(f"{number:3}. {line}")


def _summary(world: World, survey: Survey) -> str:
    views = f"“{world.title}” has {counted(len(world.views), 'view')}"
    if not world.endings:
        return f"{views} and no ending, so it is a tour."
    endings = f"{views} and {counted(len(world.endings), 'ending')}"
    if not survey.complete:
        return f"{endings}."
    return f"{endings}, and can be won from each of its {counted(len(survey.arrivals), 'state')}."
