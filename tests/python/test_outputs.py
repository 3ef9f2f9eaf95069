"""What is given as `out` gets the result, or the call raises."""

import collections

import numpy as np
import pytest

import aclnn_py
from aclnn_py import AclnnError, Tensor
from support import samples
from support.accuracy import as_tuple, assert_same_results, noting

X = np.float32([1, -2])


class SharesOnRequest:
    def __init__(self):
        self.values = np.zeros(2, np.float32)
        self.__dlpack_device__ = self.values.__dlpack_device__

    def __dlpack__(self, copy=None, **options):
        return (self.values if copy is False else self.values.copy()).__dlpack__(**options)


class NeverShares(SharesOnRequest):
    def __dlpack__(self, copy=None, **options):
        if copy is False:
            raise BufferError("this needs a copy")
        return super().__dlpack__(**options)


class ConvertsByCopy:
    def __array__(self, dtype=None, copy=None):
        return np.zeros(2, np.float32)


wrapped_or_not = pytest.mark.parametrize("wrap", [lambda value: value, Tensor], ids=["", "Tensor"])


@wrapped_or_not
def test_an_exporter_is_asked_to_share(wrap):
    out = SharesOnRequest()
    aclnn_py.neg(X, out=wrap(out))
    assert out.values.tolist() == [-1, 2]


@wrapped_or_not
@pytest.mark.parametrize("kind", [NeverShares, ConvertsByCopy, lambda: collections.deque(0 * X)])
def test_what_gives_a_copy_can_be_read_but_not_written(wrap, kind):
    assert aclnn_py.add(X, wrap(kind())).tolist() == [1, -2]
    with pytest.raises(ValueError, match="neg: out is written, but gives only a copy"):
        aclnn_py.neg(X, out=wrap(kind()))
    with pytest.raises(ValueError, match="inplace_one: x is written, but gives only a copy"):
        aclnn_py.inplace_one(wrap(kind()))


def test_numbers_can_be_written_only_inside_a_tensor():
    with pytest.raises(TypeError, match="must be an array, not a float32"):
        aclnn_py.neg(X[0], out=np.float32(0))
    vector, number = Tensor([0, 0]), Tensor(np.float32(0))
    aclnn_py.neg(X, out=vector), aclnn_py.neg(X[0], out=number)
    assert (vector.array.tolist(), number.array.item()) == ([-1, 2], -1)


def test_the_gradients_of_an_empty_batch_are_zeros_where_selected():
    empty, out = np.zeros((0, 2), np.float32), np.ones((2, 2), ">f4")
    aclnn_py.batch_norm_backward(empty, empty, output_mask=(True, False, True), out=(None, *out))
    assert out.tolist() == [[1, 1], [0, 0]]


def test_an_empty_operand_does_not_wipe_an_output_that_is_an_input():
    x = X.copy()
    assert aclnn_py.cat([x[:0], x], out=x).tolist() == [1, -2]
    assert aclnn_py.scatter(x, 0, [], x[:0], out=x).tolist() == [1, -2]


def emptied(keywords):
    """The call with one axis emptied: in one array, or in all where it has that extent."""
    arrays = {key: value for key, value in keywords.items() if isinstance(value, np.ndarray)}
    for key, array in arrays.items():
        for axis, extent in enumerate(array.shape):
            alike = [k for k, other in arrays.items() if other.shape[axis : axis + 1] == (extent,)]
            for keys in ([key], alike):
                yield keywords | {k: arrays[k].take([], axis) for k in keys}


@pytest.mark.parametrize("name", samples.OUT_OF_PLACE)
def test_with_an_empty_input_out_gets_what_a_new_output_would(rng, name):
    function, sample = samples.python_call(rng, name)
    for keywords in [sample, *emptied(sample)]:
        try:
            expected = as_tuple(function(**keywords))
        except AclnnError:
            continue
        out = tuple(None if each is None else np.full_like(each, 7) for each in expected)
        with noting(keywords):
            function(**keywords, out=out)
            assert_same_results(out, expected)
