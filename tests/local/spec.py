"""Checks requests, results and updates against the machine-readable Bot API specification."""

import functools
import json
import re
from pathlib import Path
from typing import Any

from bot.local import Upload

PATH = Path(__file__).resolve().parents[3] / "shared" / "telegram" / "bot-api.json"
available = PATH.is_file()

PRIMITIVES = {"Integer": (int,), "Float": (int, float), "String": (str,), "Boolean": (bool,)}
# The specification gives a variant's tag only in prose.
_CONSTANT = re.compile(r'(?:, must be (\w+)|always "(\w+)")\.?$')


class SpecError(AssertionError):
    """Says where a value departs from the specification."""


def check_request(method: str, params: dict[str, Any]) -> None:
    if method not in _spec()["methods"]:
        raise SpecError(f"{method}: no such method")
    _check_fields(params, _spec()["methods"][method], method)


def check_result(method: str, result: Any) -> None:
    _check_any(result, _spec()["methods"][method]["returns"], f"{method}()")


def check_update(update: dict[str, Any]) -> None:
    _check(update, "Update", "update")


@functools.cache
def _spec() -> dict[str, Any]:
    return json.loads(PATH.read_text(encoding="utf-8"))


def _check_fields(value: dict[str, Any], definition: dict[str, Any], where: str) -> None:
    fields = {field["name"]: field for field in definition.get("fields", [])}
    if unknown := value.keys() - fields.keys():
        raise SpecError(f"{where}: unknown field {min(unknown)}")
    for name, field in fields.items():
        if name in value:
            _check_field(value[name], field, f"{where}.{name}")
        elif field["required"]:
            raise SpecError(f"{where}: missing field {name}")


def _check_field(value: Any, field: dict[str, Any], where: str) -> None:
    # The log holds the upload itself where the request said attach://name.
    if isinstance(value, Upload) and "attach://" in field["description"]:
        return
    _check_any(value, field["types"], where)
    constant = field["types"] == ["String"] and _CONSTANT.search(field["description"])
    if constant and value != (expected := constant[1] or constant[2]):
        raise SpecError(f"{where}: {value!r} is not {expected!r}")


def _check_any(value: Any, types: list[str], where: str) -> None:
    complaints = []
    for name in types:
        try:
            return _check(value, name, where)
        except SpecError as error:
            complaints.append(str(error))
    raise SpecError("; or ".join(dict.fromkeys(complaints)))


def _check(value: Any, name: str, where: str) -> None:
    if name.startswith("Array of "):
        _expect(value, (list,), name, where)
        for index, item in enumerate(value):
            _check(item, name.removeprefix("Array of "), f"{where}[{index}]")
    elif name in PRIMITIVES:
        _expect(value, PRIMITIVES[name], name, where)
    elif name == "InputFile":
        _expect(value, (Upload,), name, where)
    elif subtypes := _spec()["types"][name].get("subtypes"):
        _check_any(value, subtypes, where)
    else:
        _expect(value, (dict,), name, where)
        _check_fields(value, _spec()["types"][name], where)


def _expect(value: Any, kinds: tuple[type, ...], name: str, where: str) -> None:
    if type(value) not in kinds:
        raise SpecError(f"{where}: {value!r} is not {name}")
