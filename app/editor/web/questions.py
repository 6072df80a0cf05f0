"""Bring questions into the editor: read them, show what they became, and make the game."""

import io
from typing import Any

from babel import Locale
from flask import Blueprint, Response, abort, render_template, request, send_file

from app.editor.cache import safe_name
from app.editor.changes import languages
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.importing import add_photos
from app.editor.changes.questions import spread_questions, start_from_questions
from app.editor.snapshot import Snapshot
from app.editor.text.document import Document
from app.editor.uploads import Batch
from app.editor.web.context import editor
from app.editor.workspace import Workspace
from app.media.outgoing import outgoing_picture
from app.media.resize import describe, resize
from app.questions import Question, QuestionsError, limits, read_questions
from app.questions.asking import MAX_QUESTIONS
from app.questions.formats.columns import ROLE_LABELS
from app.questions.question import ColumnsError, QuestionList
from app.questions.repeats import repeats
from app.questions.setting import Setting, SettingError, list_settings, load_setting, setting_names
from app.questions.template import template_workbook
from app.questions.vocabulary import vocabularies
from app.room.files import send_outgoing
from app.world.formulas import formulas_as_html
from app.world.numbers import with_unit
from app.world.prose import plain_text
from app.world.puzzles import KINDS
from app.world.puzzles.gaps import split_gaps

COVER_WIDTH = 480
LISTS = "questions"  # the folder in the cache
MAX_LISTS_KEPT = 8  # one for each tab in which questions are being looked over

blueprint = Blueprint("questions", __name__)


@blueprint.app_template_global()
def max_question_bytes() -> int:
    return limits.MAX_FILE_BYTES


@blueprint.get("/dialog/questions")
def dialog() -> str:
    is_new = editor().workspace.follower.current().is_new
    return render_template("editor/dialogs/questions.html", is_new=is_new)


@blueprint.get("/question-template")
def template() -> Response:
    return send_file(
        io.BytesIO(template_workbook()), as_attachment=True, download_name="questions.xlsx"
    )


@blueprint.get("/setting-cover/<name>")
def cover(name: str) -> Response:
    picture = describe(_setting(name, "en").cover)
    file = outgoing_picture(picture, min(COVER_WIDTH, picture.size[0]), True, resize)
    return send_outgoing(file, is_current=False)


@blueprint.put("/questions/<list_name>")
def read(list_name: str) -> dict[str, str]:
    """Read the file that is the request's body, and show what it holds. Nothing is written."""
    workspace = editor().workspace
    snapshot = workspace.follower.current()
    request.max_content_length = 2 * limits.MAX_FILE_BYTES
    own_language = snapshot.world.translations.tag if snapshot.world else ""
    try:
        found, problem = _read_request(own_language or request.args.get("language", ""))
        settings = list_settings(found.language) if snapshot.is_new else []
    except (QuestionsError, SettingError) as error:
        raise RefusedError(str(error)) from None
    workspace.store.keep(_in_cache(list_name), found)
    workspace.store.remove_abandoned(LISTS, most=MAX_LISTS_KEPT)
    names = {tag: Locale.parse(tag, sep="-").english_name for tag in vocabularies()}
    repeated = repeats(found.questions, snapshot.contents.puzzle_tables)
    new = [index for index in range(len(found.questions)) if index not in repeated]
    review = render_template(
        "editor/dialogs/question_review.html",
        found=found,
        problem=problem,
        repeated=repeated,
        new=new,
        role_labels=ROLE_LABELS,
        list_name=list_name,
        is_new=snapshot.is_new,
        settings=settings,
        languages=names,
        kinds=KINDS,
        most=MAX_QUESTIONS,
        plain_text=plain_text,
        formulas_as_html=formulas_as_html,
        split_gaps=split_gaps,
        with_unit=with_unit,
    )
    return {"review": review}


