"""The C library's enums and lists, as Python values."""

from collections.abc import Callable
from itertools import count, takewhile
from typing import Any, cast

import ml_dtypes
import numpy as np
from _aclnn_native.raw import ffi, lib


def decoded(c_string: Any) -> str:
    return cast(bytes, ffi.string(c_string)).decode(errors="replace")


def names(name_at: Callable[[int], Any]) -> list[str]:
    """What a C function gives for 0, 1, 2 and so on, until it gives null."""
    return [decoded(name) for name in takewhile(bool, map(name_at, count()))]


def _members(enum: str) -> dict[str, int]:
    members: dict[str, int] = ffi.typeof(enum).relements
    return {
        name.removeprefix("ACL_").removeprefix("FORMAT_"): code
        for name, code in sorted(members.items(), key=lambda member: member[1])
        if code >= 0
    }


OPERATORS = names(lib.aclnnLitePrivateOperatorName)
GRAPH_TYPES = names(lib.aclnnLitePrivateGraphTypeName)
FAMILIES = names(lib.aclnnLitePrivateFamilyName)
DATA_TYPES = _members("aclDataType")
FORMATS = _members("aclFormat")

# Dtypes that no operator takes are here too, so that the library refuses them in its own words.
NUMPY_DTYPES: dict[int, np.dtype[Any]] = {
    lib.ACL_BOOL: np.dtype(np.bool_),
    lib.ACL_INT4: np.dtype(ml_dtypes.int4),
    lib.ACL_INT8: np.dtype(np.int8),
    lib.ACL_INT16: np.dtype(np.int16),
    lib.ACL_INT32: np.dtype(np.int32),
    lib.ACL_INT64: np.dtype(np.int64),
    lib.ACL_UINT8: np.dtype(np.uint8),
    lib.ACL_UINT16: np.dtype(np.uint16),
    lib.ACL_UINT32: np.dtype(np.uint32),
    lib.ACL_UINT64: np.dtype(np.uint64),
    lib.ACL_FLOAT8_E4M3FN: np.dtype(ml_dtypes.float8_e4m3fn),
    lib.ACL_FLOAT8_E5M2: np.dtype(ml_dtypes.float8_e5m2),
    lib.ACL_BF16: np.dtype(ml_dtypes.bfloat16),
    lib.ACL_FLOAT16: np.dtype(np.float16),
    lib.ACL_FLOAT: np.dtype(np.float32),
    lib.ACL_DOUBLE: np.dtype(np.float64),
    lib.ACL_COMPLEX64: np.dtype(np.complex64),
    lib.ACL_COMPLEX128: np.dtype(np.complex128),
}
DTYPE_CODES = {dtype: code for code, dtype in NUMPY_DTYPES.items()}
