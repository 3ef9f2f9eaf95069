"""The state of the process that a test runs in."""

import resource
from pathlib import Path

from aclnn_py import _operator


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


def disable_accelerator():
    """From now on, every call goes through cffi."""
    _operator._accelerator = lambda *call: None
