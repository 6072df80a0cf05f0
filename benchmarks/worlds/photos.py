"""The time, cores and memory that `room587 new` takes for 100 twelve-megapixel photos."""

import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

PLACES, SHOTS = 20, 5
SIZE = (4000, 3000)
COMMAND = [sys.executable, "-c", "from app.cli import main; main()"]


def write_photos(folder: Path) -> int:
    """Write copies of one grainy picture, which weighs what a phone's photo does."""
    grain = [Image.effect_noise((SIZE[0] // 3, SIZE[1] // 3), 30) for _ in "RGB"]
    Image.merge("RGB", grain).resize(SIZE).save(photo := folder / "photo.jpg", quality=90)
    for place in range(PLACES):
        (shots := folder / "photos" / f"place {place}").mkdir(parents=True)
        for shot in range(SHOTS):
            shutil.copy(photo, shots / f"{shot}.jpg")
    return photo.stat().st_size


def main() -> None:
    with TemporaryDirectory() as scratch:
        photo_bytes = write_photos(Path(scratch))
        start = time.perf_counter()
        subprocess.run([*COMMAND, "new", "photos", "world"], cwd=scratch, check=True)
        seconds = time.perf_counter() - start
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"{PLACES * SHOTS} photos of {photo_bytes / 1e6:.1f} MB: {seconds:.1f} s,"
        f" {(usage.ru_utime + usage.ru_stime) / seconds:.2f} cores busy,"
        f" {usage.ru_maxrss / 1024:.0f} MB at the peak (target: under 1,000)"
    )


if __name__ == "__main__":
    main()
