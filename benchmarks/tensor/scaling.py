"""How our own time grows with the data, with a table's size, and with the order of sort keys."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

import aclnn_py as acl
from benchmarks.case import Array, Call
from benchmarks.pairs import pair_row, pair_table
from benchmarks.tensor import with_aclnn
from benchmarks.tensor.case import TensorCase, random

F32 = "float32"
SORTS: dict[str, Callable[[Array], Any]] = {
    "sort": acl.sort,
    "topk 50": partial(acl.topk, k=50),
    "topk 5000": partial(acl.topk, k=5000),
}


def _sizes(threads: int) -> Iterator[list[str]]:
    """Even the smaller size exceeds most caches."""
    shape = (4096, 2048)
    for small in (
        *(TensorCase(op, shape, F32) for op in ("add", "gelu_tanh")),
        TensorCase("permute", shape, F32, (1, 0)),
        TensorCase("sum", shape, F32, (0,)),
        *(TensorCase(op, shape, F32, (1,)) for op in ("cat", "sum", "argmax", "cumsum")),
    ):
        large = replace(small, shape=(10 * shape[0], shape[1]))
        calls = (with_aclnn.prepare(case, threads)[0] for case in (large, small))
        yield pair_row(f"data 10, 1: {small.name}", *calls)
    for name, sort in SORTS.items():
        calls = (partial(sort, random(0, (length,), F32)) for length in (2_000_000, 200_000))
        yield pair_row(f"data 10, 1: {name} of 200000", *calls)


def _tables() -> Iterator[list[str]]:
    def moves(rows: int) -> dict[str, Call]:
        table, source = np.ones((rows, 128), F32), np.ones((512, 128), F32)
        index = np.random.default_rng(0).choice(rows, len(source), replace=False)
        return {
            "index_select": lambda: acl.index_select(table, 0, index),
            "gather_v2": lambda: acl.gather_v2(table, 0, index),
            "index_copy in place": lambda: acl.index_copy(table, 0, index, source, out=table),
        }

    large, small = moves(1_000_000), moves(1000)
    for name in large:
        yield pair_row(f"table 1000000, 1000: {name}, 512 rows of 128", large[name], small[name])


def _orders() -> Iterator[list[str]]:
    shuffled = random(0, (1_000_000,), F32)
    rising = np.sort(shuffled)
    orders = {
        "sorted": rising,
        "reversed": rising[::-1].copy(),
        "all equal": np.ones_like(rising),
        "organ pipe": np.concatenate([rising[::2], rising[::-2]]),
    }
    for name, sort in SORTS.items():
        for order, x in orders.items():
            label = f"{order}, random: {name} of {x.size}"
            yield pair_row(label, partial(sort, x), partial(sort, shuffled))


def measure(threads: int) -> str:
    acl.set_num_threads(threads)
    return pair_table([*_sizes(threads), *_tables(), *_orders()])
