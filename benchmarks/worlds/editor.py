"""How long the editor takes, in Chromium, from an edit until it is saved and its verdict shows."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.support import ROOT

COMMAND = [sys.executable, "-c", "from app.cli import main; main()", "edit", "--no-browser"]
SIZES = ((200, 30, 9), (2000, 30, 3))  # views, puzzles, and edits to time

VIEW = '[views.p{place}-{direction}]\npicture = "p{place}-{direction}.jpg"\ntext = "A wall."\n'
LOCK = """
[[views.p{clue}-2.hotspots]]
label = "Read note {n}"
set = "read-{n}"

[[views.p{lock}-3.hotspots]]
label = "Open lock {n}"
area = [30, 30, 60, 60]
puzzle = "lock-{n}"
if = {needs}
clues = "read-{n}"
set = "open-{n}"

[puzzles.lock-{n}]
kind = "dials"
answer = "{n}7"
"""
WAY_OUT = """
[[views.p0-1.hotspots]]
label = "Leave"
area = [10, 10, 40, 80]
if = "open-{last}"
go = "out"

[endings.out]
picture = "p0-1.jpg"
"""
# Each is timed in the page. An edit changes a rule, so the whole proof is made again.
EDIT = """async (flag) => {
  const select = document.querySelector(".field-terms select[data-adds]");
  const editor = document.querySelector("#editor");
  const [version, start] = [editor.dataset.version, performance.now()];
  const until = async (done) => {
    while (!done()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  select.value = flag;
  select.dispatchEvent(new Event("input", { bubbles: true }));
  const saved = await until(() => editor.dataset.version !== version);
  return [saved, await until(() => !("checking" in editor.dataset))];
}"""
# From the next click to the first frame that is drawn with this element in it.
WATCH = """(selector) => {
  window.shown = new Promise((resolve) => addEventListener("pointerdown", async ({ timeStamp }) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    setTimeout(() => resolve(performance.now() - timeStamp));
  }, { capture: true, once: true }));
}"""


def write_world(folder: Path, views: int, puzzles: int) -> Path:
    """Write places in a row, with locks that each need a clue and the two locks before."""
    folder.mkdir()
    Image.new("RGB", (320, 240), "teal").save(picture := folder / "photo.jpg")
    places, parts = views // 4, ['format = 2\nid = "size"\ntitle = "Size"\ngames = false\n']
    for place in range(places):
        passage = f'passages = {{ 1 = "p{place + 1}" }}\n' * (place + 1 < places)
        parts.append(f"[locations.p{place}]\n{passage}")
        for direction in range(1, 5):
            parts.append(VIEW.format(place=place, direction=direction))
            shutil.copy(picture, folder / f"p{place}-{direction}.jpg")
    for n in range(puzzles):
        needs = [f"open-{earlier}" for earlier in (n - 2, n - 1) if earlier >= 0]
        parts.append(LOCK.format(n=n, clue=n * 7 % places, lock=n * places // puzzles, needs=needs))
    (folder / "world.toml").write_text("\n".join([*parts, WAY_OUT.format(last=puzzles - 1)]))
    return folder / "world.toml"


@contextmanager
def editing(file: Path) -> Iterator[str]:
    """Run `room587 edit`, and yield its address."""
    environment = os.environ | {"ROOM587_DATA_DIR": str(file.parents[1] / "data")}
    command = [*COMMAND, "--port", "0", str(file.parent)]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            found = re.search(r"http://\S+", process.stdout.readline().decode())
            assert found, "the editor did not start"
            yield found[0]
        finally:
            process.terminate()


def seconds_to_show(page: Page, link: str, selector: str) -> float:
    page.evaluate(WATCH, selector)
    page.locator(link).first.click()
    return float(page.evaluate("window.shown")) / 1000


def measure(page: Page, address: str, edits: int) -> str:
    page.goto(address)
    page.wait_for_selector("#editor:not([data-checking])")
    page.wait_for_load_state("networkidle")
    scene = seconds_to_show(page, ".shape polygon", ".shape.selected")
    times = [page.evaluate(EDIT, f"read-{n}") for n in range(edits)]
    assert page.inner_text(".verdict-words") == "Can be won"
    whole_map = seconds_to_show(page, ".top a:has-text('Map')", ".location-card")
    page.goto("about:blank")
    saved, proved = ([each / 1000 for each in column] for column in zip(*times, strict=True))
    return (
        f"saved in {median(saved):.2f} s, verdict in {median(proved):.2f} s"
        f" (slowest {max(proved):.2f});"
        f" a hotspot opens in {scene:.2f} s, and the map in {whole_map:.2f} s"
    )


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        for views, puzzles, edits in SIZES:
            file = write_world(Path(scratch, str(views)), views, puzzles)
            with editing(file) as address:
                print(f"{views} views, {puzzles} puzzles: {measure(page, address, edits)}")


if __name__ == "__main__":
    main()
