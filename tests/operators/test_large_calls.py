"""Calls that span many blocks and tasks have the right values, and the same bits on any threads."""

import numpy as np
import pytest

from support import raw, samples
from support.accuracy import assert_same_results
from support.arrays import with_extent
from support.rules import shape, shapes

# One long line, long lines across memory, and many short ones each way.
LINES = [((150_001,), 0), ((30_011, 5), 0), ((3, 20_011), 0), ((20_011, 7), 1), ((9, 130, 131), 1)]


def index(extents, below):
    return {"shape": extents, "below": below}


def calls(whole, dim):
    """For each shared kernel, an operator and the changes to its sample."""
    extent, reduced, three = whole[dim], with_extent(whole, dim, 1), with_extent(whole, dim, 3)
    k = min(extent, 100)
    reduction = shapes(self=whole, out=reduced)
    same = shape("self out", whole) | {"dim": dim}
    return {
        "ReduceNansum": reduction | {"dim": [dim]},
        "Mean": reduction | {"dim": [dim]},
        "Amin": reduction | {"dim": [dim]},
        "Norm": reduction | {"dim": [dim]},
        "ArgMax": reduction | {"dim": dim},
        "ArgMin": reduction | {"dim": dim},
        "CumsumV2": same,
        "Cumsum": same,
        "Sort": shape("self valuesOut indicesOut", whole) | {"dim": dim},
        "Topk": shapes(self=whole)
        | shape("valuesOut indicesOut", with_extent(whole, dim, k))
        | {"dim": dim, "k": k},
        "IndexSelect": same | {"index": index((extent,), extent)},
        "Gather": same | {"index": index(whole, extent)},
        "Scatter": shapes(self=three, src=whole, out=three)
        | {"dim": dim, "index": index(whole, 3)},
        "IndexCopy": shape("selfRef source outRef", whole)
        | {"dim": dim, "index": index((extent,), extent)},
        "RepeatInterleaveWithDim": same | shapes(repeats=(extent,)) | {"outputSize": extent},
        "Roll": shape("x out", whole) | {"shifts": [7777], "dims": []},
        "Arange": shapes(out=whole),
    }


@pytest.mark.parametrize(("whole", "dim"), LINES, ids=str)
@pytest.mark.parametrize("stem", calls((1,), 0))
def test_values_and_bits(rng, set_threads, stem, whole, dim):
    name = f"aclnn{stem}"
    for dtype in ("FLOAT", "FLOAT16"):
        arguments = samples.changed(samples.typed(name, dtype), calls(whole, dim)[stem])
        arguments = samples.with_data(rng, arguments)
        alone = samples.map_arrays(np.copy, arguments)
        set_threads(1)
        raw.run(name, alone)
        set_threads(5)
        samples.check_values(name, arguments)
        assert_same_results(samples.outputs(name, arguments), samples.outputs(name, alone))
