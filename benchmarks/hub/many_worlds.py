"""Start-up, a warm page, a cold world, memory and scripts, with 10 and with 1,000 published worlds.

An argument replaces the 1,000.
"""

import os
import re
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from app.authoring.example import EXAMPLE
from app.hub import publishing
from app.hub.limits import MAX_WORLDS
from app.hub.model import HubWorld
from app.hub.services import Hub
from app.world import world_file
from benchmarks.hub.support import add_author, add_world, open_hub, served

FEW, MANY = 10, 1000
WARM_REQUESTS = 300
TIMED_WORLDS = 50  # are opened one at a time. The rest only fill the memory, and go side by side


def publish_originals(hub: Hub) -> list[HubWorld]:
    """Publish a copy of the hotel and one of the example, as an author would."""
    owner = add_author(hub, "Author")
    worlds = [add_world(hub, owner, world_file(each)) for each in (None, EXAMPLE)]
    for world in worlds:
        publishing.publish(hub, world)
        hub.worlds.update(world.id, audience="listed")
    return [hub.worlds.by_id(world.id) or world for world in worlds]


def publish_copy(hub: Hub, original: HubWorld, number: int) -> HubWorld:
    """Copy a world's draft, edition and row under a new title. Publishing would prove it again."""
    name, title = f"Author {number // MAX_WORLDS}", f"World {number}"
    blank = hub.worlds.add_blank(hub.accounts.by_name(name) or add_author(hub, name))
    edition = f"{number:032x}"
    copy_folder(hub.drafts.folder(original), hub.drafts.folder(blank), title)
    copy_folder(hub.editions.folder / str(original.edition), hub.editions.folder / edition, title)
    copy = replace(original, id=blank.id, owner_id=blank.owner_id, name=f"world-{number}")
    copy = replace(copy, title=title, edition=edition, edition_title=title)
    hub.worlds.update(copy.id, **vars(copy))
    return copy


def copy_folder(original: Path, copy: Path, title: str) -> None:
    shutil.copytree(original, copy, copy_function=os.link)
    text = (file := world_file(copy)).read_text("utf-8")
    file.unlink()
    file.write_text(re.sub("(?m)^title = .*", f'title = "{title}"', text, count=1), "utf-8")


def timed(address: str) -> tuple[float, str]:
    start = time.perf_counter()
    with urlopen(address) as response:
        text = response.read().decode(errors="replace")
    return 1000 * (time.perf_counter() - start), text


def opened(address: str, name: str) -> tuple[float, set[str]]:
    """Return the milliseconds until a world's page and first picture are in, and its scripts."""
    for_page, page = timed(f"{address}/w/{name}/room")
    [view] = re.findall(r'<img\b[^>]*\bid="view"[^>]*>', page)
    for_picture, _ = timed(address + re.findall(r'\bsrc="([^"]+)"', view)[0])
    return for_page + for_picture, set(re.findall(r'<script[^>]* src="([^"]+)"', page))


def family(process_id: int) -> list[int]:
    children = Path(f"/proc/{process_id}/task/{process_id}/children").read_text().split()
    return [process_id, *(each for child in children for each in family(int(child)))]


def megabytes(process_id: int) -> float:
    """Return the memory of a server and its workers, with shared pages counted once."""
    summaries = "".join(Path(f"/proc/{it}/smaps_rollup").read_text() for it in family(process_id))
    return sum(map(int, re.findall(r"^Pss: +(\d+)", summaries, re.MULTILINE))) / 1000


def measure(data_dir: Path, names: list[str]) -> None:
    start = time.perf_counter()
    with served(data_dir) as (address, process_id):
        timed(f"{address}/healthz")
        print(f"{len(names):,} worlds: ready in {time.perf_counter() - start:.2f} s")
        print(
            f"  a world of the hotel's size, in a new worker: {opened(address, names[0])[0]:.0f} ms"
        )
        visit = partial(opened, address)
        visits, memory = [visit(name) for name in names[1:TIMED_WORLDS]], []
        times = [milliseconds for milliseconds, _ in visits]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for count in sorted({max(len(names) // part, TIMED_WORLDS) for part in (4, 2, 1)}):
                visits += pool.map(visit, names[1 + len(visits) : count])
                memory.append(f"{megabytes(process_id):.0f} MB after {1 + len(visits):,}")
        its_scripts, scripts = visits[0][1], {each for _, found in visits for each in found}
        print(f"  a cold world: {median(times):.0f} ms, {max(times):.0f} at most (target: 1,000)")
        for label, path in (("a warm page", f"/w/{names[1]}/room"), ("the front page", "/")):
            warm = median(timed(address + path)[0] for _ in range(WARM_REQUESTS))
            print(f"  {label}: {warm:.1f} ms")
        print(f"  memory: {', '.join(memory)}")
        print(f"  addresses of scripts: {len(its_scripts)} for one world, {len(scripts)} for all")


def main() -> None:
    with TemporaryDirectory() as folder:
        hub = open_hub(Path(folder))
        worlds = publish_originals(hub)
        for count in (FEW, int(sys.argv[1]) if sys.argv[1:] else MANY):
            worlds += [publish_copy(hub, worlds[1], it) for it in range(len(worlds), count)]
            measure(Path(folder), [str(world.name) for world in worlds])


if __name__ == "__main__":
    main()
