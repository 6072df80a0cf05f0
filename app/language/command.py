"""`room587 catalogue`: write every phrase into a file for a translator."""

from pathlib import Path

import click

from app.language.locales import LanguageError, read_tag
from app.language.template import blank_file


@click.command()
@click.argument("language")
@click.option(
    "--output",
    "-o",
    metavar="FILE",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="The file to write, or - for standard output.  [default: LANGUAGE.po]",
)
def catalogue(language: str, output: str | None) -> None:
    """Write a file of every phrase, to translate into LANGUAGE, such as cy or pt-PT."""
    try:
        tag = read_tag(language)
    except LanguageError as error:
        raise click.ClickException(str(error)) from None
    output = output or f"{tag}.po"
    content = blank_file(tag)
    if output == "-":
        click.echo(content, nl=False)
        return
    try:
        with Path(output).open("xb") as file:
            file.write(content)
    except FileExistsError:
        problem = f"{output} exists, and was left as it is. Name another file with --output."
        raise click.ClickException(problem) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None
    click.echo(f"Wrote {output}. Translate it, put it beside world.toml, and add these lines:")
    click.echo(f'language = "{tag}"\ncatalogue = "{Path(output).name}"')
