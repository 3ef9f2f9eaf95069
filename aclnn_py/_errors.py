"""The C library's failures, as exceptions."""

import re

from aclnn_py._tables import decoded
from aclnn_py.capi import lib


class AclnnError(Exception):
    """The C library refused a call. The text is its message, and `status` its code."""

    __module__ = "aclnn_py"

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


def check(status: int) -> None:
    """Raises the calling thread's latest failure, unless `status` is success."""
    if status != lib.ACL_SUCCESS:
        text = lib.aclGetRecentErrMsg()
        failures = decoded(text) if text else f"status {status}"
        # Earlier failures may have come through another binding, such as ctypes.
        raise AclnnError(re.split(r"\n(?=[Aa]cl)", failures)[-1], status)
