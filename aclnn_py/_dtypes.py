"""NumPy's dtypes, and CANN's codes for them."""

from functools import cache
from typing import Any

import numpy as np

from aclnn_py.capi import lib

FLOAT32 = np.dtype(np.float32)

# Dtypes that no operator takes are here too, so that the library refuses them in its own words.
NUMPY_DTYPES: dict[int, np.dtype[Any]] = {
    lib.ACL_BOOL: np.dtype(np.bool_),
    lib.ACL_INT8: np.dtype(np.int8),
    lib.ACL_INT16: np.dtype(np.int16),
    lib.ACL_INT32: np.dtype(np.int32),
    lib.ACL_INT64: np.dtype(np.int64),
    lib.ACL_UINT8: np.dtype(np.uint8),
    lib.ACL_UINT16: np.dtype(np.uint16),
    lib.ACL_UINT32: np.dtype(np.uint32),
    lib.ACL_UINT64: np.dtype(np.uint64),
    lib.ACL_FLOAT16: np.dtype(np.float16),
    lib.ACL_FLOAT: FLOAT32,
    lib.ACL_DOUBLE: np.dtype(np.float64),
    lib.ACL_COMPLEX64: np.dtype(np.complex64),
    lib.ACL_COMPLEX128: np.dtype(np.complex128),
}
DTYPE_CODES = {dtype: code for code, dtype in NUMPY_DTYPES.items()}

# ml_dtypes can take a second to import, so these join the tables when a call first has one.
_ML_DTYPE_CODES = {
    "int4": lib.ACL_INT4,
    "float8_e4m3fn": lib.ACL_FLOAT8_E4M3FN,
    "float8_e5m2": lib.ACL_FLOAT8_E5M2,
    "bfloat16": lib.ACL_BF16,
}


@cache
def add_ml_dtypes() -> None:
    import ml_dtypes

    for name, code in _ML_DTYPE_CODES.items():
        NUMPY_DTYPES[code] = dtype = np.dtype(getattr(ml_dtypes, name))
        DTYPE_CODES[dtype] = code


def as_dtype(value: Any) -> np.dtype[Any]:
    """As `numpy.dtype`, which knows the name "bfloat16" only once ml_dtypes is imported."""
    if isinstance(value, str) and value in _ML_DTYPE_CODES:
        add_ml_dtypes()
    dtype: np.dtype[Any] = np.dtype(value)
    return dtype


def native(dtype: np.dtype[Any]) -> np.dtype[Any]:
    """The dtype in this machine's byte order."""
    return dtype if dtype.isnative else dtype.newbyteorder()


def has_code(dtype: np.dtype[Any]) -> bool:
    """Whether CANN has the dtype, in either byte order."""
    if native(dtype) not in DTYPE_CODES:
        add_ml_dtypes()
    return native(dtype) in DTYPE_CODES
