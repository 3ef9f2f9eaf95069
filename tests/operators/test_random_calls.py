"""Seeded random calls of the tensor operators: shapes, attributes, views, dtypes, special values.

A row's `draw` says which calls are valid.
"""

from functools import partial
from itertools import islice

import numpy as np
import pytest

from support import isa, samples
from support.accuracy import noting
from support.arrays import random_view
from table import ROWS

each_operator = pytest.mark.parametrize("name", [name for name, row in ROWS.items() if row.draw])


def random_call(rng, name, mixtures):
    row = ROWS[name]
    arguments = samples.typed(name, *mixtures[rng.integers(len(mixtures))])
    arguments = samples.changed(arguments, row.draw(rng))
    with_data = (
        samples.with_edge_values if row.edge_values and rng.integers(2) else samples.with_data
    )
    return with_data(rng, arguments)


@each_operator
@pytest.mark.parametrize("count", [30, pytest.param(200, marks=pytest.mark.slow)])
def test_values(name, count):
    rng = np.random.default_rng(count)
    uniform = [(dtype,) for dtype in ROWS[name].products]
    shuffled = rng.permutation(samples.mixtures(name)).tolist()
    mixed = list(islice(filter(partial(samples.is_accepted, name), shuffled), count // 2))
    for number in range(count):
        arguments = random_call(rng, name, uniform if uniform and number % 2 else mixed)
        if rng.integers(3):
            arguments = samples.map_arrays(partial(random_view, rng), arguments)
        with isa.capped_at(isa.USABLE[rng.integers(len(isa.USABLE))]) as chosen, noting(chosen):
            samples.check_values(name, arguments)
