"""Broadcasting, views, aliases and threads, for every row of table/pointwise/."""

from functools import partial

import numpy as np
import pytest

from support import raw, samples
from support.accuracy import assert_same_results
from table import ROWS, pointwise

NAMES = [row.name for row in pointwise.ROWS]
each_operator = pytest.mark.parametrize("name", NAMES)


def images(name):
    """The tensors that broadcast, from the first input to the output."""
    return [key for key, tensor in ROWS[name].tensors().items() if tensor.image]


def shaped(name, dtype, shape, **shapes):
    """The sample with one shape for all of them but those named."""
    changes = {key: {"shape": shapes.get(key, shape)} for key in images(name)}
    return samples.changed(samples.typed(name, dtype), changes)


def among_its_dtypes(name, *dtypes):
    return [dtype for dtype in dtypes if dtype in ROWS[name].products]


@each_operator
def test_rank_0_and_lengths_around_the_vectors(isa, rng, name):
    for dtype in ROWS[name].products:
        shapes = [(), (15,), (2100,)] if dtype in ("FLOAT", "FLOAT16", "DOUBLE") else [(323,)]
        for shape in shapes:
            samples.check_values(name, samples.with_edge_values(rng, shaped(name, dtype, shape)))


@pytest.mark.parametrize("name", ["aclnnAdd", "aclnnMul", "aclnnGtTensor", "aclnnSWhere"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((), (70,)),
        ((3, 70), ()),
        ((33, 1), (1, 70)),
        ((700, 3), (3,)),
        ((700, 3), (700, 1)),
        ((2, 1, 3, 1, 2, 1, 3, 1), (1, 3, 1, 2, 1, 3, 1, 5)),
        ((0, 1), (5,)),
        ((2, 0), (1,)),
    ],
    ids=str,
)
def test_broadcasting(rng, name, first, second):
    shape = np.broadcast_shapes(first, second)
    for dtype in ("FLOAT", "BF16", "DOUBLE", "INT16"):
        for self, other in [(first, second), (second, first)]:
            arguments = shaped(name, dtype, shape, self=self, other=other)
            samples.check_values(name, samples.with_data(rng, arguments))


ONE_OF_EACH_FORM = [
    f"aclnn{prefix}{stem}"
    for stem in ("Exp", "Relu", "Add", "Adds", "Div", "LtTensor", "Addcdiv")
    for prefix in ("", "Inplace")
]
ALIASES = {
    "itself": lambda x: x,
    "transposed": lambda x: x.T,
    "reversed": lambda x: x[::-1, ::-1],
    "its first row": lambda x: np.broadcast_to(x[0], x.shape),
    "its first element": lambda x: np.broadcast_to(x[0, 0, ...], x.shape),
    "narrower": lambda x: x.view(np.float16)[:, : len(x)],
}


@pytest.mark.parametrize("name", ONE_OF_EACH_FORM)
@pytest.mark.parametrize("alias", ALIASES)
def test_inputs_may_be_views_of_the_output(rng, set_threads, name, alias):
    """The square spans many tiles, so some are written before others are read."""
    set_threads(3)
    x = rng.integers(1, 100, (300, 300)).astype(np.float32)
    view = ALIASES[alias](x)
    arguments = {key: view if not t.written else x for key, t in ROWS[name].tensors().items()}
    arguments = samples.arguments(name, **arguments)
    if alias != "narrower" or not raw.Call(name, arguments).status:
        samples.check_values(name, arguments)


@pytest.mark.parametrize("name", [name for name in NAMES if not samples.is_in_place(name)])
def test_the_bits_do_not_depend_on_threads_or_addresses(isa, rng, set_threads, name):
    def moved(array, shift):
        copy = np.empty(array.size + shift, array.dtype)[shift:].reshape(array.shape)
        copy[...] = array
        return copy

    for dtype in among_its_dtypes(name, "FLOAT", "FLOAT16", "INT32")[:2]:
        arguments = samples.with_data(rng, shaped(name, dtype, (67, 1031)))
        results = []
        for threads in (1, 7):
            set_threads(threads)
            copies = samples.map_arrays(partial(moved, shift=threads), arguments)
            raw.run(name, copies)
            results.append(samples.outputs(name, copies))
        assert_same_results(*results)
