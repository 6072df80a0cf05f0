"""`room587 new`."""

import shlex
from pathlib import Path

import click

from app.authoring.album import NewLocation
from app.authoring.importer import ImportRefusedError, import_photos, refuse_if_unfit
from app.authoring.photo_names import Skipped, find_photos, readable
from app.authoring.wording import counted
from app.world.load import FILE_NAME


@click.command()
@click.argument("pictures", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--keep-whole", is_flag=True, help="Do not cut 360° photos and panoramas into views.")
def new(pictures: Path, folder: Path, keep_whole: bool) -> None:
    """Make a world in DIR from the photos in PICTURES.

    PICTURES holds one subfolder for each place, with its shots in clockwise order,
    or else photos named room-N-D.jpg, for place N and direction D.
    A 360° photo or a panorama makes a whole place.
    """
    skipped: Skipped = {}
    try:
        photos = list(find_photos(pictures, skipped))
        refuse_if_unfit(photos, folder)
        with click.progressbar(length=len(photos), label="Importing", show_pos=True) as bar:
            locations = import_photos(
                pictures, photos, folder, skipped, bar.update, cut_panoramas=not keep_whole
            )
    except (ImportRefusedError, OSError) as error:
        raise click.ClickException(str(error)) from None

    for path, reason in skipped.items():
        click.echo(f"Skipped {readable(str(path.relative_to(pictures)))}: {reason}")
    if not locations:
        raise click.ClickException(f"{pictures} holds no photo that could be used.")
    _tell_what_was_made(folder, locations)


def _tell_what_was_made(folder: Path, locations: list[NewLocation]) -> None:
    for location in locations:
        if location.panorama:
            click.echo(
                f"Cut the panorama {readable(location.panorama.name)}"
                f" into {counted(len(location.views), 'view')}. To keep it whole, use --keep-whole."
            )
    views = [view for location in locations for view in location.views.values()]
    sizes = f"{counted(len(views), 'view')} in {counted(len(locations), 'location')}"
    click.echo(f"Wrote {folder / FILE_NAME}: {sizes}.")
    if len(locations) > 1:
        click.echo(
            "Photos say nothing about passages, so the locations are joined in a row."
            " Edit the `forward` and `back` lines to change that."
        )
    if switched := sum(1 for view in views if view.switched):
        click.echo(f"A switch shows the `b` pictures of {counted(switched, 'view')}.")
    click.echo(f"Play it: room587 serve --world {shlex.quote(str(folder))}")
