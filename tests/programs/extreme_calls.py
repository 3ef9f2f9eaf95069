"""Plans every operator with each extent, stride, rank and attribute at its extremes, under a cap
on memory. Prints how many calls were accepted, and how many refused with a message."""

import contextlib
import resource
from collections import Counter
from pathlib import Path

import numpy as np

from aclnn_py import AclnnError
from support import raw, samples

EXTREMES = (-(2**63), -1, 2**31, 2**32 + 1, 2**61, 2**63 - 1)
HEADROOM = 256 * 2**20


def with_each_extreme(values):
    for extreme in EXTREMES:
        yield [extreme] * len(values)
        yield from ([*values[:i], extreme, *values[i + 1 :]] for i in range(len(values)))


def extreme_forms(value):
    match value:
        case raw.Spec():
            yield from (value.but(shape=shape) for shape in with_each_extreme(value.shape))
            yield from (value.but(strides=strides) for strides in with_each_extreme(value.shape))
            yield from (value.but(offset=offset) for offset in EXTREMES)
            yield from (value.but(shape=(extent,) * 25) for extent in (1, 8))
        case raw.Tensors():
            for i, member in enumerate(value):
                for form in extreme_forms(member):
                    yield raw.Tensors([*value[:i], form, *value[i + 1 :]])
                    yield raw.Tensors([form] * len(value))
        case raw.Scalar():
            yield from (raw.Scalar(extreme, "INT64") for extreme in EXTREMES)
        case bool() | [bool() | np.ndarray(), *_]:
            pass
        case int():
            yield from EXTREMES
        case list():
            yield from with_each_extreme(value)
            yield [1] * 1000


def plan_in_c(name):
    for key, value in samples.arguments(name).items():
        for form in extreme_forms(value):
            with contextlib.suppress(OverflowError):  # the parameter has fewer bits
                call = raw.Call(name, samples.arguments(name, **{key: form}))
                assert bool(call.status) == call.message.startswith(f"{name}: ")
                yield "refused" if call.status else "accepted"


def run_in_python(name):
    function, keywords = samples.python_call(np.random.default_rng(0), name)
    for key, value in keywords.items():
        for form in extreme_forms(value):
            try:
                function(**keywords | {key: form})
                yield "accepted"
            except (AclnnError, MemoryError, OverflowError):  # the last, for a narrower parameter
                yield "refused"


in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + HEADROOM,) * 2)
outcomes = Counter()
for operator in samples.OPERATORS:
    planned = Counter(plan_in_c(operator))
    assert planned["refused"], f"{operator} takes a rank of 25 and extents that overflow"
    outcomes.update(planned)
    outcomes.update(run_in_python(operator))
print(outcomes["accepted"], outcomes["refused"])
