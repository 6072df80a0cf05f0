"""The first page of a board with 1,000,000 scores, against one with 10,000."""

import random
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from flask.testing import FlaskClient
from sqlalchemy import insert

from app import create_app
from app.arcade import boards, clock
from app.arcade.database import Database
from app.arcade.schema import entries
from app.settings import Settings

SIZES = (10_000, 1_000_000)
SCORES_A_NAME = 20
# Half of the scores are on the day's board.
HISTORY_SECONDS = 2 * clock.DAY_SECONDS
BATCH_ROWS = 10_000
ROUNDS = 300


def filled(folder: Path, size: int) -> FlaskClient:
    settings = Settings(data_dir=folder)
    client = create_app(settings).test_client()
    dice, now = random.Random(size), int(clock.now())
    names = [f"Player {number}" for number in range(size // SCORES_A_NAME)]
    new = insert(entries).values(game="defend", rules=1, removed=False, seed=0, inputs=b"")
    with closing(Database(settings.database)) as database, database.write() as connection:
        for first in range(0, size, BATCH_ROWS):
            rows = [
                {
                    "nonce": str(number),
                    "name": dice.choice(names),
                    "score": dice.randrange(100_000),
                    "saved_at": now - HISTORY_SECONDS * (size - number) // size,
                }
                for number in range(first, first + BATCH_ROWS)
            ]
            connection.execute(new, rows)
        for name in names:
            boards.refresh(connection, boards.Board("defend", 1), name)
    return client


def seconds_for(client: FlaskClient, period: str) -> float:
    start = perf_counter()
    response = client.get(f"/api/scores?game=defend&period={period}")
    seconds = perf_counter() - start
    if len(response.get_json()["scores"]) != boards.PAGE_SIZE:
        raise SystemExit("The page is not full.")
    return seconds


def main() -> None:
    print("Filling two databases, which takes a few minutes.", flush=True)
    with TemporaryDirectory() as folder:
        clients = [filled(Path(folder, str(size)), size) for size in SIZES]
        for period in ("all", "day"):
            rounds = [[seconds_for(client, period) for client in clients] for _ in range(ROUNDS)]
            small, large = map(median, zip(*rounds, strict=True))
            print(
                f"period={period}: {small * 1000:.2f} ms with {SIZES[0]:,} scores,"
                f" {large * 1000:.2f} ms with {SIZES[1]:,}."
                f" Ratio: {large / small:.2f} (target: at most 2)"
            )


if __name__ == "__main__":
    main()
