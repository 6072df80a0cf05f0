"""The hub: its own pages, with the published worlds, the editors and the classes under them."""

from functools import cache
from pathlib import Path

from flask import Flask

from app import jobs
from app.arcade.store import Store
from app.classes.context import TEACHER
from app.editions import Editions
from app.editor.play import Playtest
from app.editor.web import build_editor
from app.editor.web.context import Editor
from app.editor.workspace import Workspace
from app.hub import web
from app.hub.accounts import Accounts
from app.hub.drafts import Drafts
from app.hub.housekeeping import Housekeeper
from app.hub.links import Links
from app.hub.services import Hub
from app.hub.web.context import DRAFT
from app.hub.web.gate import Gate
from app.hub.worlds import Worlds
from app.room.loaded_world import LoadedWorld, prepare_world
from app.settings import Settings
from app.sites.base import new_app
from app.sites.classes import install_classes
from app.sites.export import export_world
from app.sites.world import build_worlds_site
from app.storage.database import Database
from app.web.mounts import mounted_site
from app.world import load_world, world_file
from app.world.proof import Guide


def build_hub(settings: Settings, run: jobs.Runner = jobs.run_limited) -> Flask:
    front, players = new_app(settings), build_worlds_site(settings)
    data_dir = settings.data_dir.resolve()
    database, editions = Database(settings.database), Editions(data_dir)
    worlds, classes = Worlds(database), install_classes(front, settings, editions)

    def open_editor(file: Path, owner_id: str) -> Editor:
        workspace = Workspace(file, jobs.on_behalf_of(owner_id, run))
        return Editor(workspace, Playtest(workspace.follower, lambda: players), export_world)

    hub = Hub(
        data_dir=data_dir,
        database=database,
        accounts=Accounts(database),
        links=Links(database),
        worlds=worlds,
        drafts=Drafts(data_dir / "worlds", worlds, classes, open_editor),
        editions=editions,
        classes=classes,
        run=run,
        hotel=hotel,
        erase_scores=lambda boards: Store(database, boards).erase(),
    )
    web.install(front, hub)
    Gate(front, hub, players, editor := build_editor())
    if run is jobs.run_limited:
        editor.before_request(jobs.get_ready)  # An author's first job comes soon after.
    mounted_site(front, TEACHER).config.update(
        WAY_BACK="/worlds",
        # A class of the hotel belongs to an account, and has no editor.
        EDITOR_OF=lambda owner: f"/{DRAFT}/{owner}/edit" if worlds.by_id(owner) else "",
    )
    front.before_request(Housekeeper(hub).start_if_due)
    jobs.preload(__name__)
    return front


@cache
def hotel() -> LoadedWorld:
    world = load_world(world_file(None))
    return prepare_world(world, Guide(world))
