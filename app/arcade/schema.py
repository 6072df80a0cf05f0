"""The tables as they are now. A change here needs a migration. Times are seconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

# A removed entry loses its name and inputs but keeps its row, so that its nonce stays used.
entries = Table(
    "entries",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("nonce", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("rules", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("seed", BigInteger, nullable=False),
    Column("inputs", LargeBinary, nullable=False),  # JSON, compressed with zlib
    Index("entries_by_nonce", "nonce", unique=True),
    Index("entries_by_name", "name", "game", "rules", "saved_at"),
)

# An entry is its name's best on a board from starts_at until just before ends_at.
bests = Table(
    "bests",
    metadata,
    Column("name", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rules", Integer, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("entry_id", BigInteger, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Index("bests_by_end", "ends_at"),
)
Index(
    "bests_in_order",
    bests.c.game,
    bests.c.rules,
    bests.c.period,
    bests.c.score.desc(),
    bests.c.entry_id,
)

post_counts = Table(
    "post_counts",
    metadata,
    Column("minute", BigInteger, primary_key=True),
    Column("address", Text, primary_key=True),
    Column("posts", Integer, nullable=False),
)
