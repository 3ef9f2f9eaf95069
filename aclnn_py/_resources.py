"""What a launch runs on and in: streams and workspaces."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Generic, Self, TypeVar

import numpy as np
from _aclnn_native import raw
from numpy.typing import NDArray

from aclnn_py import _attributes
from aclnn_py._errors import check
from aclnn_py.capi import ffi, lib

Content = TypeVar("Content")


class Resource(Generic[Content]):
    """Closing only drops a reference, so work in progress on another thread stays safe."""

    def __init__(self, content: Content) -> None:
        self.__content: Content | None = content

    def _content(self) -> Content:
        content = self.__content
        if content is None:
            raise ValueError(f"this {type(self).__name__} is closed")
        return content

    def close(self) -> None:
        """Releases what this holds. Garbage collection does the same."""
        self.__content = None

    def __enter__(self) -> Self:
        self._content()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Workspace(Resource[NDArray[np.uint8]]):
    """Scratch memory of `size` bytes, for any executor that needs no more."""

    def __init__(self, size: int) -> None:
        self._size = _attributes.integer("Workspace: size", size)
        if self._size < 0:
            raise ValueError(f"Workspace: size is {size}, but must not be negative")
        super().__init__(np.empty(self._size, np.uint8))
        self._in_use = threading.Lock()

    @property
    def size(self) -> int:
        return self._size


@cache
def _default_context() -> Any:
    context = ffi.new("aclrtContext *")
    check(lib.aclrtSetDevice(0))
    check(lib.aclrtGetCurrentContext(context))
    return context[0]


@contextmanager
def on_device() -> Iterator[None]:
    """Streams belong to device 0's default context. A thread that has another gets it back."""
    previous = raw.lib.aclnnLitePrivateCurrentContext()
    check(lib.aclrtSetCurrentContext(_default_context()))
    try:
        yield
    finally:
        if previous:
            check(lib.aclrtSetCurrentContext(previous))


def _destroy_stream(handle: Any) -> None:
    raw.lib.aclnnLitePrivateExcuseStreams(-1)
    with on_device():
        check(lib.aclrtDestroyStream(handle))


class StreamHandle:
    """Owns an aclrtStream."""

    def __init__(self) -> None:
        created = ffi.new("aclrtStream *")
        with on_device():
            check(lib.aclrtCreateStream(created))
        self.pointer = created[0]
        # An atexit hook may still use it, so it is left alive at exit, and is no leak then.
        weakref.finalize(self, _destroy_stream, self.pointer).atexit = False
        raw.lib.aclnnLitePrivateExcuseStreams(1)


class Stream(Resource[StreamHandle]):
    """A CANN stream, which any thread may use. Work on it is done by the time a launch returns."""

    def __init__(self) -> None:
        super().__init__(StreamHandle())

    def synchronize(self) -> None:
        """Waits for the stream's work."""
        handle = self._content()
        with on_device():
            check(lib.aclrtSynchronizeStream(handle.pointer))
