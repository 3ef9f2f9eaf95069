"""The one mechanism behind every operator's function."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from operator import itemgetter
from typing import Any, Generic, TypeVar, cast, overload

from _aclnn_native import calls

from aclnn_py._dtypes import DTYPE_CODES, NUMPY_DTYPES
from aclnn_py._errors import check
from aclnn_py._executor import Executor, Plan
from aclnn_py._resources import Stream
from aclnn_py._signature import Signature, python_name

Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])

calls.configure(DTYPE_CODES, NUMPY_DTYPES, check)
# Only a short cut. The tests also run with one that takes no call.
_accelerator = calls.run

# Passed as the stream, this makes an operator's function return its executor.
_PLAN_ONLY = cast(Stream, object())
_FUNCTIONS: dict[str, Callable[..., Any]] = {}


def plannable(function: Function) -> Function:
    """Makes an operator's function known to `plan`."""
    _FUNCTIONS[function.__name__] = function
    return function


def also_spelled(**spellings: str) -> Callable[[Function], Function]:
    """Lets a function take PyTorch's keywords, each for the parameter that its value names."""
    keywords = frozenset(spellings)

    def decorate(function: Function) -> Function:
        @wraps(function)
        def respelled(*args: Any, **kwargs: Any) -> Any:
            if kwargs and not keywords.isdisjoint(kwargs):
                for keyword in keywords.intersection(kwargs):
                    name = spellings[keyword]
                    if name in kwargs:
                        raise TypeError(f"{function.__name__}: give {name} or {keyword}, not both")
                    kwargs[name] = kwargs.pop(keyword)
            return function(*args, **kwargs)

        vars(respelled)["_spellings"] = spellings
        return cast(Function, respelled)

    return decorate


class Operator(Generic[Result]):
    """Calls an operator with the arguments of its C prototype, less the outputs.

    `result` is the named tuple for several outputs. `function` is the name for messages, if the
    operator is another function's scalar form.
    """

    def __init__(
        self,
        c_name: str,
        result: type[Result] | None = None,
        promotes: bool = False,
        function: str = "",
    ) -> None:
        self._signature = Signature(c_name, function or python_name(c_name), promotes)
        self._op = self._signature.op
        self._make_result: Callable[[tuple[Any, ...]], Any] = (
            partial(tuple.__new__, cast(Any, result)) if result else itemgetter(0)
        )

    def call(self, inputs: tuple[object, ...], out: object, stream: Stream | None) -> Result:
        result: Result
        if stream is None and (outputs := _accelerator(self._op, inputs, out)) is not None:
            result = self._make_result(outputs)
        elif stream is _PLAN_ONLY:
            result = cast(Result, self._plan(inputs, out))
        else:
            result = self._plan(inputs, out).run(stream=stream)
        return result

    def _given_outputs(self, out: object) -> tuple[object, ...]:
        count = len(self._signature.outputs)
        if out is None:
            return (None,) * count
        if count == 1 and not (isinstance(out, tuple) and len(out) == 1):
            return (out,)
        if not isinstance(out, tuple | list) or len(out) != count:
            raise TypeError(
                f"{self._signature.name}: out must be a tuple of {count} entries, each an array"
                " or None"
            )
        return tuple(out)

    def _plan(self, inputs: tuple[object, ...], out: object) -> Executor[Result]:
        arguments, outputs = iter(inputs), iter(self._given_outputs(out))
        parameters = self._signature.parameters
        values = [next(outputs if parameter.is_output else arguments) for parameter in parameters]
        return Executor(Plan(self._signature, values), self._make_result)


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
