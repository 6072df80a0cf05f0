"""People at a hub, each with Flask's test client for a browser."""

import html
import re

from app.hub.links import ADMINISTRATOR
from app.jobs import run_here
from app.sites.hub import build_hub
from tests.support import zipped

PASSWORD = "four plain words here"
AS_A_PAGE = {"HTTP_ACCEPT": "text/html"}


class School:
    def __init__(self, settings, run=run_here):
        self.settings, self.app = settings, build_hub(settings, run)
        self.app.testing = True
        self.hub = self.app.extensions["hub"]

    def visitor(self):
        return Person(self)

    def author(self, name, *, is_admin=False):
        token = self.hub.links.make("invite", ADMINISTRATOR if is_admin else "")
        person = Person(self)
        person.post(f"/invite/{token}", name=name, password=PASSWORD)
        person.id = self.hub.accounts.by_name(name).id
        return person

    def close(self):
        self.hub.database.close()
        self.hub.classes.database.close()


class Person:
    def __init__(self, school):
        self.school, self.client = school, school.app.test_client()
        self.client.environ_base |= AS_A_PAGE

    def get(self, path, **options):
        return self.client.get(path, **options)

    def read(self, path):
        response = self.get(path)
        assert response.status_code == 200, path
        return html.unescape(response.text)

    def post(self, path, **form):
        return self.client.post(path, data=form)

    def do(self, path, **form):
        """Press a button, and return the page that it leads to."""
        return html.unescape(self.client.post(path, data=form, follow_redirects=True).text)

    def sign_in(self, name, password=PASSWORD, path="/sign-in"):
        return self.post(path, name=name, password=password)

    @property
    def is_signed_in(self):
        return self.get("/account").status_code == 200

    def new_world(self, file=None):
        world = Made(self, self.post("/worlds").location.split("/")[2])
        if file:
            response = self.client.put(f"{world.editor}/archive", data=zipped_folder(file.parent))
            assert response.status_code == 200, response.text
        return world


class Made:
    """A world, as one of its authors works on it."""

    def __init__(self, author, world_id):
        self.author, self.id, self.hub = author, world_id, author.school.hub
        self.page, self.editor = f"/worlds/{world_id}", f"/draft/{world_id}/edit"

    @property
    def row(self):
        return self.hub.worlds.by_id(self.id)

    @property
    def file(self):
        return self.hub.drafts.folder(self.row) / "world.toml"

    @property
    def link(self):
        return f"/w/{self.row.name}"

    def send(self, command, key_path=(), value=None):
        version = re.search(r'data-version="(\w+)"', self.author.read(self.editor))[1]
        body = {"command": command, "keyPath": key_path, "value": value, "version": version}
        return self.author.client.post(f"{self.editor}/change", json=body)

    def publish(self, **choices):
        page = self.author.do(f"{self.page}/publish")
        if choices:
            self.author.post(f"{self.page}/audience", **{"audience": "link", **choices})
        return page

    def start_class(self):
        secret = self.author.post(f"{self.page}/classes").location.split("/")[2]
        return self.hub.classes.by_secret(secret)

    def share_with(self, colleague):
        colleague.post(link_in(self.author.do(f"{self.page}/invitations"), "coauthor"))
        return Made(colleague, self.id)


def link_in(page, kind):
    return re.search(rf'value="http://localhost(/{kind}/\w+)"', page)[1]


def zipped_folder(folder):
    files = (it for it in folder.rglob("*") if it.is_file())
    return zipped({it.relative_to(folder).as_posix(): it.read_bytes() for it in files})
