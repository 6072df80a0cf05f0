"""The referee replays a run through the same rules files that the browser played."""

import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from py_mini_racer import JSTimeoutException, MiniRacer, init_mini_racer
from werkzeug.exceptions import ServiceUnavailable

from app.arcade.bundle import rules_script
from app.arcade.games import GAMES
from app.arcade.runs import Inputs, Run
from app.web.errors import RefusalError

# Of a worker's 16 threads, those that may be busy with scores. The rest stay free for pages.
QUEUE_PLACES = 10
TIMEOUT_SECONDS = 20
RETRY_SECONDS = 2

REPLAY = """
(rules, seed, log) => {
  try {
    const { score, ticks } = rules.replay(seed, JSON.parse(log));
    return { score, ticks };
  } catch (error) {
    if (error instanceof RangeError) return { fault: error.message };
    throw error;
  }
}
"""


class Outcome(NamedTuple):
    score: int
    ticks: int


class Referee:
    """Replays one run at a time, and lets only a few more wait."""

    def __init__(self) -> None:
        # V8 crashes unless it is set up on the main thread, before any request's thread uses it.
        init_mini_racer(ignore_duplicate_init=True)
        self._places = threading.BoundedSemaphore(QUEUE_PLACES)
        # A thread of its own also keeps mini-racer from adopting the caller's asyncio loop.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="referee")

    @contextmanager
    def place_in_queue(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise _try_again("The server is busy checking other scores.")
        try:
            yield
        finally:
            self._places.release()

    def check(self, run: Run) -> None:
        """Refuse the run unless its inputs earn its score, in the time that its ticket allows."""
        ticket = run.ticket
        if ticket.rules > GAMES[ticket.game].rules:
            raise _try_again("This server does not have that version of the rules yet.")
        ticket.check_covers(run.inputs[-1][0] if run.inputs else 0)
        outcome = self.replay(ticket.game, ticket.rules, ticket.seed, run.inputs)
        ticket.check_covers(outcome.ticks)
        if outcome.score != run.score:
            raise RefusalError("score", "Replaying this run does not give that score.", 422)

    def replay(self, game: str, rules: int, seed: int, inputs: Inputs) -> Outcome:
        log = json.dumps(inputs, separators=(",", ":"))
        call = f"({REPLAY})({rules_script(game, rules)}, {seed}, {json.dumps(log)})"
        try:
            result = self._thread.submit(_evaluate, call).result()
        except JSTimeoutException:
            # The limit is wall time, so it says more about the machine than about the run.
            raise _try_again("The server took too long to check this score.") from None
        if "fault" in result:
            raise RefusalError("inputs", f"No game writes this log: {result['fault']}", 422)
        return Outcome(**result)


def _evaluate(expression: str) -> Any:
    # A fresh context each time: nothing carries over, and none is alive at a fork.
    with MiniRacer() as context:
        return context.execute(expression, timeout_sec=TIMEOUT_SECONDS)


def _try_again(reason: str) -> ServiceUnavailable:
    return ServiceUnavailable(f"{reason} Try again shortly.", retry_after=RETRY_SECONDS)
