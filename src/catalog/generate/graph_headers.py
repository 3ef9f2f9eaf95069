"""The headers of the `opp` tree, which have a class for each graph type."""

import json
from collections.abc import Iterator, Sequence

from catalog.generate import MARK
from catalog.graph.classes import NOT_COMPUTED, SOURCES
from catalog.graph.rows import ARRAY, ELEMENTWISE, TRANSFORMATION
from catalog.schema import NO_DEFAULT, OPTIONAL, Family, GraphType, Kind, Parameter, Role

# Programs put a class of their own beside these, so none may declare more than CANN's does.
_HEADERS = {
    ARRAY: ("The sources of a graph, and the operators that keep their data as it is.", []),
    ELEMENTWISE: ("The arithmetic and comparison operators.", []),
    TRANSFORMATION: ("The operators that reorder axes.", []),
    "all_ops": ("Every operator class.", [ARRAY, ELEMENTWISE, TRANSFORMATION]),
    "ops_proto_legacy": ("Another name for array_ops.h.", [ARRAY]),
    "nn_other": ("Many programs include this, but use no class of it.", []),
    "experiment_ops": ("Many programs include this, but use no class of it.", []),
}

ATTRIBUTE_KINDS = {
    Kind.TENSOR: "Tensor",
    Kind.INTS: "ListInt",
    Kind.STRING: "String",
    Kind.BOOL: "Bool",
    Kind.INT64: "Int",
    Kind.DTYPE: "Int",
    Kind.DOUBLE: "Float",
}


def literal(default: object) -> str:
    """As C and C++ write it."""
    if default is None:
        return "Tensor()"
    return json.dumps(default).replace("[", "{").replace("]", "}")


def _clause(parameter: Parameter) -> str:
    if parameter.graph_role is Role.ATTRIBUTE:
        head = f"{parameter.name}, {ATTRIBUTE_KINDS[parameter.kind]}"
        required = parameter.default is NO_DEFAULT
        return (
            f"REQUIRED_ATTR({head})" if required else f"ATTR({head}, {literal(parameter.default)})"
        )
    prefix = "DYNAMIC_" if parameter.kind is Kind.TENSOR_LIST else ""
    prefix += "OPTIONAL_" if OPTIONAL in parameter.flags else ""
    return f'{prefix}{parameter.graph_role.name}({parameter.name}, "T")'


def _class(graph_type: GraphType) -> Iterator[str]:
    guard = f"OPS_PROTO_DEF_{graph_type.name.upper()}"
    yield f"#ifndef {guard}\n#define {guard}\nREG_OP({graph_type.name})"
    for role in (Role.INPUT, Role.OUTPUT, Role.ATTRIBUTE):
        yield from (f"    .{_clause(each)}" for each in graph_type.having(role))
    yield f"    .OP_END_FACTORY_REG({graph_type.name})\n#endif\n"


def _header(name: str, graph_types: Sequence[GraphType]) -> Iterator[str]:
    summary, included = _HEADERS[name]
    guard = f"ACLNN_LITE_OP_PROTO_{name.upper()}_H"
    yield f"// {summary}\n// {MARK}\n#ifndef {guard}\n#define {guard}\n"
    yield from (f'#include "{header}.h"' for header in (*included, "graph/operator_reg"))
    if own := [each for each in graph_types if (each.header or "all_ops") == name]:
        yield "\nnamespace ge {\n"
        yield from (line for graph_type in own for line in _class(graph_type))
        yield "} // namespace ge"
    yield "\n#endif\n"


def files(families: Sequence[Family]) -> dict[str, str]:
    computed = (each for family in families for each in family.graph_types)
    graph_types = [*SOURCES, *computed, *NOT_COMPUTED]
    return {
        f"toolkit/opp/built-in/op_proto/inc/{name}.h": "\n".join(_header(name, graph_types))
        for name in _HEADERS
    }
