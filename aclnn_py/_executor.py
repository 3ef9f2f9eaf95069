"""A planned call: both phases of an operator, through cffi."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any, Generic, TypeVar

from _aclnn_native import calls, raw

from aclnn_py._arguments import Arguments
from aclnn_py._arrays import Array
from aclnn_py._errors import check
from aclnn_py._resources import Resource, Stream, Workspace, on_device
from aclnn_py._signature import Signature
from aclnn_py.capi import ffi, lib

Result = TypeVar("Result", covariant=True)
_NOTHING = nullcontext()


class Plan:
    """Phase 1, for any number of launches. `values` has an entry for each parameter."""

    def __init__(self, signature: Signature, values: Sequence[object]) -> None:
        self._arguments = Arguments(signature, values)
        self._phase_2 = getattr(lib, signature.c_name)
        if raw.lib.aclnnLitePrivateChecking():
            self._phase_2 = partial(raw.lib.aclnnLitePrivateLaunch, signature.op)
        phase_1 = getattr(lib, f"{signature.c_name}GetWorkspaceSize")
        size, executor = ffi.new("uint64_t *"), ffi.new("aclOpExecutor **")
        check(phase_1(*self._arguments.c_values, size, executor))
        self._executor = ffi.gc(executor[0], lib.aclDestroyAclOpExecutor)
        check(lib.aclSetAclOpExecutorRepeatable(self._executor))
        self.workspace_size: int = size[0]
        self.outputs = self._arguments.results()
        self._skipped_outputs = self._arguments.skipped_outputs(self._executor)

    def launch(self, workspace: Array | None, stream: Any) -> None:
        if workspace is None and self.workspace_size:
            workspace = calls.scratch(self.workspace_size)
        memory = b"" if workspace is None else workspace.data
        self._arguments.copy_in()
        check(self._phase_2(ffi.from_buffer(memory), len(memory), self._executor, stream))
        for array in self._skipped_outputs:
            array[...] = 0
        self._arguments.copy_out()


def _require(name: str, value: object, kind: type) -> None:
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"{name} is {value!r}, but must be an aclnn_py.{kind.__name__} or None")


class Executor(Resource[Plan], Generic[Result]):
    """What `plan` returns. It keeps the call's arrays alive, and reads them anew on each run."""

    def __init__(self, plan: Plan, make_result: Callable[[tuple[Any, ...]], Result]) -> None:
        super().__init__(plan)
        self._make_result = make_result

    @property
    def workspace_size(self) -> int:
        """The bytes of scratch that a run needs."""
        return self._content().workspace_size

    @property
    def outputs(self) -> tuple[Any, ...]:
        """The arrays that every run overwrites: a tuple even of one, and named if of several."""
        outputs = self._content().outputs
        result = self._make_result(outputs)
        return result if isinstance(result, tuple) else outputs

    def run(self, workspace: Workspace | None = None, stream: Stream | None = None) -> Result:
        """Phase 2. Returns what the operator's function would. Allocates a missing workspace."""
        _require("workspace", workspace, Workspace)
        _require("stream", stream, Stream)
        plan = self._content()
        handle = stream._content() if stream else None
        with on_device() if handle else _NOTHING, workspace._in_use if workspace else _NOTHING:
            scratch = workspace._content() if workspace else None
            plan.launch(scratch, handle.pointer if handle else ffi.NULL)
        return self._make_result(plan.outputs)
