"""The one mechanism behind every operator's function."""

import re
from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any, Generic, TypeVar, cast, overload

from _aclnn_native import calls

from aclnn_py._arguments import Arguments, Parameter
from aclnn_py._errors import check
from aclnn_py._executor import Executor, Plan
from aclnn_py._resources import Stream
from aclnn_py._tables import DTYPE_CODES, NUMPY_DTYPES, OPERATORS

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

calls.configure(DTYPE_CODES, NUMPY_DTYPES, check)

# Passed as the stream, this makes an operator's function return its executor.
_PLAN_ONLY = cast(Stream, object())
_FUNCTIONS: dict[str, Callable[..., Any]] = {}


def plannable(function: Function) -> Function:
    """Makes an operator's function known to `plan`."""
    _FUNCTIONS[function.__name__] = function
    return function


def python_name(c_name: str) -> str:
    """aclnnMaxPoolV3 gives max_pool_v3, meanOptional gives mean, and self gives x."""
    name = c_name.removeprefix("aclnn").removesuffix("Optional")
    return "x" if name == "self" else re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Operator(Generic[Result]):
    """Calls an operator with the arguments of its C prototype, less the outputs.

    `result` is the named tuple for several outputs.
    """

    def __init__(self, c_name: str, result: type[Result] | None = None) -> None:
        self._name = python_name(c_name)
        self._op = OPERATORS.index(c_name)
        self._signature, parameters = calls.bind(self._op)
        self._output_count = sum(is_output for _, _, is_output, _ in parameters)
        labels = iter([f"out[{i}]" for i in range(self._output_count)] if result else ["out"])
        self._parameters = [
            Parameter(
                f"{self._name}: {next(labels) if is_output else python_name(name)}",
                c_type,
                is_output,
                is_written,
            )
            for name, c_type, is_output, is_written in parameters
        ]
        self._make_result: Callable[[tuple[Any, ...]], Any] = (
            partial(tuple.__new__, cast(Any, result)) if result else itemgetter(0)
        )

    def call(self, inputs: tuple[object, ...], out: object, stream: Stream | None) -> Result:
        result: Result
        if stream is None and (outputs := calls.run(self._signature, inputs, out)):
            result = self._make_result(outputs)
        elif stream is _PLAN_ONLY:
            result = cast(Result, self._plan(inputs, out))
        else:
            result = self._plan(inputs, out).run(stream=stream)
        return result

    def _given_outputs(self, out: object) -> tuple[object, ...]:
        if out is None:
            return (None,) * self._output_count
        if self._output_count == 1 and not (isinstance(out, tuple) and len(out) == 1):
            return (out,)
        if not isinstance(out, tuple | list) or len(out) != self._output_count:
            raise TypeError(
                f"{self._name}: out must be a tuple of {self._output_count} entries, each an array"
                " or None"
            )
        return tuple(out)

    def _plan(self, inputs: tuple[object, ...], out: object) -> Executor[Result]:
        given = {False: iter(inputs), True: iter(self._given_outputs(out))}
        values = [next(given[parameter.is_output]) for parameter in self._parameters]
        arguments = Arguments(self._op, self._parameters, values)
        plain: dict[bool, tuple[object, ...]] = {False: (), True: ()}
        for parameter, value in zip(self._parameters, arguments.values, strict=True):
            plain[parameter.is_output] += (value,)
        invocation, workspace_size, outputs = calls.plan(
            self._signature, plain[False], plain[True], arguments.formats
        )
        outputs = tuple(map(arguments.original, outputs))
        return Executor(Plan(invocation, arguments, workspace_size, outputs), self._make_result)


@overload
def plan(operator: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Executor[Result]: ...
@overload
def plan(operator: str, /, *args: Any, **kwargs: Any) -> Executor[Any]: ...
def plan(operator: Callable[..., Any] | str, /, *args: Any, **kwargs: Any) -> Executor[Any]:
    """Phase 1: checks a call and allocates its outputs, but computes nothing.

    `operator` is one of this package's functions or its name, and the rest are its arguments.

    >>> with plan("max_pool", [[[1, 2], [4, 3]]], 2) as executor:
    ...     executor.run()
    array([[[4.]]], dtype=float32)
    """
    function = _FUNCTIONS.get(operator) if isinstance(operator, str) else operator
    if function is None or function not in _FUNCTIONS.values():
        raise ValueError(f"plan: operator is {operator!r}, but must be in {', '.join(_FUNCTIONS)}")
    if "stream" in kwargs:
        raise TypeError("plan: phase 1 takes no stream; give it to Executor.run")
    executor: Executor[Any] = function(*args, **kwargs, stream=_PLAN_ONLY)
    return executor
