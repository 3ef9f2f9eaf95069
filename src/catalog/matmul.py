"""The operators on matrices."""

from dataclasses import replace

from catalog.schema import (
    ANY_SUPPORTED,
    CONST_SELF_REF,
    LIKE_DATA,
    NO_FLAGS,
    OPTIONAL,
    Kind,
    Row,
    Rules,
    Use,
    operator,
    output,
    scalar,
    shape_of,
    snake_case,
    tensor,
    value,
)
from catalog.support import F3, RECENT, names, on, recent_and

CUBE_MATH_TYPE = value("cubeMathType", Kind.INT8).hidden("1")
ANY_FLOATS = "Each tensor has a dtype of its own. `cubeMathType` is checked, and has no effect."
WEIGHTS = names("FLOAT16 BF16 INT8")
WIDER_WEIGHTS = WEIGHTS | names("UINT8 HIFLOAT8 FLOAT8_E4M3FN")

WEIGHT_SIZES = """\
/* The number of elements that a weight of this shape takes as FRACTAL_NZ. The first form is for
 * FLOAT16. */
ACLNN_API aclnnStatus aclnnCalculateMatmulWeightSize(
    const aclIntArray *tensorShape, uint64_t *weightTensorSize);
ACLNN_API aclnnStatus aclnnCalculateMatmulWeightSizeV2(
    const aclIntArray *tensorShape, aclDataType dataType, uint64_t *weightTensorSize);
"""


def product(
    name: str, summary: str, right: str = "mat2", dtypes: Use = ANY_SUPPORTED, header: str = ""
) -> Row:
    return operator(
        name,
        summary,
        [
            tensor("self").known_as("left"),
            tensor(right, dtypes).known_as("right"),
            output("out", dtypes),
            CUBE_MATH_TYPE,
        ],
        recent_and("IT", F3),
        note=ANY_FLOATS if dtypes is ANY_SUPPORTED else "",
        header=header,
        rules=Rules("Product", snake_case(name), "product"),
    )


NEURAL = (
    product("Mm", "Multiplies two matrices."),
    product(
        "BatchMatMul",
        "Multiplies two batches of matrices. A batch of one broadcasts.",
        header="batch_matmul",
    ),
    product("Matmul", "Multiplies vectors, matrices or batches of them, which broadcast."),
    product("Mv", "Multiplies a matrix and a vector.", "vec", LIKE_DATA),
    operator(
        "Addmm",
        "Gives `beta * self + alpha * (mat1 @ mat2)`.",
        [
            tensor("self").known_as("addend"),
            tensor("mat1").known_as("left"),
            tensor("mat2").known_as("right"),
            scalar("beta", 1),
            scalar("alpha", 1),
            output("out", ANY_SUPPORTED),
            CUBE_MATH_TYPE,
        ],
        recent_and("IT", F3),
        note=f"`self` broadcasts. A term whose factor is 0 is not read. {ANY_FLOATS}",
        rules=Rules("Product", "addmm", "product"),
        in_place=CONST_SELF_REF,
    ),
    replace(
        operator(
            "TransMatmulWeight",
            "Prepares a weight for products. Its data stays as it is.",
            [replace(shape_of("mmWeightRef", ANY_SUPPORTED), const=False)],
            on(RECENT, WIDER_WEIGHTS)
            | on("I", WEIGHTS - {"BF16"})
            | on("*", WIDER_WEIGHTS | {"FLOAT"}),
            note="Phase 1 tags the descriptor FRACTAL_NZ, and phase 2 does nothing.",
        ),
        declarations=WEIGHT_SIZES,
    ),
    operator(
        "WeightQuantBatchMatmulV2",
        "Gives `x @ ((weight + offset) * scale) + bias`, for a `weight` of INT8 or INT4.",
        [
            tensor("x"),
            tensor("weight", NO_FLAGS).passing("_adapters.quantized(weight)"),
            tensor("antiquantScale", LIKE_DATA),
            tensor("antiquantOffsetOptional", LIKE_DATA | OPTIONAL),
            tensor("quantScaleOptional", OPTIONAL).hidden("None"),
            tensor("quantOffsetOptional", OPTIONAL).hidden("None"),
            tensor("biasOptional", OPTIONAL, F3),
            value("antiquantGroupSize", Kind.INT32, 0).declared_as("int"),
            output("y", const=True),
        ],
        recent_and("I", F3 - {"FLOAT"}),
        note="A row of the scale serves `antiquantGroupSize` rows of `weight`, or with 0 all of"
        " them. `quantScaleOptional` and `quantOffsetOptional` must be null.",
    ),
)

ROWS = (
    *(replace(row, umbrella="nn") for row in NEURAL),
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
