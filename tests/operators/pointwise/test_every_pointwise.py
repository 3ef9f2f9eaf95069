"""Broadcasting, views, aliases and threads, for every row of table/pointwise.py."""

from functools import partial
from itertools import product

import numpy as np
import pytest

from support import raw, samples
from support.accuracy import assert_same_results
from support.arrays import broadcast_source, random_shape, random_view
from support.chips import CHIPS
from support.dtypes import NUMPY
from table import ROWS, pointwise

NAMES = [row.name for row in pointwise.ROWS]
each_operator = pytest.mark.parametrize("name", NAMES)
each_with_two_tensors = pytest.mark.parametrize(
    "name", [name for name in NAMES if "other" in ROWS[name].tensors()]
)


def shaped(name, dtypes, shape, **shapes):
    """The sample with one shape for all tensors but those named. In place, self is the output."""
    changes = {key: {"shape": shapes.get(key, shape)} for key in samples.tensor_names(name)}
    return samples.changed(samples.typed(name, *dtypes), changes)


def among_its_dtypes(name, *dtypes):
    return [dtype for dtype in dtypes if dtype in ROWS[name].products]


def accepted_mixtures(name):
    row = ROWS[name]
    mixtures = product(NUMPY, repeat=len(row.varied()))
    return [dtypes for dtypes in mixtures if any(row.accepts(family, *dtypes) for family in CHIPS)]


@each_operator
def test_rank_0_and_lengths_around_the_vectors(isa, rng, name):
    for dtype, shape in product(ROWS[name].products, [(), (1,), (15,), (67,), (2100,)]):
        samples.check_values(name, samples.with_edge_values(rng, shaped(name, [dtype], shape)))


@each_with_two_tensors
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
    for dtype in among_its_dtypes(name, "FLOAT", "BF16", "DOUBLE", "INT16"):
        for self, other in [(first, second), (second, first)]:
            arguments = shaped(name, [dtype], shape, self=self, other=other)
            samples.check_values(name, samples.with_data(rng, arguments))


@each_operator
def test_random_views_of_random_shapes_and_dtypes(rng, name):
    mixtures = accepted_mixtures(name)
    mixtures += [(dtype,) for dtype in ROWS[name].products] * (len(mixtures) // 8)
    for _ in range(60):
        shape = random_shape(rng)
        shapes = {"other": broadcast_source(rng, shape)}
        if {"self", "other"} <= ROWS[name].tensors().keys():
            shapes["self"] = broadcast_source(rng, shape)
            shape = np.broadcast_shapes(*shapes.values())
        arguments = shaped(name, mixtures[rng.integers(len(mixtures))], shape, **shapes)
        arguments = samples.with_data(rng, arguments)
        samples.check_values(name, samples.map_arrays(partial(random_view, rng), arguments))


ALIASES = {
    "itself": lambda x: x,
    "transposed": lambda x: x.T,
    "reversed": lambda x: x[::-1, ::-1],
    "its first row": lambda x: np.broadcast_to(x[0], x.shape),
    "its first element": lambda x: np.broadcast_to(x[0, 0, ...], x.shape),
    "narrower": lambda x: x.view(np.float16)[:, : len(x)],
}


@each_operator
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


@each_operator
def test_the_bits_do_not_depend_on_threads_or_addresses(isa, rng, set_threads, name):
    def moved(array, shift):
        copy = np.empty(array.size + shift, array.dtype)[shift:].reshape(array.shape)
        copy[...] = array
        return copy

    for dtype in among_its_dtypes(name, "FLOAT", "FLOAT16"):
        arguments = samples.with_data(rng, shaped(name, [dtype], (131, 1031), other=(1031,)))
        results = []
        for threads in (1, 2, 7):
            set_threads(threads)
            copies = samples.map_arrays(partial(moved, shift=threads), arguments)
            raw.run(name, copies)
            results.append(samples.outputs(name, copies))
            assert_same_results(results[-1], results[0])
