"""`room587 questions`."""

import shlex
from pathlib import Path

import click

from app.authoring.wording import counted, shortened
from app.language import LanguageError
from app.language.locales import read_tag
from app.questions import QuestionList, QuestionsError, read_questions
from app.questions.game import GameError, build_game, write_game
from app.questions.limits import MAX_FILE_BYTES
from app.questions.setting import Setting, SettingError, load_setting, setting_names
from app.world.load import FILE_NAME
from app.world.problems import visible
from app.world.puzzles import KINDS

SHOWN_LENGTH = 60  # of a question's text


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--setting",
    "setting_name",
    default="hotel",
    show_default=True,
    metavar="NAME",
    help=f"Where the game is played: {', '.join(setting_names())}, or a folder of your own.",
)
@click.option(
    "--language",
    default="",
    metavar="TAG",
    help="The language of the story and the buttons, such as de or pt-BR."
    "  [default: that of the table's header, or else en]",
)
@click.option("--title", default="", help="[default: the file's own, or else the setting's]")
def questions(file: Path, folder: Path, setting_name: str, language: str, title: str) -> None:
    """Make an escape game in DIR from the questions in FILE.

    FILE is a table (CSV, xlsx or ods), a worksheet as text, or GIFT, Aiken or Moodle XML.
    """
    try:
        with file.open("rb") as opened:
            content = opened.read(MAX_FILE_BYTES + 1)
        found = read_questions(content, file.name, language and read_tag(language))
        setting = load_setting(setting_name, found.language)
        _tell_what_was_read(found)
        game = build_game(found.questions, setting, title=title or found.title)
        is_proved = write_game(game, folder)
    except (QuestionsError, LanguageError, SettingError, GameError, OSError) as error:
        raise click.ClickException(str(error)) from None

    left_out = f", with {len(found.left_out)} left out" if found.left_out else ""
    click.echo(
        f"Wrote {folder / FILE_NAME}: {counted(len(found.questions), 'question')}{left_out}."
    )
    if is_proved:
        click.echo("It can be won whatever the player does, and no question can be skipped.")
    _tell_what_is_untranslated(setting)
    click.echo(f"Play it:   room587 serve {shlex.quote(str(folder))}")
    click.echo(f"Change it: room587 edit {shlex.quote(str(folder))}")


def _tell_what_was_read(found: QuestionList) -> None:
    for question in found.questions:
        kind = KINDS[question.kind].label
        click.echo(visible(f"{question.where}: {kind}: {shortened(question.text, SHOWN_LENGTH)}"))
        if question.doubt:
            click.echo(visible(f"    {question.doubt}"))
    for each in found.left_out:
        click.echo(visible(f"{each.where}: Left out: {shortened(each.text, SHOWN_LENGTH)}"))
        click.echo(visible(f"    {each.reason}"))
    for note in (*found.notes, *found.warnings):
        click.echo(visible(note))


def _tell_what_is_untranslated(setting: Setting) -> None:
    if setting.untranslated:
        click.echo(
            f"The setting lacks a translation into {setting.words.tag} for"
            f" {counted(len(setting.untranslated), 'text')}, which you can reword in the editor."
        )
