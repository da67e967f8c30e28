"""A process of the pool: pickled calls in on standard input, their outcomes out."""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

MEMORY_LIMIT = 200 * 2**20
HEADER = struct.Struct("!Q")
"""The length of the pickle that follows."""

_NICENESS = 10


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return HEADER.pack(len(data)) + data


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_resources()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not end up among the answers.
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    with suppress(BrokenPipeError, MemoryError):
        while True:
            answers.write(_answer(calls.get()))
            answers.flush()
    os._exit(1)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError):
            os.nice(_NICENESS)
        # Refused where a lower limit is already set. The search also bounds its own memory.
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))


def _listen(pipe: BinaryIO, calls: queue.SimpleQueue[bytes]) -> None:
    """However the parent dies, its end of the pipe closes. This thread sees that mid-search too."""
    try:
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            calls.put(pipe.read(HEADER.unpack(header)[0]))
    finally:
        os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, args, kwargs = pickle.loads(call)
        return framed((function(*args, **kwargs), None))
    except MemoryError:
        raise
    except Exception as error:
        return framed((None, error))


if __name__ == "__main__":
    main()
