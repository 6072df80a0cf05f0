"""Fetch every page of a running site and all that they link to, then save a checked score."""

import json
import re
import sys
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from app import create_app
from app.arcade.tickets import Ticket
from app.games import GAMES

LINK = re.compile(r'(?:src=|srcset=|href=|from |url\()"((?:/|\.\.?/)[^" #]*)')
HOUR_SECONDS = 3600


def crawl(site: str) -> int:
    waiting = [f"{site}/", f"{site}/healthz"]
    seen = set(waiting)
    while waiting:
        with urlopen(url := waiting.pop()) as response:
            text = response.read().decode(errors="ignore")
        links = {urljoin(url, link.replace("&amp;", "&")) for link in LINK.findall(text)}
        waiting += links - seen
        seen |= links
    return len(seen)


def save_an_idle_game(site: str) -> None:
    # A run cannot be longer than its ticket is old, so sign an old one with the site's own key.
    ticket = Ticket.issue(GAMES["defend"])
    with create_app().app_context():
        signed = ticket._replace(issued_at=ticket.issued_at - HOUR_SECONDS).signed()
    body = json.dumps({"ticket": signed, "name": "Wheel", "score": 0, "inputs": []})
    urlopen(Request(f"{site}/api/scores", body.encode(), {"Content-Type": "application/json"}))


if __name__ == "__main__":
    save_an_idle_game(sys.argv[1])
    print(f"The wheel checked a score and served {crawl(sys.argv[1])} addresses.")
