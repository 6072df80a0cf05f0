"""Keeping a player's progress: in the browser, in a file, offline, and where storage is refused."""

import json

import pytest
from playwright.sync_api import expect

from app.sites.export import export_world
from tests.browser.export.support import (
    Framed,
    carries,
    do,
    try_code,
    win_the_medal,
    write_frame_page,
    write_harbour,
)
from tests.browser.room import is_at
from tests.room.museum import write_museum

SANDBOX = 'sandbox="allow-scripts allow-forms"'


@pytest.fixture(scope="module")
def harbour(host, tmp_path_factory):
    export_world(write_harbour(tmp_path_factory.mktemp("harbour")), host.folder / "harbour")
    return f"{host.address}/harbour/"


def with_a_new_view(text):
    return text.replace("quay-2", "quay-3") + '[views.quay-4]\npicture = "crane.jpg"\n'


def test_a_press_before_the_scripts_have_come_is_not_lost(page, harbour):
    held = []
    page.route("**/export/main.js", lambda route: held.append(route))
    with page.expect_request("**/export/main.js"):
        page.goto(harbour, wait_until="commit")
    page.click("button[value=right]")
    held[0].continue_()
    is_at(page, "quay-2")


def test_a_stale_tab_catches_up_and_gives_no_verdict(page, harbour):
    page.goto(harbour)
    page.wait_for_selector(".puzzle[data-ready]")
    panel = page.locator(".puzzle").element_handle()
    other = page.context.new_page()
    other.goto(harbour)
    try_code(other, "1851")
    carries(other, "A rope")
    try_code(page, "1066")
    carries(page, "A rope")
    assert panel.get_attribute("data-result") is None


def test_a_page_whose_data_does_not_come_says_so(page, harbour):
    page.route("**/world/*.js", lambda route: route.abort())
    page.goto(harbour)
    expect(page.get_by_text("could not be loaded")).to_be_visible()


@pytest.mark.expects_status(404)  # The file of the earlier export's hints has gone.
def test_progress_outlasts_a_new_export_even_in_an_open_page(page, host, tmp_path):
    export_world(write_harbour(tmp_path / "world"), host.folder / "edited")
    page.goto(f"{host.address}/edited/")
    try_code(page, "1851")
    carries(page, "A rope")
    do(page, "right", "quay-2")

    export_world(write_harbour(tmp_path / "world", with_a_new_view), host.folder / "edited")
    with page.expect_event("load"):
        page.click("#hint")
    is_at(page, "quay-1")
    carries(page, "A rope")
    do(page, "right", "quay-3")


def test_a_game_is_carried_elsewhere_in_a_file(page, host, harbour, tmp_path):
    page.goto(harbour)
    try_code(page, "1851")
    carries(page, "A rope")
    do(page, "right", "quay-2")
    page.click("#saving")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    saved = download.value.path().read_text("utf-8")

    page.goto(f"{host.other_site}/harbour/")
    page.click("#saving")
    for text, news, scene in [
        ("\x89PNG", "not a saved game", "quay-1"),
        (json.dumps({**json.loads(saved), "world": "moon"}), "another world", "quay-1"),
        (f"\ufeff{saved}\r\n", "is open", "quay-2"),
    ]:
        (tmp_path / "save.json").write_text(text, "utf-8")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Open a saved game").click()
        chooser.value.set_files(tmp_path / "save.json")
        expect(page.locator("#save-news")).to_contain_text(news)
        is_at(page, scene)
    carries(page, "A rope")


def test_an_older_save_replaces_a_further_game_only_when_the_player_agrees(page, harbour):
    page.goto(harbour)
    do(page, "right", "quay-2")
    page.click("#saving")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    do(page, "left", "quay-1")
    try_code(page, "1851")
    carries(page, "A rope")

    page.click("#saving")
    for choice, scene, items in [("Keep playing", "quay-1", 1), ("Open it anyway", "quay-2", 0)]:
        page.set_input_files("#save-picker", download.value.path())
        expect(page.locator("#save-news")).to_contain_text("will lose them")
        page.get_by_role("button", name=choice).click()
        is_at(page, scene)
        expect(page.locator('.item[title="A rope"]')).to_have_count(items)


def test_a_save_that_lacks_a_notebook_entry_is_not_opened_without_asking(page, harbour):
    page.goto(harbour)
    page.click("#saving")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    page.click("#keep")
    expect(page.locator(".kept")).to_have_count(1)

    page.click("#saving")
    page.set_input_files("#save-picker", download.value.path())
    expect(page.locator("#save-news")).to_contain_text("will lose them")
    expect(page.locator(".kept")).to_have_count(1)


