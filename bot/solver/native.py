"""What compiled modules need, and whether they are compiled. This module itself never is."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    # mypyc reads the import above and uses machine words. Plain Python needs no package for it.
    i64 = int

__all__ = ["core", "i64", "is_compiled"]


def is_compiled() -> bool:
    spec = find_spec("bot.solver.search")
    return not ((spec and spec.origin) or ".py").endswith((".py", ".pyc"))


def core() -> str:
    """Which core runs, in words for the host."""
    return "compiled" if is_compiled() else "pure Python"
