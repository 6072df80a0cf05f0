"""The arcade's one source of time, which tests replace."""

import time
from datetime import UTC, date, datetime

HOUR_SECONDS = 60 * 60
DAY_SECONDS = 24 * HOUR_SECONDS


def now() -> float:
    """Return the seconds since 1970."""
    return time.time()


def day_of(seconds: float) -> date:
    """Return the date in UTC at that many seconds since 1970."""
    return datetime.fromtimestamp(seconds, UTC).date()


def today() -> date:
    return day_of(now())
