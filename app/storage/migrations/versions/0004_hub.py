"""The hub's accounts and worlds, and boards for each world. Stored scores stay on their boards."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _add_accounts()
    _add_worlds()
    op.add_column("entries", sa.Column("world", sa.Text, nullable=False, server_default=""))
    op.add_column("bests", sa.Column("world", sa.Text, nullable=False, server_default=""))
    op.drop_index("bests_in_order", "bests")
    in_order = ["world", "game", "rules", "period", sa.text("score DESC"), "entry_id"]
    op.create_index("bests_in_order", "bests", in_order)  # type: ignore[arg-type]


def _add_accounts() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("session_token", sa.Text, nullable=False),
        sa.Column("is_admin", sa.Boolean, nullable=False),
        sa.Column("quota_bytes", sa.BigInteger, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_index("accounts_by_name", "accounts", ["name_key"], unique=True)
    op.create_index("accounts_by_session", "accounts", ["session_token"], unique=True)
    op.create_table(
        "links",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("uses_left", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("admin_id", sa.Text, nullable=False),
    )
    op.create_table(
        "password_guesses",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("time", sa.BigInteger, nullable=False),
    )


def _add_worlds() -> None:
    op.create_table(
        "worlds",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner_id", sa.Text, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("deleted_at", sa.BigInteger),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("cover", sa.Text, nullable=False),
        sa.Column("size_bytes", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("edition", sa.Text),
        sa.Column("edition_title", sa.Text, nullable=False),
        sa.Column("edition_cover", sa.Text, nullable=False),
        sa.Column("edition_version", sa.Text, nullable=False),
        sa.Column("published_at", sa.BigInteger, nullable=False),
        sa.Column("audience", sa.Text, nullable=False),
        sa.Column("may_embed", sa.Boolean, nullable=False),
        sa.Column("may_copy", sa.Boolean, nullable=False),
        sa.Column("is_blocked", sa.Boolean, nullable=False),
    )
    op.create_index("worlds_by_name", "worlds", ["name"], unique=True)
    op.create_index("worlds_by_owner", "worlds", ["owner_id"])
    op.create_index("worlds_by_audience", "worlds", ["audience", "published_at"])
    op.create_table(
        "coauthors",
        sa.Column("account_id", sa.Text, primary_key=True),
        sa.Column("world_id", sa.Text, primary_key=True),
    )
    op.create_index("coauthors_by_world", "coauthors", ["world_id"])
