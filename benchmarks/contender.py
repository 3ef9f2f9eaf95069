"""Runs one contender, in a process of its own so that no idle thread pool spins against another."""

import importlib
import pickle
import statistics
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from benchmarks.case import Array, Call, Case
from benchmarks.neural.case import NeuralCase
from benchmarks.tensor.case import TensorCase

AnyCase: TypeAlias = Case | TensorCase | NeuralCase

OURS = "aclnn_py"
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
    "torch": ("with_torch", "prepare"),
    "onnxruntime": ("with_onnx", "prepare_onnxruntime"),
    "openvino": ("with_onnx", "prepare_openvino"),
    "numpy": ("with_numpy", "prepare"),
    COPY: ("with_copy", "prepare"),
    REFERENCE: ("with_torch", "prepare"),
}
_SAMPLE_SIZE = 20_000
_WARM_UP_SECONDS = 0.5  # a process's first calls are slow


class Assignment(NamedTuple):
    contender: str
    cases: Sequence[AnyCase]
    threads: int
    # The same elements of each reference output. None asks for them, instead of for times.
    samples: dict[AnyCase, Array] | None


class Outcome(NamedTuple):
    seconds: float | None  # None if the contender is wrong
    error: float  # the largest difference from the reference


def _sample(output: Array) -> Array:
    places = np.random.default_rng(0).integers(output.size, size=_SAMPLE_SIZE)
    return output[np.unravel_index(places, output.shape)].astype(np.float64)


def median_seconds(call: Call, budget: float = 0.08) -> float:
    call()
    samples: list[float] = []
    total = 0.0
    while len(samples) < 3 or total < budget:
        start = time.perf_counter()
        call()
        samples.append(time.perf_counter() - start)
        total += samples[-1]
    return statistics.median(samples)


def _judge(case: AnyCase, call: Call, output: Array | None, expected: Array) -> Outcome:
    error = 0.0 if output is None else float(np.abs(_sample(output) - expected).max())
    tolerance = (1e-2 if case.dtype == "float16" else 1e-3) * np.abs(expected).max()
    if output is not None and output.dtype.kind in "iu":
        tolerance = 0
    return Outcome(median_seconds(call) if error <= tolerance else None, error)


def carry_out(assignment: Assignment) -> dict[AnyCase, Array | Outcome]:
    name = assignment.contender
    module, function = _SOURCES[name]
    package = type(assignment.cases[0]).__module__.removesuffix(".case")
    prepare = getattr(importlib.import_module(f"{package}.{module}"), function)
    prepare = partial(prepare, exact=True) if name == REFERENCE else prepare
    results: dict[AnyCase, Array | Outcome] = {}
    for number, case in enumerate(assignment.cases, 1):
        if sys.stderr.isatty():
            print(f"\r  {number}/{len(assignment.cases)}", end="", file=sys.stderr)
        try:
            call, output = prepare(case, assignment.threads)
        except Exception:
            # A peer that lacks the operator or the dtype sits the case out.
            if name in (OURS, REFERENCE):
                raise
            continue
        if assignment.samples is None:
            results[case] = _sample(output)
        else:
            if not results:
                median_seconds(call, _WARM_UP_SECONDS)
            results[case] = _judge(case, call, output, assignment.samples[case])
    print("\r" if sys.stderr.isatty() else "", end="", file=sys.stderr)
    return results


def main() -> None:
    """The file holds the assignment, and then its results."""
    path = Path(sys.argv[1])
    path.write_bytes(pickle.dumps(carry_out(pickle.loads(path.read_bytes()))))
