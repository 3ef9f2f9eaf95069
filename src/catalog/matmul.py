"""The operators on matrices."""

from catalog.schema import LIKE_DATA, OPTIONAL, Kind, operator, output, tensor, value
from catalog.support import names, recent_and

ROWS = (
    operator(
        "TriangularSolve",
        "Solves `A @ X = self` for a triangular `A`, and also gives a copy of `A`.",
        [
            tensor("self"),
            tensor("A", LIKE_DATA),
            value("upper", Kind.BOOL, True),
            value("transpose", Kind.BOOL, False),
            value("unitriangular", Kind.BOOL, False),
            output("xOut"),
            output("mOut", LIKE_DATA | OPTIONAL),
        ],
        recent_and("IT", names("FLOAT DOUBLE")),
        note="The batch axes broadcast. `mOut` may be null.",
        results=("TriangularSolveResult", "solution cloned_coefficient"),
    ).reporting_null_late(),
)
