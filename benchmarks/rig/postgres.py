"""The tests' PostgreSQL server, with the durability that they turn off."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import pytest

from benchmarks.report import Invalid, Skipped


@contextmanager
def durable_database() -> Iterator[str]:
    """Yields the URL of an empty database."""
    support = import_module("tests.support.postgres")  # by name, as the tests have no types
    try:
        server = support.server()
    except (pytest.skip.Exception, pytest.fail.Exception) as missing:
        raise Skipped(str(missing)) from None
    server.stop()
    server.start(durable=True)
    try:
        if server.execute("SHOW fsync") != [("on",)]:
            raise Invalid("PostgreSQL is not writing its commits to disk")
        yield server.new_database()
    finally:
        server.stop()
