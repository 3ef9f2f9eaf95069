"""The rows of the operators on matrices."""

import numpy as np

from support.arrays import broadcast_source, random_shape
from support.dtypes import name_of, widened
from support.raw import INNER_NULLPTR
from support.rules import computes, dtype, no_op, refused, shape, shapes
from table.row import (
    FLAG,
    IMAGE,
    OTHER,
    RESULT,
    TRAINING,
    C,
    H,
    N,
    Near,
    Tensor,
    mixing_row,
    one_of,
    optional,
    output,
)


def triangular_solve(a):
    """The error is bounded as usual: by |inverse| |A| |X|."""
    matrix = (np.triu if a.upper else np.tril)(widened(a.A))
    matrix = np.where(np.eye(matrix.shape[-1], dtype=bool) & a.unitriangular, 1, matrix)
    matrix = matrix.mT if a.transpose else matrix
    # Pivoting leaves an upper triangle alone, so a lower one is inverted as its transpose.
    is_upper = a.upper != a.transpose
    inverse = np.linalg.inv(matrix) if is_upper else np.linalg.inv(matrix.mT).mT
    x = inverse @ widened(a.self)
    tolerance = 1e-12 if name_of(a.self) == "DOUBLE" else 2e-5
    solution = Near(x, np.abs(inverse) @ np.abs(matrix) @ np.abs(x), tolerance)
    return [solution] + ([] if a.mOut is None else [np.broadcast_to(a.A, a.mOut.shape)])


def draw(rng):
    whole = random_shape(rng, 12, most_rank=4)
    left, right = broadcast_source(rng, whole), broadcast_source(rng, whole)
    batch, n, k = (
        np.broadcast_shapes(left, right),
        rng.choice([1, 2, 5, 17]),
        rng.choice([1, 3, 70]),
    )
    flags = {key: bool(rng.integers(2)) for key in ("upper", "transpose")}
    return flags | shapes(
        self=(*right, n, k), A=(*left, n, n), xOut=(*batch, n, k), mOut=(*batch, n, n)
    )


ROWS = [
    mixing_row(
        "aclnnTriangularSolve",
        {
            "self": IMAGE,
            "A": Tensor((C, H, H), OTHER),
            "upper": TRAINING,
            "transpose": FLAG,
            "unitriangular": False,
            "xOut": output(IMAGE.but(dtype=RESULT)),
            "mOut": optional(output(Tensor((N, C, H, H)))),
        },
        triangular_solve,
        one_of({"FLOAT", "DOUBLE"}),
        "IT",
        draw=draw,
        edge_values=False,
        streams=False,
        null_status=INNER_NULLPTR,
        rules=(
            *(computes(unitriangular=True, upper=upper) for upper in (False, True)),
            computes(mOut=None),
            refused("unitriangular", dtype("self A xOut mOut", "DOUBLE"), unitriangular=True),
            *(refused("A", shape("A", bad)) for bad in [(8, 6, 5), (8, 5, 5), (3, 6, 6), (6,)]),
            no_op(shape("self xOut mOut", (0, 8, 6, 6))),
        ),
    )
]
