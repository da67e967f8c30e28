"""The operator's settings, from the environment or a .env file."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from sqlalchemy import URL

from bot.errors import OperatorError
from bot.storage.connection import parse_url, sqlite_url
from bot.variables import read_variables

TOKEN = "TELEGRAM_BOT_TOKEN"
TELEGRAM_API = "https://api.telegram.org"
_PREFIX = "KABAL_"
_PLAINER = {
    "bool_parsing": "must be true or false",
    "int_parsing": "must be a whole number",
    "float_parsing": "must be a number, such as 20 or 2.5",
    "finite_number": "must be a number, such as 20 or 2.5",
    "greater_than": "must be above {gt:g}",
    "greater_than_equal": "must be at least {ge:g}",
    "less_than_equal": "must be at most {le:g}",
}
_NO_SECRET = "KABAL_WEBHOOK_SECRET must be set along with KABAL_WEBHOOK_URL."
_OFF = ("off", "false", "no", "none")
_LARGEST_ID = 2**63 - 1
# Guesses at a name that are too far off to be found by their spelling.
_GUESSES = {
    r"ALLOW.*|WHITE_?LIST": "ALLOW",
    r"BACKUPS?(_(DIRECTORY|FOLDER|PATH))?": "BACKUP_DIR",
    r"BACKUPS?_(KEEP|COUNT|DAYS)|KEEP_BACKUPS": "BACKUPS_KEPT",
}


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def data_folder() -> Path:
    return user_data_path("kabal", appauthor=False)


def _token(text: str) -> str:
    if not re.fullmatch(r"[0-9]+:[\w-]+(/test)?", text, re.ASCII):
        raise ValueError("must be the token from @BotFather, which looks like 123456:ABC-xyz")
    return text


def _secret(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,256}", text, re.ASCII):
        raise ValueError("must be 1 to 256 of A-Z, a-z, 0-9, _ and -")
    return text


def _is_host(text: str | None) -> bool:
    """A name with an empty or overlong part would crash the look-up, not fail it."""
    return bool(text and re.fullmatch(r"[^.]{1,63}(\.[^.]{1,63})*\.?", text))


def _web_url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_valid = (
            parts.scheme in ("http", "https") and _is_host(parts.hostname) and parts.port != 0
        )
    except ValueError:
        is_valid = False
    if not is_valid or not text.isprintable() or " " in text:
        raise ValueError("must be a URL that starts with https:// or http://")
    return text


def _api_url(text: str) -> str:
    if (
        "?" in text
        or "#" in text
        or re.search(r"/bot([0-9]+:[^/]*(/test)?)?/*$", urlsplit(text).path)
    ):
        raise ValueError("must be the server's address alone, without /bot, the token or a query")
    return text.rstrip("/")


def _address(text: str) -> Address:
    parts = re.fullmatch(r"(?:\[?([\w.:-]*?)\]?:)?([0-9]{1,5})", text)
    address = Address(parts[1] or "127.0.0.1", int(parts[2])) if parts else None
    if not address or not _is_host(address.host) or not 0 < address.port < 65536:
        raise ValueError("must be HOST:PORT, such as 127.0.0.1:8080")
    return address


def _address_or_off(text: str) -> Address | None:
    return None if text.lower() in _OFF else _address(text)


def _rate_or_off(text: str) -> str | None:
    """A comma before three digits may group thousands, so it is left to be refused."""
    return None if text.lower() in _OFF else re.sub(r",(?=[0-9]{1,2}$)", ".", text)


def _folder_or_off(text: str) -> Path | None:
    if text.lower() in _OFF:
        return None
    if text.lower() in ("on", "true", "yes") or "://" in text or "\0" in text:
        raise ValueError("must be a folder on this machine, such as ~/kabal-backups")
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise ValueError("has a ~ that leads to no home folder") from None


def parse_id(word: str) -> int:
    """A user's or a group's id. The ValueError reads on from the name of a setting or option."""
    word = re.sub("[‐‑‒–—−]", "-", "".join(filter(str.isprintable, word)).strip())
    if re.fullmatch(r"[-+]?[0-9]{1,19}", word) and 0 < abs(int(word)) <= _LARGEST_ID:
        return int(word)
    shown = re.sub(":.+", ":…", word)[:40]  # it may be a misplaced token
    raise ValueError(
        f"takes ids such as 123456789 or -1001234567890, not “{shown}”. Telegram shows bots no "
        "id for a name, but the bot tells anyone whom KABAL_ALLOW leaves out theirs: "
        "start with KABAL_ALLOW=1, and write to it"
    )


def _ids(text: str) -> frozenset[int]:
    words = re.findall(r"[^\s,;|\[\](){}\"'“”‘’]+", text)
    if not words:
        raise ValueError("must list at least one id. Leave it out to let everyone play")
    return frozenset(map(parse_id, words))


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
    api_url: Annotated[str, AfterValidator(_web_url), AfterValidator(_api_url)] = TELEGRAM_API
    api_timeout: float = Field(20, gt=0, le=600)
    webhook_url: Annotated[str, AfterValidator(_web_url)] | None = None
    webhook_secret: Annotated[str, AfterValidator(_secret)] | None = Field(None, repr=False)
    listen: Annotated[Address, BeforeValidator(_address)] = Address("127.0.0.1", 8080)
    metrics_listen: Annotated[Address | None, BeforeValidator(_address_or_off)] = None
    allow: Annotated[frozenset[int] | None, BeforeValidator(_ids)] = None
    backup_dir: Annotated[Path | None, BeforeValidator(_folder_or_off)] = None
    backups_kept: int = Field(7, ge=1)
    sends_per_second: Annotated[
        Annotated[float, Field(gt=0, allow_inf_nan=False)] | None, BeforeValidator(_rate_or_off)
    ] = None
    pacing: bool = True
    solver_workers: int = Field(min(max(os.cpu_count() or 1, 2), 4), ge=1, le=64)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(_level)
    ] = "INFO"


NAMES = tuple(field.alias or name for name, field in Settings.model_fields.items())


def parse_settings(variables: dict[str, Any]) -> Settings:
    settings = _validate(variables)
    if settings.webhook_url and not settings.webhook_secret:
        raise OperatorError(_NO_SECRET)
    return settings


def _validate(variables: dict[str, Any]) -> Settings:
    try:
        return Settings.model_validate(variables)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ").replace("Input should", "must")
        if plainer := _PLAINER.get(first["type"]):
            reason = plainer.format_map(first.get("ctx", {}))
        raise OperatorError(f"{first['loc'][0]} {reason}.") from None


def load_settings() -> Settings:
    return parse_settings(read_settings(*NAMES))


def survey_settings() -> tuple[Settings, dict[str, str]]:
    """What is wrong with each setting that is, by its name. Those are left at their defaults."""
    good: dict[str, str] = {}
    faults: dict[str, str] = {}
    for name in NAMES:
        try:
            _validate(variable := read_settings(name))
            good |= variable
        except OperatorError as error:
            faults[name] = error.message
    settings = _validate(good)
    if settings.webhook_url and not settings.webhook_secret:
        faults.setdefault("KABAL_WEBHOOK_SECRET", _NO_SECRET)
    return settings, faults


def load_database_url() -> URL:
    """For commands that need no other setting, and so are not stopped by a wrong one."""
    return parse_settings(read_settings("KABAL_DATABASE_URL")).database_url


def read_settings(*names: str) -> dict[str, str]:
    """Those of the named settings that are set. A misspelling of one is an error."""
    found = read_variables(lambda name: _meant_by(name) in names)
    if misspelt := min(found.keys() - names, default=None):
        raise OperatorError(f"{misspelt} is not a setting. Did you mean {_meant_by(misspelt)}?")
    return found


def wants_telegram() -> bool:
    """Whether a token is given. A botched attempt counts, so that `kabal run` can explain it."""
    try:
        return bool(read_settings(TOKEN))
    except OperatorError:
        return True


def _meant_by(name: str) -> str | None:
    """Only a near miss counts: Kubernetes, for one, sets KABAL_PORT and others of its own."""
    if not name.startswith(_PREFIX):
        return name if name == TOKEN else None
    for guess, meant in _GUESSES.items():
        if re.fullmatch(guess, name.removeprefix(_PREFIX)):
            return _PREFIX + meant
    known = [known.removeprefix(_PREFIX) for known in NAMES if known != TOKEN]
    close = get_close_matches(name.removeprefix(_PREFIX), known, n=1, cutoff=0.85)
    return _PREFIX + close[0] if close else None
