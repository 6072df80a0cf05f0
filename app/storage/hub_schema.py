"""The hub's tables. A change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from app.storage.schema import metadata

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),  # the name as it is compared
    Column("password_hash", Text, nullable=False),
    Column("session_token", Text, nullable=False),
    Column("is_admin", Boolean, nullable=False),
    Column("quota_bytes", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("accounts_by_name", "name_key", unique=True),
    Index("accounts_by_session", "session_token", unique=True),
)

links = Table(
    "links",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("uses_left", Integer, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Column("admin_id", Text, nullable=False),
)

# A key is a keyed digest of a name, an address or a browser, which cannot be read back.
password_guesses = Table(
    "password_guesses",
    metadata,
    Column("key", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("time", BigInteger, nullable=False),
)

# The columns are the fields of HubWorld, in order.
worlds = Table(
    "worlds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False),
    Column("deleted_at", BigInteger),
    Column("title", Text, nullable=False),
    Column("cover", Text, nullable=False),
    Column("size_bytes", BigInteger, nullable=False),
    Column("name", Text),
    Column("edition", Text),
    Column("edition_title", Text, nullable=False),
    Column("edition_cover", Text, nullable=False),
    Column("edition_version", Text, nullable=False),
    Column("published_at", BigInteger, nullable=False),
    Column("audience", Text, nullable=False),
    Column("may_embed", Boolean, nullable=False),
    Column("may_copy", Boolean, nullable=False),
    Column("is_blocked", Boolean, nullable=False),
    Index("worlds_by_name", "name", unique=True),
    Index("worlds_by_owner", "owner_id"),
    Index("worlds_by_audience", "audience", "published_at"),
)

coauthors = Table(
    "coauthors",
    metadata,
    Column("account_id", Text, primary_key=True),
    Column("world_id", Text, primary_key=True),
    Index("coauthors_by_world", "world_id"),
)
