"""How loading, checking and GET /room grow from 200 views to 2,000."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from app import create_app
from app.authoring.album import NewLocation, NewPicture, NewView
from app.authoring.draft import PICTURES, world_text
from app.media.metadata import Credit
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
    (folder / PICTURES).mkdir(parents=True)
    Image.new("RGB", (1600, 1200)).save(photo := folder / "photo.jpg")
    four_views = {way: NewView(NewPicture(photo, photo, Credit())) for way in range(1, 5)}
    locations = [NewLocation(f"p{n}", f"Place {n}", four_views) for n in range(views // 4)]
    for location in locations:
        for direction in four_views:
            shutil.copy(photo, folder / PICTURES / f"{location.name}-{direction}.jpg")
    file = folder / "world.toml"
    file.write_text(world_text("Size", locations) + PUZZLE.format(far=f"{locations[-1].name}-3"))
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
