import pytest

from app.editor.secret import behind_secret
from app.sites.editor import create_editor
from tests.browser.editor.author import LAPTOP, Author
from tests.browser.windows import new_page, server, site, windows  # noqa: F401

SECRET = "secret"
EDITOR = f"/{SECRET}/edit"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my-game" / "world.toml"


@pytest.fixture
def app(file):
    app = create_editor(file)
    app.wsgi_app = behind_secret(app.wsgi_app, SECRET)
    return app


@pytest.fixture
def author(page):
    page.set_viewport_size(LAPTOP["viewport"])
    page.emulate_media(reduced_motion=LAPTOP["reduced_motion"])
    page.goto(EDITOR)
    return Author(page)
