"""The daily race: for one UTC day, everyone plays a game from the same seed."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from app.arcade import clock

# The longest game takes one hour. The other is for typing a name, or for waiting out an outage.
GRACE_HOURS = 2


@dataclass(frozen=True)
class Race:
    """A race ends at midnight, when the next begins, and closes when the grace has passed."""

    day: date

    @property
    def ends_at(self) -> int:
        return int(datetime.combine(self.day, time(), UTC).timestamp()) + clock.DAY_SECONDS

    @property
    def closes_at(self) -> int:
        return self.ends_at + GRACE_HOURS * clock.HOUR_SECONDS

    def ends_in(self) -> int:
        """Return the whole seconds for which a run may still begin."""
        return max(0, int(self.ends_at - clock.now()))

    def closes_in(self) -> int:
        """Return the whole seconds for which a run may still be saved."""
        return max(0, int(self.closes_at - clock.now()))

    def is_closed(self) -> bool:
        """Whether it takes no more runs. Only then may its logs be shown, or they'd be copied."""
        return clock.now() >= self.closes_at
