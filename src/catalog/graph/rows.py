"""The functions that graph types are written with."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.schema import (
    NO_FLAGS,
    Entry,
    GraphType,
    Kind,
    Parameter,
    Role,
    Row,
    snake_case,
    tensor,
)

ARRAY = "array_ops"
ELEMENTWISE = "elewise_calculation_ops"
TRANSFORMATION = "transformation_ops"

_KINDS: dict[type, Kind] = {
    bool: Kind.BOOL,
    int: Kind.INT64,
    float: Kind.DOUBLE,
    str: Kind.STRING,
    tuple: Kind.INTS,
}


def attribute(name: str, default: object) -> Parameter:
    """The default shows the kind."""
    return Parameter(name, _KINDS[type(default)], default=default)


def fixed(name: str, constant: object) -> Parameter:
    """An argument of the rules that the type does not offer."""
    return replace(attribute(name, constant), role=Role.FIXED)


def from_input(parameter: Parameter) -> Parameter:
    """Integers that are no attribute, but the data of an input."""
    return replace(parameter, role=Role.INPUT)


def inputs(names: str) -> list[Parameter]:
    return [tensor(name) for name in names.split()]


def entry_named(rows: Sequence[Row], name: str) -> Entry:
    return next(entry for row in rows for entry in row.entries if entry.name == name)


def renamed(entry: Entry, **names: str) -> list[Parameter]:
    """An aclnn operator's parameters in snake case, but for those that get other names."""
    members = (snake_case(parameter.name) for parameter in entry.parameters)
    return [
        replace(parameter, name=names.get(member, member)).known_as(member)
        for parameter, member in zip(entry.parameters, members, strict=True)
    ]


def like(entry: Entry, name: str, parameters: Sequence[Parameter]) -> GraphType:
    """A type with the rules of an aclnn operator, on the products that have that."""
    return GraphType(name, parameters, entry.support, entry.rules)


def declared(name: str, ports: str, *others: Parameter, header: str = "") -> GraphType:
    """A class in the headers that nothing computes. `ports` reads "x1 x2 -> y"."""
    before, after = (side.split() for side in ports.split("->"))
    outputs = (replace(tensor(port, NO_FLAGS), role=Role.OUTPUT) for port in after)
    return GraphType(name, [*map(tensor, before), *others, *outputs], {}, None, header)
