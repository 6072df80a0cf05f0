import io
import json
from urllib.request import Request, urlopen

import pytest
from PIL import Image

from tests.hosting.support import command_on, running


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_each_platforms_server_takes_an_upload(tmp_path, platform):
    photo = io.BytesIO()
    Image.effect_noise((800, 600), 50).save(photo, "JPEG")
    command = command_on(platform, "edit", tmp_path, "--port", "0", "--no-browser")
    with running(command, {}, ready=r"at (http\S+)/edit") as (_, match):
        address = f"{match[1]}/edit/uploads/batch?as-picture&name=note.jpg"
        request = Request(address, photo.getvalue(), {"Origin": match[1]}, method="PUT")
        with urlopen(request) as response:
            assert json.load(response) == {"name": "note.jpg"}
    [saved] = tmp_path.rglob("note.jpg")
    with Image.open(saved) as image:
        assert image.size == (800, 600)
