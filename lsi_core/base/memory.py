"""Refuse work that cannot fit, before it starts."""

import math
import os
import sys

from lsi_core.base.errors import LimitError

# WebAssembly ends at 4 GiB, which also holds Python, the texts and the previous model.
BROWSER_BYTES = 3 << 30


def memory_ceiling() -> float:
    """The most bytes that one step could get, as far as the platform tells."""
    if sys.platform == "emscripten":
        return BROWSER_BYTES
    if sys.platform == "win32":
        return math.inf
    import resource

    physical = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    cap = resource.getrlimit(resource.RLIMIT_AS)[0]
    return physical if cap == resource.RLIM_INFINITY else min(physical, cap)


def require_memory(needed: int, work: str, remedy: str, option: str) -> None:
    if needed > (ceiling := memory_ceiling()):
        message = (
            f"{work} would take about {needed / 2**30:.1f} GB of memory, "
            f"and at most {ceiling / 2**30:.1f} GB can be had here. {remedy}"
        )
        raise LimitError(message, option=option)
