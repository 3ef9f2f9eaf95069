"""The C library's enums and lists, as Python values."""

from collections.abc import Callable
from itertools import count, takewhile
from typing import Any, cast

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
