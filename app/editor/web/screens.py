"""The editor's page, and the routes that change nothing."""

from functools import partial
from urllib.parse import quote, urlencode

from flask import Blueprint, Response, render_template, request

from app.editor.changes.deleting import KINDS
from app.editor.contents import Contents
from app.editor.differences import Differences
from app.editor.play import game_root, seed_showing, state_after_earlier, state_in, state_satisfying
from app.editor.recipes import RECIPES
from app.editor.screens.screen import Screen
from app.editor.web.context import address, editor, key_path_argument
from app.room.layout import Layout, layout_of
from app.world.draws import NO_SEED
from app.world.formulas import formulas_as_html, formulas_as_text, has_formula
from app.world.model import Hotspot
from app.world.names import KeyPath
from app.world.reading.drafts import is_within

blueprint = Blueprint("screens", __name__)
blueprint.add_app_template_global(address)
blueprint.add_app_template_global(partial(address, "screens.show"), "link")
blueprint.add_app_template_filter(formulas_as_html, "formulas")
blueprint.add_app_template_filter(formulas_as_text, "linear")
blueprint.add_app_template_test(has_formula, "with_formula")

# A page waits this long for the proof. After that it says "Checking", and asks again.
PROOF_WAIT_SECONDS = 0.3


@blueprint.get("")
def show() -> Response:
    page = render_page(key_path_argument(), follow=True)
    return Response(page, headers={"Cache-Control": "no-store"})


@blueprint.get("/status")
def status() -> dict[str, str]:
    return {"stamp": editor().workspace.follower.findings(PROOF_WAIT_SECONDS).stamp}


@blueprint.get("/try")
def try_out() -> Response:
    """Start a game in a scene. With `at`, it is a preview in which that hotspot is on offer."""
    world = editor().workspace.follower.current().playable
    if world is None:
        return Response(render_template("editor/unplayable.html"))
    values = [f"{name} = {request.args.get(f'value:{name}', '')}" for name in world.values]
    terms = [*request.args.getlist("has"), *values] if "chosen" in request.args else None
    state, previewed = state_in(world, request.args.get("scene", ""), terms), key_path_argument()
    scene, fragment, seed = world.scene(state), "", NO_SEED
    for hotspot in scene.hotspots:
        if hotspot.key_path == previewed:
            state = state_after_earlier(world, state, hotspot.key_path)
            state = state_satisfying(world, state, hotspot.when)
            fragment = _fragment_showing(layout_of(world, scene), hotspot) if hotspot.puzzle else ""
            seed = seed_showing(hotspot.puzzle, request.args.get("draw", 0, type=int))
    # The author's browser may prefer another language than the one that they are writing.
    tag = request.args.get("lang") or world.translations.tag
    query = f"?{urlencode({'lang': tag})}" if world.languages else ""
    root = quote(game_root(preview=previewed is not None))
    response = Response(status=302, headers={"Location": f"{root}/room{query}{fragment}"})
    editor().playtest.begin(response, world, state, preview=previewed is not None, seed=seed)
    response.cache_control.no_store = True
    return response


def _fragment_showing(layout: Layout, hotspot: Hotspot) -> str:
    """A browser would move the focus from the author's field to a panel that a fragment named."""
    prefix = "open-" if layout.form_of(hotspot) in layout.waiting else ""
    return f"#{prefix}{layout.anchor_of(hotspot)}"


def render_page(at: KeyPath | None, *, follow: bool) -> str:
    """With `follow`, `at` is a key path of the version that the page last showed."""
    workspace = editor().workspace
    findings = workspace.follower.findings(PROOF_WAIT_SECONDS)
    snapshot, since = findings.snapshot, request.args.get("since", "")
    differences = workspace.versions.differences(since, snapshot)
    shown, is_gone = at, False
    if at and follow:
        shown = differences.to_show(at)
        is_gone = _has_gone(at, differences, snapshot.contents)
    screen = Screen(findings, shown, request.args.get("find", ""))
    return render_template(
        f"editor/screens/{screen.name}.html",
        screen=screen,
        contents=screen.contents,
        recipes=RECIPES,
        history=workspace.history,
        # While the file is broken, a page's key paths stay those of the last good version.
        basis=snapshot.version if snapshot.has_tables else since,
        differences=differences,
        relocated=shown if shown != at else None,
        is_gone=is_gone,
    )


def _has_gone(at: KeyPath, differences: Differences, contents: Contents) -> bool:
    """Tell whether these differences took away the scene, hotspot or other thing at a key path."""
    if differences.relocated(at) is None:
        return True
    was_changed = any(is_within(at[:2], it) for it in differences.changed)
    return was_changed and len(at) > 1 and at[0] in KINDS and not contents.entry_at(at)
