"""A mapping that can't grow without bound."""

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_MOST = 10_000


class Recent(Generic[K, V]):
    """It forgets what was put longest ago. Database threads use it too."""

    def __init__(self) -> None:
        self._values: OrderedDict[K, V] = OrderedDict()
        self._in_use = threading.Lock()

    def get(self, key: K) -> V | None:
        return self._values.get(key)

    def put(self, key: K, value: V) -> None:
        with self._in_use:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > _MOST:
                self._values.popitem(last=False)
