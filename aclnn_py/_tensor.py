"""An array with a format tag."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from numpy.typing import ArrayLike

from aclnn_py._arrays import FLOAT32, Array, as_array
from aclnn_py._resources import Resource
from aclnn_py._tables import FORMATS


class _SupportsDLPack(Protocol):
    def __dlpack_device__(self) -> Any: ...


class Tensor(Resource[Array]):
    """An array and a format tag, such as "NCHW", for wherever an operator takes an array.

    It shares the array's memory. Without a format, it gets the tag that a plain array would.
    """

    def __init__(self, array: ArrayLike | _SupportsDLPack, format: str | None = None) -> None:
        if format is not None and format not in FORMATS:
            raise ValueError(f"Tensor: format is {format!r}, but must be in {', '.join(FORMATS)}")
        super().__init__(as_array("Tensor: array", array, FLOAT32))
        self._format = format

    @property
    def array(self) -> Array:
        return self._content()

    @property
    def format(self) -> str | None:
        return self._format


TensorLike: TypeAlias = ArrayLike | Tensor | _SupportsDLPack
Outputs: TypeAlias = Sequence[TensorLike | None]
