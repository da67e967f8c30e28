"""Named values from the environment and a .env file, read as people write them."""

import io
import logging
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from dotenv import dotenv_values

from bot.engine.plain_text import decode
from bot.errors import OperatorError

ENV_FILE = Path(".env")
_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
_NETWORK = (*_PROXIES, "NO_PROXY", "SSL_CERT_FILE")

# Word processors curl quotes, and `docker run --env-file` leaves straight ones in the value.
_QUOTED = re.compile(r"""["'“”‘’«](.*)["'“”‘’»]""")
_ONLY_A_COMMENT = re.compile(r"[^=]*=[ \t]+#")
_LINE_START = re.compile(r"(?:export\s+|set\s+|\$env:)?(\w*)", re.IGNORECASE)

# It would warn of an unreadable line by a wrong number, and Kabal reports that line itself.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read_variables(is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """By upper-case name. The environment wins, and an empty value counts as not set."""
    found: dict[str, str] = {}
    for source in (_read_file(is_wanted), os.environ.items()):
        values = {name.upper(): _unquote(value) for name, value in source}
        found |= {name: value for name, value in values.items() if value and is_wanted(name)}
    return found


def adopt_network_variables() -> None:
    """Pass on from .env what the HTTP library looks for in the environment alone."""
    unset = set(_NETWORK) - _names_in_environment()
    os.environ.update(read_variables(unset.__contains__))


def proxies_set() -> list[str]:
    return [name for name in _PROXIES if name in _names_in_environment()]


def _names_in_environment() -> set[str]:
    return {name.upper() for name, value in os.environ.items() if value}


def _read_file(is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """A line that can't be read is an error only if it is ours: other programs share the file."""
    try:
        text = decode(ENV_FILE.read_bytes()).replace("\ufeff", "")
    except OSError as error:
        if ENV_FILE.is_dir() or isinstance(error, FileNotFoundError):  # a venv may be called .env
            return
        raise OperatorError(f"Can't read {ENV_FILE.absolute()}: {error.strerror}.") from None
    # One line at a time, so that an unclosed quote can't swallow the settings below it.
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        start = _LINE_START.match(line)
        if not start or not is_wanted(name := start[1].upper()):
            continue
        values = dotenv_values(stream=io.StringIO(line[start.start(1) :]), interpolate=False)
        if (value := values.get(start[1])) is None:
            raise OperatorError(
                f"Line {number} of {ENV_FILE} must look like {name}=value, with any quotes closed."
            )
        yield name, "" if _ONLY_A_COMMENT.match(line) else value


def _unquote(value: str) -> str:
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted[1] if quoted else value).strip()
