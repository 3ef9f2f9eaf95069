"""The table of test operators: a row for each entry point, in a file for each family.

Rows are written from CANN's rules and never from the library's catalogue, to which they are a
witness. `row.py` says what a row holds. `support.samples` makes calls of them for the Python tests,
and `support.generate` for the C tests and the fuzzer.
"""

from table import norm, pointwise, pooling, reduce, shape

ROWS = {
    row.name: row for family in (pooling, norm, pointwise, shape, reduce) for row in family.ROWS
}
