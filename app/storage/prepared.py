"""A statement that is compiled once, and then run straight on SQLite's driver.

For a query by key, SQLAlchemy's own work takes several times as long as the query does.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Select, Update
from sqlalchemy.dialects import sqlite

DIALECT = sqlite.dialect()


class Prepared:
    def __init__(self, statement: Select[Any] | Update) -> None:
        self.statement = statement
        compiled: Any = statement.compile(dialect=DIALECT)
        self._sql = str(compiled)
        self._writers = [
            (name, compiled.binds[name].type.dialect_impl(DIALECT).bind_processor(DIALECT))
            for name in compiled.positiontup
        ]
        self._readers = [
            column.type.dialect_impl(DIALECT).result_processor(DIALECT, None)
            for column in statement.exported_columns
        ]

    def first(self, connection: Any, values: Mapping[str, Any]) -> Sequence[Any]:
        """Return the first row, or an empty one, from a connection of the sqlite3 module."""
        rows = self._execute(connection, values).fetchall()
        cells = zip(self._readers, rows[0] if rows else (), strict=False)
        return [read(cell) if read else cell for read, cell in cells]

    def count(self, connection: Any, values: Mapping[str, Any]) -> int:
        """Return how many rows an update has changed."""
        return int(self._execute(connection, values).rowcount)

    def _execute(self, connection: Any, values: Mapping[str, Any]) -> Any:
        written = [write(values[name]) if write else values[name] for name, write in self._writers]
        return connection.execute(self._sql, written)
