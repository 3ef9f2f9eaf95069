"""Calls drawn by Hypothesis: valid ones, and others with a few choices spoiled."""

import os
import re
from collections import Counter

import numpy as np
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from aclnn_py import AclnnError
from aclnn_py._signature import python_name
from support import arrays, isa

EXAMPLES = int(os.environ.get("PROPERTY_EXAMPLES", "60"))
# Small enough to be valid somewhere, or so large that nothing of that size can be allocated.
WILD_INTEGERS = (0, -1, 1, 7, 300, 2**55, 2**62, 2**63 - 1, -(2**63))
SPECIAL_VALUES = (np.nan, np.inf, -np.inf, -0.0)


def _broadcast(array):
    return np.broadcast_to(array[..., :1], array.shape) if array.ndim else array


def _channels_last(array):
    return arrays.channels_last(array) if array.ndim > 2 else array


VIEWS = (np.copy, *[_channels_last] * 4, *arrays.STRIDED, *arrays.AWKWARD, _broadcast)


class RefusedError(Exception):
    """Ends an example whose call was rightly refused."""


class Draw:
    """The choices of one example. Half of the examples spoil up to three of theirs."""

    def __init__(self, data):
        self._draw = data.draw
        self._faults = data.draw(st.just(()) | st.sets(st.integers(0, 15), min_size=1, max_size=3))
        self._choices = 0
        self._rng = np.random.default_rng(data.draw(st.integers(0, 2**32)))
        self._special = self.between(0, 3) == 3
        self.spoiled = False

    def _spoils(self):
        self._choices += 1
        spoils = self._choices - 1 in self._faults
        self.spoiled |= spoils
        return spoils

    def between(self, least, most):
        return self._draw(st.integers(least, most))

    def among(self, *options):
        return self._draw(st.sampled_from(options))

    def flag(self):
        return self._draw(st.booleans())

    def attribute(self, valid):
        return self.among(*WILD_INTEGERS) if self._spoils() else valid

    def attributes(self, valid):
        return [self.attribute(each) for each in valid]

    def image_shape(self):
        """NCHW, with extents on both sides of the vectors' widths."""
        channels = self.among(1, 2, 3, 8, 17, 36)
        return self.between(1, 3), channels, self.between(1, 9), self.between(1, 40)

    def _spoiled_shape(self, shape):
        changed = [self.among(0, 1, 5)] * self.between(0, 2)
        axis = self.between(0, len(shape) - 1)
        return (*shape[:axis], *changed, *shape[axis + 1 :])

    def array(self, shape, dtype, values=None, views=VIEWS):
        """`values(rng, shape)` stands in for normal numbers with an offset and special values."""
        if self._spoils():
            if self.flag():
                shape = self._spoiled_shape(shape)
            else:
                dtype = self.among(np.float16, np.float32, np.int32, np.uint64)
        if values:
            array = np.asarray(values(self._rng, shape)).astype(dtype)
        else:
            array = np.asarray(arrays.random_array(self._rng, shape, dtype))
        if not values and arrays.is_floating(dtype):
            array += dtype(self.among(0, 0, 3, -1000))
            for value in SPECIAL_VALUES * self._special:
                array[self._rng.random(shape) < self.among(0, 0.002, 0.1)] = value
        return self.among(*views)(array) if array.ndim else array

    def call(self, function, *arguments, valid=True, **keywords):
        """Only a call that is spoiled or not `valid` may be refused, and then with a message."""
        try:
            result = function(*arguments, **keywords)
        except (AclnnError, MemoryError) as error:
            if valid and not self.spoiled:
                raise
            if isinstance(error, AclnnError):
                [name] = re.findall(r"^(aclnn\w+): \S+ \S+ \S+", str(error))
                assert python_name(name) == function.__name__
            raise RefusedError from error
        assert valid or self.spoiled, "the call was not refused"
        # The operators' own tests hold what each does with an empty tensor.
        if any(isinstance(value, np.ndarray) and not value.size for value in arguments):
            raise RefusedError
        return result


def drawn(test):
    """Makes `test(draw)` a seeded property test."""

    @seed(0)
    @settings(
        max_examples=EXAMPLES, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(st.data())
    def run_example(outcomes, data):
        with np.errstate(all="ignore"), isa.capped_at(data.draw(st.sampled_from(isa.USABLE))):
            try:
                test(Draw(data))
                outcomes["compared"] += 1
            except RefusedError:
                outcomes["refused"] += 1

    def run():
        outcomes = Counter()
        run_example(outcomes)
        assert outcomes["compared"] >= EXAMPLES / 5

    return run