def _read_request(language: str) -> tuple[QuestionList, str]:
    """Where a table's columns cannot be told apart, return them with the reason, to be asked."""
    default = request.accept_languages.best_match(list(vocabularies()), "en")
    given = zip(request.args.getlist("column"), request.args.getlist("role"), strict=False)
    roles = {name: role for name, role in given if role in ROLE_LABELS}
    content, name = request.stream.read(), request.args.get("name", "")
    return editor().workspace.run(_read, content, name, language, default, roles)


def _read(
    content: bytes, name: str, language: str, default: str, roles: dict[str, str]
) -> tuple[QuestionList, str]:
    try:
        found = read_questions(content, name, language, default_language=default, roles=roles)
    except ColumnsError as error:
        return QuestionList([], [], language=language or default, columns=error.columns), str(error)
    return found, ""


@blueprint.get("/questions/<list_name>/<int:number>/<name>")
def picture(list_name: str, number: int, name: str) -> Response:
    try:
        content = (_kept(list_name) or abort(404)).questions[number].pictures[name]
    except LookupError:
        abort(404)
    # As a download, a drawing can be shown in an <img> but never opened as a page of the editor.
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


def use_questions(version: str, options: dict[str, Any]) -> tuple[Done, dict[str, str]]:
    """Carry out the `questions` command. Also tell why any of the author's photos is left out."""
    workspace, title = editor().workspace, " ".join(str(options.get("title") or "").split())
    found = _kept(str(options.get("list")))
    kinds = options.get("kinds")  # for each question its kind, or "" to leave it out
    if found is None or not isinstance(kinds, list) or len(kinds) != len(found.questions):
        raise RefusedError("The editor no longer has those questions. Bring them again.")
    try:
        pairs = zip(found.questions, kinds, strict=True)
        chosen = [question.with_kind(str(kind)) for question, kind in pairs if kind]
    except QuestionsError as error:
        raise RefusedError(str(error)) from None
    if options.get("setting"):
        setting = _setting(str(options["setting"]), found.language).name, found.language
        return workspace.run(_start_in_setting, workspace, version, chosen, setting, title), {}
    if options.get("batch"):
        batch = Batch.named(workspace, str(options["batch"]))
        return workspace.run(_start_from_photos, batch, version, chosen, title, found.language)
    return workspace.run(_spread, workspace, version, chosen), {}


def _in_cache(list_name: str) -> str:
    return f"{LISTS}/{safe_name(editor().workspace.author, list_name)}"


def _kept(list_name: str) -> QuestionList | None:
    return editor().workspace.store.kept(_in_cache(list_name), QuestionList)


def _start_in_setting(
    workspace: Workspace,
    version: str,
    questions: list[Question],
    setting: tuple[str, str],
    title: str,
) -> Done:
    return start_from_questions(workspace, version, questions, load_setting(*setting), title)


def _spread(workspace: Workspace, version: str, questions: list[Question]) -> Done:
    return workspace.change(version, lambda it, _: spread_questions(it, workspace, questions))


def _setting(name: str, language: str) -> Setting:
    if name not in setting_names():
        abort(404, "There is no such setting.")
    return load_setting(name, language)


def _start_from_photos(
    batch: Batch, version: str, questions: list[Question], title: str, language: str
) -> tuple[Done, dict[str, str]]:
    workspace = batch.workspace
    try:
        locations, skipped = batch.locations()
        if not locations:
            raise RefusedError("None of those photos could be used.")

        def start(document: Document, before: Snapshot) -> Done:
            add_photos(document, before, workspace, locations, "")
            if title:
                document.set(("title",), title)
            if language != "en":
                in_english = Snapshot(workspace.file, document.content())
                languages.set_language(document, in_english, ("language",), language)
            done = spread_questions(document, workspace, questions)
            document.remove(("tour",))  # It was never a tour, and so has no addresses to keep.
            return done

        return workspace.change(version, start), skipped
    finally:
        batch.discard()
