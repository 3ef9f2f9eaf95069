"""The C API itself, through cffi: every function, type and constant of the public headers.

`lib` has the functions and constants under their C names, and `ffi` makes and reads C data.

>>> lib.aclDataTypeSize(lib.ACL_FLOAT16)
2
"""

from _aclnn_native.public import ffi, lib

__all__ = ["ffi", "lib"]
