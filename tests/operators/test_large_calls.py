"""Calls that span many blocks and tasks have the right values, and the same bits on any threads."""

import numpy as np
import pytest

from support import raw, samples
from support.accuracy import assert_same_results
from support.arrays import with_extent
from support.rules import shape, shapes
from table.images import resizing, unfolding
from table.norm import rows_of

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
        "Softmax": same,
        "LogSoftmax": same,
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


NETWORK_CALLS = {
    "SwiGlu": shapes(x=(70, 6002), out=(70, 3001)),
    "GeGluV3": shapes(self=(70, 2002)) | shape("out outGelu", (70, 1001)),
    "AddRmsNorm": rows_of((130, 1031), 1),
    "Ger": shapes(self=(301,), vec2=(701,), out=(301, 701)),
    "Embedding": shapes(weight=(50, 301), out=(700, 301)) | {"indices": index((700,), 50)},
    "Im2col": unfolding((2,), 5, (50, 61), (3, 3), (1, 2), (1, 2), (1, 1)),
    "UpsampleNearest2d": resizing((2, 3, 100, 70), (230, 151)),
    "RotaryPositionEmbedding": shape("x out", (1, 300, 9, 64)) | shape("cos sin", (1, 300, 1, 64)),
}


def check_values_and_bits(rng, set_threads, stem, changes):
    name = f"aclnn{stem}"
    for dtype in ("FLOAT", "FLOAT16"):
        arguments = samples.changed(samples.typed(name, dtype), changes)
        arguments = samples.with_data(rng, arguments)
        alone = samples.map_arrays(np.copy, arguments)
        set_threads(1)
        raw.run(name, alone)
        set_threads(5)
        samples.check_values(name, arguments)
        assert_same_results(samples.outputs(name, arguments), samples.outputs(name, alone))


@pytest.mark.parametrize(("whole", "dim"), LINES, ids=str)
@pytest.mark.parametrize("stem", calls((1,), 0))
def test_values_and_bits(rng, set_threads, stem, whole, dim):
    check_values_and_bits(rng, set_threads, stem, calls(whole, dim)[stem])


@pytest.mark.parametrize("stem", NETWORK_CALLS)
def test_values_and_bits_of_network_operators(rng, set_threads, stem):
    check_values_and_bits(rng, set_threads, stem, NETWORK_CALLS[stem])
