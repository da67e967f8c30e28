"""A real PostgreSQL server on loopback, one for each test process, started when first needed.

A test file runs on it by overriding the fixture::

    @pytest.fixture
    def database_url():
        return postgres.new_database()
"""

import atexit
import itertools
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.support.process import free_port


class Server:
    def __init__(self, programs: Path):
        self.port = free_port()
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="kabal-postgres-"))
        self._numbers = itertools.count(1)
        # The server refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        atexit.register(self._remove)
        self._run("initdb", "--auth=trust", "--username=kabal", "--no-sync", "--encoding=UTF8")
        self.start()

    def start(self, *, durable=False):
        settings = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync={durable}"
        self._run("pg_ctl", "start", "--wait", "--log=server.log", f"--options={settings}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def url(self, database):
        return f"postgresql://kabal@127.0.0.1:{self.port}/{database}"

    def execute(self, statement, parameters=None):
        """As the server's owner, outside any of the bot's databases. Returns the rows."""
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement, parameters)
            return cursor.fetchall() if cursor.description else []

    def new_database(self):
        name = f"kabal_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments, check=True):
        done = subprocess.run(
            [self._programs / program, *arguments],
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert not (check and done.returncode), f"{program} failed: {done.stderr}"

    def _remove(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate", check=False)
        shutil.rmtree(self._folder, ignore_errors=True)


@cache
def server():
    """Skips the test where PostgreSQL is missing, but never in CI."""
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(installed, key=lambda path: float(path.parts[-3]), default=None)
    if not newest:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("PostgreSQL's server is not installed: apt-get install postgresql")
    return Server(newest.parent)


def new_database():
    """The URL of an empty database."""
    return server().new_database()


def url_for(request, sqlite_url):
    """For a `database_url` fixture that follows the two marks below."""
    return new_database() if getattr(request, "param", None) == "postgresql" else sqlite_url


on_both = pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
