"""The types that cast, copy and rearrange."""

from catalog.graph.rows import (
    ARRAY,
    ELEMENTWISE,
    TRANSFORMATION,
    attribute,
    entry_named,
    from_input,
    like,
    renamed,
)
from catalog.schema import (
    ANY_SUPPORTED,
    NO_FLAGS,
    OPTIONAL,
    GraphType,
    Kind,
    Parameter,
    Rules,
    ints,
    output,
    rules_named,
    shape_of,
    tensor,
    tensor_list,
    value,
)
from catalog.shape import ROWS
from catalog.support import ALL, COMPLEX, names, recent_and

CAST = entry_named(ROWS, "Cast")
CAT = entry_named(ROWS, "Cat")
# A copy takes whatever has a size in whole bytes.
COPYING = recent_and(
    "2IT", ALL | COMPLEX | names("COMPLEX32 QINT8 HIFLOAT8 FLOAT8_E5M2 FLOAT8_E4M3FN FLOAT8_E8M0")
)

X, Y = tensor("x"), output("y")
MEMBERS = tensor_list("x").known_as("tensors")
CONCAT_DIM = value("concat_dim", Kind.INT64).known_as("dim")
CONCAT_END = (attribute("N", 1), output("y", ANY_SUPPORTED).known_as("out"))


def reshaping(name: str, infer: str, *parameters: Parameter) -> GraphType:
    """The same bytes, in the shape that infer_INFER gives."""
    return GraphType(name, [X, *parameters, Y], COPYING, Rules("Reshape", infer, "reshape"), ARRAY)


def rearranging(name: str, infer: str, parameter: Parameter, header: str = "") -> GraphType:
    """A copy of the view of x that infer_INFER keeps."""
    parameters = [X.known_as("self"), parameter, Y.known_as("out")]
    return GraphType(name, parameters, COPYING, Rules("Selection", infer, "selection"), header)


def measuring(name: str, *parameters: Parameter) -> GraphType:
    ports = [shape_of("x"), *parameters, output("y", NO_FLAGS)]
    return GraphType(name, ports, COPYING, rules_named(name), ARRAY)


TYPES = (
    like(CAST, "Cast", renamed(CAST, self="x", dtype="dst_type", out="y")).where(
        header=ELEMENTWISE
    ),
    like(CAT, "ConcatD", [MEMBERS, CONCAT_DIM, *CONCAT_END]),
    like(CAT, "ConcatV2", [MEMBERS, from_input(CONCAT_DIM), *CONCAT_END]),
    rearranging("Transpose", "permute", from_input(ints("perm")).known_as("dims"), TRANSFORMATION),
    rearranging("Permute", "permute", attribute("order", (0,)).known_as("dims"), TRANSFORMATION),
    rearranging("BroadcastTo", "broadcast_to", from_input(ints("shape"))),
    reshaping("Identity", "identity"),
    reshaping(
        "Reshape",
        "reshape",
        from_input(ints("shape")),
        attribute("axis", 0),
        attribute("num_axes", -1),
    ),
    reshaping("Squeeze", "squeeze", attribute("axis", ()).known_as("axes")),
    reshaping("SqueezeV2", "squeeze", attribute("axis", ()).known_as("axes")),
    reshaping("SqueezeV3", "squeeze", from_input(ints("axes", flags=OPTIONAL))),
    reshaping("Unsqueeze", "unsqueeze", attribute("axes", ())),
    reshaping("UnsqueezeV2", "unsqueeze", attribute("axis", ()).known_as("axes")),
    reshaping("UnsqueezeV3", "unsqueeze", from_input(ints("axes"))),
    measuring("Shape", value("dtype", Kind.DTYPE, 3)),
    measuring("Rank"),
)
