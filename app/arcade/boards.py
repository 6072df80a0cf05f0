"""Boards: each name's best, worked out when a name's entries change rather than when read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Table, and_, delete, func, insert, or_, select

from app.arcade import clock
from app.arcade.schema import bests, entries

PAGE_SIZE = 20
NEVER = 2**62

Period = Literal["all", "day"]


@dataclass(frozen=True)
class Board:
    game: str
    rules: int
    period: Period = "all"


@dataclass(frozen=True)
class Standing:
    id: int
    rank: int
    name: str
    score: int


@dataclass(frozen=True)
class Page:
    number: int
    standings: list[Standing]
    has_next: bool


def read_page(connection: Connection, board: Board, number: int) -> Page:
    now = int(clock.now())
    skipped = (number - 1) * PAGE_SIZE
    rows = connection.execute(
        select(bests.c.entry_id, bests.c.name, bests.c.score)
        .where(_on(board), bests.c.starts_at <= now, bests.c.ends_at > now)
        .order_by(bests.c.score.desc(), bests.c.entry_id)
        .offset(skipped)
        .limit(PAGE_SIZE + 1)
    ).all()
    standings = [
        Standing(row.entry_id, rank, row.name, row.score)
        for rank, row in enumerate(rows[:PAGE_SIZE], skipped + 1)
    ]
    return Page(number, standings, has_next=len(rows) > PAGE_SIZE)


def all_time_rank(connection: Connection, game: str, rules: int, score: int, entry_id: int) -> int:
    """Return where an entry would stand, whether or not it is its name's best."""
    ahead = and_(bests.c.score >= score, or_(bests.c.score > score, bests.c.entry_id < entry_id))
    count = select(func.count()).where(_on(Board(game, rules)), ahead)
    return connection.execute(count).scalar_one() + 1


def refresh(connection: Connection, game: str, rules: int, name: str) -> None:
    """Work out a name's bests again, and drop everyone's that have left the day's board."""

    def of_name(table: Table) -> ColumnElement[bool]:
        return and_(table.c.name == name, table.c.game == game, table.c.rules == rules)

    now = int(clock.now())
    best_first = (
        select(entries.c.id, entries.c.score, entries.c.saved_at)
        .where(of_name(entries))
        .order_by(entries.c.score.desc(), entries.c.id)
    )
    best = connection.execute(best_first.limit(1)).all()
    recent = connection.execute(best_first.where(entries.c.saved_at > now - clock.DAY_SECONDS))
    spans = [("all", row.id, row.score, 0, NEVER) for row in best]
    spans += [("day", *span) for span in day_spans(tuple(row) for row in recent)]

    connection.execute(delete(bests).where(of_name(bests)))
    connection.execute(delete(bests).where(bests.c.ends_at <= now))
    if spans:
        rows = [
            dict(zip(bests.c.keys(), (name, game, rules, *span), strict=True)) for span in spans
        ]
        connection.execute(insert(bests), rows)


def day_spans(best_first: Iterable[tuple[int, ...]]) -> Iterator[tuple[int, int, int, int]]:
    """From a name's (id, score, saved_at), yield (id, score, start, end) for each future best.

    An entry takes over when the last better one turns a day old, unless it is itself by then.
    """
    start = 0
    for entry_id, score, saved_at in best_first:
        end = saved_at + clock.DAY_SECONDS
        if end > start:
            yield entry_id, score, start, end
            start = end


def _on(board: Board) -> ColumnElement[bool]:
    columns = bests.c
    return and_(
        columns.game == board.game, columns.rules == board.rules, columns.period == board.period
    )
