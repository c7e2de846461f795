"""Keeps large tables from taking more memory than they need."""

import gc
import mmap
from functools import cache

_MOST_UNCOLLECTED = 100 << 20
_LARGEST_KEPT = 30 << 20  # bytes of a block; glibc allows no more
_allocated = 0


def make_room(size: int) -> None:
    """Call before allocating this many bytes.

    An oracle and its resumable work refer to each other, so only the collector frees a table, and
    it goes by the number of objects and not their size.
    """
    global _allocated
    if _allocated > _MOST_UNCOLLECTED:
        gc.collect()
        _allocated = 0
    _allocated += size


@cache
def keep_freed_memory() -> None:
    """Saves a run of large temporary arrays from each waiting for fresh pages.

    glibc gives a freed block back to the system unless it has already freed a larger one.
    """
    bytes(_LARGEST_KEPT)


def zeros(count: int) -> memoryview:
    """A table of integers, which takes memory only where it is written.

    numpy's own arrays ask for huge pages, which a virtual machine can be slow to supply.
    """
    try:
        return memoryview(mmap.mmap(-1, 4 * count, access=mmap.ACCESS_COPY)).cast("i")
    except OSError:
        raise MemoryError from None
