"""Comparisons at the accuracy that docs/operators/README.md promises."""

from contextlib import contextmanager

import numpy as np

from support import oracles
from support.dtypes import convert, name_of, widened

TOLERANCE = 2e-6


@contextmanager
def noting(*case):
    """Tells which case of a loop has failed."""
    try:
        yield
    except Exception as error:
        error.add_note(" ".join(map(str, case)))
        raise


def as_tuple(result):
    return tuple(result) if isinstance(result, tuple | list) else (result,)


def assert_equal(actual, expected):
    """The same dtype, shape and values. NaN equals NaN, and either zero the other."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if not np.issubdtype(actual.dtype, np.integer):
        actual, expected = actual.astype(np.float64), expected.astype(np.float64)
    np.testing.assert_array_equal(actual, expected)


def assert_same_bits(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    assert actual.tobytes() == expected.tobytes()


def _assert_truncated(actual, exact, slack):
    """Where the slack spans more than two integers, or spans zero for BOOL, nothing is known."""
    below, above = (convert(exact + s, name_of(actual)) for s in (-slack, slack))
    unknown = (slack >= 0.5) | ((np.abs(exact) < slack) & (actual.dtype == bool))
    assert_equal(actual, np.where(unknown | (actual == above), actual, below))


def assert_within(actual, exact, scale, tolerance=TOLERANCE, where=True):
    """`actual` is some value within tolerance * scale of `exact`, rounded once to its dtype."""
    assert actual.shape == exact.shape
    with np.errstate(all="ignore"):
        slack = np.where(np.isfinite(exact), tolerance * scale, 0)
        if actual.dtype.kind in "biu":
            _assert_truncated(actual, exact, slack)
            return
        least, most = (widened(convert(exact + s, name_of(actual))) for s in (-slack, slack))
    values = actual.astype(np.float64)
    right = np.where(np.isnan(exact), np.isnan(values), (least <= values) & (values <= most))
    right |= np.logical_not(where)
    if not right.all():
        at = tuple(np.argwhere(~right)[0].tolist())
        raise AssertionError(
            f"{np.sum(~right)} of {right.size} values are wrong; at {at}, {values[at]} is outside"
            f" [{least[at]}, {most[at]}]"
        )


def assert_relative(actual, exact):
    assert_within(actual, exact, np.abs(exact))


def assert_mean(actual, mean, variance):
    assert_within(actual, mean, np.abs(mean) + np.sqrt(variance))


def assert_normalized(y, x, mean, variance, eps, gamma, beta):
    """`y` is (x - mean) / sqrt(variance + eps) * gamma + beta. The operands broadcast."""
    with np.errstate(all="ignore"):
        assert_within(y, *oracles.normalized(x, mean, variance, eps, gamma, beta))


def assert_same_results(actual, expected):
    """For what two calls of an operator's function return."""
    for left, right in zip(as_tuple(actual), as_tuple(expected), strict=True):
        assert_same_bits(left.astype(left.dtype.newbyteorder("=")), right)
