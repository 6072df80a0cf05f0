"""A real PostgreSQL server for the tests, on a socket in a folder of its own."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.support import program

DATABASE = "room587"  # as in docs/deployment.md


class Postgres:
    def __init__(self, folder):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
        initdb = program("initdb", *map(str, debian), hint="`apt install postgresql`")
        self.programs = Path(initdb).resolve().parent
        self.folder = folder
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
            "PGCLIENTENCODING": "UTF8",
            "PGDATA": str(self.folder / "data"),
            "PGHOST": str(self.folder),
            "PGUSER": "postgres",
        }

    def start(self):
        options = f"-c listen_addresses= -c fsync=off -k {self.folder}"
        self._run("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def create_database(self):
        self._run("createdb", DATABASE)

    def emptied_database(self):
        """Empty the database, which is far quicker than making another, and return its URL."""
        self._run("psql", DATABASE, "-c", "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return f"postgresql://postgres@/{DATABASE}?host={self.folder}"

    def load(self, file):
        self._run("psql", DATABASE, "--set=ON_ERROR_STOP=1", "-c", file.read_text("utf-8"))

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
