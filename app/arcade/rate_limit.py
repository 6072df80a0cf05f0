"""A limit on score posts from one address, counted in the database that all workers share."""

from ipaddress import IPv4Address, IPv6Network, ip_address

from sqlalchemy import delete
from sqlalchemy.dialects import postgresql, sqlite
from werkzeug.exceptions import TooManyRequests

from app.arcade import clock
from app.arcade.database import Database, DatabaseDownError
from app.arcade.schema import post_counts

# A class of 40 who each lose a game every 15 s, and post it to check and to save it, make 320.
POSTS_PER_MINUTE = 600
# One IPv6 subscriber has a whole network of this size to pick addresses from.
IPV6_PREFIX_BITS = 64


class RateLimit:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, address: str | None) -> None:
        """Count a post, and refuse it if its address is over the limit for this minute."""
        # Checking a run for its receipt needs no database, so it goes on without the limit.
        if self._database.has_just_failed():
            return
        minute, second = divmod(int(clock.now()), 60)
        try:
            posts = self._add_one(minute, _subscriber(address))
        except DatabaseDownError:
            return
        if posts > POSTS_PER_MINUTE:
            raise TooManyRequests(
                f"This address has posted over {POSTS_PER_MINUTE} scores in a minute.",
                retry_after=60 - second,
            )

    def _add_one(self, minute: int, address: str) -> int:
        insert = sqlite.insert if self._database.is_sqlite else postgresql.insert
        upsert = (
            insert(post_counts)
            .values(minute=minute, address=address, posts=1)
            .on_conflict_do_update(
                index_elements=["minute", "address"], set_={"posts": post_counts.c.posts + 1}
            )
            .returning(post_counts.c.posts)
        )
        with self._database.connect() as connection:
            posts: int = connection.execute(upsert).scalar_one()
            if posts == 1:
                # The last minute stays, for a machine whose clock is a little behind.
                connection.execute(delete(post_counts).where(post_counts.c.minute < minute - 1))
        return posts


def _subscriber(text: str | None) -> str:
    try:
        address = ip_address(text or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv4Address):
        return str(address)
    network = IPv6Network((int(address), IPV6_PREFIX_BITS), strict=False)
    return str(address.ipv4_mapped or network)