def test_in_a_sandbox_that_forbids_downloads_a_game_is_carried_as_text(page, host, harbour):
    write_frame_page(host.folder / "strict.html", harbour, attributes=SANDBOX)
    page.goto(f"{host.other_site}/strict.html")
    room = Framed(page)
    try_code(room, "1851")
    carries(room, "A rope")
    room.click("#saving")
    room.get_by_role("button", name="Save to a file").click()
    expect(room.locator("#save-news")).to_contain_text("copy the text")
    text = room.get_by_label("A saved game as text").input_value()

    page.reload()
    room = Framed(page)
    room.click("#saving")
    room.get_by_label("A saved game as text").fill(text)
    room.get_by_role("button", name="Open this text").click()
    carries(room, "A rope")


def test_safari_is_not_trusted_to_keep_a_game(page, host, harbour):
    page.goto(harbour)
    do(page, "right", "quay-2")
    expect(page.locator("#notices .notice:visible")).to_have_count(0)

    page.add_init_script(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
    )
    page.reload()
    expect(page.get_by_text("after a week without a visit")).to_be_visible()
    write_frame_page(host.folder / "blog.html", harbour)
    page.goto(f"{host.other_site}/blog.html")
    expect(Framed(page).get_by_text("will not keep your place")).to_be_visible()


def test_a_game_opened_from_disk_gives_its_reward_and_claims_no_board(page, host, harbour):
    page.goto(f"{host.folder.as_uri()}/harbour/invaders.html", wait_until="commit")
    game = page.frame_locator("dialog iframe")
    expect(game.locator("#play")).to_be_visible()
    expect(game.locator("#play-daily")).to_be_hidden()
    assert not {"server", "board", "race", "Scores"} & set(
        game.locator("body").inner_text().split()
    )
    win_the_medal(game)
    carries(page, "A medal")
    expect(page.locator("#reply")).to_contain_text("The mayor gives you a medal.")

    page.locator("summary", has_text="Games").click()
    page.get_by_role("link", name="Invaders").click()
    game.get_by_role("link", name="Explore").click()
    expect(page.locator("dialog iframe, details[name=tray][open]")).to_have_count(0)


def test_where_storage_is_refused_it_plays_and_says_so(page, host, harbour):
    write_frame_page(host.folder / "strict.html", harbour, attributes=SANDBOX)
    page.goto(f"{host.other_site}/strict.html")
    room = Framed(page)
    expect(room.get_by_text("will not keep your place")).to_be_visible()
    try_code(room, "1851")
    carries(room, "A rope")

    room.get_by_role("link", name="Man the gun").click()
    win_the_medal(room.frame_locator("dialog iframe"))
    carries(room, "A medal")
    do(room, "right", "quay-2")
    do(room, "board", "sea")


def test_the_world_is_kept_for_offline_use_and_renewed(page, host, tmp_path):
    export_world(write_harbour(tmp_path / "world"), host.folder / "kept")
    page.goto(f"{host.address}/kept/")
    page.click("#saving")
    host.server.is_down = True
    page.get_by_role("button", name="Keep for offline use").click()
    expect(page.get_by_text("could not be kept")).to_be_visible()
    host.server.is_down = False
    page.get_by_role("button", name="Keep for offline use").click()
    expect(page.get_by_text("The whole world is in this browser")).to_be_visible()

    export_world(write_harbour(tmp_path / "world", with_a_new_view), host.folder / "kept")
    page.evaluate("""async () => {
      const { serviceWorker } = navigator;
      const renewed = new Promise((resolve) => { serviceWorker.oncontrollerchange = resolve });
      await (await serviceWorker.ready).update();
      await renewed;
    }""")
    host.server.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.address}/kept/")
    try_code(page, "1851")
    carries(page, "A rope")
    do(page, "right", "quay-3")
    do(page, "board", "sea")
    page.locator("#view").evaluate("picture => picture.decode()")
    part = "fetch(view.src, {headers: {Range: 'bytes=8-11'}}).then(r => r.text())"
    assert page.evaluate(part) == "WEBP"

    assert len(page.evaluate("caches.keys()")) == 1
    page.click("#saving")
    page.get_by_role("button", name="Remove the offline copy").click()
    expect(page.get_by_role("button", name="Keep for offline use")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_a_tour_has_addresses_back_and_a_map_even_on_disk(page, host, tmp_path):
    export_world(write_museum(tmp_path / "museum"), host.folder / "museum")
    start = f"{host.folder.as_uri()}/museum/index.html"
    page.goto(f"{start}?at=Ships-1")
    is_at(page, "ships-1")
    do(page, "up", "attic-1")
    expect(page).to_have_url(f"{start}?at=attic-1")
    page.go_back()
    is_at(page, "ships-1")
    page.click("#map")
    page.get_by_role("button", name="Entrance hall").last.click()
    is_at(page, "hall-1")
    page.goto(f"{start}?at=office-1")
    expect(page.locator("#reply")).to_contain_text("cannot be reached")
    page.goto(f"{start}?at=nowhere-9")
    expect(page.locator("#reply")).to_contain_text("Nothing in this tour has that address.")
