"""What applies to the whole process."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from _aclnn_native import calls
from _aclnn_native.raw import lib

from aclnn_py import _attributes
from aclnn_py._errors import check
from aclnn_py._tables import decoded

__version__ = decoded(lib.aclnnLiteVersion())


def set_num_threads(n: int) -> None:
    """Sets the most threads that one call uses, the caller included: 1 to 1024."""
    check(lib.aclnnLiteSetNumThreads(_attributes.integer("set_num_threads: n", n, bits=32)))


def get_num_threads() -> int:
    """The most threads that one call uses."""
    return int(lib.aclnnLiteGetNumThreads())


def set_output_cache(enabled: bool) -> None:
    """Sets whether the memory of freed results and workspaces is kept for later calls.

    It is at first. Turning it off frees what is kept.
    """
    calls.keep_blocks(_attributes.flag("set_output_cache: enabled", enabled))


def finding_count() -> int:
    """How many findings checking mode has made in this process."""
    return int(lib.aclnnLiteGetFindingCount())


# What each open block of `soc` selected, in the order of entry, after what was selected before all.
_selections: dict[object, Any] = {}
_selecting = threading.RLock()
os.register_at_fork(
    before=_selecting.acquire, after_in_parent=_selecting.release, after_in_child=_selecting.release
)


@contextmanager
def soc(name: str | None) -> Iterator[None]:
    """Applies the rules of a chip, such as "Ascend910B3", to every thread until the block ends.

    None selects no product. Of several open blocks, the last to be entered applies.
    """
    encoded, block = (_attributes.text("soc: name", name) or "").encode(), object()
    with _selecting:
        # It is read anew, since aclnnLiteSetSoc may have changed it.
        _selections[next(reversed(_selections), None)] = lib.aclnnLitePrivateSaveSoc()
        check(lib.aclnnLiteSetSoc(encoded))
        _selections[block] = lib.aclnnLitePrivateSaveSoc()
    try:
        yield
    finally:
        with _selecting:
            del _selections[block]
            lib.aclnnLitePrivateRestoreSoc(next(reversed(_selections.values())))
