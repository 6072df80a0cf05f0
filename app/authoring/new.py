"""`room587 new`."""

import shlex
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from app.authoring.album import Album, NewLocation
from app.authoring.importer import ImportRefusedError, import_photos, reductions, refuse_if_unfit
from app.authoring.photo_names import Skipped, find_photos, readable
from app.authoring.photo_texts import LABELS, PhotoText, texts_in
from app.authoring.wording import counted
from app.world.load import FILE_NAME


@click.command()
@click.argument("pictures", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--keep-whole", is_flag=True, help="Do not cut 360° photos and panoramas into views.")
@click.option(
    "--captions/--no-captions",
    default=None,
    help="Publish the captions that the photos carry.  [default: ask, or else no]",
)
@click.option(
    "--credits/--no-credits",
    "artists",
    default=None,
    help="Publish the photos' artists and copyright notices.  [default: ask, or else no]",
)
def new(
    pictures: Path, folder: Path, keep_whole: bool, captions: bool | None, artists: bool | None
) -> None:
    """Make a world in DIR from the photos in PICTURES.

    PICTURES holds one subfolder for each location, with its shots in clockwise order,
    or else photos named room-N-D.jpg, for location N and direction D.
    A 360° photo or a panorama makes a whole location.
    """
    skipped: Skipped = {}
    try:
        photos = list(find_photos(pictures, skipped))
        refuse_if_unfit(photos, folder)
        with ExitStack() as progress:
            bar = progress.enter_context(
                click.progressbar(length=len(photos), label="Importing", show_pos=True)
            )

            def choose_texts(album: Album) -> list[PhotoText]:
                progress.close()
                return _choose_texts(album, captions, artists)

            locations = import_photos(
                pictures,
                photos,
                folder,
                skipped,
                bar.update,
                choose_texts,
                cut_panoramas=not keep_whole,
            )
    except (ImportRefusedError, OSError) as error:
        raise click.ClickException(str(error)) from None

    for path, reason in skipped.items():
        click.echo(f"Skipped {readable(str(path.relative_to(pictures)))}: {reason}")
    if not locations:
        raise click.ClickException(f"{pictures} holds no photo that could be used.")
    _tell_what_was_made(folder, locations)


def _choose_texts(album: Album, captions: bool | None, artists: bool | None) -> list[PhotoText]:
    found = texts_in(album)
    descriptions = {each: found.pop(each) for each in [*found] if each.field == "description"}
    return [*_choose(descriptions, "captions", captions), *_choose(found, "credits", artists)]


def _choose(texts: dict[PhotoText, list[Path]], noun: str, option: bool | None) -> list[PhotoText]:
    """Show the texts and ask which to publish, unless the option named `noun` has said so."""
    if option is not None or not texts:
        return [*texts] if option else []
    lines = {each: _text_line(each, photos) for each, photos in texts.items()}
    click.echo("\n  ".join([f"The photos carry these {noun}:", *lines.values()]))
    if not _can_ask():
        click.echo(f"They are left out. To publish them, make the world with --{noun}.")
        return []
    answers = click.Choice(["none", "all", "some"], case_sensitive=False)
    answer = click.prompt("Which should players see?", default="none", type=answers)
    if answer == "some":
        return [each for each, line in lines.items() if click.confirm(f"  {line}")]
    return [*texts] if answer == "all" else []


def _text_line(each: PhotoText, photos: list[Path]) -> str:
    source = readable(photos[0].name) if len(photos) == 1 else counted(len(photos), "photo")
    return f"{LABELS[each.field]} of {source}: {each.text}"


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _tell_what_was_made(folder: Path, locations: list[NewLocation]) -> None:
    for location in locations:
        if location.panorama:
            click.echo(
                f"Cut the panorama {readable(location.panorama.name)}"
                f" into {counted(len(location.views), 'view')}. To keep it whole, use --keep-whole."
            )
    for line in reductions(locations):
        click.echo(line)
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
    click.echo(f"Play it: room587 serve {shlex.quote(str(folder))}")
