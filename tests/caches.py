"""Work that always has the same result, and that would take longer than the tests which need it.

Each fixture has it done once for all the tests of a process.
"""

import gc
from functools import cache
from importlib import import_module

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from app.language import template
from app.media.pictures import check_picture
from app.media.resize import WEBP_EFFORT, resize
from app.media.versions import file_version
from app.world import load_world, world_file
from app.world.proof import Guide


@pytest.fixture(scope="session")
def session_patch():
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture(scope="session", autouse=True)
def modules_kept():
    """Spare the garbage collector from searching all that has been imported, again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_hotel(session_patch):
    file = world_file(None)
    hotel, guide = cache(lambda: load_world(file)), cache(lambda: Guide(hotel()))

    def load(path):
        return hotel() if path == file else load_world(path)

    def solve(world):
        return guide() if world is hotel() else Guide(world)

    session_patch.setattr("app.room.load_world", load)
    session_patch.setattr(import_module("app.room.loaded_world"), "Guide", solve)


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(session_patch, tmp_path_factory):
    compiled = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    create = Flask.create_jinja_environment

    def create_with_cache(app):
        environment = create(app)
        environment.bytecode_cache = compiled
        return environment

    session_patch.setattr(Flask, "create_jinja_environment", create_with_cache)


@pytest.fixture(scope="session", autouse=True)
def phrases_extracted_once(session_patch):
    extract = template._phrases
    session_patch.setattr(template, "_phrases", cache(lambda file: list(extract(file))))


@pytest.fixture(scope="session", autouse=True)
def pictures_decoded_once(session_patch):
    """A picture is known by its content, whichever test's folder it is in. No failure is kept."""
    copies, sound_pictures = {}, set()

    def resize_once(original, width, still=False, effort=WEBP_EFFORT):
        key = (file_version(original.path), width, still, effort)
        if key not in copies:
            copies[key] = resize(original, width, still, effort)
        return copies[key]

    def check_once(path):
        if (version := file_version(path)) not in sound_pictures:
            check_picture(path)
            sound_pictures.add(version)

    for module in ("app.media.copies", "app.export.world_files"):
        session_patch.setattr(f"{module}.resize", resize_once)
    session_patch.setattr("app.world.pictures.check_picture", check_once)
