"""The pointwise types. Unlike their aclnn operators, most of them take complex numbers too."""

from dataclasses import replace

from catalog.graph.rows import ELEMENTWISE, attribute, entry_named, inputs
from catalog.pointwise import ROWS
from catalog.schema import (
    NO_FLAGS,
    GraphType,
    Kernel,
    Kind,
    Out,
    PointwiseRules,
    Result,
    Role,
    Tags,
    output,
    rules_named,
    snake_case,
    tensor_list,
    value,
)
from catalog.support import COMPLEX, Product, Supports

Y = output("y", NO_FLAGS)
ADD = entry_named(ROWS, "Add").support

# The loops that only rules in C name.
KERNELS = {
    "scaled_exp": Kernel("scaled_exp", [Kind.TENSOR, Kind.SCALAR, Kind.SCALAR], for_complex=True),
    "nan_to_least": Kernel("nan_to_least", [Kind.TENSOR]),
    "exp": Kernel("exp", [Kind.TENSOR], for_complex=True),
}


def with_complex(support: Supports) -> Supports:
    return {key: each._replace(dtypes=each.dtypes | COMPLEX) for key, each in support.items()}


def pointwise(
    name: str,
    ports: str,
    operator: str,
    *,
    formula: str = "",
    result: Result = Result.FIRST,
    takes_complex: bool = True,
    header: str = ELEMENTWISE,
) -> GraphType:
    """A type with the dtypes of an aclnn operator, and its formula unless another is named. The
    operator's scalars keep their defaults."""
    entry = entry_named(ROWS, operator)
    scalars = [replace(p, role=Role.FIXED) for p in entry.parameters if p.kind is Kind.SCALAR]
    formula = formula or snake_case(operator)
    rules = PointwiseRules(formula, formula, result, dict.fromkeys(Product, Out.INFERRED))
    support = with_complex(entry.support) if takes_complex else entry.support
    return GraphType(name, [*inputs(ports), *scalars, Y], support, rules, header)


TYPES = (
    pointwise("Add", "x1 x2", "Add"),
    pointwise("AddV2", "x1 x2", "Add"),
    pointwise("Sub", "x1 x2", "Sub"),
    pointwise("Mul", "x1 x2", "Mul", result=Result.PROMOTED),
    pointwise("RealDiv", "x1 x2", "Div"),
    pointwise("Div", "x1 x2", "Div"),
    pointwise("Square", "x", "Mul", formula="square"),
    pointwise("Relu", "x", "Relu", takes_complex=False, header=""),
    GraphType(
        "AddN",
        [tensor_list("x"), value("N", Kind.INT64), Y],
        with_complex(ADD),
        rules_named("AddN"),
        ELEMENTWISE,
    ),
    GraphType(
        "BiasAdd",
        [*inputs("x bias"), attribute("data_format", "NHWC"), Y],
        with_complex(ADD),
        rules_named("BiasAdd"),
        ELEMENTWISE,
        Tags.KEPT,
    ),
    GraphType(
        "Exp",
        [
            *inputs("x"),
            attribute("base", -1.0),
            attribute("scale", 1.0),
            attribute("shift", 0.0),
            Y,
        ],
        with_complex(entry_named(ROWS, "Exp").support),
        rules_named("ScaledExp"),
        ELEMENTWISE,
    ),
)
