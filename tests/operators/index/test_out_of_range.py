"""Outside checking mode, a bad index reads as zero or writes nothing, whatever lies beyond."""

import numpy as np
import pytest

import aclnn_py as ops
from support.accuracy import assert_equal

EXTENT, MARGIN = 3, 4


@pytest.fixture(params=[np.int32, np.int64])
def index(request):
    """Only the first is in range, and names the last slice. Some are so once cut to 32 bits."""
    limits = np.iinfo(request.param)
    bad = [EXTENT, EXTENT + 1, -EXTENT - 1, -2 * EXTENT, limits.min, limits.max, limits.min // 2]
    return np.array([-1, *bad], request.param)


@pytest.fixture(params=[(1, "C"), (100, "C"), (100, "F")], ids=str)
def memory(request):
    """Sevens, of which the middle rows are the table."""
    columns, order = request.param
    return np.full((EXTENT + 2 * MARGIN, columns), 7, np.float32, order)


def for_each_element(index, table):
    return np.repeat(index[:, None], table.shape[1], 1)


READS = {
    "index_select": lambda x, i, out: ops.index_select(x, 0, i, out=out),
    "gather_v2": lambda x, i, out: ops.gather_v2(x, 0, i, out=out),
    "embedding": ops.embedding,
    "gather": lambda x, i, out: ops.gather(x, 0, for_each_element(i, x), out=out),
}


@pytest.mark.parametrize("name", READS)
def test_it_reads_as_zero(name, memory, index):
    out = np.ones((len(index), memory.shape[1]), np.float32)
    READS[name](memory[MARGIN:-MARGIN], index, out=out)
    assert (out[0] == 7).all()
    assert not out[1:].any()


@pytest.mark.parametrize(("reduce", "result"), [(0, 2), (1, 9), (2, 14)])
def test_it_writes_nothing(memory, index, reduce, result):
    table, expected = memory[MARGIN:-MARGIN], memory.copy()
    expected[-MARGIN - 1] = result
    places = for_each_element(index, table)
    twos = np.full(places.shape, 2, np.float32)
    calls = [(ops.scatter, places, twos, reduce), (ops.scatter_value, places, 2, reduce)]
    for function, *arguments in calls + [(ops.index_copy, index, twos)] * (reduce == 0):
        memory[...] = 7
        function(table, 0, *arguments, out=table)
        assert_equal(memory, expected)
