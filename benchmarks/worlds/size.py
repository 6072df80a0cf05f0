"""How loading, checking and GET /room grow from 200 views to 2,000."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from app import create_app
from app.authoring.album import Shot, Spot
from app.authoring.draft import PICTURES, view_name, world_text
from app.settings import Settings
from app.world import load_world
from app.world.proof import audit

SMALL, LARGE = 200, 2000
ROUNDS = 7
VIEWS_VISITED = 40

# A key at the far end and a door at the near one make the solver cross the world twice.
PUZZLE = """
[[views.{far}.hotspots]]
label = "Take the key"
set = "key"

[[views.p0-1.hotspots]]
label = "Leave"
if = "key"
go = "out"

[endings.out]
picture = "p0-1.jpg"
"""


def write_world(folder: Path, views: int) -> Path:
    shots = {direction: Shot(Path("photo.jpg")) for direction in range(1, 5)}
    spots = [Spot(f"p{number}", f"Place {number}", shots) for number in range(views // 4)]
    (folder / PICTURES).mkdir(parents=True)
    Image.new("RGB", (1600, 1200)).save(picture := folder / "photo.jpg")
    for spot in spots:
        for direction in shots:
            shutil.copy(picture, folder / PICTURES / f"{view_name(spot, direction)}.jpg")
    file = folder / "world.toml"
    file.write_text(world_text("Size", spots) + PUZZLE.format(far=view_name(spots[-1], 3)))
    assert not audit(file).problems
    return file


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def page_seconds(file: Path) -> float:
    """Walk through views that nobody has seen, so that no page comes from the server's cache."""
    app = create_app(Settings(data_dir=file.parent / "data", world=file.parent))
    client = app.test_client()
    times = []
    for _ in range(VIEWS_VISITED):
        client.post("/room", data={"action": "forward"})
        times.append(seconds(lambda: client.get("/room")))
    return median(times)


def main() -> None:
    jobs: dict[str, Callable[[Path], float]] = {
        "Load": lambda file: seconds(lambda: load_world(file)),
        "Check": lambda file: seconds(lambda: audit(file)),
        "GET /room": page_seconds,
    }
    with TemporaryDirectory() as scratch:
        files = [write_world(Path(scratch, str(views)), views) for views in (SMALL, LARGE)]
        for name, job in jobs.items():
            rounds = [[job(file) for file in files] for _ in range(ROUNDS)]
            small, large = (1000 * median(times) for times in zip(*rounds, strict=True))
            ratio = median(large / small for small, large in rounds)
            print(f"{name}: {small:.2f} ms at {SMALL} views, {large:.2f} at {LARGE}: {ratio:.2f}×")


if __name__ == "__main__":
    main()
