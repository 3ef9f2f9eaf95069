"""A planned call."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Generic, NamedTuple, TypeVar

from _aclnn_native import calls

from aclnn_py._arguments import Arguments
from aclnn_py._resources import Resource, Stream, Workspace, on_device

Result = TypeVar("Result", covariant=True)


class Plan(NamedTuple):
    invocation: "calls.Invocation"
    arguments: Arguments  # keeps the inputs alive
    workspace_size: int
    outputs: tuple[Any, ...]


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
        with ExitStack() as stack:
            if handle:
                stack.enter_context(on_device())
            if workspace:
                stack.enter_context(workspace._in_use)
            scratch = [workspace._content()] if workspace else []
            plan.arguments.copy_in()
            calls.launch(plan.invocation, handle.address if handle else 0, *scratch)
            plan.arguments.copy_out()
        return self._make_result(plan.outputs)
