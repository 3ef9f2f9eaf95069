"""An array with a format tag."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from numpy.typing import ArrayLike

from aclnn_py._arrays import Array, as_array, is_only_numbers
from aclnn_py._dtypes import FLOAT32
from aclnn_py._resources import Resource
from aclnn_py._tables import FORMATS


class _SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> Any: ...


class Tensor(Resource[tuple[Array, object]]):
    """An array and a format tag, such as "NCHW", for wherever an operator takes an array.

    It shares the array's memory. Without a format, it gets the tag that a plain array would.
    """

    def __init__(self, array: ArrayLike | _SupportsDLPack, format: str | None = None) -> None:
        if format is not None and format not in FORMATS:
            raise ValueError(f"Tensor: format is {format!r}, but must be in {', '.join(FORMATS)}")
        content = as_array("Tensor: array", array, FLOAT32)
        # With it goes what a write must reach. Of mere numbers, that is the new array.
        super().__init__((content, content if is_only_numbers(array) else array))
        self._format = format

    @property
    def array(self) -> Array:
        return self._content()[0]

    @property
    def format(self) -> str | None:
        return self._format


TensorLike: TypeAlias = ArrayLike | Tensor | _SupportsDLPack
Outputs: TypeAlias = Sequence[TensorLike | None]
