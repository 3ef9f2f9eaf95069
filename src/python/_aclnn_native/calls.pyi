"""Operator calls over plain arguments: built-in values, and aligned arrays of a known dtype."""

from collections.abc import Callable
from typing import Any, NewType, TypeAlias

import numpy as np
from numpy.typing import NDArray

Signature = NewType("Signature", object)
Invocation = NewType("Invocation", object)
_Outputs: TypeAlias = tuple[Any, ...]

def configure(
    dtype_codes: dict[np.dtype[Any], int],
    dtypes: dict[int, np.dtype[Any]],
    check: Callable[[int], None],
    /,
) -> None:
    """Comes before any call. `check` raises the failure that a status stands for."""

def bind(op: int, /) -> tuple[Signature, list[tuple[str, str, bool, bool]]]:
    """Also gives each parameter's name and C type, and whether it is an output and is written."""

def run(signature: Signature, inputs: tuple[object, ...], out: object, /) -> _Outputs | None:
    """Both phases on the default stream. Gives None, having done nothing, unless all is plain."""

def plan(
    signature: Signature, inputs: tuple[object, ...], out: object, formats: list[int], /
) -> tuple[Invocation, int, _Outputs]:
    """Phase 1. Also gives the workspace's size. The caller keeps the inputs alive."""

def launch(invocation: Invocation, stream: int, workspace: NDArray[np.uint8] = ..., /) -> None:
    """Phase 2."""

def relabel_bfloat16(capsule: object, /) -> bool:
    """Whether a DLPack capsule held bfloat16, which it now calls uint16."""
