"""Requests a second for GET /room, against a bare Flask route. Needs wrk."""

import re
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from flask import Flask
from flask.sessions import SecureCookieSessionInterface

from app import create_app
from app.settings import Settings
from app.web.session_cookie import COOKIES_REMEMBERED
from benchmarks.support import gunicorn

ROUNDS = 7
ROUND_SECONDS = 2
CONNECTIONS = 16
# The server remembers the cookies that it has checked, so the second case has too many for that.
CASES = {"40 players": 40, "every cookie new": 20 * COOKIES_REMEMBERED}

WRK_SCRIPT = """
local requests, turn = {}, 0
function init(arguments)
  for cookie in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("GET", nil, {Cookie = cookie})
  end
end
function request()
  turn = turn % #requests + 1
  return requests[turn]
end
"""

bare = Flask(__name__)
bare.add_url_rule("/room", "room", lambda: "Hello")


def cookies(app: Flask, count: int) -> list[str]:
    """Return distinct cookies of players who have made a move."""
    client = app.test_client()
    client.post("/room", data={"action": "right"})
    serializer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert serializer
    with client.session_transaction() as session:
        values = [serializer.dumps({**session, "n": number}) for number in range(count)]
    return [f"{app.config['SESSION_COOKIE_NAME']}={value}" for value in values]


def rate(address: str, folder: Path) -> float:
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{ROUND_SECONDS}s", "-s", "script.lua"]
    command = ["wrk", *options, f"{address}/room", "--", "cookies"]
    output = subprocess.check_output(command, cwd=folder, text=True)
    if "Non-2xx" in output:
        raise SystemExit(output)
    return float(re.findall(r"Requests/sec:\s+(\S+)", output)[0])


def main() -> None:
    with (
        TemporaryDirectory() as name,
        gunicorn("wsgi:app", ROOM587_DATA_DIR=name) as (room, _),
        gunicorn("benchmarks.server.room_rate:bare") as (baseline, _),
    ):
        folder = Path(name)
        app = create_app(Settings(data_dir=folder))
        (folder / "script.lua").write_text(WRK_SCRIPT)
        for case, count in CASES.items():
            (folder / "cookies").write_text("\n".join(cookies(app, count)))
            rounds = [(rate(room, folder), rate(baseline, folder)) for _ in range(ROUNDS)]
            ours, theirs = map(median, zip(*rounds, strict=True))
            print(
                f"{case}: GET /room {ours:,.0f} a second, a bare route {theirs:,.0f}."
                f" Ratio: {median(a / b for a, b in rounds):.2f} (target: at least 0.6)"
            )


if __name__ == "__main__":
    main()
