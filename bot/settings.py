"""The operator's settings, from the environment or a .env file."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from sqlalchemy import URL

from bot.engine.plain_text import decode
from bot.errors import OperatorError
from bot.storage.connection import parse_url, sqlite_url

TOKEN = "TELEGRAM_BOT_TOKEN"
_PREFIX = "KABAL_"


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def data_folder() -> Path:
    return user_data_path("kabal", appauthor=False)


def _token(text: str) -> str:
    if not re.fullmatch(r"[0-9]+:[\w-]+", text, re.ASCII):
        raise ValueError("must be the token from @BotFather, which looks like 123456:ABC-xyz")
    return text


def _secret(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,256}", text, re.ASCII):
        raise ValueError("must be 1 to 256 of A-Z, a-z, 0-9, _ and -")
    return text


def _web_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not text.isprintable() or " " in text:
        raise ValueError("must be a URL that starts with https:// or http://")
    return text


def _address(text: str) -> Address:
    parts = re.fullmatch(r"(?:\[?([\w.:-]*?)\]?:)?([0-9]{1,5})", text)
    if not parts or not 0 < int(parts[2]) < 65536:
        raise ValueError("must be HOST:PORT, such as 127.0.0.1:8080")
    return Address(parts[1] or "127.0.0.1", int(parts[2]))


def _address_or_off(text: str) -> Address | None:
    return None if text.lower() in ("off", "false", "no") else _address(text)


def _level(text: str) -> str:
    return "WARNING" if text.upper() == "WARN" else text.upper()


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        arbitrary_types_allowed=True,
        alias_generator=lambda name: TOKEN if name == "token" else _PREFIX + name.upper(),
    )

    token: Annotated[str, AfterValidator(_token)] | None = Field(None, repr=False)
    database_url: Annotated[URL, BeforeValidator(parse_url)] = Field(
        default_factory=lambda: sqlite_url(data_folder() / "kabal.db")
    )
    api_url: Annotated[str, AfterValidator(lambda url: _web_url(url).rstrip("/"))] = (
        "https://api.telegram.org"
    )
    api_timeout: float = Field(20, gt=0, le=600)
    webhook_url: Annotated[str, AfterValidator(_web_url)] | None = None
    webhook_secret: Annotated[str, AfterValidator(_secret)] | None = Field(None, repr=False)
    listen: Annotated[Address, BeforeValidator(_address)] = Address("127.0.0.1", 8080)
    metrics_listen: Annotated[Address | None, BeforeValidator(_address_or_off)] = None
    pacing: bool = True
    solver_workers: int = Field(min(max(os.cpu_count() or 1, 2), 4), ge=1, le=64)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(_level)
    ] = "INFO"


def read_variables(env_file: Path = Path(".env")) -> dict[str, str]:
    """The environment wins over the file. An empty value counts as not set."""
    try:
        text = decode(env_file.read_bytes()) if env_file.is_file() else ""
    except OSError as error:
        raise OperatorError(f"Can't read {env_file}: {error.strerror}") from None
    from_file = dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
    found = {
        name.upper(): (value or "").strip() for name, value in (from_file | os.environ).items()
    }
    ours = {
        name: value for name, value in found.items() if name == TOKEN or name.startswith(_PREFIX)
    }
    return {name: value for name, value in ours.items() if value}


def parse_settings(variables: dict[str, Any]) -> Settings:
    try:
        settings = Settings.model_validate(variables)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise OperatorError(f"{first['loc'][0]} {reason}.") from None
    if settings.webhook_url and not settings.webhook_secret:
        raise OperatorError("KABAL_WEBHOOK_SECRET must be set along with KABAL_WEBHOOK_URL.")
    return settings


def load_settings() -> Settings:
    return parse_settings(read_variables())
