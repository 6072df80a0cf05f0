"""Start a game from questions and a setting, or spread questions over a world that exists."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count, pairwise
from math import ceil
from pathlib import Path, PurePosixPath

from app.authoring.wording import counted
from app.editor.changes import phrases
from app.editor.changes.addresses import keep_tour
from app.editor.changes.base import Done, RefusedError
from app.editor.changes.endings import wait_for_every_puzzle
from app.editor.contents import Contents, new_name
from app.editor.groups import action_of
from app.editor.library import ENDING_PICTURE
from app.editor.mentions import one_or_list
from app.editor.shapes import free_area, shapes_of
from app.editor.snapshot import Snapshot
from app.editor.text.data import as_list
from app.editor.text.document import Document
from app.editor.workspace import Workspace
from app.questions import Question
from app.questions.asking import (
    MARKERS,
    TEACHING_KEYS,
    GameError,
    asking_hotspots,
    check_count,
    pictures_of,
    solved,
)
from app.questions.game import add_files, build_game
from app.questions.setting import Setting
from app.world import World
from app.world.names import KeyPath
from app.world.proof import audit_world, skippable_puzzles
from app.world.reading.conditions import ALL_SOLVED
from app.world.rules import THE_VIEW

SHUT, OPEN, WAY_OUT = "padlock-shut.svg", "padlock-open.svg", "way-out.svg"
# Where a view's padlocks go if there is room, in percent. Further questions share these padlocks.
PADLOCK_SPOTS = ((27, 58), (73, 46), (50, 74))
WAY_OUT_SPOT = (50, 36)


def start_from_questions(
    workspace: Workspace,
    version: str,
    questions: Sequence[Question],
    setting: Setting,
    title: str = "",
) -> Done:
    if not workspace.follower.current().is_new:
        raise RefusedError("This folder has a game already.")
    with _refusing():
        game = build_game(questions, setting, title=title)
        _add_files(workspace, workspace.cache().parent, game.files)
    number = counted(len(questions), "question")
    done = workspace.replace_text(version, game.content, f"Make a game of {number}")
    return done._replace(show=("views",), notice=f"Your game of {number} is ready to play.")


def spread_questions(
    document: Document, workspace: Workspace, questions: Sequence[Question]
) -> Done:
    """Put padlocks that ask the questions on a world's views, and make its ending wait for them."""
    before = Snapshot(workspace.file, document.content())
    world = before.loaded()
    verdict = audit_world(world)
    if verdict.is_unwinnable:
        raise RefusedError("This game cannot be won as it is. Mend that first.")
    with _refusing():
        check_count(questions)
        files = {name: (MARKERS / name).read_bytes() for name in (SHUT, OPEN, WAY_OUT)}
        if not world.endings:
            files[ENDING_PICTURE.name] = ENDING_PICTURE.read_bytes()
        files |= pictures_of(questions)
        named = {PurePosixPath(name): content for name, content in files.items()}
        _add_files(workspace, before.folder.pictures_folder, named)

    taken = before.contents.puzzles
    free_names = (name for n in count(1) if (name := f"question-{n}") not in taken)
    puzzles = dict(zip(free_names, questions, strict=False))
    views = _views_in_order(world, verdict.proof.reachable if verdict.proof else world.views)
    known = {(each.code, each.key_path[:2]) for each in verdict.problems}
    for choice in _choices_of_views(world, views):
        trial = Document(before.content, before.data)
        _spread(trial, world, puzzles, choice)
        if _is_sound(Snapshot(workspace.file, trial.content()), puzzles, known):
            return _spread(document, world, puzzles, choice)
    raise RefusedError(
        "The questions were not added, since the game could not always be won with its ending"
        " waiting for every puzzle. Look for a way that leads only one way, or for two puzzles of"
        " which a player can solve only one."
    )


def _spread(
    document: Document, world: World, puzzles: Mapping[str, Question], views: Sequence[str]
) -> Done:
    for key, value in TEACHING_KEYS.items():
        # A world that has puzzles keeps the grade that its players know.
        if document.get((key,)) is None and not (key == "grade" and world.puzzles):
            document.set((key,), value)
    _make_the_ending_wait(document, world, views[-1])
    for name, question in puzzles.items():
        document.set(("puzzles", name), question.puzzle())
    shares = dict(zip(views, _shared_out(list(puzzles), len(views)), strict=True))
    for view, share in shares.items():
        for spot, asked in zip(PADLOCK_SPOTS, _shared_out(share, len(PADLOCK_SPOTS)), strict=True):
            if asked:
                _add_padlock(document, world, world.views[view].key_path, spot, asked)
    number, first = counted(len(puzzles), "question"), world.views[views[0]].key_path
    notice = (
        f"Added {number}, and the ending waits for them all."
        " Drag each padlock onto the thing that it locks."
    )
    return Done(f"Add {number}", first, first, notice)


