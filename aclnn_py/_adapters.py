"""What a few operators' functions work out before they call C. The catalogue's rows name these."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, SupportsIndex, cast

import numpy as np
from numpy.typing import DTypeLike

from aclnn_py._arrays import Array, as_array, is_plain_data
from aclnn_py._attributes import Ints, Number, integer
from aclnn_py._dtypes import FLOAT32, native
from aclnn_py._tensor import Tensor, TensorLike

_GREATEST = {
    "float16": float.fromhex("0x1.ffcp15"),
    "bfloat16": float.fromhex("0x1.fep127"),
    "float32": float.fromhex("0x1.fffffep127"),
}


def _array(label: str, value: TensorLike, *, promotes: bool = False) -> Array:
    return value.array if isinstance(value, Tensor) else as_array(label, value, FLOAT32, promotes)


def pair(value: Ints) -> Ints:
    """For the arrays in which the library does not let one entry serve both axes."""
    if isinstance(value, tuple | list) or np.ndim(cast(Any, value)) or isinstance(value, Iterator):
        return value
    return (cast(SupportsIndex, value),) * 2


def writable(label: str, value: TensorLike | None) -> Array | None:
    """For an input that the prototype lets be written, in a mode that only reads it."""
    if value is None:
        return None
    array = _array(label, value)
    return array if array.flags.writeable else array.copy()


def group_norm_extents(x: TensorLike) -> tuple[TensorLike, int, int, int]:
    """`x`, and its N, C and HxW."""
    array = _array("group_norm: x", x)
    # With fewer than two axes, the library refuses the rank before it compares these.
    samples, channels, *rest = (*array.shape, 1, 1)
    return _kept(x, array), samples, channels, math.prod(rest)


def _kept(value: TensorLike, array: Array) -> TensorLike:
    """The array that `value` was read as, unless that would lose its tag."""
    return value if isinstance(value, Tensor) else array


def result_dtype(
    function: str, x: TensorLike, dtype: DTypeLike | None, out: Any, for_integers: DTypeLike
) -> tuple[TensorLike, DTypeLike]:
    """`x`, and `dtype` or PyTorch's default for it."""
    if dtype is not None:
        return x, dtype
    out = out[0] if isinstance(out, tuple) and len(out) == 1 else out
    if out is not None:
        given = _array(f"{function}: out", out).dtype
        return x, FLOAT32 if given.kind in "OSU" else given  # `out` is then refused by name
    array = _array(f"{function}: x", x, promotes=True)
    # The library refuses anything else for what it is.
    is_float = array.dtype.kind == "f" or array.dtype.name == "bfloat16"
    return _kept(x, array), array.dtype if is_float else for_integers


def replacements(
    x: TensorLike, nan: float | None, posinf: float | None, neginf: float | None
) -> tuple[TensorLike, float, float, float]:
    """By default, the infinities become the dtype's finite limits."""
    array = _array("nan_to_num: x", x, promotes=True)
    most = _GREATEST.get(array.dtype.name, _GREATEST["float32"])
    return (
        _kept(x, array),
        0.0 if nan is None else nan,
        most if posinf is None else posinf,
        -most if neginf is None else neginf,
    )


def repeated_size(x: TensorLike, repeats: Any, dim: int | None, given: int | None) -> int:
    """The result's extent. For arguments that the library will refuse, any number serves."""
    if given is not None:
        return given
    shape = _array("repeat_interleave: x", x).shape
    if dim is not None:
        axis = integer("repeat_interleave: dim", dim)
        shape = (shape[axis],) if -len(shape) <= axis < len(shape) else ()
    counts = _array("repeat_interleave: repeats", repeats, promotes=True)
    if counts.dtype.kind not in "iu":
        return 0
    total = sum(counts[counts > 0].tolist())
    return int(min(total * (math.prod(shape) if counts.size == 1 else 1), 2**63 - 1))


def foreach_operands(
    x: Sequence[TensorLike], scalar: TensorLike, out: Sequence[TensorLike] | None
) -> tuple[Sequence[TensorLike], TensorLike, Sequence[TensorLike]]:
    """A Python number gets the dtype that the library asks for, and `out` is like `x`."""
    members = list(x) if isinstance(x, Iterable) else []
    arrays = [_array("foreach_mul_scalar: x", each, promotes=True) for each in members]
    if arrays and type(scalar) in (int, float):
        dtype = arrays[0].dtype
        # A fraction beside integers stays as it is, to be refused.
        if dtype.kind != "i" or type(scalar) is int:
            scalar = np.array(scalar, FLOAT32 if dtype.name == "bfloat16" else dtype)
    if out is None:
        out = [np.empty(array.shape, native(array.dtype)) for array in arrays]
    elif isinstance(out, tuple):
        out = list(out)  # a tuple would stand for several outputs
    return list(map(_kept, members, arrays)) if arrays else x, scalar, out


def fill_value(x: TensorLike, value: Number) -> Number:
    """CANN pairs the wider unsigned dtypes only with themselves, but Python's integers suit any."""
    if type(value) not in (bool, int) or not -(2**63) <= cast(int, value) < 2**64:
        return value
    dtype = _array("inplace_fill_scalar: x", x).dtype
    if dtype.kind != "u" and cast(int, value) < 2**63:
        return value
    return cast(Number, np.array(value).astype(dtype)[()])


def attention_extents(query: TensorLike, key: TensorLike, layout: str) -> tuple[int, int, float]:
    """The heads of each, and PyTorch's default scale."""
    # The library refuses another rank or layout before it looks at these.
    queries, keys = (
        (*_array(f"fused_infer_attention_score_v2: {name}", value).shape, 1, 1, 1, 1)
        for name, value in (("query", query), ("key", key))
    )
    axis = 2 if isinstance(layout, str) and layout == "BSND" else 1
    return queries[axis], keys[axis], max(queries[3], 1) ** -0.5


def quantized(weight: TensorLike) -> TensorLike:
    """NumPy gives each int4 a byte where CANN packs two, so those go as int8. So do lists."""
    array = _array("weight_quant_batch_matmul_v2: weight", weight, promotes=True)
    is_list = is_plain_data(weight) and np.array_equal(array, array.astype(np.int8))
    return array.astype(np.int8) if is_list or array.dtype.name == "int4" else weight


def for_each_axis(images: TensorLike, *values: Ints) -> tuple[Any, ...]:
    """The images, and each of the values with an entry for each spatial axis."""
    array = _array("convolution: input", images)
    return _kept(images, array), *(pair(each) if array.ndim == 4 else each for each in values)
