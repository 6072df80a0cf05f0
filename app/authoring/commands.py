"""`room587 new`."""

import shlex
from pathlib import Path

import click

from app.authoring.album import Skipped, Spot, find_photos, readable
from app.authoring.importer import ImportRefusedError, import_photos, refuse_if_unfit
from app.authoring.wording import counted
from app.world.load import FILE_NAME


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


def _tell_what_was_made(folder: Path, spots: list[Spot]) -> None:
    shots = [shot for spot in spots for shot in spot.shots.values()]
    sizes = f"{counted(len(shots), 'view')} in {counted(len(spots), 'location')}"
    click.echo(f"Wrote {folder / FILE_NAME}: {sizes}.")
    if len(spots) > 1:
        click.echo(
            "Photos say nothing about passages, so the locations are joined in a row."
            " Edit the `forward` and `back` lines to change that."
        )
    if switched := sum(1 for shot in shots if shot.switched):
        click.echo(f"A switch shows the `b` pictures of {counted(switched, 'view')}.")
    click.echo(f"Play it: room587 serve --world {shlex.quote(str(folder))}")
