from dataclasses import replace

from app import create_app
from tests.hosting.support import write_tour


def test_the_picture_and_the_way_in_come_before_the_banner(client):
    page = client.get("/").text
    assert page.index('fetchpriority="high"') < page.index("button primary") < page.index("<iframe")


def test_the_home_and_error_pages_speak_the_worlds_language_and_the_api_english(settings, tmp_path):
    write_tour(tmp_path / "tour")
    [file] = (tmp_path / "tour").glob("*.toml")
    tour = file.read_text("utf-8").replace("format = 1", "")
    nothing = "There is nothing at this address."
    phrases = f'phrases = {{ Explore = "<היכנסו>", "{nothing}" = "אין כאן כלום" }}'
    file.write_text(f'format = 2\nlanguage = "he"\n{phrases}\n{tour}', "utf-8")
    client = create_app(replace(settings, world=file)).test_client()

    home = client.get("/").text
    assert '<html lang="he" dir="rtl"' in home
    assert "&lt;היכנסו&gt;" in home
    assert "אין כאן כלום" in client.get("/nowhere").text
    assert client.get("/api/nowhere").json["error"] == nothing
