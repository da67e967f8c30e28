"""The CPU time of a call, and of the blank PNG that frames are measured against."""

import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from io import BytesIO

from PIL import Image


def median_cpu_ms(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append((time.process_time() - start) * 1000)
    return statistics.median(times)


@contextmanager
def blank_png_timer() -> Iterator[Callable[[int], float]]:
    """Gives the median milliseconds of that many saves, in a process that has drawn nothing.

    On some processors Pillow's PNG writer runs four times slower once ISA-L has been called in
    the same process, which would flatter every ratio.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as clean:
        yield lambda repeats: clean.submit(_blank_png_ms, repeats).result()


def _blank_png_ms(repeats: int) -> float:
    blank = Image.new("P", (1024, 1024))
    blank.putpalette(bytes(range(256)) * 3)
    # Level 1 is Pillow's quickest.
    return median_cpu_ms(lambda: blank.save(BytesIO(), "PNG", compress_level=1), repeats)
