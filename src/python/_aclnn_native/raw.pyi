"""The cffi module: everything that api.h declares."""

from typing import Any

ffi: Any
lib: Any
