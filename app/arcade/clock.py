"""The arcade's one source of time, which tests replace."""

import time

DAY_SECONDS = 24 * 60 * 60


def now() -> float:
    """Return the seconds since 1970."""
    return time.time()
