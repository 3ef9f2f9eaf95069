"""The table of test operators: a row for each entry point, in a file for each kind.

Rows are written from CANN's rules and never from the library's catalogue, to which they are a
witness. `row.py` says what a row holds. `support.samples` makes calls of them for the Python tests,
and `support.generate` for the C tests and the fuzzer.
"""

from table import (
    attention,
    composites,
    conv,
    images,
    index,
    lists,
    matmul,
    norm,
    pointwise,
    pooling,
    products,
    rearrangements,
    reduce,
    scans,
    sequences,
    shape,
    softmax,
    sort,
    weights,
)

_KINDS = pooling, norm, pointwise, shape, lists, sequences, rearrangements
_KINDS += attention, composites, images, softmax
_KINDS += reduce, scans, sort, index, matmul, products, weights, conv
ROWS = {row.name: row for kind in _KINDS for row in kind.ROWS}
