"""What cffi cannot do, or not quickly: memory for arrays, and a short cut for plain calls."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

def configure(
    dtype_codes: dict[np.dtype[Any], int],
    dtypes: dict[int, np.dtype[Any]],
    check: Callable[[int], None],
    /,
) -> None:
    """Comes before any call. `check` raises the failure that a status stands for."""

def run(op: int, inputs: tuple[object, ...], out: object, /) -> tuple[Any, ...] | None:
    """Both phases on the default stream. Gives None, having done nothing, unless all is plain."""

def empty(layout_address: int, /) -> NDArray[Any]:
    """A new array for an OutputLayout. A large one reuses the pages of one that was freed."""

def scratch(size: int, /) -> NDArray[np.uint8]:
    """The same, for a workspace."""

def keep_blocks(enabled: bool, /) -> None:
    """Whether those two reuse pages. Turning it off frees the ones that are kept."""

def relabel_bfloat16(capsule: object, /) -> bool:
    """Whether a DLPack capsule held bfloat16, which it now calls uint16."""
