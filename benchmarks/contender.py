"""Runs each contender in a process of its own, which is stopped while it is another's turn.

So no idle thread pool spins against the contender that is being timed.
"""

import importlib
import multiprocessing
import os
import signal
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeAlias

import numpy as np

from benchmarks.case import Array, Call, Case
from benchmarks.neural.case import NeuralCase
from benchmarks.tensor.case import TensorCase

AnyCase: TypeAlias = Case | TensorCase | NeuralCase

OURS = "aclnn_py"
UNCACHED = "aclnn_py uncached"
PEERS = ("torch", "onnxruntime", "openvino")
COPY = "copy"
REFERENCE = "float64"
# The peers and yardsticks of the suites that have their own.
RIVALS = {
    "tensor": ("torch", "onnxruntime", "numpy"),
    "neural": ("torch", "onnxruntime", COPY),
    "conv": ("torch",),
}
_SOURCES = {
    OURS: ("with_aclnn", "prepare"),
    UNCACHED: ("with_aclnn", "prepare_uncached"),
    "torch": ("with_torch", "prepare"),
    "onnxruntime": ("with_onnx", "prepare_onnxruntime"),
    "openvino": ("with_onnx", "prepare_openvino"),
    "numpy": ("with_numpy", "prepare"),
    COPY: ("with_copy", "prepare"),
    REFERENCE: ("with_torch", "prepare"),
}
_SAMPLE_SIZE = 20_000
_WARM_UP_SECONDS = 0.01  # for the threads to wake, and the data to come back into the cache
_TURN_SECONDS = 0.03


def median_seconds(call: Call, budget: float) -> float:
    call()
    samples: list[float] = []
    total = 0.0
    while len(samples) < 3 or total < budget:
        start = time.perf_counter()
        call()
        samples.append(time.perf_counter() - start)
        total += samples[-1]
    return statistics.median(samples)


def _prepare(name: str, case: AnyCase, threads: int) -> tuple[Call, Array | None]:
    module, function = _SOURCES[name]
    package = type(case).__module__.removesuffix(".case")
    prepare = getattr(importlib.import_module(f"{package}.{module}"), function)
    call, output = (partial(prepare, exact=True) if name == REFERENCE else prepare)(case, threads)
    if output is None:
        return call, None
    places = np.random.default_rng(0).integers(output.size, size=_SAMPLE_SIZE)
    return call, output[np.unravel_index(places, output.shape)]


def _serve(name: str, threads: int, connection: Connection) -> None:
    """Answers a case with a sample of its result, and None with the time of the latest case."""
    call: Call = object
    while True:
        answer: object
        if case := connection.recv():
            try:
                call, answer = _prepare(name, case, threads)
            except Exception:
                if name in (OURS, UNCACHED, REFERENCE):
                    raise
                answer = NotImplemented
        else:
            median_seconds(call, _WARM_UP_SECONDS)
            answer = median_seconds(call, _TURN_SECONDS)
        connection.send(answer)


class Contender:
    """The handle of one such process."""

    def __init__(self, pid: int, connection: Connection) -> None:
        self._pid = pid
        self._connection = connection

    def _ask(self, case: AnyCase | None) -> Any:
        os.kill(self._pid, signal.SIGCONT)
        self._connection.send(case)
        answer = self._connection.recv()
        os.kill(self._pid, signal.SIGSTOP)
        return answer

    def prepare(self, case: AnyCase) -> Any:
        """The same elements of every contender's result, or None from a yardstick.

        A peer that lacks the operator or the dtype gives NotImplemented.
        """
        return self._ask(case)

    def take_turn(self) -> float:
        """The median seconds of a call."""
        return float(self._ask(None))


@contextmanager
def started(name: str, threads: int) -> Iterator[Contender]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(name, threads, theirs))
    process.start()
    theirs.close()
    try:
        assert process.pid is not None
        yield Contender(process.pid, ours)
    finally:
        process.kill()
        process.join()
