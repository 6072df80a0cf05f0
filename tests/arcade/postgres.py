"""A real PostgreSQL server for the tests, on a socket in a folder of its own."""

import os
import shutil
import subprocess
from itertools import count
from pathlib import Path

from tests.support import program


class Postgres:
    def __init__(self, folder):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        initdb = program("initdb", *map(str, debian), hint="`apt install postgresql`")
        self.programs = Path(initdb).resolve().parent
        self.folder = folder
        self._numbers = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8")

    @property
    def environment(self):
        """What PostgreSQL's own programs need to find this server."""
        return {
            "PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}",
            "LC_ALL": "C",
            "PGDATA": str(self.folder / "data"),
            "PGHOST": str(self.folder),
            "PGUSER": "postgres",
        }

    def start(self):
        options = f"-c listen_addresses= -c fsync=off -k {self.folder}"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def new_database(self, name=None):
        """Create an empty database, and return its URL."""
        name = name or f"test{next(self._numbers)}"
        self._run("createdb", name)
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def _run(self, *command):
        result = subprocess.run(
            command,
            user=self._user,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