def _add_padlock(
    document: Document, world: World, view: KeyPath, spot: tuple[int, int], puzzles: list[str]
) -> None:
    area = free_area(shapes_of(Contents(document.data), view, ()), spot)
    actions = {action_of(each) for each in as_list(document.get((*view, "hotspots")))}
    label = phrases.worded(world.translations, phrases.OPEN_THE_PADLOCK)
    number = next(n for n in count(1) if f"padlock{n}" not in actions)
    thing = {"id": f"padlock{number}", "label": f"{label} {number}", "area": area}
    for hotspot in asking_hotspots(puzzles, thing, world.translations):
        document.append((*view, "hotspots"), hotspot | {"sound": "latch"})
    document.append((*view, "layers"), {"picture": SHUT, "area": area})
    is_open = one_or_list(solved(puzzles))
    document.append((*view, "layers"), {"picture": OPEN, "area": area, "if": is_open})


def _make_the_ending_wait(document: Document, world: World, last_view: str) -> None:
    ways = {row.key_path: row for row in world.rows if row.go in world.endings}
    for way, row in ways.items():
        if row.is_move:  # Only a hotspot can wait.
            document.set(way, False)
            _add_way_out(document, way[:2], row.go)
        else:
            wait_for_every_puzzle(document, way)
    if not world.endings:
        view = world.views[last_view]
        title = phrases.worded(world.translations, phrases.YOU_DID_IT)
        ending = new_name(title, world.scenes)
        table = {"title": title, "picture": ENDING_PICTURE.name, "summary": True}
        keep_tour(document)
        document.set(("endings", ending), table)
        _add_way_out(document, view.key_path, ending)


def _add_way_out(document: Document, scene: KeyPath, ending: str) -> None:
    area = free_area(shapes_of(Contents(document.data), scene, ()), WAY_OUT_SPOT)
    hotspot = {"area": area, "go": ending, "if": ALL_SOLVED, "waits": True}
    document.append((*scene, "hotspots"), hotspot)
    document.append((*scene, "layers"), {"picture": WAY_OUT, "area": area})


def _views_in_order(world: World, reachable: Iterable[str]) -> list[str]:
    """List the views that a player can reach before an ending, nearest to the start first."""
    usable = set(reachable)
    return [
        it for it in _scenes_from(world, world.start.view) if it in world.views and it in usable
    ]


def _choices_of_views(world: World, views: list[str]) -> Iterator[list[str]]:
    """Yield all the views, and then fewer, in case a player could leave some behind for good."""
    yield views
    before_ending = (min(row.scenes) for row in world.rows if row.go in world.endings)
    last = next((it for it in before_ending if it in views), views[-1])
    within_reach = set(_scenes_from(world, last))
    yield [it for it in views if it in within_reach]
    yield [last]


def _scenes_from(world: World, start: str) -> list[str]:
    """Search breadth first along every way, whatever it needs. No way is taken from an ending."""
    found = [start]
    for scene in found:
        beyond = dict.fromkeys(row.go for row in world.rows_in(scene))
        found += [it for it in beyond if it not in ("", THE_VIEW, *found, *world.endings)]
    return found


def _is_sound(after: Snapshot, puzzles: Iterable[str], known: set[tuple[str, KeyPath]]) -> bool:
    """Tell whether no problem has been added, and no new puzzle can be skipped."""
    if after.playable is None:
        raise RefusedError.because_of(after.fatal_problems[0])
    found = {(each.code, each.key_path[:2]) for each in audit_world(after.playable).problems}
    return found <= known and set(puzzles).isdisjoint(skippable_puzzles(after.playable))


def _shared_out(names: list[str], shares: int) -> list[list[str]]:
    """Cut a list into parts as even as can be. If some are empty, the others lie evenly apart."""
    cuts = [ceil(len(names) * number / shares) for number in range(shares + 1)]
    return [names[start:end] for start, end in pairwise(cuts)]


def _add_files(workspace: Workspace, folder: Path, files: Mapping[PurePosixPath, bytes]) -> None:
    for name in files:
        workspace.inside(folder / name)
    add_files(files, folder)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise RefusedError(str(error)) from None
    except OSError as error:
        raise RefusedError(f"The pictures could not be copied: {error.strerror}.") from None
